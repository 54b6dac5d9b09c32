#include "aligneddictionary.h"
#include "commands.h"
#include "parallelstore.h"
#include "parserstore.h"
#include "realignment.h"
#include "rulecoverage.h"
#include "ruleextraction.h"
#include "rulequery.h"
#include "rulesearch.h"

#include <cmath>

namespace semascope::translation {
namespace {

Resource namedParallel(Invocation &call)
{
    return call.workspace().require(call.argument(1), ParallelKind);
}

QList<Resource> furtherParallels(Invocation &call)
{
    QList<Resource> more;
    for (const QString &name : call.texts("with"))
        more << call.workspace().require(name, ParallelKind);
    return more;
}

double numberUpTo(const Invocation &call, const QString &option, double most)
{
    const double value = call.number(option);
    if (value < 0 || value > most)
        throw UsageError(Tr::tr("--%1 must be from 0 to %2.").arg(option).arg(most));
    return value;
}

int countUpTo(const Invocation &call, const QString &option, int most)
{
    const int value = call.integer(option, 1);
    if (value > most)
        throw UsageError(Tr::tr("--%1 must be from 1 to %2.").arg(option).arg(most));
    return value;
}

double toFourDecimals(double value)
{
    return std::round(value * 1e4) / 1e4;
}

void searchParallel(Invocation &call)
{
    const auto corpus = loadParallel(call.workspace(), namedParallel(call), call.progress());
    const std::optional<Side> side =
        call.isSet("side") ? std::optional(Side(call.choice("side", {"source", "target"}))) : std::nullopt;
    ParallelHits hits = searchPairs(*corpus, call.argument(2), side, call.progress());
    keepAccepted(*corpus, hits, LabelFilter(call.workspace(), call.text(LabelFilterOption)), call.progress());
    keepEquivalent(*corpus, hits, call.text("as"), call.progress());
    if (!call.isSet("count")) {
        writePairHits(*corpus, hits, call.output(), call.progress());
        return;
    }
    call.output().begin({"equivalent", "count"});
    for (const auto &[equivalent, count] : countEquivalents(*corpus, hits, call.progress()))
        call.output().addRow({equivalent, count});
}

void listLinks(Invocation &call)
{
    writeAlignment(*loadParallel(call.workspace(), namedParallel(call), call.progress()), call.output(),
                   call.progress());
}

void alignAgain(Invocation &call)
{
    const QString name = call.required("name");
    const Resource added =
        addRealigned(call.workspace(), namedParallel(call), furtherParallels(call), name, call.progress());
    call.output().begin({"name", "kind", "items"});
    call.output().addRow({added.name, added.kind, added.items});
}

void scoreAligner(Invocation &call)
{
    const Resource gold = namedParallel(call);
    const AlignmentScore score =
        evaluateAligner(call.workspace(), gold, furtherParallels(call), call.progress());
    call.output().begin({"pairs", "precision", "recall", "error_rate"});
    call.output().addRow({gold.items, toFourDecimals(score.precision), toFourDecimals(score.recall),
                          toFourDecimals(score.errorRate)});
}

void listAlignedWords(Invocation &call)
{
    const DictionaryLimits limits{call.integer("min-count", 1), numberUpTo(call, "min-share", 1)};
    const Resource parallel = namedParallel(call);
    if (call.isSet("add")) {
        const Resource added =
            addAlignedDictionary(call.workspace(), parallel, call.required("add"), limits, call.progress());
        call.output().begin({"name", "kind", "items"});
        call.output().addRow({added.name, added.kind, added.items});
        return;
    }
    std::vector<AlignedWords> pairs = countAlignedWords(call.workspace(), parallel, call.progress());
    std::erase_if(pairs, [&](const AlignedWords &words) { return !limits.accepts(words); });
    if (!call.isSet("save")) {
        writeAlignedWords(pairs, call.output());
        return;
    }
    CsvWriter file(call.required("save"));
    writeAlignedWords(pairs, file);
    file.commit();
}

void printRules(Invocation &call, RuleMatches matches)
{
    if (call.isSet("top"))
        matches.rules.resize(std::min(matches.rules.size(), std::size_t(call.integer("top"))));
    writeRules(call.workspace(), matches, call.output(), call.progress());
}

void extractAllRules(Invocation &call)
{
    const ExtractionRequest request{.limits = {.beam = float(numberUpTo(call, "prune", MaxRuleBeam)),
                                               .composed = countUpTo(call, "compose", MaxComposedRules)},
                                    .parser = call.text("parser"),
                                    .parsesAnew = call.isSet("parse"),
                                    .leastCount = numberUpTo(call, "min-count", 1000),
                                    .pairs = call.isSet("pairs") ? call.integer("pairs", 1) : 0};
    if (call.isSet("top"))
        call.integer("top");
    const Resource parallel = namedParallel(call);
    printMessage(
        describeExtraction(extractRules(call.workspace(), parallel, request, call.progress())).join('\n'));
    printRules(call, searchRules(call.workspace(), parallel, {}, call.progress()));
}

void findRules(Invocation &call)
{
    if (call.isSet("size"))
        call.choice("size", {RuleFilter::Minimal, RuleFilter::Composed});
    const RuleFilter filter{call.argument(2), call.text("size"), call.text("order"),
                            call.text(LabelFilterOption), call.isSet("missed")};
    printRules(call, searchRules(call.workspace(), namedParallel(call), filter, call.progress()));
}

void listOrders(Invocation &call)
{
    if (!RuleQuery(call.argument(2)).asksForOrder())
        throw UsageError(
            Tr::tr(
                "Give two or three word classes or functions, as in “adjective + noun”. Their names are: %1.")
                .arg(RuleQuery::names().join(", ")));
    const RuleMatches matches =
        searchRules(call.workspace(), namedParallel(call), {call.argument(2)}, call.progress());
    call.output().begin({"order", "description", "count", "share"});
    for (const RuleOrder &order : matches.orders)
        call.output().addRow(
            {order.key, order.description, toFourDecimals(order.count), toFourDecimals(order.share)});
}

void listRuleUses(Invocation &call)
{
    const Resource parallel = namedParallel(call);
    const std::string rule = QString(call.argument(2) + '\t' + call.argument(3)).toStdString();
    writeRuleUses(call.workspace(), parallel, findRuleUses(call.workspace(), parallel, rule, call.progress()),
                  call.output(), call.progress());
}

void scoreRules(Invocation &call)
{
    const QList<float> beams =
        call.isSet("prune") ? QList{float(numberUpTo(call, "prune", MaxRuleBeam))} : QList<float>{2, 5, 8};
    const int composed = countUpTo(call, "compose", MaxComposedRules);
    const int listSize = countUpTo(call, "best", 100);
    const auto corpus = loadParallel(call.workspace(), namedParallel(call), call.progress());
    const QList<RuleCoverage> rows =
        measureRuleCoverage(*corpus, *loadAnnotator(call.workspace(), call.text("parser")), composed,
                            listSize, beams, call.progress());
    call.output().begin({"method", "rules", "coverage", "coverage_anywhere", "seconds"});
    for (const RuleCoverage &row : rows)
        call.output().addRow({row.method, row.rules, toFourDecimals(row.inPlace),
                              toFourDecimals(row.anywhere), toFourDecimals(row.seconds)});
}

QList<Command> parallelCommands()
{
    const QCommandLineOption with{
        "with", Tr::tr("Also learn from this parallel corpus in the same languages. May be repeated."),
        "NAME"};
    const DictionaryLimits limits;
    return {{"parallel search",
             "WS NAME QUERY",
             Tr::tr("Finds a phrase in a parallel corpus, with what it is linked to."),
             {{"side", Tr::tr("source or target. By default the target if the source has no hit."), "SIDE"},
              {"as", Tr::tr("Only the hits with this equivalent."), "TEXT"},
              {"count", Tr::tr("Count the equivalents.")},
              labelFilterOption()},
             searchParallel},
            {"parallel links",
             "WS NAME",
             Tr::tr("Lists the sentence pairs with their word links."),
             {},
             listLinks},
            {"parallel align",
             "WS NAME",
             Tr::tr("Aligns the words anew, into a copy of the corpus."),
             {{"name", Tr::tr("The copy's name."), "NAME"}, with},
             alignAgain},
            {"parallel eval",
             "WS NAME",
             Tr::tr("Scores the aligner on the links that a corpus brought."),
             {with},
             scoreAligner},
            {"parallel words",
             "WS NAME",
             Tr::tr("Lists the aligned word pairs, which can train a mapping."),
             {{"min-count", Tr::tr("The fewest links of a pair (%1).").arg(limits.count), "N",
               QString::number(limits.count)},
              {"min-share", Tr::tr("The least share of either word's links (%1).").arg(limits.share), "X",
               QString::number(limits.share)},
              {"add", Tr::tr("Add them to the workspace as pairs of this name."), "NAME"},
              {"save", Tr::tr("Save them as CSV."), "FILE"}},
             listAlignedWords}};
}

QList<Command> ruleCommands()
{
    const ExtractionRequest usual;
    const QCommandLineOption compose{
        "compose",
        Tr::tr("Join up to this many minimal rules (%1); 1 for minimal rules alone.")
            .arg(usual.limits.composed),
        "N", QString::number(usual.limits.composed)};
    const QCommandLineOption parser{
        "parser", Tr::tr("Parse with this trained parser instead of the English one."), "NAME"};
    const QCommandLineOption top{"top", Tr::tr("Print only the commonest rules."), "N"};
    return {
        {"rules extract",
         "WS NAME",
         Tr::tr("Extracts, stores and lists the translation rules of a parallel corpus."),
         {{"prune",
           Tr::tr(
               "Keep parses up to this much worse than the best, in negative log probability (%1); 0 for the best alone.")
               .arg(usual.limits.beam),
           "X", QString::number(usual.limits.beam)},
          compose,
          parser,
          {"parse", Tr::tr("Parse the source even if it brought its trees.")},
          {"min-count", Tr::tr("Keep only rules with this count (%1).").arg(usual.leastCount), "X",
           QString::number(usual.leastCount)},
          {"pairs", Tr::tr("Use only the first sentence pairs."), "N"},
          top},
         extractAllRules},
        {"rules find",
         "WS NAME [QUERY]",
         Tr::tr("Lists the stored rules that have a word, or a sequence such as “adjective + noun”."),
         {{"size", Tr::tr("minimal or composed."), "SIZE"},
          {"order", Tr::tr("Only the rules behind this row of `rules order`."), "KEY"},
          {"missed", Tr::tr("Only the rules that the best parses alone would miss.")},
          labelFilterOption(),
          top},
         findRules},
        {"rules order",
         "WS NAME QUERY",
         Tr::tr("Counts the orders in which a sequence such as “adjective + noun” is translated."),
         {},
         listOrders},
        {"rules examples",
         "WS NAME SOURCE TARGET",
         Tr::tr("Lists the sentence pairs behind a rule."),
         {},
         listRuleUses},
        {"rules eval",
         "WS NAME",
         Tr::tr(
             "Measures how many rules of a treebank's own trees come from forests and from lists of best parses."),
         {{"prune", Tr::tr("Try this threshold instead of 2, 5 and 8."), "X"},
          {"best", Tr::tr("The length of the list (30)."), "N", "30"},
          compose,
          parser},
         scoreRules}};
}

} // namespace
} // namespace semascope::translation

namespace semascope {

QList<Command> translationCommands()
{
    return translation::parallelCommands() + translation::ruleCommands();
}

} // namespace semascope
