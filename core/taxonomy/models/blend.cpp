#include "blend.h"

#include <algorithm>
#include <cmath>

namespace semascope::taxonomy {
namespace {

/// What each piece of evidence is worth, in radians of turn into the cone. Chosen on the validation folds.
namespace worth {
constexpr double Stated = 0.5;
constexpr double ShareOfMentions = 2.5;
constexpr double Association = 0.03;
constexpr double Smoothed = 0.12;
constexpr double TwoSteps = 0.04;
constexpr double PhrasesWithHead = 0.35;
constexpr double SharedParents = -0.6;
constexpr double ParentFrequency = 0.03;
/// The more that has been said of a term, the more it tells that this has not.
constexpr double ChildFrequency = -0.06;
} // namespace worth

/// These were set by judgement, since the benchmarks hold no phrases.
constexpr double OwnHeadEvidence = 0.5;
constexpr double ShortenedChildPenalty = 0.2;
constexpr double ShortenedParentPenalty = 1;

constexpr double SelfEvidence = -6;
constexpr std::size_t MaxSteps = 24;
/// Added to a total, so that one mention out of one is not a certainty.
constexpr double Smoothing = 5;

double squeezed(double evidence)
{
    constexpr double EvenOdds = -0.7;
    constexpr double Slope = 2.5;
    return 1 / (1 + std::exp(Slope * (EvenOdds - evidence)));
}

double shareAmong(const IsaGraph &heads, TermId head, TermId parent)
{
    return heads.count(head, parent) / (heads.countAsChild(head) + 7);
}

/// Stands for all the words that end as \a word does. No term holds a tab.
std::string endingKey(std::string_view word, std::size_t letters)
{
    const bool isLongWord = word.size() > 4 && word.find(' ') == std::string_view::npos;
    return isLongWord ? '\t' + std::string(word.substr(word.size() - letters)) : std::string();
}

/// A guess about an unseen word from others that end like it, as "-itis" marks a disease. It is made only
/// where those words speak for this very parent.
std::optional<double> evidenceOfEnding(const IsaGraph &heads, std::string_view word, TermId parent)
{
    constexpr double UnseenEvidence = -1.6;
    constexpr double LeastShare = 0.005;
    for (const auto &[letters, leastWords] : {std::pair(4U, 1.0F), {3U, 2.0F}}) {
        const std::string key = endingKey(word, letters);
        const TermId ending = key.empty() ? NoTerm : heads.find(key);
        if (ending != NoTerm && heads.count(ending, parent) >= leastWords &&
            shareAmong(heads, ending, parent) >= LeastShare)
            return UnseenEvidence +
                   worth::PhrasesWithHead * std::log1p(75 * shareAmong(heads, ending, parent));
    }
    return std::nullopt;
}

struct KnownTerm
{
    TermId id = NoTerm;
    bool isShortened = false;
};

TermId findInAnyNumber(const IsaGraph &graph, std::string_view name)
{
    const auto without = [&](std::string_view ending, std::string_view replacement = {}) {
        return name.size() > ending.size() + 2 && name.ends_with(ending)
                   ? graph.find(std::string(name.substr(0, name.size() - ending.size())).append(replacement))
                   : NoTerm;
    };
    for (const TermId term : {graph.find(name), without("ies", "y"), without("s"), without("es")}) {
        if (term != NoTerm)
            return term;
    }
    return NoTerm;
}

KnownTerm nearestKnown(const IsaGraph &graph, std::string_view name)
{
    if (const TermId term = findInAnyNumber(graph, name); term != NoTerm)
        return {term};
    std::string spaced(name);
    std::ranges::replace(spaced, '-', ' ');
    for (std::string_view phrase = spaced; !phrase.empty(); phrase = shorterPhrase(phrase)) {
        if (const TermId term = findInAnyNumber(graph, phrase); term != NoTerm)
            return {term, phrase.size() < name.size()};
    }
    return {};
}

} // namespace

IsaGraph graphOfHeadWords(const IsaGraph &graph)
{
    GraphBuilder builder{graph.terms()};
    for (TermId term = 0; term < graph.termCount(); ++term) {
        const auto credit = [&](TermId head) {
            for (const IsaEdge &edge : graph.edgesUp(term))
                builder.edges.push_back({head, edge.parent, 1});
        };
        const std::string_view name = graph.name(term);
        const std::size_t space = name.rfind(' ');
        if (const TermId head = space == std::string_view::npos ? NoTerm : graph.find(name.substr(space + 1));
            head != NoTerm)
            credit(head);
        for (const std::size_t letters : {3U, 4U}) {
            if (const std::string key = endingKey(name, letters); !key.empty())
                credit(builder.terms.intern(key));
        }
    }
    return builder.finish();
}

BlendedParents::BlendedParents(const ModelSet &models, TermId child)
    : m_models(models), m_child(child), m_factors(models.ppmiSvd.childFactors(child)),
      m_steps(std::min(MaxSteps, models.graph->edgesUp(child).size()))
{
    std::ranges::partial_sort_copy(models.graph->edgesUp(child), m_steps, std::greater(), &IsaEdge::count,
                                   &IsaEdge::count);
    for (IsaEdge &step : m_steps)
        step.count /= float(models.graph->countAsChild(child));
}

double BlendedParents::evidence(TermId parent) const
{
    if (parent == m_child)
        return SelfEvidence;
    const IsaGraph &graph = *m_models.graph;
    double twoSteps = 0;
    // Two terms that are kinds of the same things are more likely siblings than child and parent.
    double sharedParents = 0;
    for (const IsaEdge &step : m_steps) {
        twoSteps +=
            step.count * graph.count(step.parent, parent) / (graph.countAsChild(step.parent) + Smoothing);
        sharedParents +=
            std::sqrt(step.count * graph.count(parent, step.parent) / (graph.countAsChild(parent) + 1));
    }
    const IsaEdge direct{m_child, parent, graph.count(m_child, parent)};
    const double ofPhrases = shareAmong(m_models.headWords, m_child, parent);

    return -m_models.cones.turnIntoCone(m_child, parent) + (direct.count > 0 ? worth::Stated : 0) +
           worth::ShareOfMentions * std::sqrt(direct.count / (graph.countAsChild(m_child) + Smoothing)) +
           worth::Association * cellValue(graph, Weighting::Ppmi, direct) +
           worth::Smoothed * std::log1p(10 * std::max(0.0, m_models.ppmiSvd.score(m_factors, parent))) +
           worth::TwoSteps * std::log1p(200 * twoSteps) +
           worth::PhrasesWithHead * std::log1p(75 * ofPhrases) + worth::SharedParents * sharedParents +
           worth::ParentFrequency * std::log1p(graph.countAsParent(parent)) +
           worth::ChildFrequency * std::log1p(graph.countAsChild(m_child));
}

double BlendedParents::score(TermId parent) const
{
    return squeezed(evidence(parent));
}

std::optional<double> blendedScore(const ModelSet &models, std::string_view hyponym,
                                   std::string_view hypernym)
{
    const KnownTerm child = nearestKnown(*models.graph, hyponym);
    const KnownTerm parent = nearestKnown(*models.graph, hypernym);
    if (parent.id == NoTerm || (child.id == NoTerm && parent.isShortened))
        return std::nullopt;
    if (child.id == NoTerm) {
        const std::optional<double> guess = evidenceOfEnding(models.headWords, hyponym, parent.id);
        return guess ? std::optional(squeezed(*guess)) : std::nullopt;
    }
    double evidence = BlendedParents(models, child.id).evidence(parent.id) -
                      (child.isShortened ? ShortenedChildPenalty : 0) -
                      (parent.isShortened ? ShortenedParentPenalty : 0);
    // A phrase is a kind of its head, unless the text says much else about it, as it does of "sea lion".
    const bool isOwnHead =
        isHeadedBy(hyponym, hypernym) || (child.id == parent.id && child.isShortened && !parent.isShortened);
    if (isOwnHead)
        evidence = std::max(
            evidence,
            OwnHeadEvidence - (child.isShortened ? 0 : std::log1p(models.graph->countAsChild(child.id)) / 3));
    return squeezed(evidence);
}

} // namespace semascope::taxonomy
