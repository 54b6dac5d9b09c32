#include "ruleextraction.h"

#include "corpusforests.h"
#include "parallelstore.h"
#include "parserstore.h"
#include "rulecounter.h"
#include "translate.h"
#include "translationlabels.h"

namespace semascope::translation {

ExtractionRequest ExtractionRequest::of(const Resource &rules)
{
    const QJsonObject &settings = rules.settings;
    return {.limits = {.beam = float(settings["beam"].toDouble()), .composed = settings["composed"].toInt()},
            .parser = settings["parser"].toString(),
            .parsesAnew = settings["parsesAnew"].toBool(),
            .leastCount = settings["leastCount"].toDouble(),
            .pairs = settings["firstPairs"].toInt()};
}

Resource extractRules(Workspace &workspace, const Resource &parallel, const ExtractionRequest &request,
                      Progress &progress)
{
    const std::shared_ptr<const ParallelCorpus> corpus = loadParallel(workspace, parallel, progress);
    const std::uint32_t wanted =
        request.pairs > 0 ? std::min(corpus->size(), std::uint32_t(request.pairs)) : corpus->size();
    if (corpus->source.firstToken(wanted) > MaxExtractionWords)
        throw Failure(Tr::tr(
            "Rules can be extracted from 10 million source words at most. Take fewer sentence pairs."));
    const bool parses = !corpus->hasTrees() || request.parsesAnew || !request.parser.isEmpty();
    const std::shared_ptr<const Annotator> annotator =
        parses ? loadAnnotator(workspace, request.parser) : nullptr;

    const std::optional<Resource> earlier = rulesOf(parallel, workspace.resources(RulesKind));
    PendingResource pending(workspace,
                            {.name = earlier ? earlier->name : workspace.freeName(parallel.name + " rules"),
                             .kind = RulesKind,
                             .origin = parallel.name,
                             .licence = parallel.licence,
                             .uses = {parallel.id}},
                            PendingResource::IfTaken::Replace);

    progress.beginStage(Tr::tr("Extracting rules"));
    const TrustedLinks links(workspace, corpus);
    std::vector<std::uint32_t> pairs;
    qint64 tooLong = 0;
    for (std::uint32_t pair = 0; pair < wanted; ++pair) {
        progress.throwIfCancelled();
        if (corpus->source.length(pair) > MaxForestWords)
            ++tooLong;
        else if (!links.of(pair).empty())
            pairs.push_back(pair);
    }

    RuleCounter counter;
    std::uint32_t current = 0;
    RuleExtractor extractor(*corpus, request.limits,
                            [&](const FoundRule &found) { counter.add(current, found); });
    forEachForest(*corpus, pairs, annotator.get(), request.limits.beam, progress,
                  [&](std::uint32_t pair, const ParseForest &forest) {
                      current = pair;
                      extractor.setPair(pair, links.of(pair));
                      extractor.extract(forest);
                  });
    const RuleCounter::Result result = counter.finish(request.leastCount, progress);
    storeRules(workspace, pending.id(), result.rules, result.uses, progress);

    pending.resource().settings = {{"beam", request.limits.beam},
                                   {"composed", request.limits.composed},
                                   {"parser", request.parser},
                                   {"parsesAnew", request.parsesAnew},
                                   {"leastCount", request.leastCount},
                                   {"firstPairs", request.pairs},
                                   {"parsed", parses},
                                   {"pairs", qint64(pairs.size())},
                                   {"laterPairs", qint64(corpus->size() - wanted)},
                                   {"longPairs", tooLong},
                                   {"unlinkedPairs", qint64(wanted) - tooLong - qint64(pairs.size())},
                                   {"rareRules", qint64(counter.texts().size() - result.rules.size())},
                                   {"oversizedRules", qint64(extractor.oversizedCount())},
                                   {"crowdedNodes", qint64(extractor.crowdedCount())}};
    return pending.commit(result.rules.size());
}

QStringList describeExtraction(const Resource &rules)
{
    const auto count = [&rules](const char *key) { return rules.settings[QLatin1String(key)].toInt(); };
    const ExtractionRequest request = ExtractionRequest::of(rules);
    QStringList lines{rules.settings["parsed"].toBool()
                          ? Tr::tr("The rules come from the forests of %Ln sentence pair(s), pruned at %L1.",
                                   nullptr, count("pairs"))
                                .arg(request.limits.beam)
                          : Tr::tr("The rules come from the corpus's own trees of %Ln sentence pair(s).",
                                   nullptr, count("pairs"))};
    if (const int pairs = count("laterPairs"))
        lines << Tr::tr("%Ln later pair(s) went unused.", nullptr, pairs);
    if (const int pairs = count("longPairs"))
        lines << Tr::tr("Left out: %Ln pair(s) with a source of more than %1 words.", nullptr, pairs)
                     .arg(MaxForestWords);
    if (const int pairs = count("unlinkedPairs"))
        lines << Tr::tr("Left out: %Ln pair(s) without links or marked wrong.", nullptr, pairs);
    if (const int rare = count("rareRules"))
        lines
            << Tr::tr("Left out: %Ln rule(s) with a count below %L1.", nullptr, rare).arg(request.leastCount);
    if (const int phrases = count("oversizedRules"))
        lines << Tr::tr("Left out: %Ln phrase(s) whose smallest rule has more than %1 words and variables.",
                        nullptr, phrases)
                     .arg(RuleLimits().leaves);
    if (const int phrases = count("crowdedNodes"))
        lines << Tr::tr("Cut short: the rules of %Ln phrase(s), after %L1 each.", nullptr, phrases)
                     .arg(RuleLimits().rulesPerNode);
    return lines;
}

} // namespace semascope::translation
