#include "modelaccuracy.h"

#include "traceprobe.h"

namespace semascope::presupposition {
namespace {

double roundedPercent(double share)
{
    return std::round(share * 10'000) / 100;
}

struct AccuracyCount
{
    qint64 right = 0;
    qint64 all = 0;

    void add(bool isRight)
    {
        right += isRight ? 1 : 0;
        ++all;
    }
    QVariant percent() const { return all > 0 ? roundedPercent(double(right) / double(all)) : QVariant(); }
};

} // namespace

Table accuracyTable(Workspace &workspace, const Resource &dataset, const QStringList &predictors, Split split,
                    Progress &progress)
{
    const auto examples = Dataset::of(workspace, dataset);
    Table table{QStringList{"model", "examples", "accuracy"} + examples->triggers() + QStringList{"which"},
                {}};
    for (const QString &name : predictors) {
        const auto predictions = HeldOutPredictions::of(workspace, dataset, name, progress);
        AccuracyCount total;
        AccuracyCount which;
        std::vector<AccuracyCount> byTrigger(std::size_t(examples->triggers().size()));
        for (const std::size_t index : examples->select(split)) {
            if (!predictions->has(index))
                continue;
            const ExampleInfo &info = examples->info(index);
            total.add(predictions->saysTrigger(index) == info.isPositive);
            byTrigger[info.trigger].add(predictions->saysTrigger(index) == info.isPositive);
            if (info.isPositive && predictions->triggers[index] >= 0)
                which.add(predictions->triggers[index] == info.trigger);
        }
        QVariantList row{name, total.all, total.percent()};
        for (const AccuracyCount &count : byTrigger)
            row << count.percent();
        table.rows << (row << which.percent());
    }
    return table;
}

Table traceTable(const Dataset &dataset, Split split, Progress &progress)
{
    Table table{{"trigger", "examples", "one_token", "two_tokens"}, {}};
    for (const QString &task : dataset.triggers() + QStringList{QString()}) {
        const auto examples = qint64(dataset.select(split, task).size());
        QVariantList row{task.isEmpty() ? "all" : task, examples};
        for (const int reach : {1, 2})
            row << (examples > 0 ? roundedPercent(traceAccuracy(dataset, task, split, reach, progress))
                                 : QVariant());
        table.rows << row;
    }
    return table;
}

} // namespace semascope::presupposition
