#pragma once

#include "labeltarget.h"
#include "workspace.h"

#include <QHash>

namespace semascope {

/// Whoever gives a label. The id tells apart two people of one name.
struct LabelAuthor
{
    QString id;
    QString name;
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

    /// Changes with every set(), so it can be the version of a cached result.
    qint64 revision();

private:
    Workspace &m_workspace;
};

} // namespace semascope
