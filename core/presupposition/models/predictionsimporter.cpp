#include "predictionsimporter.h"

#include "heldoutpredictions.h"
#include "predictionreader.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::presupposition {
namespace {

/// The row's weights by token: one for the marker goes to the governor, and those that a model's limit on
/// length cut off are 0.
std::vector<float> weightsByToken(std::vector<float> weights, const Example &example)
{
    if (weights.size() != example.tokens.size() && weights.size() > example.governor + 1) {
        weights[example.governor + 1] += weights[example.governor];
        weights.erase(weights.begin() + std::ptrdiff_t(example.governor));
    }
    weights.resize(example.tokens.size());
    return weights;
}

/// Why the row cannot be one of this dataset; empty if it can.
QString mismatchOf(const PredictionRow &row, const Dataset &dataset, const HeldOutPredictions &earlier)
{
    if (row.id >= dataset.size())
        return Tr::tr("The dataset has no example %1.").arg(row.id);
    if (earlier.has(row.id))
        return Tr::tr("Example %1 has a prediction already.").arg(row.id);
    if (!(dataset.triggers() + QStringList{"", "none", "0"}).contains(row.trigger, Qt::CaseInsensitive))
        return Tr::tr("The dataset has no trigger “%1”.").arg(row.trigger);
    if (row.weights.size() > dataset.tokenCount(row.id) + 1)
        return Tr::tr("There are more weights than example %1 has tokens.").arg(row.id);
    return {};
}

class PredictionsImporter : public Importer
{
public:
    QString kind() const override { return PredictionsKind; }
    QString title() const override
    {
        return Tr::tr("Predictions of your own model, for a dataset of triggers");
    }

    Confidence recognise(const FileSample &sample) const override
    {
        if (sample.isBinary() || sample.files.size() > 1)
            return Confidence::No;
        return looksLikePredictions(sample) ? Confidence::Certain : Confidence::No;
    }

    QList<ImportOption> options() const override
    {
        return {{"dataset", Tr::tr("Dataset (the newest if empty)")}, encodingOption()};
    }

    ImportPreview preview(const ImportRequest &request) const override
    {
        constexpr int PreviewRows = 20;
        ImportPreview preview{
            .summary = Tr::tr("The probability of a trigger, for the examples of an exported dataset."),
            .rows = {{Tr::tr("Example"), Tr::tr("Probability"), Tr::tr("Trigger"), Tr::tr("Token weights")},
                     {}}};
        Input input(request.path);
        input.decodeText(request.options["encoding"]);
        readPredictions(input, preview.skipped, [&preview](const PredictionRow &row) {
            preview.rows.rows << QVariantList{qint64(row.id), row.probability, row.trigger,
                                              qint64(row.weights.size())};
            return preview.rows.rows.size() < PreviewRows;
        });
        return preview;
    }

    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override
    {
        const Resource source = Dataset::named(workspace, request.options["dataset"]);
        Resource resource = request.resource(kind());
        resource.uses = {source.id};
        if (resource.name == ShippedModelName)
            throw Failure(Tr::tr("“%1” is the model that comes with the program. Choose another name.")
                              .arg(resource.name));
        PendingResource pending(workspace, resource);
        const auto dataset = Dataset::of(workspace, source);

        HeldOutPredictions predictions = HeldOutPredictions::none(*dataset);
        SkippedRows skipped;
        qint64 count = 0;
        Input input(request.path);
        input.decodeText(request.options["encoding"]);
        readPredictions(input, skipped, [&](const PredictionRow &row) {
            progress.report(input.fraction());
            if (const QString mismatch = mismatchOf(row, *dataset, predictions); !mismatch.isEmpty()) {
                skipped.add(Failure::atLine(input.name(), row.line, mismatch));
                return true;
            }
            predictions.probabilities[row.id] = float(row.probability);
            predictions.triggers[row.id] = std::int16_t(dataset->triggers().indexOf(row.trigger.toLower()));
            if (!row.weights.empty())
                predictions.weights[row.id] = weightsByToken(row.weights, dataset->example(row.id));
            ++count;
            return true;
        });
        if (count == 0) {
            const QString cause = Tr::tr("No row is a prediction for an example of %1.").arg(source.name);
            throw Failure::inFile(input.name(), skipped.count > 0 ? cause + '\n' + skipped.summary() : cause);
        }
        BlobStore blobs(workspace, pending.id());
        predictions.save(blobs);
        return {pending.commit(count), skipped};
    }
};

} // namespace

std::shared_ptr<const Importer> makePredictionsImporter()
{
    return std::make_shared<PredictionsImporter>();
}

} // namespace semascope::presupposition
