#include "sharing.h"

#include "analyses.h"
#include "disputes.h"
#include "doqstore.h"
#include "excerptwriter.h"
#include "hypernymimporter.h"
#include "interruption.h"
#include "labelscheme.h"
#include "lexiconimporter.h"
#include "mappingstore.h"
#include "pairsimporter.h"
#include "parserstore.h"
#include "partialcopy.h"
#include "passstate.h"
#include "patternset.h"
#include "preferencestore.h"
#include "source.h"
#include "translate.h"
#include "triggerlists.h"
#include "triggermodel.h"
#include "vectorstore.h"

namespace semascope {
namespace {

/// A new kind stays out of a shared workspace until it is listed here.
bool isFreeOfText(const QString &kind)
{
    static const QStringList kinds{ParserKind,
                                   VectorsKind,
                                   PicturesKind,
                                   quantities::DoqKind,
                                   quantities::LexiconKind,
                                   taxonomy::HypernymsKind,
                                   taxonomy::TaxonomyKind,
                                   mapping::MappingKind,
                                   mapping::PairsKind,
                                   presupposition::TriggerListKind,
                                   presupposition::TriggerModelKind,
                                   preferences::PreferencesKind};
    return kinds.contains(kind);
}

SharingOutcome::Fate shareFindings(Workspace &workspace, const Resource &resource, ExcerptExtent extent,
                                   PartialCopy &copy, Progress &progress)
{
    if (!PassState::of(resource).isExtracted())
        return SharingOutcome::Fate::NotAnalysed;
    std::vector<PortableFindings> portable;
    for (const Analysis &analysis : analyses()) {
        if (analysis.portableFindings)
            portable.push_back(*analysis.portableFindings);
    }

    std::vector<TextSpan> spans;
    for (const PortableFindings &findings : portable)
        findings.listSpans(workspace.database(), resource.id, spans);
    if (spans.empty())
        return SharingOutcome::Fate::NothingFound;

    Corpus corpus(workspace, resource.id);
    Transaction transaction(copy.workspace().database());
    const auto [relocation, reached] =
        writeExcerpts(corpus, std::move(spans), extent, copy.workspace(), progress);
    for (const PortableFindings &findings : portable) {
        progress.throwIfCancelled();
        findings.copy(workspace.database(), copy.workspace().database(), resource.id, relocation);
    }
    transaction.commit();
    copy.listResource(asExcerpts(resource, reached, relocation.documentCount()));
    return SharingOutcome::Fate::Excerpted;
}

void shareLabels(Workspace &workspace, PartialCopy &copy)
{
    copy.copyTable("label_authors");
    copy.copyTable("labels");
    if (Database &database = copy.workspace().database(); database.hasTable("labels")) {
        database.execute("UPDATE labels SET context = ''");
        // An imported table may name its items by their text.
        database.run("DELETE FROM labels WHERE kind IN (?, ?)", crowd::TableItemKind,
                     crowd::CombinedLabelKind);
    }
    writeSchemes(copy.workspace(), readSchemes(workspace));
    taxonomy::setPatternText(copy.workspace(), taxonomy::patternText(workspace));
}

} // namespace

QString SharingOutcome::describe() const
{
    switch (fate) {
    case Fate::Copied:
        return Tr::tr("copied");
    case Fate::Excerpted:
        return Tr::tr("cut down to its measurements and is-a pairs");
    case Fate::HoldsText:
        return Tr::tr("left out, as it holds or needs the text");
    case Fate::NotAnalysed:
        return Tr::tr("left out, as its analysis is not finished");
    case Fate::NothingFound:
        return Tr::tr("left out, as nothing was found in it");
    }
    return {};
}

QList<SharingOutcome> shareResults(Workspace &workspace, const QString &path, ExcerptExtent extent,
                                   Progress &progress)
{
    using enum SharingOutcome::Fate;
    const Interruption interruption(progress);
    PartialCopy copy(workspace, path);
    QList<SharingOutcome> outcomes;
    for (const Resource &resource : workspace.resources()) {
        progress.beginStage(Tr::tr("Copying %1").arg(resource.name));
        if (resource.kind == CorpusKind || resource.kind == ExcerptsKind) {
            outcomes.append({resource, shareFindings(workspace, resource, extent, copy, progress)});
        } else if (isFreeOfText(resource.kind)) {
            copy.copyResource(resource);
            outcomes.append({resource, Copied});
        } else {
            outcomes.append({resource, HoldsText});
        }
    }
    if (std::ranges::all_of(outcomes, &SharingOutcome::isLeftOut))
        throw Failure::inFile(
            workspace.file().path,
            Tr::tr("There are no results to share yet. Let the analysis of a corpus finish first."));
    shareLabels(workspace, copy);
    progress.beginStage(Tr::tr("Saving a copy"));
    copy.save();
    return outcomes;
}

} // namespace semascope
