#include "currentauthor.h"
#include "pairtable.h"
#include "review.h"
#include "taxonomyexport.h"
#include "taxonomyoptions.h"
#include "unicode.h"

namespace semascope {
namespace {

using taxonomy::Link;
using taxonomy::TermId;

QString termArgument(Invocation &call, int index)
{
    return toQString(taxonomy::normalisedTerm(call.argument(index)));
}

taxonomy::ExportedEdges exportedEdges(Invocation &call)
{
    return taxonomy::ExportedEdges(call.choice("edges", {"tree", "kept", "all"}));
}

void showTaxonomyTerm(Invocation &call)
{
    const auto tree = taxonomyOf(call);
    if (call.argument(1).isEmpty()) {
        taxonomy::writeEdges(*tree, exportedEdges(call), call.output());
        return;
    }
    const TermId term = tree->require(call.argument(1));
    call.output().begin({"relation", "hyponym", "hypernym", "mentions", "confidence", "status"});
    const auto print = [&](const char *relation, const Link *link) {
        if (link)
            call.output().addRow({relation, tree->title(link->child), tree->title(link->parent),
                                  double(link->count), std::round(link->confidence * 1e4) / 1e4,
                                  taxonomy::statusKey(link->status())});
    };
    for (TermId at = term; at != tree->top(); at = tree->parent(at))
        print("path", tree->link(at, tree->parent(at)));
    for (const Link &link : tree->linksUp(term))
        print("hypernym", tree->isInTree(link) ? nullptr : &link);
    for (const TermId child : tree->children(term))
        print("child", tree->link(child, term));
    for (const Link *link : tree->linksDown(term))
        print("hyponym", tree->isInTree(*link) ? nullptr : link);
}

void explainEdge(Invocation &call)
{
    const auto tree = taxonomyOf(call);
    const TermId child = tree->require(call.argument(1));
    const TermId parent = tree->require(call.argument(2));
    TableSink &output = call.output();
    output.begin({"item", "value", "text"});
    for (const auto &[model, score] : taxonomy::scoresOf(*tree, {tree->title(child), tree->title(parent)}))
        output.addRow({"score", score, taxonomy::modelKey(model)});
    const Link *link = tree->link(child, parent);
    if (!link)
        return;
    output.addRow({"status", taxonomy::statusKey(link->status()), taxonomy::explain(*link)});
    if (link->count == 0 && !link->isAdded) {
        const taxonomy::Support support = taxonomy::supportFor(*tree, *link);
        output.addRow({"support", QVariant(), support.explanation});
        for (const Link *step : support.chain)
            output.addRow({"chain", double(step->count),
                           taxonomy::isASentence(tree->name(step->child), tree->name(step->parent))});
    }
    Corpora corpora(call.workspace());
    for (const taxonomy::StoredMatch &match :
         taxonomy::sentencesFor(call.workspace(), call.scope(), *tree, *link)) {
        Corpus &corpus = corpora[match.hyponymSpan.corpus];
        const TextSpan sentence = corpus.sentenceSpan(match.hyponymSpan.begin);
        output.addRow({"sentence", match.pattern, toQString(corpus.text(sentence.begin, sentence.end))});
    }
}

void reviewTaxonomy(Invocation &call)
{
    const qsizetype list = taxonomy::reviewListKeys().indexOf(call.argument(1));
    if (list < 0)
        throw UsageError(Tr::tr("The lists are: %1.").arg(taxonomy::reviewListKeys().join(", ")));
    const taxonomy::Findings findings =
        taxonomy::review(call.workspace(), *taxonomyOf(call), taxonomy::ReviewList(list), call.text("gold"),
                         call.integer("limit", 1), call.progress());
    taxonomy::toTable(findings).writeTo(call.output());
    if (findings.total > findings.shown.size())
        printMessage(Tr::tr("These are the first %L1 of %L2; --limit gives more.")
                         .arg(findings.shown.size())
                         .arg(findings.total));
}

void exportTaxonomy(Invocation &call)
{
    taxonomy::saveTaxonomy(*taxonomyOf(call), exportedEdges(call), call.argument(1));
}

void saveTaxonomyEdit(Invocation &call, const QList<Label> &labels)
{
    LabelStore(call.workspace()).set(labels, currentAuthor());
    call.output().begin({"item", "field", "value"});
    for (const Label &label : labels)
        call.output().addRow({label.target.terms().join(" > "), label.field.section(' ', 0, 0), label.value});
}

/// From two arguments, or from a table.
template <Verdict verdict>
void judgeEdges(Invocation &call)
{
    std::vector<WordPair> pairs{{call.argument(1).toStdString(), call.argument(2).toStdString()}};
    if (call.argument(2).isEmpty()) {
        Input input(call.argument(1));
        input.decodeText();
        SkippedRows skipped;
        pairs = readPairs(input, skipped);
        printSkipped(skipped);
    }
    const taxonomy::Edits edits = taxonomy::Edits::read(call.workspace());
    const auto nameOf = [](std::string_view text) { return toQString(taxonomy::normalisedTerm(text)); };
    QList<Label> labels;
    for (const WordPair &pair : pairs)
        labels << edits.judge({nameOf(pair.first), nameOf(pair.second)}, verdict);
    saveTaxonomyEdit(call, labels);
}

void moveTerm(Invocation &call)
{
    const auto tree = taxonomyOf(call);
    saveTaxonomyEdit(call, tree->moving(tree->require(call.argument(1)), call.argument(2)));
}

void renameTerm(Invocation &call)
{
    const auto tree = taxonomyOf(call);
    saveTaxonomyEdit(call, tree->renaming(tree->require(call.argument(1)), call.argument(2)));
}

void mergeTerms(Invocation &call)
{
    const auto tree = taxonomyOf(call);
    saveTaxonomyEdit(call, taxonomy::Edits::rename(tree->title(tree->require(call.argument(1))),
                                                   tree->title(tree->require(call.argument(2)))));
}

void splitTerm(Invocation &call)
{
    const auto tree = taxonomyOf(call);
    const TermId term = tree->require(call.argument(1));
    QList<taxonomy::TermPair> edges;
    for (const QString &name : call.argumentsFrom(3)) {
        const TermId other = tree->require(name);
        const Link *link = tree->link(term, other) ? tree->link(term, other) : tree->link(other, term);
        if (!link)
            throw Failure(Tr::tr("There is no edge between “%1” and “%2”.").arg(tree->title(term), name));
        edges << tree->pairOf(*link);
    }
    saveTaxonomyEdit(call, taxonomy::Edits::split(tree->title(term), termArgument(call, 2), edges));
}

} // namespace

QList<Command> taxonomyEditCommands()
{
    using Options = QList<QCommandLineOption>;
    const Options choice = taxonomyOptions();
    const Options withEdges =
        choice + Options{{"edges", Tr::tr("Which edges: tree, kept, or all with the rejected ones."), "WHICH",
                          "tree"}};
    const QString pairs = "WS PAIRS|HYPONYM [HYPERNYM]";
    return {
        {"taxonomy show", "WS [TERM]", Tr::tr("List the induced taxonomy's edges, or those of one term."),
         withEdges, showTaxonomyTerm},
        {"taxonomy explain", "WS HYPONYM HYPERNYM",
         Tr::tr("Give an edge's scores, and its sentences or its chain."), choice, explainEdge},
        {"taxonomy review", "WS LIST",
         Tr::tr(
             "List the edges that are likeliest wrong or missing, the cycles, or the disagreements with gold."),
         choice + Options{{"gold", Tr::tr("The gold taxonomy, if not the first."), "NAME"},
                          {"limit", Tr::tr("The most rows to print."), "N", "100"}},
         reviewTaxonomy},
        {"taxonomy export", "WS FILE",
         Tr::tr("Save the taxonomy as an edge list (.tsv, .csv) or as SKOS (.ttl, .rdf)."), withEdges,
         exportTaxonomy},
        {"taxonomy accept",
         pairs,
         Tr::tr("Accept edges, adding those that are missing."),
         {},
         judgeEdges<Verdict::Right>},
        {"taxonomy reject", pairs, Tr::tr("Reject edges."), {}, judgeEdges<Verdict::Wrong>},
        {"taxonomy unjudge",
         pairs,
         Tr::tr("Take back the accepting or rejecting of edges."),
         {},
         judgeEdges<Verdict::None>},
        {"taxonomy move", "WS TERM PARENT", Tr::tr("Put a term under another parent."), choice, moveTerm},
        {"taxonomy rename", "WS TERM NAME", Tr::tr("Give a term another name."), choice, renameTerm},
        {"taxonomy merge", "WS TERM INTO", Tr::tr("Make two terms one."), choice, mergeTerms},
        {"taxonomy split", "WS TERM NAME NEIGHBOUR...",
         Tr::tr("Take a term's edges with these neighbours to a new term."), choice, splitTerm}};
}

} // namespace semascope
