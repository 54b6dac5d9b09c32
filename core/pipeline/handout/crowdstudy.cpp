#include "crowdstudy.h"

#include "annotatorprofile.h"
#include "edits.h"
#include "judgementstore.h"
#include "labelmerging.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace semascope::crowd {
namespace {

QString leftOutKey(const QString &subject)
{
    return "labels/left-out/" + subject;
}

/// Applies the request's choice of scale, gold and annotators, and combines.
void completeStudy(CrowdStudy &study, const StudyRequest &request, const QStringList &leftOutIds,
                   Progress &progress)
{
    Judgements &everyone = study.everyone;
    study.settings = request.settings;
    study.hasOwnGold = everyone.goldCount() > 0;
    if (request.scale)
        everyone.setScale(*request.scale);
    const QSet<QString> leftOut(leftOutIds.begin(), leftOutIds.end());
    for (const QString &id : std::as_const(study.annotatorIds))
        study.isLeftOut.push_back(leftOut.contains(id));
    for (const QString &name : request.without)
        study.isLeftOut[study.annotatorNamed(name)] = true;

    if (request.gold == StudyRequest::NoGold) {
        std::ranges::fill(everyone.gold, NoLabel);
    } else if (!request.gold.isEmpty()) {
        study.goldAnnotator = study.annotatorNamed(request.gold);
        study.isLeftOut[*study.goldAnnotator] = true;
        everyone.takeGoldFrom(*study.goldAnnotator);
    }
    if (request.leavesOutRandom) {
        // Judged by the others and not by gold, which may be about to score the result.
        Judgements blind = everyone;
        std::ranges::fill(blind.gold, NoLabel);
        const std::vector<AnnotatorProfile> profiles = profileAnnotators(blind, study.isLeftOut, progress);
        for (std::size_t annotator = 0; annotator < profiles.size(); ++annotator) {
            if (profiles[annotator].flag == AnnotatorProfile::Flag::NearRandom)
                study.isLeftOut[annotator] = true;
        }
    }

    study.counted = everyone;
    study.counted.leaveOut(study.isLeftOut);
    progress.beginStage(Tr::tr("Combining the judgements"));
    study.combination = combine(study.counted, request.settings, progress);
}

StudySubject requireSubject(Workspace &workspace, const QString &name)
{
    if (const std::optional<Resource> table = workspace.find(name); table && table->kind == JudgementsKind)
        return {name, name, true};
    const QList<StudySubject> subjects = studySubjects(workspace);
    const QString wanted = name.isEmpty() ? defaultSubject(workspace, subjects) : name;
    QStringList names;
    for (const StudySubject &subject : subjects) {
        if (subject.name == wanted)
            return subject;
        names << subject.name;
    }
    throw Failure(
        names.isEmpty()
            ? Tr::tr("This workspace has no labels and no table of judgements.")
            : Tr::tr("There are no judgements called “%1”. There are: %2.").arg(name, names.join(", ")));
}

} // namespace

QString subjectOfLabel(const Label &label)
{
    return label.field == Label::NoteField ? QString()
                                           : label.target.kind + '/' + taxonomy::Edits::questionOf(label);
}

QString titleOfSubject(const QString &name)
{
    const QString field = name.section('/', 1);
    const QString scheme = schemeOfField(field);
    return Tr::tr("%1: %2").arg(name.section('/', 0, 0), field == Label::VerdictField
                                                             ? Tr::tr("right or wrong")
                                                         : scheme.isEmpty() ? field
                                                                            : scheme);
}

QList<StudySubject> studySubjects(Workspace &workspace)
{
    QMap<QString, std::pair<QSet<QString>, qint64>> sizes;
    for (const auto &[label, author, time] : LabelStore(workspace).authoredLabels()) {
        if (const QString name = subjectOfLabel(label); !name.isEmpty() && !isSettler(author)) {
            sizes[name].first << author.id;
            ++sizes[name].second;
        }
    }
    QStringList names = sizes.keys();
    std::ranges::stable_sort(names, std::greater(), [&sizes](const QString &name) {
        return std::pair(sizes[name].first.size(), sizes[name].second);
    });
    QList<StudySubject> subjects;
    for (const QString &name : std::as_const(names))
        subjects << StudySubject{name, titleOfSubject(name)};
    for (const Resource &table : workspace.resources(JudgementsKind))
        subjects << StudySubject{table.name, table.name, true};
    return subjects;
}

QString defaultSubject(Workspace &workspace, const QList<StudySubject> &subjects)
{
    QString name;
    for (const Resource &resource : workspace.resources()) {
        if (resource.kind == JudgementsKind || resource.kind == MergedLabelsKind)
            name = resource.kind == JudgementsKind ? resource.name : QString();
    }
    return name.isEmpty() ? subjects.value(0).name : name;
}

QHash<QString, QString> authorNames(const QList<AuthoredLabel> &labels)
{
    QMap<QString, QString> given;
    for (const AuthoredLabel &label : labels) {
        if (!isSettler(label.author))
            given.insert(label.author.id,
                         label.author.name.isEmpty() ? Tr::tr("No name") : label.author.name);
    }
    QHash<QString, int> bearers;
    QHash<QString, QString> names;
    for (const auto &[id, name] : given.asKeyValueRange()) {
        const int number = ++bearers[name];
        names.insert(id, number == 1 ? name : QString("%1 (%2)").arg(name, QString::number(number)));
    }
    return names;
}

CrowdStudy CrowdStudy::ofLabels(const QString &subject, const QList<AuthoredLabel> &labels)
{
    CrowdStudy study{.subject = {subject, titleOfSubject(subject)}};
    SkippedRows superseded;
    JudgementCollector collector(superseded);
    QHash<QString, qsizetype> itemNumbers;
    for (const AuthoredLabel &given : labels) {
        const Label &label = given.label;
        if (isSettler(given.author) || subjectOfLabel(label) != subject)
            continue;
        if (!itemNumbers.contains(label.target.item)) {
            itemNumbers.insert(label.target.item, study.targets.size());
            study.targets << label.target;
            study.fields.emplace_back();
        }
        const qsizetype number = itemNumbers[label.target.item];
        if (!study.fields[number].contains(label.field))
            study.fields[number] << label.field;
        const auto plain = [](QString text) { return text.remove(QChar::Null).toStdString(); };
        collector.add(std::to_string(number), plain(given.author.id), plain(label.value));
        collector.setText(std::to_string(number), [&label] { return label.context; });
    }
    const bool isScale = subject.section('/', 1).startsWith(LabelScheme::ScalePrefix);
    study.everyone = collector.finish(isScale ? Scale::Numbers : Scale::Categories);

    study.annotatorIds = study.everyone.annotators;
    const QHash<QString, QString> names = authorNames(labels);
    for (QString &annotator : study.everyone.annotators)
        annotator = names.value(annotator);
    for (qsizetype item = 0; item < study.targets.size(); ++item) {
        QStringList terms = study.targets[item].terms();
        terms.removeAll(QString());
        study.everyone.items[item] = terms.join(" | ").simplified();
    }
    return study;
}

CrowdStudy CrowdStudy::ofTable(Judgements judgements, const StudyRequest &request, Progress &progress)
{
    CrowdStudy study{.subject = {.isTable = true}, .everyone = std::move(judgements)};
    study.annotatorIds = study.everyone.annotators;
    completeStudy(study, request, {}, progress);
    return study;
}

std::shared_ptr<const CrowdStudy> CrowdStudy::of(Workspace &workspace, const StudyRequest &request,
                                                 Progress &progress)
{
    const StudySubject subject = requireSubject(workspace, request.subject);
    const QStringList leftOut = leftOutAnnotators(workspace, subject.name);
    const qint64 source =
        subject.isTable ? workspace.require(subject.name).id : LabelStore(workspace).revision();
    const CombineSettings &settings = request.settings;
    const std::size_t version =
        qHashMulti(0, subject.name, source, leftOut, request.gold, request.scale ? int(*request.scale) : -1,
                   request.without, int(request.leavesOutRandom),
                   settings.method ? int(*settings.method) : -1, settings.smoothing, settings.seed);
    return workspace.cached(0, "crowd study", qint64(version), [&] {
        CrowdStudy study{.subject = subject};
        if (subject.isTable) {
            study.everyone = *storedJudgements(workspace, workspace.require(subject.name));
            study.annotatorIds = study.everyone.annotators;
        } else {
            study = ofLabels(subject.name, LabelStore(workspace).authoredLabels());
        }
        completeStudy(study, request, leftOut, progress);
        return study;
    });
}

std::uint32_t CrowdStudy::annotatorNamed(const QString &name) const
{
    const qsizetype annotator = everyone.annotators.indexOf(name);
    if (annotator < 0)
        throw Failure(Tr::tr("No annotator of these judgements is called “%1”.").arg(name));
    return std::uint32_t(annotator);
}

std::uint32_t CrowdStudy::itemNamed(const QString &name) const
{
    const qsizetype item = everyone.items.indexOf(name);
    if (item < 0)
        throw Failure(Tr::tr("No item of these judgements is called “%1”.").arg(name));
    return std::uint32_t(item);
}

QString CrowdStudy::describeItem(std::uint32_t item) const
{
    return everyone.texts[item].isEmpty() ? everyone.items[item] : everyone.texts[item].simplified();
}

QString CrowdStudy::describeVotes(std::uint32_t item) const
{
    constexpr std::size_t MostNamed = 4;
    constexpr std::size_t MostListed = 12;
    const std::span<const Judgement> judgements = disputing().of(item);
    QStringList parts;
    if (everyone.isNumeric() && judgements.size() <= MostListed) {
        std::vector<Judgement> rising(judgements.begin(), judgements.end());
        std::ranges::sort(rising, {}, &Judgement::label);
        for (const Judgement &judgement : rising)
            parts << everyone.labels[judgement.label];
        return parts.join(", ");
    }
    Votes votes;
    for (const Votes::Count &count : votes.count(judgements)) {
        const QString &label = everyone.labels[count.label];
        if (subject.isTable || judgements.size() > MostNamed) {
            parts << Tr::tr("%2 for “%1”", "a label and its votes").arg(label, QString::number(count.votes));
            continue;
        }
        QStringList voters;
        for (const Judgement &judgement : judgements) {
            if (judgement.label == count.label)
                voters << everyone.annotators[judgement.annotator];
        }
        parts << Tr::tr("%1: %2").arg(label, voters.join(", "));
    }
    return parts.join(" · ");
}

QStringList leftOutAnnotators(Workspace &workspace, const QString &subject)
{
    return QJsonDocument::fromJson(workspace.setting(leftOutKey(subject)).toUtf8())
        .toVariant()
        .toStringList();
}

void setLeftOut(Workspace &workspace, const QString &subject, const QStringList &ids, bool isLeftOut)
{
    QStringList listed = leftOutAnnotators(workspace, subject);
    listed.removeIf([&ids](const QString &id) { return ids.contains(id); });
    const QJsonDocument json(QJsonArray::fromStringList(isLeftOut ? listed + ids : listed));
    workspace.setSetting(leftOutKey(subject), QString::fromUtf8(json.toJson(QJsonDocument::Compact)));
}

void mergeLeftOutAnnotators(Workspace &from, Workspace &to)
{
    const QString prefix = leftOutKey({});
    for (Statement row = from.database().query("SELECT key FROM settings WHERE key GLOB ?", prefix + '*');
         row.next();) {
        const QString subject = row.text(0).mid(prefix.size());
        setLeftOut(to, subject, leftOutAnnotators(from, subject), true);
    }
}

} // namespace semascope::crowd
