#include "commands.h"
#include "crowdtables.h"
#include "currentauthor.h"
#include "handingout.h"
#include "judgementreader.h"
#include "judgementstore.h"
#include "labelfilter.h"
#include "labelmerging.h"

#include <QFileInfo>

namespace semascope {
namespace {

QCommandLineOption subjectOption()
{
    return {"of", Tr::tr("In a workspace, the imported table, or a question such as measurement/verdict."),
            "NAME"};
}

QList<QCommandLineOption> crowdStudyOptions(const QList<QCommandLineOption> &more = {})
{
    return QList<QCommandLineOption>{
               {"item", Tr::tr("The column of items, by heading or number."), "COL"},
               {"annotator",
                Tr::tr("The column of annotators, or a wide table's columns with commas between."), "COL"},
               {"label", Tr::tr("The column of labels."), "COL"},
               {{"gold", "gold-column"}, Tr::tr("The column of gold labels."), "COL"},
               {"gold-file", Tr::tr("A table of items and their gold labels."), "FILE"},
               {"texts-file", Tr::tr("A table of items and their texts."), "FILE"},
               {"gold-annotator", Tr::tr("Take this annotator's labels as gold; with “none”, use no gold."),
                "NAME"},
               {"scale", Tr::tr("Whether the labels are categories or numbers."), "SCALE"},
               {"encoding", Tr::tr("The file's encoding, if it is not Unicode."), "NAME"},
               subjectOption(),
               {"method", Tr::tr("How to combine: %1.").arg(crowd::methodNames().join(", ")), "METHOD"},
               {"smoothing", Tr::tr("What Dawid-Skene adds to each count."), "NUMBER", "0.01"},
               {"seed", Tr::tr("For MACE's restarts and the curve's subsets."), "N", "1"},
               {"without", Tr::tr("Leave out this annotator. It may be repeated."), "NAME"},
               {"without-random",
                Tr::tr("Leave out the annotators whose agreement with the others is near chance.")}} +
           more;
}

crowd::StudyRequest crowdRequestOf(const Invocation &call)
{
    crowd::StudyRequest request{
        .subject = call.text("of"),
        .gold = call.text("gold-annotator"),
        .without = call.texts("without"),
        .leavesOutRandom = call.isSet("without-random"),
        .settings = {.smoothing = call.number("smoothing"), .seed = quint32(call.integer("seed"))}};
    if (call.isSet("scale"))
        request.scale = crowd::Scale(call.choice("scale", {"categories", "numbers"}));
    if (call.isSet("method"))
        request.settings.method =
            crowd::methodNamed(crowd::methodNames().at(call.choice("method", crowd::methodNames())));
    if (call.text("method") == "mean")
        request.scale = crowd::Scale::Numbers;
    else if (!request.scale && call.isSet("method") && call.text("method") != "corrected")
        request.scale = crowd::Scale::Categories;
    return request;
}

bool namesWorkspace(const Invocation &call)
{
    return fileSuffix(call.argument(0)) == "semascope";
}

/// Of the table or the workspace that the first argument names.
std::shared_ptr<const crowd::CrowdStudy> crowdStudyOf(Invocation &call)
{
    const crowd::StudyRequest request = crowdRequestOf(call);
    std::shared_ptr<const crowd::CrowdStudy> study;
    QString understood;
    if (namesWorkspace(call)) {
        study = crowd::CrowdStudy::of(call.workspace(), request, call.progress());
        understood = Tr::tr("Of “%1”:").arg(study->subject.name);
    } else {
        QMap<QString, QString> options;
        for (const ImportOption &option : crowd::judgementOptions())
            options[option.key] = call.text(option.key);
        options[crowd::option::ScaleName] = request.scale ? crowd::nameOf(*request.scale) : QString();
        crowd::JudgementFile file = crowd::readJudgements(call.argument(0), options, call.progress());
        printSkipped(file.skipped);
        understood = file.layout;
        study = std::make_shared<crowd::CrowdStudy>(
            crowd::CrowdStudy::ofTable(std::move(file.judgements), request, call.progress()));
    }
    printMessage(understood + ' ' + crowd::describeSize(study->counted));
    return study;
}

crowd::Settlements crowdSettlementsOf(Invocation &call, const crowd::CrowdStudy &study)
{
    return namesWorkspace(call) ? crowd::readSettlements(call.workspace(), study) : crowd::Settlements();
}

void combineJudgements(Invocation &call)
{
    const auto study = crowdStudyOf(call);
    printMessage(Tr::tr("Method: %1").arg(crowd::titleOf(study->combination.method, study->counted.scale)));
    crowd::combinedTable(*study, crowdSettlementsOf(call, *study)).writeTo(call.output());
}

void showAgreement(Invocation &call)
{
    const auto study = crowdStudyOf(call);
    const auto agreement = crowd::Agreement::of(study->counted);
    (call.isSet("by-label") ? crowd::categoryTable : crowd::agreementTable)(*study, agreement)
        .writeTo(call.output());
}

void showAnnotators(Invocation &call)
{
    const auto study = crowdStudyOf(call);
    crowd::annotatorTable(*study,
                          crowd::profileAnnotators(study->everyone, study->isLeftOut, call.progress()))
        .writeTo(call.output());
}

void showAnnotatorConfusion(Invocation &call)
{
    const auto study = crowdStudyOf(call);
    const auto profiles = crowd::profileAnnotators(study->everyone, study->isLeftOut, call.progress());
    crowd::confusionTable(*study, profiles,
                          call.argument(1).isEmpty() ? crowd::annotatorsByVolume(*study, profiles)
                                                     : std::vector{study->annotatorNamed(call.argument(1))})
        .writeTo(call.output());
}

void showAccuracyCurve(Invocation &call)
{
    const auto study = crowdStudyOf(call);
    const crowd::AccuracyCurve curve = crowd::curveOf(*study, call.progress());
    printMessage(crowd::describeCurve(*study, curve));
    crowd::curveTable(*study, curve).writeTo(call.output());
}

void evaluateCombining(Invocation &call)
{
    const auto study = crowdStudyOf(call);
    crowd::methodTable(*study, crowd::compareMethods(*study, call.progress())).writeTo(call.output());
}

void showDisputes(Invocation &call)
{
    const auto study = crowdStudyOf(call);
    crowd::disputeTable(*study, crowd::disputedItems(*study), crowdSettlementsOf(call, *study))
        .writeTo(call.output());
}

void settleDisputes(Invocation &call)
{
    if (call.isSet("all") != call.argument(1).isEmpty() ||
        (!call.isSet("all") && call.isSet("reopen") != call.argument(2).isEmpty()))
        throw UsageError(Tr::tr("Give an item and its label, an item and --reopen, or --all."));
    const auto study = crowd::CrowdStudy::of(call.workspace(), crowdRequestOf(call), call.progress());
    const QList<Label> labels =
        call.isSet("all")
            ? crowd::settlingAllLabels(*study, crowd::readSettlements(call.workspace(), *study))
            : crowd::settlingLabels(*study, study->itemNamed(call.argument(1)), call.argument(2));
    crowd::storeSettlement(call.workspace(), labels, currentAuthor());
    crowd::disputeTable(*study,
                        call.isSet("all") ? crowd::disputedItems(*study)
                                          : std::vector{study->itemNamed(call.argument(1))},
                        crowd::readSettlements(call.workspace(), *study))
        .writeTo(call.output());
}

void leaveOutAnnotators(Invocation &call)
{
    const auto study = crowd::CrowdStudy::of(call.workspace(), {.subject = call.text("of")}, call.progress());
    if (call.isSet("delete") && study->subject.isTable)
        throw UsageError(Tr::tr("--delete is for the workspace's own labels, not for an imported table."));
    QStringList ids;
    for (const QString &name : call.argumentsFrom(1))
        ids << study->annotatorIds[study->annotatorNamed(name)];

    const bool isLeftOut = !call.isSet("back") && !call.isSet("delete");
    crowd::setLeftOut(call.workspace(), study->subject.name, ids, isLeftOut);
    call.output().begin({"annotator", "left_out", "deleted"});
    for (int index = 0; index < ids.size(); ++index) {
        const qint64 deleted =
            call.isSet("delete") ? LabelStore(call.workspace()).removeAuthor(ids[index]).size() : 0;
        call.output().addRow({call.argument(index + 1), isLeftOut, deleted});
    }
}

void listEveryonesLabels(Invocation &call)
{
    QList<crowd::ListedLabel> labels =
        crowd::listLabels(call.workspace(), call.argument(1), call.text(LabelFilterOption), call.progress());
    labels.removeIf([&call](const crowd::ListedLabel &label) { return call.isSet("gone") && !label.isGone; });
    crowd::listedLabelTable(labels).writeTo(call.output());
}

void requireNewFile(const QString &path)
{
    if (QFileInfo::exists(path))
        throw Failure::inFile(path, Tr::tr("The file exists already."));
}

void exportLabelFile(Invocation &call)
{
    requireNewFile(call.argument(1));
    const qint64 count = crowd::saveLabelFile(call.workspace(), call.argument(1),
                                              call.isSet("mine") ? currentAuthor().id : QString());
    Table{{"file", "labels"}, {{call.argument(1), count}}}.writeTo(call.output());
}

QList<crowd::Conflict> crowdConflictsOf(Invocation &call)
{
    return crowd::labelConflicts(LabelStore(call.workspace()).authoredLabels(), call.progress());
}

void mergeLabels(Invocation &call)
{
    QMap<QString, QString> options;
    for (const char *key : {crowd::option::Annotator, crowd::option::Encoding}) {
        if (call.isSet(key))
            options[key] = call.text(key);
    }
    const auto [files, counts, skipped] =
        crowd::mergeLabelFiles(call.workspace(), call.argumentsFrom(1), options, call.progress());
    printSkipped(skipped);
    Table{{"files", "added", "updated", "known", "conflicts"},
          {{files, counts.added, counts.updated, counts.known, crowd::countOpen(crowdConflictsOf(call))}}}
        .writeTo(call.output());
}

void showLabelConflicts(Invocation &call)
{
    crowd::conflictTable(crowdConflictsOf(call)).writeTo(call.output());
}

void handOutSample(Invocation &call)
{
    const QString path = call.argument(2);
    if (fileSuffix(path) != "csv" && fileSuffix(path) != "semascope")
        throw UsageError(Tr::tr("The name of a hand-out ends in .csv or .semascope."));
    requireNewFile(path);
    QStringList files{path};
    if (fileSuffix(path) == "csv")
        files = crowd::handOutSheets(call.workspace(), call.argument(1), path, call.texts("to"));
    else
        crowd::handOutWorkspace(call.workspace(),
                                {call.argument(1), call.text("instructions"), !call.isSet("no-documents"),
                                 call.isSet("bookmarks")},
                                path, call.progress());
    call.output().begin({"file", "bytes"});
    for (const QString &file : std::as_const(files))
        call.output().addRow({file, QFileInfo(file).size()});
}

QList<Command> labelExchangeCommands()
{
    return {
        {"labels all",
         "WS [WORD]",
         Tr::tr("Lists every author's labels, and says whose item is gone."),
         {{"gone", Tr::tr("Only those whose item is gone.")},
          {LabelFilterOption, Tr::tr("Only items labelled so, such as “wrong”."), "FILTER"}},
         listEveryonesLabels},
        {"labels hand-out",
         "WS SAMPLE OUT",
         Tr::tr("Writes a sample as a spreadsheet (.csv) or a small workspace (.semascope)."),
         {{"to", Tr::tr("Write a spreadsheet for this annotator. It may be repeated."), "NAME"},
          {"instructions", Tr::tr("What the workspace shows when it opens."), "TEXT"},
          {"no-documents", Tr::tr("Leave the items' documents out of the workspace.")},
          {"bookmarks", Tr::tr("Put all the bookmarks into the workspace.")}},
         handOutSample},
        {"labels export",
         "WS OUT",
         Tr::tr("Saves the labels alone, as a .semalabels file."),
         {{"mine", Tr::tr("Only your own.")}},
         exportLabelFile},
        {"labels merge",
         "WS FILE...",
         Tr::tr("Takes in label files, filled-in spreadsheets and workspaces' labels: all or none."),
         {{"annotator", Tr::tr("Who filled in the spreadsheet."), "NAME"},
          {"encoding", Tr::tr("The file's encoding, if it is not Unicode."), "NAME"}},
         mergeLabels},
        {"labels conflicts",
         "WS",
         Tr::tr("Lists the items and edits on which the authors differ."),
         {},
         showLabelConflicts},
    };
}

} // namespace

QList<Command> labelsCommands()
{
    return labelExchangeCommands() +
           QList<Command>{
               {"labels combine", "FILE",
                Tr::tr("Gives each item one label, from a table of judgements or a workspace."),
                crowdStudyOptions(), combineJudgements},
               {"labels agreement", "FILE", Tr::tr("Gives Fleiss' kappa and Krippendorff's alpha."),
                crowdStudyOptions({{"by-label", Tr::tr("A row for each label.")}}), showAgreement},
               {"labels annotators", "FILE",
                Tr::tr("Lists each annotator's volume and skill, and flags the near-random."),
                crowdStudyOptions(), showAnnotators},
               {"labels confusion", "FILE [ANNOTATOR]", Tr::tr("Gives the annotators' confusion matrices."),
                crowdStudyOptions(), showAnnotatorConfusion},
               {"labels curve", "FILE", Tr::tr("Gives accuracy against the number of annotators."),
                crowdStudyOptions(), showAccuracyCurve},
               {"labels eval", "FILE", Tr::tr("Scores every way of combining against the gold labels."),
                crowdStudyOptions(), evaluateCombining},
               {"labels disputed", "FILE",
                Tr::tr("Lists the items whose annotators differ, the least certain first."),
                crowdStudyOptions(), showDisputes},
               {"labels settle", "WS [ITEM] [LABEL]",
                Tr::tr("Decides a disputed item. The annotators' own labels stay."),
                crowdStudyOptions({{"all", Tr::tr("Give every open dispute its combined label.")},
                                   {"reopen", Tr::tr("Take back your decision on the item.")}}),
                settleDisputes},
               {"labels leave-out",
                "WS ANNOTATOR...",
                Tr::tr("Leaves annotators out of combining, from now on."),
                {subjectOption(),
                 {"back", Tr::tr("Count them again.")},
                 {"delete", Tr::tr("Delete all their labels from the workspace.")}},
                leaveOutAnnotators},
           };
}

} // namespace semascope
