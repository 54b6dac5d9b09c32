#include "classifier.h"
#include "featurehash.h"
#include "neuralkernels.h"

namespace semascope::presupposition {
namespace {

constexpr std::size_t BigramBuckets = 1 << 19;

/// Logistic regression on the counts of hashed bigrams. Without any, it is the most frequent class.
class BigramClassifier : public Classifier
{
public:
    explicit BigramClassifier(Architecture shape)
        : Classifier(std::move(shape)), m_bias(1, architecture().outputs),
          m_weights(architecture().kind == ModelKind::Logistic ? BigramBuckets : 1, architecture().outputs)
    {
    }

    void randomise(neural::Random &) override {}
    Learnt learnt() override { return {{&m_bias}, {&m_weights}}; }

    neural::Tensor score(std::span<const Example> batch, Attention *) const override
    {
        return scoresOf(bigramsOf(batch));
    }

    void learn(std::span<const Example> batch, const Critic &critic, neural::Random &) override
    {
        const std::vector<Column> bigrams = bigramsOf(batch);
        neural::Tensor scores = scoresOf(bigrams);
        critic(scores.view());
        for (std::size_t i = 0; i < batch.size(); ++i) {
            neural::addScaled(m_bias.gradient.values(), scores.row(i));
            m_weights.addGradient(bigrams[i], scores.row(i));
        }
    }

private:
    std::vector<Column> bigramsOf(std::span<const Example> batch) const
    {
        std::vector<Column> all(batch.size());
        for (std::size_t i = 0; i < batch.size() && architecture().kind == ModelKind::Logistic; ++i) {
            addBigrams(
                batch[i], "word", [](const ExampleToken &token) -> const std::string & { return token.form; },
                all[i]);
            if (architecture().usesTags)
                addBigrams(batch[i], "tag", finestTag, all[i]);
        }
        return all;
    }

    void addBigrams(const Example &example, std::string_view layer,
                    const std::string &(*textOf)(const ExampleToken &), Column &rows) const
    {
        FeatureHash previous = 0;
        const auto add = [&](std::string_view text) {
            const FeatureHash current = featureHash(layer, text);
            rows.push_back(
                std::uint32_t(featureHash(std::exchange(previous, current), current) % m_weights.rows()));
        };
        for (std::size_t i = 0; i < example.tokens.size(); ++i) {
            if (i == example.governor)
                add(GovernorMarker);
            add(textOf(example.tokens[i]));
        }
    }

    neural::Tensor scoresOf(const std::vector<Column> &bigrams) const
    {
        neural::Tensor scores(bigrams.size(), architecture().outputs);
        for (std::size_t i = 0; i < bigrams.size(); ++i) {
            neural::addScaled(scores.row(i), m_bias.value.values());
            m_weights.addRows(bigrams[i], scores.row(i));
        }
        return scores;
    }

    neural::Parameter m_bias;
    neural::Embeddings m_weights;
};

} // namespace

std::unique_ptr<Classifier> makeBigramClassifier(Architecture architecture)
{
    return std::make_unique<BigramClassifier>(std::move(architecture));
}

} // namespace semascope::presupposition
