#pragma once

#include "combination.h"
#include "labelstore.h"

namespace semascope::crowd {

/// Something that can be studied: an imported table, or one field of one kind of item in the workspace's
/// labels.
struct StudySubject
{
    /// The table's name, or as in "measurement/verdict".
    QString name;
    QString title;
    bool isTable = false;
};

/// The questions with the most annotators and labels first, then the tables.
QList<StudySubject> studySubjects(Workspace &workspace);
/// The table if one is the last thing added, and otherwise the first subject.
QString defaultSubject(Workspace &workspace, const QList<StudySubject> &subjects);
/// As in "measurement/verdict". Empty for a note, about which nobody can disagree.
QString subjectOfLabel(const Label &label);
QString titleOfSubject(const QString &name);

struct StudyRequest
{
    static constexpr auto NoGold = "none";

    /// Empty for defaultSubject().
    QString subject;
    /// The annotator whose labels are taken as right, or NoGold. Empty for any gold that the table has.
    QString gold;
    std::optional<Scale> scale;
    /// Annotators to leave out, besides those that the workspace lists.
    QStringList without;
    bool leavesOutRandom = false;
    CombineSettings settings;
};

/// A subject's judgements and their combination.
struct CrowdStudy
{
    StudySubject subject;
    CombineSettings settings;
    Judgements everyone;
    /// Without the annotators who are left out, among whom is the one taken as gold.
    Judgements counted;
    std::vector<bool> isLeftOut;
    std::optional<std::uint32_t> goldAnnotator;
    bool hasOwnGold = false;
    Combination combination;

    /// By annotator: the author's id, or the name in the table.
    QStringList annotatorIds;
    /// Of the workspace's labels, by item: what it is, and the fields that its labels are in.
    QList<LabelTarget> targets;
    QList<QStringList> fields;

    /// Kept until what it rests on changes. Throws a Failure if there is no such subject.
    static std::shared_ptr<const CrowdStudy> of(Workspace &workspace, const StudyRequest &request,
                                                Progress &progress);
    static CrowdStudy ofTable(Judgements judgements, const StudyRequest &request, Progress &progress);
    /// Only `subject`, `everyone` and the last three members.
    static CrowdStudy ofLabels(const QString &subject, const QList<AuthoredLabel> &labels);

    /// These throw a Failure if there is none of that name.
    std::uint32_t annotatorNamed(const QString &name) const;
    std::uint32_t itemNamed(const QString &name) const;

    /// The item's text in one line, or else its name.
    QString describeItem(std::uint32_t item) const;
    /// As in "right: Ada, Ben · wrong: Cy", or with numbers of votes where there are many.
    QString describeVotes(std::uint32_t item) const;
    /// Those that can dispute an item. All the workspace's labels take effect, whoever is left out here.
    const Judgements &disputing() const { return subject.isTable ? counted : everyone; }
};

/// The ids of the annotators whom the user has left out of a subject.
QStringList leftOutAnnotators(Workspace &workspace, const QString &subject);
void setLeftOut(Workspace &workspace, const QString &subject, const QStringList &ids, bool isLeftOut);
/// Whoever is left out in either workspace is then left out in \a to.
void mergeLeftOutAnnotators(Workspace &from, Workspace &to);

/// Names that tell the authors apart, by id.
QHash<QString, QString> authorNames(const QList<AuthoredLabel> &labels);

} // namespace semascope::crowd
