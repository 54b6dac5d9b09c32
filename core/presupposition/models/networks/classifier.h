#pragma once

#include "preparedproduct.h"
#include "triggermodel.h"
#include "wordtable.h"

namespace semascope::presupposition {

/// How many examples are scored or learnt from together.
constexpr std::size_t BatchExamples = 64;

/// What a classifier is made from.
struct Architecture
{
    static constexpr int MaxUnits = 1000;

    ModelKind kind = ModelKind::Default;
    bool usesTags = true;
    std::size_t units = 0;
    std::size_t outputs = 0;
    /// Empty for the kinds that are no networks.
    WordTable words;
    bool learnsWords = true;
    /// Checking gradients needs Precision::Exact.
    Precision precision = Precision::Rounded;
};

/// Turns examples into scores, whose meaning is the Objective's business.
class Classifier
{
public:
    /// By example and token.
    using Attention = std::vector<std::vector<float>>;
    /// Replaces a batch's scores by the gradient of the loss.
    using Critic = std::function<void(neural::View scores)>;

    struct Learnt
    {
        neural::Parameters dense;
        std::vector<neural::Embeddings *> tables;
    };

    explicit Classifier(Architecture architecture) : m_architecture(std::move(architecture)) {}
    Q_DISABLE_COPY_MOVE(Classifier)
    virtual ~Classifier() = default;

    /// With all weights 0.
    static std::unique_ptr<Classifier> make(Architecture architecture);
    static std::unique_ptr<Classifier> read(neural::ModelReader &reader);
    void write(neural::ModelWriter &writer);

    const Architecture &architecture() const { return m_architecture; }
    WordTable &words() { return m_architecture.words; }

    virtual void randomise(neural::Random &random) = 0;
    /// The word vectors are among the tables if they are learnt.
    virtual Learnt learnt() = 0;

    /// A row for each example. \a attention may be null, and stays empty if the kind has none.
    virtual neural::Tensor score(std::span<const Example> batch, Attention *attention) const = 0;
    /// Scores a batch under dropout, and adds to the gradients.
    virtual void learn(std::span<const Example> batch, const Critic &critic, neural::Random &random) = 0;

private:
    neural::Parameters storedParameters();

    Architecture m_architecture;
};

bool isNetwork(ModelKind kind);

std::unique_ptr<Classifier> makeBigramClassifier(Architecture architecture);
std::unique_ptr<Classifier> makePaperNetwork(Architecture architecture);
std::unique_ptr<Classifier> makeTreeNetwork(Architecture architecture);

} // namespace semascope::presupposition
