#pragma once

#include "modelrecord.h"

namespace semascope::fluency {

constexpr auto ModelKind = "fluency-model";

/// The model of that name. With no name, the newest of those trained on \a scope, or else of all.
std::optional<Resource> chooseModel(const QList<Resource> &models, const QString &name, const QString &scope);
/// The same, or a Failure that says what to do.
Resource requireModel(Workspace &workspace, const QString &name, const QString &scope = {});

/// A model is stored as its text. Its tables are built when first asked for, and then shared.
std::shared_ptr<const BaseModel> loadBaseModel(Workspace &workspace, const Resource &model,
                                               Progress &progress);

/// The trigram with its rounds: a distribution over sentences.
class RefinedModel
{
public:
    struct Score
    {
        /// Of each token and of the end, in bits, by the trigram.
        std::vector<float> surprisals;
        /// In nats, with the spelling of unknown words.
        double baseLogProbability = 0;
        double logProbability = 0;
        /// The rounds that call it false, from 1.
        QList<int> doubtedBy;
    };

    static std::shared_ptr<const RefinedModel> of(Workspace &workspace, const Resource &model,
                                                  Progress &progress);

    const BaseModel &base() const { return *m_base; }
    Score score(const Sentence &sentence) const;
    Perplexity perplexity(const HeldOutText &text, Progress &progress) const;
    /// Draws from the trigram until no round rejects the sentence.
    std::vector<Symbol> draw(Random &random, Progress &progress) const;

private:
    std::shared_ptr<const BaseModel> m_base;
    /// Null without rounds.
    std::unique_ptr<SentenceFeatures> m_features;
    Refinement m_refinement;
};

struct TrainingRequest
{
    static constexpr qint64 MinTokens = 1000;
    static constexpr qint64 MaxTokens = 50'000'000;

    /// If empty, a name is made from the scope's. A model of the same name is replaced.
    QString name;
    /// For Scope::named().
    QString scope;
    /// Beyond this, passages are drawn at random.
    qint64 maxTokens = 3'000'000;
    int maxRounds = 12;
    int seed = 1;
};

Resource trainModel(Workspace &workspace, const TrainingRequest &request, Progress &progress);

} // namespace semascope::fluency
