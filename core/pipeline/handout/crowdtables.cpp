#include "crowdtables.h"

#include "indexorder.h"
#include "labelfileformat.h"
#include "labelfilter.h"
#include "statistics.h"
#include "tablecells.h"

namespace semascope::crowd {
namespace {

QString measureName(const CrowdStudy &study)
{
    return study.counted.isNumeric() ? "r" : "accuracy";
}

QVariantList singleJudgementRow(const Judgements &judgements, int items)
{
    std::vector<double> given;
    std::vector<double> wanted;
    double right = 0;
    double all = 0;
    for (const auto &[item, annotator, label] : judgements.list) {
        if (judgements.gold[item] == NoLabel)
            continue;
        ++all;
        right += int(label == judgements.gold[item]);
        if (judgements.isNumeric()) {
            given.push_back(judgements.numbers[label]);
            wanted.push_back(judgements.numbers[judgements.gold[item]]);
        }
    }
    return {"single", items,
            all == 0                 ? QVariant()
            : judgements.isNumeric() ? pearson(given, wanted)
                                     : right / all};
}

} // namespace

Table combinedTable(const CrowdStudy &study, const Settlements &settled)
{
    Table table{{"item", "label", "confidence", "judgements", "settled"}, {}};
    const Judgements &judgements = study.counted;
    for (std::uint32_t item = 0; item < judgements.itemCount(); ++item) {
        const bool isSettled = settled.contains(item);
        QVariant label = study.combination.valueOf(judgements, item);
        if (isSettled)
            label = judgements.isNumeric() ? QVariant(settled[item].toDouble()) : settled[item];
        table.rows << QVariantList{judgements.items[item], label,
                                   isSettled ? 1.0 : study.combination.confidence[item],
                                   qint64(judgements.of(item).size()), isSettled};
    }
    return table;
}

Table disputeTable(const CrowdStudy &study, const std::vector<std::uint32_t> &items,
                   const Settlements &settled)
{
    Table table{{"item", "text", "votes", "label", "confidence", "settled"}, {}};
    for (const std::uint32_t item : items)
        table.rows << QVariantList{
            study.everyone.items[item],         study.describeItem(item),
            study.describeVotes(item),          study.combination.valueOf(study.counted, item),
            study.combination.confidence[item], textCell(settled.value(item))};
    return table;
}

Table conflictTable(const QList<Conflict> &conflicts)
{
    Table table{{"of", "item", "text", "votes", "settled"}, {}};
    for (const Conflict &conflict : conflicts)
        table.rows << QVariantList{conflict.subject, conflict.item, conflict.text, conflict.votes,
                                   textCell(conflict.settled)};
    return table;
}

Table agreementTable(const CrowdStudy &study, const Agreement &agreement)
{
    return {{"judgements", "annotators", "items", "unanimous", "observed", "kappa", "alpha"},
            {{qint64(study.counted.list.size()),
              qint64(std::count(study.isLeftOut.begin(), study.isLeftOut.end(), false)), agreement.items,
              agreement.unanimous, numberCell(agreement.observed), numberCell(agreement.kappa),
              numberCell(agreement.alpha)}}};
}

Table categoryTable(const CrowdStudy &study, const Agreement &agreement)
{
    Table table{{"label", "judgements", "share", "kappa"}, {}};
    const auto total = double(std::max<std::size_t>(study.counted.list.size(), 1));
    for (const auto &[judgements, kappa] : agreement.categories)
        table.rows << QVariantList{study.counted.labels[table.rows.size()], judgements,
                                   double(judgements) / total, numberCell(kappa)};
    return table;
}

std::vector<std::uint32_t> annotatorsByVolume(const CrowdStudy &study,
                                              const std::vector<AnnotatorProfile> &profiles)
{
    std::vector<std::uint32_t> annotators = indicesBy(
        profiles.size(), [&profiles](std::uint32_t annotator) { return -profiles[annotator].volume; });
    std::erase_if(annotators, [&study](std::uint32_t annotator) { return annotator == study.goldAnnotator; });

    return annotators;
}

Table annotatorTable(const CrowdStudy &study, const std::vector<AnnotatorProfile> &profiles)
{
    const bool isNumeric = study.everyone.isNumeric();
    const bool isBinary = !isNumeric && study.everyone.labels.size() == 2;
    const QStringList flags{{}, "near-random", "contrary"};
    // The positive label is the one that says yes, and otherwise the higher.
    const std::uint32_t positive = isBinary && study.everyone.labels.first() == "right" ? 0 : 1;

    Table table{
        {"annotator", "items", "compared", isNumeric ? "bias" : "accuracy", isNumeric ? "r" : "kappa"}, {}};
    if (isBinary)
        table.columns << "sensitivity" << "specificity";
    table.columns << "flag" << "left_out";
    for (const std::uint32_t annotator : annotatorsByVolume(study, profiles)) {
        const AnnotatorProfile &profile = profiles[annotator];
        QVariantList row{study.everyone.annotators[annotator], profile.volume,
                         qint64(profile.comparisons.size()),
                         numberCell(isNumeric ? profile.bias : profile.accuracy), numberCell(profile.skill)};
        if (isBinary)
            row << numberCell(profile.recall(positive)) << numberCell(profile.recall(1 - positive));
        table.rows << (row << textCell(flags[int(profile.flag)]) << bool(study.isLeftOut[annotator]));
    }
    return table;
}

Table confusionTable(const CrowdStudy &study, const std::vector<AnnotatorProfile> &profiles,
                     const std::vector<std::uint32_t> &annotators)
{
    if (study.everyone.isNumeric())
        throw Failure(Tr::tr("A confusion matrix needs categories, and these labels are taken as numbers."));
    Table table{{"annotator", "reference", "answer", "count"}, {}};
    const QStringList &labels = study.everyone.labels;
    for (const std::uint32_t annotator : annotators) {
        for (const auto &[cell, count] : profiles[annotator].confusion)
            table.rows << QVariantList{study.everyone.annotators[annotator], labels[cell.first],
                                       labels[cell.second], count};
    }
    return table;
}

AccuracyCurve curveOf(const CrowdStudy &study, Progress &progress)
{
    QList<Method> methods;
    for (const Method method : {Method::Majority, study.combination.method, Method::Corrected}) {
        if (!methods.contains(method) && methodsFor(study.counted).contains(method))
            methods << method;
    }
    return AccuracyCurve::of(study.counted, methods, study.settings, progress);
}

Table curveTable(const CrowdStudy &study, const AccuracyCurve &curve)
{
    Table table{{"method", "annotators", measureName(study), "low", "high", "subsets", "exhaustive"}, {}};
    for (const AccuracyCurve::Point &point : curve.points)
        table.rows << QVariantList{nameOf(point.method, study.counted.scale),
                                   point.annotators,
                                   point.value,
                                   point.low,
                                   point.high,
                                   point.subsets,
                                   point.isExhaustive};
    return table;
}

QString describeCurve(const CrowdStudy &study, const AccuracyCurve &curve)
{
    if (curve.points.empty())
        return Tr::tr("A curve needs gold labels, or items that two annotators or more have labelled.");
    if (curve.isAgainstGold)
        return Tr::tr("Against the gold labels of %Ln item(s).", nullptr, curve.items);
    return study.counted.isNumeric()
               ? Tr::tr("Without gold: against the mean of half the annotators, held out, on %Ln item(s).",
                        nullptr, curve.items)
               : Tr::tr(
                     "Without gold: against the majority of half the annotators, held out, on %Ln item(s).",
                     nullptr, curve.items);
}

std::vector<MethodResult> compareMethods(const CrowdStudy &study, Progress &progress)
{
    if (study.counted.goldCount() == 0)
        throw Failure(Tr::tr("Comparing the methods needs gold labels."));
    const Combination gold = goldOf(study.counted);
    std::vector<MethodResult> results;
    CombineSettings settings = study.settings;
    for (const Method method : methodsFor(study.counted)) {
        settings.method = method;
        const Combination combination = method == study.combination.method
                                            ? study.combination
                                            : combine(study.counted, settings, progress);
        results.push_back({combination, score(study.counted, combination, gold)});
    }
    return results;
}

Table methodTable(const CrowdStudy &study, const std::vector<MethodResult> &results)
{
    Table table{{"method", "items", measureName(study)}, {}};
    if (!study.counted.isNumeric())
        table.columns << "right" << "tied" << "iterations" << "log_likelihood";
    for (const auto &[combination, result] : results) {
        const bool isFitted = combination.iterations > 0;
        table.rows << QVariantList{nameOf(combination.method, study.counted.scale),
                                   result.items,
                                   result.value,
                                   result.clearlyRight,
                                   result.tied,
                                   isFitted ? combination.iterations : QVariant(),
                                   isFitted ? combination.logLikelihood : QVariant()};
    }
    table.rows << singleJudgementRow(study.counted, results.front().score.items);
    for (QVariantList &row : table.rows)
        row.resize(table.columns.size());
    return table;
}

bool isItemGone(Workspace &workspace, LabelledItemFinder &finder, const LabelTarget &target)
{
    if (target.kind == TableItemKind || target.kind == CombinedLabelKind)
        return !workspace.find(target.terms().first());
    return finder.isGone(target);
}

QList<ListedLabel> listLabels(Workspace &workspace, const QString &word, const QString &filter,
                              Progress &progress)
{
    progress.beginStage(Tr::tr("Looking for the labelled items"));
    const QList<AuthoredLabel> labels = LabelStore(workspace).authoredLabels();
    const QHash<QString, QString> names = authorNames(labels);
    const LabelFilter marked(workspace, filter);
    LabelledItemFinder finder(workspace);
    QHash<std::pair<QString, QString>, bool> goneItems;
    QList<ListedLabel> listed;
    for (qsizetype index = labels.size() - 1; index >= 0; --index) {
        progress.report(labels.size() - index, labels.size());
        AuthoredLabel given = labels[index];
        const Label &label = given.label;
        given.author.name = names.value(given.author.id, given.author.name);
        const bool holdsWord = QStringList{label.context, label.value, given.author.name}.join('\n').contains(
            word, Qt::CaseInsensitive);
        if (!holdsWord || !marked.accepts(label.target))
            continue;
        const std::pair key(label.target.kind, label.target.item);
        if (!goneItems.contains(key))
            goneItems.insert(key, isItemGone(workspace, finder, label.target));
        listed << ListedLabel{given, goneItems[key]};
    }
    return listed;
}

Table listedLabelTable(const QList<ListedLabel> &labels)
{
    Table table{{"kind", "item", "text", "field", "value", "annotator", "settles", "time", "gone"}, {}};
    for (const auto &[given, isGone] : labels) {
        const auto &[label, author, time] = given;
        table.rows << QVariantList{label.target.kind,
                                   label.target.terms(),
                                   label.context,
                                   label.field,
                                   label.value,
                                   author.name,
                                   isSettler(author),
                                   time.toUTC().toString(Qt::ISODate),
                                   isGone};
    }
    return table;
}

} // namespace semascope::crowd
