#include "resourcecheck.h"

#include "excerpts.h"
#include "findings.h"
#include "fluencymodel.h"
#include "heldoutpredictions.h"
#include "hypernymimporter.h"
#include "judgementstore.h"
#include "leftout.h"
#include "lexiconimporter.h"
#include "mappingstore.h"
#include "pairsimporter.h"
#include "parallelstore.h"
#include "parserstore.h"
#include "preferencestore.h"
#include "ruleset.h"
#include "source.h"
#include "storedtree.h"
#include "subcorpus.h"
#include "triggerstore.h"
#include "vectorstore.h"

namespace semascope {
namespace {

void readTextAndFindings(Workspace &workspace, const Resource &resource, Progress &progress)
{
    Corpus corpus(workspace, resource.id);
    if (resource.kind == CorpusKind)
        corpus.keys();
    corpus.documentWords();
    LeftOut::of(workspace, resource.id);
    requireIntact(readDocuments(workspace, resource.id).size() == corpus.documentCount());
    for (std::uint32_t block = 0; block < corpus.blockCount(); ++block) {
        corpus.sentenceOrigins(block);
        for (std::size_t layer = 0; layer < LayerCount; ++layer) {
            const std::uint32_t largest = std::ranges::max(*corpus.column(Layer(layer), block));
            if (Layer(layer) < Layer::Head)
                corpus.stringOf(Layer(layer), largest);
        }
        progress.report(block, corpus.blockCount());
    }
    for (const quantities::Tier tier : {quantities::Tier::Attached, quantities::Tier::Windows})
        quantities::Findings::load(workspace.database(), resource.id, tier);
    presupposition::TriggerTable::of(workspace, resource);
}

void readTaxonomy(Workspace &workspace, const Resource &resource, Progress &progress)
{
    const auto source = taxonomy::openSource(workspace, resource.name, {}, progress);
    source->models.loaded();
    taxonomy::StoredTree::load(workspace, *source);
}

} // namespace

void readWhole(Workspace &workspace, const Resource &resource, Progress &progress)
{
    const QString &kind = resource.kind;
    SkippedRows none;
    if (kind == CorpusKind || kind == ExcerptsKind)
        readTextAndFindings(workspace, resource, progress);
    else if (kind == SubcorpusKind)
        openSubcorpus(workspace, resource);
    else if (kind == crowd::JudgementsKind)
        crowd::storedJudgements(workspace, resource);
    else if (kind == VectorsKind || kind == PicturesKind)
        loadSpace(workspace, resource.id);
    else if (kind == ParserKind)
        loadAnnotator(workspace, resource.name);
    else if (kind == quantities::LexiconKind)
        quantities::lexiconOf(workspace);
    else if (kind == taxonomy::HypernymsKind || kind == taxonomy::TaxonomyKind)
        readTaxonomy(workspace, resource, progress);
    else if (kind == mapping::PairsKind)
        mapping::loadPairs(workspace, resource.name, none);
    else if (kind == mapping::MappingKind)
        mapping::loadMapping(workspace, resource.name);
    else if (kind == presupposition::DatasetKind)
        presupposition::Dataset::of(workspace, resource);
    else if (kind == presupposition::TriggerModelKind)
        presupposition::TriggerModel::named(workspace, resource.name);
    else if (kind == presupposition::PredictionsKind)
        presupposition::HeldOutPredictions::of(workspace, workspace.resource(resource.uses.value(0)),
                                               resource.name, progress);
    else if (kind == preferences::PreferencesKind)
        preferences::loadPreferenceModel(workspace, resource);
    else if (kind == fluency::ModelKind)
        fluency::RefinedModel::of(workspace, resource, progress);
    else if (kind == translation::ParallelKind)
        translation::loadParallel(workspace, resource, progress);
    else if (kind == translation::RulesKind)
        translation::loadRules(workspace, resource.id);
}

} // namespace semascope
