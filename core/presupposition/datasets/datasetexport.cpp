#include "datasetexport.h"

#include "documentnames.h"
#include "unicode.h"

namespace semascope::presupposition {
namespace {

/// Without spaces inside a token, so that a row that is joined by spaces can be split again.
QStringList withMarker(const Example &example, std::string ExampleToken::*field)
{
    QStringList values;
    for (const ExampleToken &token : example.tokens)
        values << toQString((token.*field).empty() ? std::string_view("_") : token.*field)
                      .simplified()
                      .replace(' ', '_');
    values.insert(qsizetype(example.governor), toQString(GovernorMarker));
    return values;
}

} // namespace

Table datasetSummary(const Dataset &dataset)
{
    Table table{QStringList{"trigger"} + splitNames(), {}};
    for (const QString &task : dataset.triggers() + QStringList{QString()}) {
        QVariantList row{task.isEmpty() ? "all" : task};
        for (const Split split : {Split::Training, Split::Development, Split::Test})
            row << qint64(dataset.select(split, task).size());
        table.rows << row;
    }
    return table;
}

void writeDataset(Workspace &workspace, const Dataset &dataset, const QString &task,
                  std::optional<Split> split, TableSink &sink, Progress &progress)
{
    std::vector<std::size_t> chosen;
    for (const Split each : {Split::Training, Split::Development, Split::Test}) {
        if (split.value_or(each) == each)
            std::ranges::copy(dataset.select(each, task), std::back_inserter(chosen));
    }
    std::ranges::sort(chosen);

    DocumentNames names(workspace);
    const QStringList splits = splitNames();
    sink.begin(
        {"id", "split", "label", "trigger", "governor", "slot", "corpus", "document", "tokens", "tags"});
    qint64 done = 0;
    for (const std::size_t index : chosen) {
        progress.report(done++, qint64(chosen.size()));
        const ExampleInfo &info = dataset.info(index);
        const Example example = dataset.example(index);

        sink.addRow({qint64(index), splits[qsizetype(info.split)], int(info.isPositive),
                     dataset.triggers()[info.trigger], toQString(example.tokens[example.governor].form),
                     info.slot + (info.slot > example.governor ? 1 : 0), names.corpus(info.corpus),
                     names.title(info.corpus, info.document),
                     withMarker(example, &ExampleToken::form).join(' '),
                     withMarker(example, &ExampleToken::xpos).join(' ')});
    }
}

} // namespace semascope::presupposition
