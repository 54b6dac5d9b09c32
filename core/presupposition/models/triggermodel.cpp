#include "triggermodel.h"

#include "objective.h"
#include "storedmodel.h"
#include "translate.h"

#include <QResource>

namespace semascope::presupposition {

QStringList modelKindNames()
{
    return {"default", "most-frequent", "logistic", "cnn", "mean-pooling", "weighted-pooling"};
}

QString describe(ModelKind kind)
{
    switch (kind) {
    case ModelKind::Default:
        return Tr::tr("BiLSTM with tree features");
    case ModelKind::MostFrequent:
        return Tr::tr("Most frequent class");
    case ModelKind::Logistic:
        return Tr::tr("Logistic regression on bigrams");
    case ModelKind::Convolutional:
        return Tr::tr("CNN");
    case ModelKind::MeanPooling:
        return Tr::tr("BiLSTM with mean pooling");
    case ModelKind::WeightedPooling:
        return Tr::tr("BiLSTM with weighted pooling");
    }
    return {};
}

std::size_t Prediction::likeliestTrigger() const
{
    return neural::argMax(shares);
}

TriggerModel::TriggerModel(QStringList triggers, SamplingRates rates,
                           std::unique_ptr<const Classifier> classifier)
    : m_triggers(std::move(triggers)), m_rates(std::move(rates)), m_classifier(std::move(classifier))
{
}

TriggerModel::~TriggerModel() = default;

std::shared_ptr<const TriggerModel> TriggerModel::shipped()
{
    static const std::shared_ptr<const TriggerModel> model =
        fromBytes(QResource(":/triggermodel/english.triggers").uncompressedData());
    return model;
}

std::shared_ptr<const TriggerModel> TriggerModel::named(Workspace &workspace, const QString &name)
{
    if (name.isEmpty() || name == ShippedModelName)
        return shipped();
    const ResourceId id = workspace.require(name, TriggerModelKind).id;
    return *workspace.cached(id, "model", 0,
                             [&] { return fromBytes(BlobStore(workspace, id).read(ModelBlob)); });
}

std::shared_ptr<const TriggerModel> TriggerModel::fromBytes(QByteArrayView bytes)
{
    StoredModel stored = StoredModel::fromBytes(bytes);
    return std::make_shared<const TriggerModel>(std::move(stored.triggers), std::move(stored.rates),
                                                std::move(stored.classifier));
}

ModelKind TriggerModel::kind() const
{
    return m_classifier->architecture().kind;
}

bool TriggerModel::hasAttention() const
{
    return kind() == ModelKind::Default || kind() == ModelKind::WeightedPooling;
}

std::vector<Prediction> TriggerModel::predict(std::span<const Example> examples, Weights weights) const
{
    const Objective objective(kind(), std::size_t(m_triggers.size()));
    std::vector<Prediction> predictions;
    for (std::size_t first = 0; first < examples.size(); first += BatchExamples) {
        Classifier::Attention attention;
        const neural::Tensor scores =
            m_classifier->score(examples.subspan(first, std::min(BatchExamples, examples.size() - first)),
                                weights == Weights::With ? &attention : nullptr);
        for (std::size_t row = 0; row < scores.rows(); ++row) {
            predictions.push_back(objective.read(scores.row(row)));
            if (!attention.empty())
                predictions.back().weights = std::move(attention[row]);
        }
    }
    return predictions;
}

// The dataset kept a share of each trigger's uses and a share of the governor's other occurrences. Dividing
// each class by its share restores the odds of the corpus.
Prediction TriggerModel::inRunningText(const Example &example, Prediction balanced) const
{
    double boost = 0;
    for (std::size_t trigger = 0; trigger < balanced.shares.size(); ++trigger) {
        balanced.shares[trigger] /= m_rates.ofTrigger[trigger];
        boost += balanced.shares[trigger];
    }
    for (float &share : balanced.shares)
        share /= float(boost);
    const double with = balanced.probability * boost * m_rates.negativeRate(example.tokens[example.governor]);
    balanced.probability = with > 0 ? float(with / (with + 1 - balanced.probability)) : 0;
    return balanced;
}

bool TriggerModel::canGovern(const ExampleToken &word) const
{
    return m_rates.ofTag.contains(word.upos);
}

} // namespace semascope::presupposition
