#pragma once

#include "triggerprior.h"
#include "workspace.h"

namespace semascope::presupposition {

/// The Resource::kind of a trained model. It uses its dataset.
constexpr auto TriggerModelKind = "trigger-model";
/// Stands for the model that comes with the program wherever a model is named.
constexpr auto ShippedModelName = "built-in";

enum class ModelKind { Default, MostFrequent, Logistic, Convolutional, MeanPooling, WeightedPooling };

/// As on the command line, in the order of ModelKind.
QStringList modelKindNames();
/// For the user.
QString describe(ModelKind kind);

struct Prediction
{
    /// That a trigger modifies the governor, where half of all examples have one.
    float probability = 0;
    /// Which it is if there is one, by TriggerModel::triggers(). They sum to 1.
    std::vector<float> shares;
    /// By token, if asked for and the model has attention. They sum to 1; the marker's goes to the governor.
    std::vector<float> weights;

    std::size_t likeliestTrigger() const;
};

class Classifier;

/// A trained model. Any number of threads may use it at once.
class TriggerModel
{
public:
    enum class Weights { Without, With };

    TriggerModel(QStringList triggers, SamplingRates rates, std::unique_ptr<const Classifier> classifier);
    Q_DISABLE_COPY_MOVE(TriggerModel)
    ~TriggerModel();

    /// Loaded on first use.
    static std::shared_ptr<const TriggerModel> shipped();
    /// Loaded once for all threads. With no name, the shipped one.
    static std::shared_ptr<const TriggerModel> named(Workspace &workspace, const QString &name);
    /// From what modelBytes() gave. Throws a Failure for anything else.
    static std::shared_ptr<const TriggerModel> fromBytes(QByteArrayView bytes);

    ModelKind kind() const;
    const QStringList &triggers() const { return m_triggers; }
    bool hasAttention() const;

    /// On the calling thread. It is quickest with dozens of examples a call.
    std::vector<Prediction> predict(std::span<const Example> examples,
                                    Weights weights = Weights::Without) const;
    /// Corrects the probability and the shares for how rare each trigger is with this governor.
    Prediction inRunningText(const Example &example, Prediction balanced) const;
    /// Whether words of this kind governed triggers in training.
    bool canGovern(const ExampleToken &word) const;

private:
    QStringList m_triggers;
    SamplingRates m_rates;
    std::unique_ptr<const Classifier> m_classifier;
};

} // namespace semascope::presupposition
