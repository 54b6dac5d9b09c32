#include "commands.h"
#include "conlluexport.h"
#include "metadataplan.h"

#include <QFile>

namespace semascope {
namespace {

/// \a more, after the options that chosenDocuments() heeds.
QList<QCommandLineOption> withDocumentOptions(const QList<QCommandLineOption> &more = {})
{
    return QList<QCommandLineOption>{
               scopeOption(),
               {"where",
                Tr::tr(
                    "Only documents that meet a condition such as year>=1900, gender=F or title~lion. May be repeated."),
                "CONDITION"},
               {"filter", Tr::tr("Only documents with this text in some cell."), "TEXT"}} +
           more;
}

QCommandLineOption dryRunOption()
{
    return {"dry-run", Tr::tr("Say what would happen, and store nothing.")};
}

DocumentTable chosenDocuments(Invocation &call)
{
    DocumentTable documents(call.workspace(), call.scope());
    for (const QString &condition : call.texts("where"))
        documents.keep(MetadataCondition::parse(condition));
    documents.keepMatching(call.text("filter"));
    return documents;
}

DocumentTable requireDocuments(Invocation &call)
{
    DocumentTable documents = chosenDocuments(call);
    if (documents.rows().empty())
        throw Failure(Tr::tr("There is no such document."));
    return documents;
}

void listDocuments(Invocation &call)
{
    DocumentTable documents = chosenDocuments(call);
    if (call.isSet("sort"))
        documents.sort(documents.requireColumn(call.text("sort")),
                       call.isSet("descending") ? Qt::DescendingOrder : Qt::AscendingOrder);
    documents.writeTo(call.output(), call.progress());
}

void setDocumentField(Invocation &call)
{
    const DocumentTable documents = requireDocuments(call);
    const QString field = documents.spellingOf(call.argument(1));
    const QString value = call.argument(2);
    const FieldEdits edits = sameValueFor(documents.rows(), field, value);
    if (!call.isSet("dry-run"))
        applyEdits(call.workspace(), edits);
    Table{{"field", "value", "changed"}, {{field, value, edits.size()}}}.writeTo(call.output());
}

/// Prints each new value, and then what found no partner.
void carryOutPlan(Invocation &call, const MetadataPlan &plan)
{
    printSkipped(plan.skipped);
    for (const QVariantList &row : plan.unusedRows)
        printMessage(
            Tr::tr("Line %1, “%2”: %3").arg(row[0].toString(), row[1].toString(), row[2].toString()));
    if (plan.matchedDocuments == 0)
        throw Failure(plan.summary());

    call.output().begin({"document", "field", "old", "new"});
    for (const FieldEdit &edit : plan.edits) {
        const DocumentInfo document = readDocument(call.workspace(), edit.corpus, edit.document);
        call.output().addRow({document.title, edit.field, document.field(edit.field), edit.value});
    }
    if (!call.isSet("dry-run"))
        applyEdits(call.workspace(), plan.edits);

    const QStringList examples = plan.unmatchedDocuments.mid(0, SkippedRows::MaxReasons);
    if (!examples.isEmpty())
        printMessage(Tr::tr("Among the documents not matched: %1").arg(examples.join("; ")));
    printMessage(plan.summary());
}

void fillFromPattern(Invocation &call)
{
    const auto source = PatternSource(call.choice("from", {"title", "file"}));
    carryOutPlan(call, planFromPattern(requireDocuments(call), call.argument(1), source));
}

void joinMetadata(Invocation &call)
{
    const JoinRequest request{call.argument(1), call.text("encoding"), call.text("key-column"),
                              call.text("key-field")};
    carryOutPlan(call, planFromTable(requireDocuments(call), request, call.progress()));
}

void makeSubcorpus(Invocation &call)
{
    DocumentTable documents(call.workspace(), Scope::named(call.workspace(), {}));
    QList<MetadataCondition> conditions;
    for (const QString &text : call.argumentsFrom(2))
        conditions << MetadataCondition::parse(text);
    conditions = documents.keepSubcorpus(conditions);
    if (!call.isSet("dry-run"))
        saveSubcorpus(call.workspace(), call.argument(1), conditions);
    Table{{"name", "documents", "tokens"},
          {{call.argument(1), qint64(documents.rows().size()), documents.tokenCount()}}}
        .writeTo(call.output());
}

void exportConllu(Invocation &call)
{
    const DocumentTable documents = requireDocuments(call);
    if (call.argument(1) == "-") {
        QFile output;
        if (!output.open(stdout, QIODevice::WriteOnly))
            throw Failure(output.errorString());
        printMessage(writeConllu(call.workspace(), documents, output, call.progress()).summary());
        return;
    }
    const ConlluExport result = saveConllu(call.workspace(), documents, call.argument(1), call.progress());
    Table{{"documents", "sentences", "without_tree"},
          {{result.documents, result.sentences, result.withoutTree}}}
        .writeTo(call.output());
}

} // namespace

QList<Command> documentsCommands()
{
    return {
        {"documents list", "WS", Tr::tr("Lists the documents with their metadata."),
         withDocumentOptions({{"sort", Tr::tr("The column to sort by."), "FIELD"},
                              {"descending", Tr::tr("Sort from high to low.")}}),
         listDocuments},
        {"documents set", "WS FIELD VALUE",
         Tr::tr("Gives documents a value. An empty one removes the field."),
         withDocumentOptions({dryRunOption()}), setDocumentField},
        {"documents pattern", "WS PATTERN",
         Tr::tr("Takes metadata from titles or file names, by a pattern such as {author}_{year}."),
         withDocumentOptions(
             {{"from", Tr::tr("What the pattern is matched with: title, file."), "SOURCE", "title"},
              dryRunOption()}),
         fillFromPattern},
        {"documents join", "WS FILE", Tr::tr("Takes metadata from a CSV or TSV table."),
         withDocumentOptions(
             {{"key-column", Tr::tr("The table's column that names the documents."), "COLUMN"},
              {"key-field", Tr::tr("What it is compared with: title, file or another field."), "FIELD"},
              {"encoding", Tr::tr("The table's encoding, if it is not Unicode."), "NAME"},
              dryRunOption()}),
         joinMetadata},
        {"documents export", "WS FILE",
         Tr::tr("Writes the documents as CoNLL-U, with sentence ids and metadata."), withDocumentOptions(),
         exportConllu},
        {"subcorpus",
         "WS NAME CONDITION...",
         Tr::tr("Names the documents that meet all conditions, such as year>=1900, for use with --in."),
         {dryRunOption()},
         makeSubcorpus},
    };
}

} // namespace semascope
