#include "commands.h"
#include "hitexport.h"
#include "hittables.h"
#include "labelfilter.h"
#include "passstate.h"
#include "search.h"

namespace semascope {
namespace {

/// Says where in the query the trouble is.
Failure pointedAt(const QString &query, const QueryError &error)
{
    return Failure(error.message() + '\n' + query + '\n' + QString(error.begin(), ' ') +
                   QString(error.length(), '^'));
}

Hits hitsOf(Invocation &call, const Scope &scope)
{
    if (const PassState state = PassState::of(scope); !state.isComplete() && call.argument(1).contains('['))
        printMessage(Tr::tr("Only %1% of the text has been parsed, so lemmas and tags are incomplete.")
                         .arg(100 * qint64(state.parsed) / state.blocks));
    try {
        Hits hits =
            searchText(call.workspace(), scope, call.argument(1), call.isSet("match-case"), call.progress());
        filterByLabels(call.workspace(), scope, hits, LineLabelKind, call.text(LabelFilterOption));
        return hits;
    } catch (const QueryError &error) {
        throw pointedAt(call.argument(1), error);
    }
}

void printAs(Invocation &call, Table table, const QStringList &columns)
{
    table.columns = columns;
    table.writeTo(call.output());
}

void search(Invocation &call)
{
    const Scope scope = call.scope();
    for (const QString &name : call.text("sort").split(',', Qt::SkipEmptyParts)) {
        if (name != "random")
            keyNamed(call, scope, name.trimmed());
    }
    Hits hits = hitsOf(call, scope);
    if (call.isSet("count")) {
        Table{{"count", "documents"}, {{qint64(hits.size()), countDocuments(call.workspace(), hits)}}}
            .writeTo(call.output());
        return;
    }
    hits = sortHits(call.workspace(), hits, call.text("sort"), call.progress());
    if (call.isSet("json") || call.isSet("full")) {
        writeHits(call.workspace(), scope, hits, LineLabelKind, call.output(), call.progress());
        return;
    }
    constexpr int TokensThatFitATerminal = 6;
    Corpora corpora(call.workspace());
    call.output().begin({"document", "left", "match", "right"});
    const auto rowOf = [&corpora](const TextSpan &hit) {
        const KwicLine line = kwicLine(corpora[hit.corpus], hit, TokensThatFitATerminal);
        return QVariantList{line.document.title, line.before, line.match, line.after};
    };
    writeRowsOfHits(hits, rowOf, call.output(), call.progress());
}

void frequency(Invocation &call)
{
    const Scope scope = call.scope();
    const HitKey key = keyNamed(call, scope, call.text("by"));
    const Hits hits = hitsOf(call, scope);
    const HitGroups groups = HitGroups::make(call.workspace(), hits, key, call.progress());
    printAs(call, frequencyTable(groups, countGroups(call.workspace(), scope, hits, key, groups)),
            {"value", "hits", "percent", "per_million", "documents"});
}

void collocates(Invocation &call)
{
    const Scope scope = call.scope();
    call.choice("by", Attribute::names());
    const CollocateSettings settings{*Attribute::named(call.text("by")), call.integer("before"),
                                     call.integer("after"), call.integer("least", 1)};
    printAs(call,
            collocateTable(
                findCollocates(call.workspace(), scope, hitsOf(call, scope), settings, call.progress())),
            {"collocate", "together", "documents", "frequency", "log_dice", "mi", "log_likelihood"});
}

void dispersion(Invocation &call)
{
    const Scope scope = call.scope();
    const std::vector<DocumentHits> documents = hitsByDocument(call.workspace(), scope, hitsOf(call, scope));
    printMessage(Tr::tr("Gries's DP: %1").arg(deviationOfProportions(documents), 0, 'f', 3));
    printAs(call, dispersionTable(rankDocuments(documents)), {"document", "hits", "per_million"});
}

void trend(Invocation &call)
{
    const Scope scope = call.scope();
    requireField(call, scope, call.text("by"));
    const Trend found = Trend::make(hitsByDocument(call.workspace(), scope, hitsOf(call, scope)),
                                    call.text("by"), call.progress());
    if (found.leftOut > 0)
        printMessage(Tr::tr("Left out for lack of a value: %Ln document(s).", nullptr, int(found.leftOut)));
    printAs(call, trendTable(found), {"group", "documents", "words", "hits", "per_million", "low", "high"});
}

} // namespace

QList<Command> searchCommands()
{
    const auto with = [](const QList<QCommandLineOption> &own) {
        return own + QList<QCommandLineOption>{
                         scopeOption(),
                         labelFilterOption(),
                         {"match-case", Tr::tr("Tell capitals from small letters in a plain query.")}};
    };
    return {
        {"search", "WS QUERY", Tr::tr("Finds a word, a phrase, a wildcard or a CQL query."),
         with({{"count", Tr::tr("Only count the hits.")},
               {"sort", Tr::tr("Keys between commas: 1L, 2R, match, lemma@1R, a metadata field; or random."),
                "KEYS"},
               {"full", Tr::tr("Add ids, verdicts and metadata, as --json does.")}}),
         search},
        {"frequency", "WS QUERY",
         Tr::tr("Counts a query's hits by an attribute, a neighbour or a metadata field."),
         with({{"by", Tr::tr("Such as lemma, pos@1R or year."), "KEY", "lc"}}), frequency},
        {"collocates", "WS QUERY", Tr::tr("Ranks the words near a query's hits."),
         with({{"by", Tr::tr("The attribute to count."), "ATTRIBUTE", "lc"},
               {"before", Tr::tr("Tokens before a hit."), "N", "5"},
               {"after", Tr::tr("Tokens after a hit."), "N", "5"},
               {"least", Tr::tr("The fewest co-occurrences to list."), "N", "3"}}),
         collocates},
        {"dispersion", "WS QUERY", Tr::tr("Counts a query's hits by document."), with({}), dispersion},
        {"trend", "WS QUERY", Tr::tr("Gives a query's rate by year or category, with intervals."),
         with({{"by", Tr::tr("The metadata field."), "FIELD", "year"}}), trend},
    };
}

} // namespace semascope
