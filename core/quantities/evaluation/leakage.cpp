#include "leakage.h"

#include "comparisonsets.h"
#include "input.h"
#include "shuffling.h"
#include "translate.h"

#include <QDir>

#include <cmath>
#include <random>

namespace semascope::quantities {
namespace {

/// From each object to those that the training pairs call greater.
using Ordering = QMap<QString, QStringList>;

/// The shortest of two steps or more from \a from to \a to; empty if there is none.
QStringList chainBetween(const Ordering &ordering, const QString &from, const QString &to)
{
    QHash<QString, QString> previous{{from, {}}};
    for (QStringList queue{from}; !queue.isEmpty() && !previous.contains(to);) {
        const QString object = queue.takeFirst();
        for (const QString &greater : ordering[object]) {
            if (!previous.contains(greater) && (object != from || greater != to)) {
                previous[greater] = object;
                queue << greater;
            }
        }
    }
    QStringList chain;
    for (QString object = to; previous.contains(object) && from != to; object = previous[object])
        chain.prepend(object);
    return chain;
}

std::pair<QString, QString> lesserFirst(const ComparisonSet::Row &row, Answer answer)
{
    return answer == Answer::Less ? std::pair(row.first, row.second) : std::pair(row.second, row.first);
}

void auditAttribute(const QString &attribute, const ComparisonSet &training, const ComparisonSet &test,
                    Evaluation &evaluation)
{
    Ordering ordering;
    QSet<QString> seen;
    for (const ComparisonSet::Row &row : training.rows) {
        seen << row.first << row.second;
        if (const Answer answer = row.answers.value(attribute, Answer::Equal); answer != Answer::Equal)
            ordering[lesserFirst(row, answer).first] << lesserFirst(row, answer).second;
    }
    int pairs = 0;
    int twoSteps = 0;
    int anyChain = 0;
    int oneObject = 0;
    int bothObjects = 0;
    for (const ComparisonSet::Row &row : test.rows) {
        if (!row.answers.contains(attribute))
            continue;
        const Answer answer = row.answers[attribute];
        const auto [lesser, greater] = lesserFirst(row, answer);
        const QStringList chain =
            answer == Answer::Equal ? QStringList() : chainBetween(ordering, lesser, greater);
        QStringList known{row.first, row.second};
        known.removeIf([&seen](const QString &object) { return !seen.contains(object); });
        ++pairs;
        twoSteps += int(chain.size() == 3);
        anyChain += int(!chain.isEmpty());
        oneObject += int(!known.isEmpty());
        bothObjects += int(known.size() == 2);
        const QString leak = chain.isEmpty() ? Tr::tr("in training: %1").arg(known.join(", "))
                                             : Tr::tr("chain in training: %1").arg(chain.join(" < "));
        evaluation.items << Evaluation::Item{
            attribute, row.first + ", " + row.second, Tr::tr("no leak"), known.isEmpty() ? QString() : leak,
            known.isEmpty() ? Evaluation::Outcome::Right : Evaluation::Outcome::Wrong};
    }
    evaluation.figures.rows << QVariantList{attribute, pairs, twoSteps, anyChain, oneObject, bothObjects};
}

/// A part with a share p of the objects keeps about p² of the pairs, so shares go by the root of the sizes.
QHash<QString, qsizetype> dealObjects(const QList<ComparisonSet> &sets)
{
    QStringList objects;
    double total = 0;
    for (const ComparisonSet &set : sets) {
        total += std::sqrt(set.rows.size());
        for (const ComparisonSet::Row &row : set.rows)
            objects << row.first << row.second;
    }
    objects.removeDuplicates();

    std::mt19937 random(1);
    shuffleReproducibly(objects, random);

    QHash<QString, qsizetype> partOf;
    double share = 0;
    for (qsizetype part = 0; part < sets.size(); ++part) {
        share += std::sqrt(sets[part].rows.size()) / total;
        while (partOf.size() < objects.size() && double(partOf.size()) + 0.5 < share * double(objects.size()))
            partOf.insert(objects[partOf.size()], part);
    }
    return partOf;
}

} // namespace

Evaluation auditLeakage(const EvaluationRequest &request)
{
    Evaluation evaluation{
        Tr::tr("Leakage from the training pairs"),
        {{"test", "pairs", "two_step_chain", "any_chain", "one_object_seen", "both_objects_seen"}, {}}};
    const ComparisonSet training =
        ComparisonSet::read(request.trainingPath, request.dimension, evaluation.skipped);
    const ComparisonSet test = ComparisonSet::read(request.path, request.dimension, evaluation.skipped);
    QMap<QString, Answer> attributes;
    for (const ComparisonSet::Row &row : test.rows)
        attributes.insert(row.answers);
    for (const QString &attribute : attributes.keys())
        auditAttribute(attribute, training, test, evaluation);
    return evaluation;
}

Table repairLeakage(const QStringList &paths, const QString &folder, SkippedRows &skipped)
{
    QList<ComparisonSet> sets;
    QStringList targets;
    for (const QString &path : paths) {
        sets << ComparisonSet::read(path, Dimension::Length, skipped);
        const QString target = QDir(folder).filePath(fileStem(path) + ".csv");
        if (sets.last().columns != sets.first().columns)
            throw Failure::inFile(path, Tr::tr("Its columns differ from those of %1.").arg(paths.first()));
        if (QFileInfo::exists(target) || targets.contains(target))
            throw Failure::inFile(target,
                                  Tr::tr("A file of this name exists already. Choose an empty folder."));
        targets << target;
    }
    if (!QDir().mkpath(folder))
        throw Failure::inFile(folder, Tr::tr("The folder cannot be made."));

    const QHash<QString, qsizetype> partOf = dealObjects(sets);
    Table report{{"file", "pairs_before", "pairs", "objects"}, {}};
    for (qsizetype part = 0; part < sets.size(); ++part) {
        Table repaired{sets[part].columns, {}};
        for (const ComparisonSet &set : std::as_const(sets)) {
            for (const ComparisonSet::Row &row : set.rows) {
                if (partOf[row.first] == part && partOf[row.second] == part)
                    repaired.rows << row.cells;
            }
        }
        CsvWriter writer(targets[part]);
        repaired.writeTo(writer);
        writer.commit();
        report.rows << QVariantList{targets[part], sets[part].rows.size(), repaired.rows.size(),
                                    partOf.keys(part).size()};
    }
    return report;
}

} // namespace semascope::quantities
