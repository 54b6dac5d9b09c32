#include "excerpts.h"

#include "passstate.h"

namespace semascope {
namespace {

constexpr auto HasSentencesKey = "sentences";

std::vector<bool> documentsAbsentFrom(Workspace &workspace, ResourceId excerpts,
                                      const QList<Resource> &corpora)
{
    std::vector<bool> absent;
    Statement row = workspace.database().prepare(
        "SELECT number FROM corpus_documents own WHERE resource = ? AND EXISTS "
        "(SELECT 1 FROM corpus_documents WHERE resource = ? AND hash = own.hash)");
    for (const Resource &corpus : corpora) {
        for (row.bind(excerpts, corpus.id); row.next();) {
            if (absent.empty())
                absent.resize(Corpus(workspace, excerpts).documentCount(), true);
            requireIntact(std::size_t(row.integer(0)) < absent.size());
            absent[std::size_t(row.integer(0))] = false;
        }
    }
    return absent;
}

} // namespace

std::optional<ExcerptExtent> excerptExtentOf(const Resource &resource)
{
    if (resource.kind != ExcerptsKind)
        return std::nullopt;
    return resource.settings[HasSentencesKey].toBool() ? ExcerptExtent::Sentence : ExcerptExtent::Finding;
}

Resource asExcerpts(Resource corpus, ExcerptExtent extent, qint64 documents)
{
    corpus.kind = ExcerptsKind;
    corpus.settings = {{HasSentencesKey, extent == ExcerptExtent::Sentence}};
    corpus.items = documents;
    return corpus;
}

std::vector<Scope::Part> excerptsWithoutOriginal(Workspace &workspace)
{
    QList<Resource> corpora = workspace.resources(CorpusKind);
    corpora.removeIf([](const Resource &corpus) { return !PassState::of(corpus).isExtracted(); });
    std::size_t version = 0;
    for (const Resource &corpus : std::as_const(corpora))
        version = qHashMulti(version, corpus.id);

    std::vector<Scope::Part> parts;
    for (const Resource &excerpts : workspace.resources(ExcerptsKind)) {
        parts.push_back({excerpts, *workspace.cached(excerpts.id, "without original", qint64(version), [&] {
                             return documentsAbsentFrom(workspace, excerpts.id, corpora);
                         })});
    }
    return parts;
}

} // namespace semascope
