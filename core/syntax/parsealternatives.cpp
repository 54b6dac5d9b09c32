#include "parsealternatives.h"

#include "parservocabulary.h"

namespace semascope::syntax {
namespace {

/// Of the pairs of tags that share a universal one, the best stands for all.
std::vector<ParseAlternatives::Tag> tagsWithin(const Vocabulary &vocabulary, std::span<const float> scores,
                                               float beam)
{
    const float best = scores[neural::argMax(scores)];
    std::vector<ParseAlternatives::Tag> tags;
    for (std::size_t pair = 0; pair < scores.size(); ++pair) {
        const float cost = best - scores[pair];
        if (cost > beam)
            continue;
        const std::string_view upos = vocabulary.tags()[pair].upos;
        if (const auto known = std::ranges::find(tags, upos, &ParseAlternatives::Tag::upos);
            known != tags.end())
            known->cost = std::min(known->cost, cost);
        else
            tags.push_back({upos, cost});
    }
    return tags;
}

std::vector<int> headsWithin(const ProjectiveChart &chart, std::size_t word, std::size_t size, float beam)
{
    std::vector<int> heads;
    for (std::size_t column = 0; column < size; ++column) {
        if (chart.arcMargin(headAt(word, column), word) <= beam + ProjectiveChart::Tolerance)
            heads.push_back(headAt(word, column));
    }
    return heads;
}

} // namespace

ParseAlternatives ParseAlternatives::fromScores(const Vocabulary &vocabulary, neural::ConstView tagScores,
                                                neural::Tensor arcScores, const LabelScorer &scoreLabels,
                                                float beam)
{
    const std::size_t size = arcScores.rows();
    neural::Tensor costs = std::move(arcScores);
    for (std::size_t word = 0; word < size; ++word) {
        const float best = costs(word, neural::argMax(costs.row(word)));
        for (float &score : costs.row(word))
            score = best - score;
    }

    ParseAlternatives found{.beam = beam, .chart = ProjectiveChart(costs.view(), beam)};
    found.arcs.resize(size);
    std::vector<std::vector<int>> candidates;
    std::size_t rounds = 0;
    for (std::size_t word = 0; word < size; ++word) {
        found.tags.push_back(tagsWithin(vocabulary, tagScores.row(word), beam));
        candidates.push_back(headsWithin(found.chart, word, size, beam));
        rounds = std::max(rounds, candidates.back().size());
    }

    // Relations are scored for one head of every word at a time.
    std::vector<int> heads(size, Word::Root);
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t word = 0; word < size; ++word) {
            if (round < candidates[word].size())
                heads[word] = candidates[word][round];
        }
        const neural::Tensor scores = scoreLabels(heads);
        for (std::size_t word = 0; word < size; ++word) {
            if (round >= candidates[word].size())
                continue;
            const int head = heads[word];
            const float best = scores(word, bestLabel(scores.row(word), head));
            const float allowance = std::max(0.0F, beam - found.chart.arcMargin(head, word));
            for (std::uint32_t label = 0; label < scores.columns(); ++label) {
                const float cost = best - scores(word, label);
                if (cost <= allowance && (label == RootLabel) == (head == Word::Root))
                    found.arcs[word].push_back(
                        {head, vocabulary.relations()[label], costs(word, headColumn(word, head)) + cost});
            }
        }
    }
    return found;
}

ParseAlternatives ParseAlternatives::fromTree(const Sentence &sentence)
{
    // Each step up costs 1, and a head that is no ancestor more than any of those.
    const std::size_t size = sentence.words.size();
    neural::Tensor costs;
    costs.reset(size, size, float(size));
    for (std::size_t word = 0; word < size; ++word) {
        int head = sentence.words[word].head;
        for (std::size_t steps = 0; steps < size && head >= Word::Root && head < int(size); ++steps) {
            float &cost = costs(word, headColumn(word, head));
            cost = std::min(cost, float(steps));
            head = head == Word::Root ? Word::Unattached : sentence.words[std::size_t(head)].head;
        }
    }

    ParseAlternatives found{.chart = ProjectiveChart(costs.view(), 0)};
    found.arcs.resize(size);
    for (std::size_t word = 0; word < size; ++word) {
        const Word &given = sentence.words[word];
        found.tags.push_back({{given.upos.empty() ? std::string_view("X") : given.upos}});
        for (const int head : headsWithin(found.chart, word, size, 0))
            found.arcs[word].push_back({head, given.relation, costs(word, headColumn(word, head))});
    }
    return found;
}

} // namespace semascope::syntax
