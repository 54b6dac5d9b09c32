#pragma once

#include "labeltarget.h"
#include "workspace.h"

#include <QDateTime>
#include <QHash>
#include <QMap>

#include <functional>

namespace semascope {

/// Whoever gives a label. The id tells apart two people of one name.
struct LabelAuthor
{
    QString id;
    QString name;

    bool operator==(const LabelAuthor &) const = default;
};

enum class Verdict { None, Right, Wrong };

/// One judgement: the value that a field of an item has. An empty value is no label.
struct Label
{
    static constexpr auto VerdictField = "verdict";
    static constexpr auto NoteField = "note";

    LabelTarget target;
    QString field;
    QString value;
    /// The item as the user saw it, so that the label still means something once the item is gone.
    QString context;

    static Label verdict(const LabelTarget &target, Verdict verdict, const QString &context = {});
};

Verdict toVerdict(const QString &value);

/// The values of one item's labels, by field.
using ItemLabels = QMap<QString, QString>;

/// A label with who gave it and when, as it travels between workspaces.
struct AuthoredLabel
{
    Label label;
    LabelAuthor author;
    QDateTime time;
};

struct LabelMerge
{
    qint64 added = 0;
    /// They took the place of an earlier value by the same author.
    qint64 updated = 0;
    /// They were here already, or their author has changed them since.
    qint64 known = 0;
};

/// The user's judgements. They are applied when a result is read, and never overwrite it. Each author's are
/// kept apart; where authors differ, reading gives the latest.
class LabelStore
{
public:
    explicit LabelStore(Workspace &workspace) : m_workspace(workspace) {}

    /// Stores all or none, and returns the labels that would undo it.
    QList<Label> set(const QList<Label> &labels, const LabelAuthor &author);

    QString value(const LabelTarget &target, const QString &field);
    Verdict verdict(const LabelTarget &target) { return toVerdict(value(target, Label::VerdictField)); }

    /// Oldest first, each item and field once. An empty \a kind or \a field stands for all.
    QList<Label> labels(const QString &kind = {}, const QString &field = {});
    /// By LabelTarget::item.
    QHash<QString, Verdict> verdicts(const QString &kind);

    /// With an \a authorId, only what that author gave.
    ItemLabels labelsOf(const LabelTarget &target, const QString &authorId = {});

    /// Those who have labels here, by name.
    QList<LabelAuthor> authors();
    /// Every author's own, oldest first. An empty argument stands for all.
    QList<AuthoredLabel> authoredLabels(const QString &kind = {}, const QString &field = {},
                                        const QString &authorId = {});
    /// Takes in labels from elsewhere, all or none. Of two values by one author the later stays, and all
    /// labels end up in the order of their times, so neither repeating merges nor their order matters.
    LabelMerge merge(const QList<AuthoredLabel> &labels);
    void renameAuthor(const LabelAuthor &author);
    /// Returns the labels removed, which merge() puts back.
    QList<AuthoredLabel> removeAuthor(const QString &authorId);
    /// Moves every author's labels of one field to another, or the same, with the values \a rewritten.
    void rewrite(const QString &field, const QString &newField,
                 const std::function<QString(const QString &)> &rewritten);

    /// Changes with every change, so it can be the version of a cached result.
    qint64 revision();

private:
    void countChange();
    void sortByTime();

    Workspace &m_workspace;
};

} // namespace semascope
