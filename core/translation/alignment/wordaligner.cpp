#include "wordaligner.h"

#include "jumpmodel.h"
#include "lexicaltable.h"
#include "translate.h"

#include <cmath>
#include <utility>

namespace semascope::translation {
namespace {

/// Further rounds would fit the corpus better and gold links worse.
struct Schedule
{
    int unorderedRounds = 0;
    int jumpRounds = 0;
    float jumpDecay = 0;
};

constexpr Schedule LikeOrder{3, 2, 1.5F};
/// Where word order differs as much as in English and Japanese, trusting it would straighten out the very
/// crossings that rules are to show.
constexpr Schedule UnlikeOrder{8, 1, 0.5F};
/// The mean distance of links from the diagonal, as a share of the sentence. Chance gives a third.
constexpr double UnlikeDisplacement = 0.2;

std::vector<const ParallelSide *> sidesOf(const std::vector<const ParallelCorpus *> &corpora,
                                          ParallelSide ParallelCorpus::*side)
{
    std::vector<const ParallelSide *> sides;
    sides.reserve(corpora.size());
    for (const ParallelCorpus *corpus : corpora)
        sides.push_back(&(corpus->*side));
    return sides;
}

/// A model picks one word for each word, so where a word is written as several tokens it can vouch for only
/// one of them. This lets it vouch for that one's neighbours too.
void spreadOverCharacters(neural::Tensor &lattice, const ParallelSide &side, std::uint32_t pair)
{
    constexpr float Spread = 0.7F;
    const std::size_t length = side.length(pair);
    const auto spread = [&](std::size_t from, std::size_t to) {
        for (std::size_t row = 0; row < lattice.rows(); ++row)
            lattice(row, to + 1) = std::max(lattice(row, to + 1), Spread * lattice(row, from + 1));
    };
    for (std::size_t position = 1; position < length; ++position) {
        if (side.continuesWord(pair, position))
            spread(position - 1, position);
    }
    for (std::size_t position = length - 1; position > 0; --position) {
        if (side.continuesWord(pair, position))
            spread(position, position - 1);
    }
}

/// Two models, one for each direction, that learn only from the links on which they agree (Liang, Taskar and
/// Klein 2006).
class AgreementAligner
{
public:
    AgreementAligner(std::vector<const ParallelCorpus *> corpora, Progress &progress)
        : m_corpora(std::move(corpora)), m_progress(progress),
          m_sourceStems(sidesOf(m_corpora, &ParallelCorpus::source)),
          m_targetStems(sidesOf(m_corpora, &ParallelCorpus::target)), m_table(m_sourceStems, m_targetStems)
    {
        for (const ParallelCorpus *corpus : m_corpora)
            m_pairCount += corpus->size();
    }

    std::vector<Links> run()
    {
        plan(LikeOrder);
        for (int round = 0; round < LikeOrder.unorderedRounds; ++round)
            train(Model::Unordered);
        const Schedule schedule = m_displacement > UnlikeDisplacement * m_agreement ? UnlikeOrder : LikeOrder;
        plan(schedule);
        for (int round = LikeOrder.unorderedRounds; round < schedule.unorderedRounds; ++round)
            train(Model::Unordered);
        m_forwardJumps = m_backwardJumps = JumpModel(schedule.jumpDecay);
        for (int round = 0; round < schedule.jumpRounds; ++round)
            train(Model::Jumps);

        std::vector<Links> links;
        m_cursor = 0;
        for (std::uint32_t pair = 0; pair < m_corpora.front()->size(); ++pair) {
            infer(0, pair, Model::Jumps, false);
            links.push_back(likelyLinks());
        }
        return links;
    }

private:
    enum class Model { Unordered, Jumps };

    void plan(const Schedule &schedule)
    {
        m_stepCount =
            m_pairCount * (schedule.unorderedRounds + schedule.jumpRounds) + m_corpora.front()->size();
    }

    /// How far from the diagonal the links are on which the models agree, the surer ones counting more.
    void measureDisplacement()
    {
        for (std::size_t source = 0; source < m_sources.size(); ++source) {
            for (std::size_t target = 0; target < m_targets.size(); ++target) {
                const double weight =
                    std::pow(double(m_forward(target, source + 1)) * m_backward(source, target + 1), 2);
                m_agreement += weight;
                m_displacement += weight * std::abs((double(source) + 0.5) / double(m_sources.size()) -
                                                    (double(target) + 0.5) / double(m_targets.size()));
            }
        }
    }

    void train(Model model)
    {
        // A few thousand pairs spread over the corpus settle all that concerns word order.
        constexpr qint64 PairsForOrder = 2000;
        const auto stride = std::uint32_t(m_pairCount / PairsForOrder + 1);
        m_displacement = m_agreement = 0;
        m_cursor = 0;
        for (std::size_t corpus = 0; corpus < m_corpora.size(); ++corpus) {
            for (std::uint32_t pair = 0; pair < m_corpora[corpus]->size(); ++pair) {
                infer(corpus, pair, model, pair % stride == 0);
                countAgreement();
                if (pair % stride == 0)
                    measureDisplacement();
            }
        }
        m_table.update(m_progress);
        m_forwardJumps.update();
        m_backwardJumps.update();
    }

    static void stem(std::span<const std::uint32_t> words, const std::vector<std::uint32_t> &stemOfWord,
                     std::vector<std::uint32_t> &stems)
    {
        stems.resize(words.size());
        std::ranges::transform(words, stems.begin(), [&](std::uint32_t word) { return stemOfWord[word]; });
    }

    /// Every round takes the pairs in the same order, so what was looked up in the first serves the others.
    std::span<const std::uint32_t> lookUpEntries()
    {
        constexpr std::size_t MaxRemembered = std::size_t(64) << 20;
        const std::size_t count = m_sources.size() * m_targets.size();
        const std::size_t first = std::exchange(m_cursor, m_cursor + count);
        if (m_cursor > m_remembered.size()) {
            m_lookedUp.clear();
            for (const std::uint32_t source : m_sources) {
                for (const std::uint32_t target : m_targets)
                    m_lookedUp.push_back(m_table.find(source, target));
            }
            if (m_cursor > MaxRemembered)
                return m_lookedUp;
            m_remembered.insert(m_remembered.end(), m_lookedUp.begin(), m_lookedUp.end());
        }
        return std::span(m_remembered).subspan(first, count);
    }

    void infer(std::size_t corpus, std::uint32_t pair, Model model, bool countsJumps)
    {
        m_progress.report(m_step++, m_stepCount);
        const ParallelCorpus &texts = *m_corpora[corpus];
        stem(texts.source.words(pair), m_sourceStems.ofSide(corpus), m_sources);
        stem(texts.target.words(pair), m_targetStems.ofSide(corpus), m_targets);
        m_entries = lookUpEntries();

        m_forward.reshape(m_targets.size(), m_sources.size() + 1);
        m_backward.reshape(m_sources.size(), m_targets.size() + 1);
        for (std::size_t target = 0; target < m_targets.size(); ++target)
            m_forward(target, 0) = m_table.unlinkedTarget(m_targets[target]).probability;
        const std::uint32_t *number = m_entries.data();
        for (std::size_t source = 0; source < m_sources.size(); ++source) {
            m_backward(source, 0) = m_table.unlinkedSource(m_sources[source]).probability;
            for (std::size_t target = 0; target < m_targets.size(); ++target) {
                const LexicalTable::Entry &entry = m_table[*number++];
                m_forward(target, source + 1) = entry.forward;
                m_backward(source, target + 1) = entry.backward;
            }
        }

        if (model == Model::Unordered) {
            inferWithoutOrder(m_forward.view());
            inferWithoutOrder(m_backward.view());
        } else {
            m_forwardJumps.infer(m_forward.view(), countsJumps);
            m_backwardJumps.infer(m_backward.view(), countsJumps);
        }
        spreadOverCharacters(m_forward, texts.source, pair);
        spreadOverCharacters(m_backward, texts.target, pair);
    }

    void countAgreement()
    {
        // Keeps the product clear of denormal numbers, which are slow.
        constexpr float Trace = 1e-15F;
        const std::uint32_t *number = m_entries.data();
        for (std::size_t source = 0; source < m_sources.size(); ++source) {
            m_table.unlinkedSource(m_sources[source]).count += m_backward(source, 0);
            for (std::size_t target = 0; target < m_targets.size(); ++target)
                m_table[*number++].count +=
                    (m_forward(target, source + 1) + Trace) * (m_backward(source, target + 1) + Trace);
        }
        for (std::size_t target = 0; target < m_targets.size(); ++target)
            m_table.unlinkedTarget(m_targets[target]).count += m_forward(target, 0);
    }

    Links likelyLinks() const
    {
        // Just under a half, so that one model that is sure makes a link.
        constexpr float LeastMean = 0.46F;
        Links links;
        for (std::size_t source = 0; source < m_sources.size(); ++source) {
            for (std::size_t target = 0; target < m_targets.size(); ++target) {
                if (m_forward(target, source + 1) + m_backward(source, target + 1) > 2 * LeastMean)
                    links.push_back({std::uint16_t(source), std::uint16_t(target)});
            }
        }
        return links;
    }

    std::vector<const ParallelCorpus *> m_corpora;
    Progress &m_progress;
    WordStems m_sourceStems;
    WordStems m_targetStems;
    LexicalTable m_table;
    JumpModel m_forwardJumps{LikeOrder.jumpDecay};
    JumpModel m_backwardJumps{LikeOrder.jumpDecay};
    double m_displacement = 0;
    double m_agreement = 0;
    qint64 m_pairCount = 0;
    qint64 m_step = 0;
    qint64 m_stepCount = 0;
    std::vector<std::uint32_t> m_remembered;
    std::size_t m_cursor = 0;

    // Of the current pair.
    std::vector<std::uint32_t> m_sources;
    std::vector<std::uint32_t> m_targets;
    std::vector<std::uint32_t> m_lookedUp;
    /// By source and target.
    std::span<const std::uint32_t> m_entries;
    /// The lattices that explain the target words, and the source words.
    neural::Tensor m_forward;
    neural::Tensor m_backward;
};

} // namespace

std::vector<Links> alignWords(const ParallelCorpus &corpus, const std::vector<const ParallelCorpus *> &more,
                              Progress &progress)
{
    progress.beginStage(Tr::tr("Aligning the words"));
    std::vector<const ParallelCorpus *> corpora{&corpus};
    corpora.insert(corpora.end(), more.begin(), more.end());
    return AgreementAligner(std::move(corpora), progress).run();
}

AlignmentScore scoreAlignment(std::span<const Links> gold, std::span<const Links> found)
{
    double sure = 0;
    double proposed = 0;
    double sureFound = 0;
    double possibleFound = 0;
    for (std::size_t pair = 0; pair < gold.size(); ++pair) {
        // A pair without links is one that has not been annotated.
        if (gold[pair].empty())
            continue;
        proposed += double(found[pair].size());
        for (const Link &link : gold[pair]) {
            const bool isFound = std::ranges::binary_search(found[pair], Link{link.source, link.target});
            sure += link.isSure;
            sureFound += isFound && link.isSure;
            possibleFound += isFound;
        }
    }
    return {possibleFound / std::max(proposed, 1.0), sureFound / std::max(sure, 1.0),
            1 - (sureFound + possibleFound) / std::max(proposed + sure, 1.0)};
}

} // namespace semascope::translation
