#include "translationevidence.h"

#include "rulenotation.h"
#include "translate.h"
#include "translationlabels.h"
#include "unicode.h"

namespace semascope::translation {
namespace {

QString arrowBetween(const std::string &source, const std::string &target)
{
    const auto orDash = [](const std::string &phrase) { return toQString(phrase.empty() ? "—" : phrase); };
    return orDash(source) + " → " + orDash(target);
}

Place sentencesPlace(const QString &corpusName)
{
    return Place{"translation"}.withOption("corpus", corpusName).withOption("tab", "sentences");
}

Evidence evidenceOfPair(const OpenParallel &parallel, std::uint32_t pair, const MarkedWords &marked,
                        const LabelTarget &target)
{
    const ParallelCorpus &corpus = *parallel.corpus;
    const QString source = toQString(corpus.source.text(pair)) + '\n';
    Evidence evidence{
        .text = source + toQString(corpus.target.text(pair)),
        .highlights = highlightsIn(corpus.source, pair, marked.source, Highlight::Role::Primary),
        .source = Tr::tr("Pair %L1 · %2").arg(pair + 1).arg(parallel.resource.name),
        .target = target,
        .link = sentencesPlace(parallel.resource.name).withOption("pair", QString::number(pair + 1))};
    for (const Highlight &part : highlightsIn(corpus.target, pair, marked.target, Highlight::Role::Secondary))
        evidence.highlights << Highlight{part.begin + int(source.size()), part.end + int(source.size()),
                                         part.role};
    evidence.claim = evidence.remark = target.kind == PairLabelKind
                                           ? Tr::tr("The sentences translate each other.")
                                           : arrowBetween(corpus.source.phrase(pair, marked.source),
                                                          corpus.target.phrase(pair, marked.target));
    return evidence;
}

} // namespace

PairLines PairLines::ofRule(const OpenParallel &parallel, std::string_view rule, std::vector<RuleUse> uses)
{
    PairLines lines{parallel, {}, std::string(rule), std::move(uses)};
    for (const RuleUse &use : lines.uses)
        lines.hits.push_back({use.pair, use.begin, use.end});
    return lines;
}

MarkedWords PairLines::markedWords(std::size_t line) const
{
    MarkedWords marked(corpus(), hits[line]);
    // A rule also holds the unlinked words between its linked ones.
    if (!rule.empty() && !marked.target.empty())
        marked.target = positionsBetween(marked.target.front(), marked.target.back() + 1U);
    return marked;
}

LabelTarget PairLines::target(std::size_t line) const
{
    return rule.empty() ? hitTarget(corpus(), hits[line]) : ruleUseTarget(corpus(), uses[line], rule);
}

Evidence PairLines::evidence(std::size_t line) const
{
    Evidence evidence = evidenceOfPair(parallel, hits[line].pair, markedWords(line), target(line));
    if (rule.empty())
        return evidence;
    const RuleUse &use = uses[line];
    evidence.claim = ruleLine(rule);
    evidence.link = evidence.link->withOption("rule", evidence.claim);
    evidence.facets = {{"parse", use.isInBestParse ? "best" : "lesser"}};
    constexpr float AsGoodAsCertain = 0.995F;
    if (!use.isInBestParse)
        evidence.remark +=
            '\n' + Tr::tr("◆ Not in the best parse; probability %L1").arg(use.count, 0, 'g', 2);
    else if (use.count < AsGoodAsCertain)
        evidence.remark += '\n' + Tr::tr("Probability %L1").arg(use.count, 0, 'g', 2);
    return evidence;
}

QList<Highlight> highlightsIn(const ParallelSide &side, std::uint32_t pair, const WordPositions &positions,
                              Highlight::Role role)
{
    const auto offsetOf = [&](std::uint32_t bytes) {
        return int(toQString(side.text(pair).substr(0, bytes)).size());
    };
    QList<Highlight> highlights;
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const TokenSpan &token = side.tokens(pair)[positions[index]];
        if (index == 0 || positions[index - 1] + 1 < positions[index])
            highlights << Highlight{offsetOf(token.begin), 0, role};
        highlights.last().end = offsetOf(token.end);
    }
    return highlights;
}

EvidenceList listOfItems(const QString &title, const QString &summary, qint64 size,
                         const std::function<Evidence(std::size_t index)> &item)
{
    return {title, summary, size, [size, item](Workspace &, qint64 first, qint64 count) {
                QList<Evidence> items;
                for (qint64 index = first; index < std::min(size, first + count); ++index)
                    items << item(std::size_t(index));
                return items;
            }};
}

EvidenceList evidenceOfLines(const QString &title, const QString &summary,
                             const std::shared_ptr<const PairLines> &lines,
                             const std::optional<Evidence> &heading)
{
    const std::size_t offset = heading ? 1 : 0;
    return listOfItems(title, summary, std::ssize(lines->hits) + qint64(offset),
                       [lines, heading, offset](std::size_t index) {
                           return index < offset ? *heading : lines->evidence(index - offset);
                       });
}

EvidenceList evidenceOfWord(const OpenParallel &parallel, const ParallelHit &word)
{
    const ParallelCorpus &corpus = *parallel.corpus;
    QList<Evidence> items;
    for (const Link &link : corpus.links[word.pair]) {
        if ((word.side == Side::Source ? link.source : link.target) != word.begin)
            continue;
        MarkedWords marked;
        marked.source = {link.source};
        marked.target = {link.target};
        items << evidenceOfPair(parallel, word.pair, marked,
                                linkTarget(corpus, word.pair, marked.source, marked.target));
    }
    const QString summary = Tr::tr("%Ln link(s), and then the sentence pair", nullptr, int(items.size()));
    items << evidenceOfPair(parallel, word.pair, {}, pairTarget(corpus, word.pair));
    const ParallelSide &side = word.side == Side::Source ? corpus.source : corpus.target;
    return EvidenceList::of(toQString(side.form(word.pair, word.begin)), items, summary);
}

Evidence evidenceOfRule(const QString &corpusName, const RuleSet &rules, std::uint32_t rule)
{
    const RuleCounts &counts = rules.counts[rule];
    const QString line = ruleLine(rules.texts[rule]);
    QStringList remarks{
        Tr::tr("%L1% of the rules with this source side").arg(100 * counts.givenSource, 0, 'f', 1)};
    if (counts.isMissedByBestParse())
        remarks << Tr::tr("◆ The best parses alone would miss it.");
    return {.text = line,
            .source = counts.isMinimal() ? Tr::tr("Minimal rule") : Tr::tr("Composed rule"),
            .remark = remarks.join('\n'),
            .target = ruleTarget(corpusName, rules.texts[rule]),
            .link = sentencesPlace(corpusName).withOption("rule", line),
            .claim = Tr::tr("This is a rule of translation."),
            .facets = {{"parse", counts.isMissedByBestParse() ? "lesser" : "best"},
                       {"size", counts.isMinimal() ? "minimal" : "composed"}}};
}

Evidence evidenceOfWordPair(const QString &corpusName, const AlignedWords &words)
{
    return {.text = arrowBetween(words.source, words.target),
            .source = Tr::tr("Word pair"),
            .remark = Tr::tr("%L1% of the source word's links, %L2% of the target word's")
                          .arg(qRound(100 * words.shareOfSource))
                          .arg(qRound(100 * words.shareOfTarget)),
            .target = wordPairTarget(corpusName, words.source, words.target),
            .link = sentencesPlace(corpusName).withPath({toQString(words.source)}),
            .claim = Tr::tr("The words translate each other.")};
}

} // namespace semascope::translation
