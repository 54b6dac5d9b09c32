#include "sentenceranking.h"

#include "cancellablesort.h"
#include "fluencymodel.h"
#include "scopefingerprint.h"
#include "translate.h"

#include <QHash>

#include <bit>

namespace semascope::fluency {
namespace {

class Ranker
{
public:
    Ranker(const BaseModel &model, SentenceRanking &ranking) : m_model(model), m_ranking(ranking) {}

    void add(Corpus &corpus, const Scope::Part &part, Progress &progress)
    {
        m_words.assign(corpus.keys().keys.size(), {});
        for (std::uint32_t document = 0; document < corpus.documentCount(); ++document) {
            const TextSpan whole = part.contains(document) ? corpus.documentSpan(document) : TextSpan();
            for (Position at = whole.begin; at < whole.end; at = m_ranking.copies.back().span.end) {
                progress.report(at, corpus.size());
                addSentence(corpus, corpus.sentenceSpan(at));
            }
        }
    }

private:
    struct KnownWord
    {
        BaseModel::Token token{Start};
        std::uint64_t hash = 0;
    };

    void addSentence(Corpus &corpus, const TextSpan &span)
    {
        const KeyTable &table = corpus.keys();
        std::uint64_t hash = 0;
        m_tokens.clear();
        for (Position at = span.begin; at < span.end; ++at) {
            const std::uint32_t form = corpus.idAt(Layer::Form, at);
            requireIntact(form < table.keyOfForm.size());
            KnownWord &word = m_words[table.keyOfForm[form]];
            if (word.token.symbol == Start) {
                const std::string_view key = table.keys[table.keyOfForm[form]];
                word = {m_model.token(key), std::hash<std::string_view>()(key)};
            }
            m_tokens.push_back(word.token);
            hash = (std::rotl(hash, 23) ^ word.hash) * 0x9E3779B97F4A7C15U;
        }
        m_tokens.emplace_back();

        // Numbered from 1 here, so that 0 is a wording not met before.
        std::uint32_t &number = m_numbers[hash];
        if (number == 0) {
            float sum = 0;
            for (const float bits : m_model.surprisals(m_tokens, BaseModel::OwnText::Discount))
                sum += std::min(bits, SentenceRanking::MostBits);
            m_ranking.wordings.push_back({span, sum / float(m_tokens.size())});
            number = std::uint32_t(m_ranking.wordings.size());
        }
        ++m_ranking.wordings[number - 1].copies;
        m_ranking.copies.push_back({span, number - 1});
        m_ranking.tokens += span.end - span.begin;
    }

    const BaseModel &m_model;
    SentenceRanking &m_ranking;
    /// By the key of the corpus at hand.
    std::vector<KnownWord> m_words;
    std::vector<BaseModel::Token> m_tokens;
    QHash<quint64, std::uint32_t> m_numbers;
};

} // namespace

std::shared_ptr<const SentenceRanking> SentenceRanking::of(Workspace &workspace, const Resource &model,
                                                           const Scope &scope, Progress &progress)
{
    return workspace.cached(model.id, "ranking", qint64(fingerprintOf(scope)), [&] {
        const auto base = loadBaseModel(workspace, model, progress);
        SentenceRanking ranking;
        Ranker ranker(*base, ranking);
        for (const Scope::Part &part : scope.parts) {
            progress.beginStage(Tr::tr("Scoring the sentences of %1").arg(part.corpus.name));
            Corpus corpus(workspace, part.corpus.id);
            ranker.add(corpus, part, progress);
        }

        std::vector<std::pair<float, std::uint32_t>> sorted;
        sorted.reserve(ranking.wordings.size());
        for (const Wording &wording : ranking.wordings)
            sorted.emplace_back(wording.bits, std::uint32_t(sorted.size()));
        std::ranges::sort(sorted, cancellable(progress));
        for (const auto &[bits, wording] : sorted)
            ranking.order.push_back(wording);
        return ranking;
    });
}

const SentenceRanking::Copy *SentenceRanking::copyAt(const TextSpan &span) const
{
    const TextSpan first{span.corpus, span.begin, span.begin + 1};
    const auto found =
        std::ranges::lower_bound(copies, std::pair(first.corpus, first.end), {},
                                 [](const Copy &copy) { return std::pair(copy.span.corpus, copy.span.end); });
    return found != copies.end() && found->span.contains(first) ? &*found : nullptr;
}

Hits SentenceRanking::copiesOf(std::uint32_t wording) const
{
    Hits spans;
    for (const Copy *copy = copyAt(wordings[wording].span); spans.size() < wordings[wording].copies; ++copy) {
        if (copy->wording == wording)
            spans.push_back(copy->span);
    }
    return spans;
}

} // namespace semascope::fluency
