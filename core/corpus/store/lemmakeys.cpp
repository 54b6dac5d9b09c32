#include "lemmakeys.h"

#include "passstate.h"
#include "translate.h"

#include <QSet>

#include <numeric>

namespace semascope {
namespace {

/// One part, so that it is stored whole or not at all: the steps from lemma to lemma, then the keys.
constexpr std::string_view LemmaKeysBlob = "keys.ofLemma";

Column gatherLemmaKeys(Corpus &corpus, Progress &progress)
{
    const Column &keyOfForm = corpus.keys().keyOfForm;
    // Most forms always have the same lemma, which spares looking in the set.
    Column lastLemmaOfForm(keyOfForm.size(), ~0U);
    QSet<quint64> seen;
    for (std::uint32_t block = 0; block < corpus.blockCount(); ++block) {
        progress.report(block, corpus.blockCount());
        const auto forms = corpus.column(Layer::Form, block);
        const auto lemmas = corpus.column(Layer::Lemma, block);
        for (std::size_t index = 0; index < forms->size(); ++index) {
            const std::uint32_t form = (*forms)[index];
            const std::uint32_t lemma = (*lemmas)[index];
            requireIntact(form < keyOfForm.size());
            if (std::exchange(lastLemmaOfForm[form], lemma) != lemma)
                seen.insert(quint64(lemma) << 32 | keyOfForm[form]);
        }
    }

    std::vector<quint64> pairs(seen.begin(), seen.end());
    std::ranges::sort(pairs);
    Column numbers;
    numbers.reserve(2 * pairs.size());
    for (const quint64 pair : pairs)
        numbers.push_back(std::uint32_t(pair >> 32));
    std::adjacent_difference(numbers.begin(), numbers.end(), numbers.begin());
    for (const quint64 pair : pairs)
        numbers.push_back(std::uint32_t(pair));
    return numbers;
}

} // namespace

std::shared_ptr<const LemmaKeys> LemmaKeys::of(Corpus &corpus)
{
    BlobStore blobs(corpus.workspace(), corpus.id());
    if (blobs.partCount(LemmaKeysBlob) == 0)
        return nullptr;
    return corpus.workspace().cached(corpus.id(), "lemmaKeys", 0, [&] {
        const Column numbers =
            unpackIntegers(blobs.part(LemmaKeysBlob, 0).value_or(""), 2 * std::size_t(corpus.size()));
        const auto middle = numbers.begin() + std::ssize(numbers) / 2;
        LemmaKeys table;
        std::partial_sum(numbers.begin(), middle, std::back_inserter(table.m_lemmas));
        table.m_keys.assign(middle, numbers.end());
        const auto isKey = [count = corpus.keys().keys.size()](std::uint32_t key) { return key < count; };
        requireIntact(numbers.size() % 2 == 0 && std::ranges::is_sorted(table.m_lemmas) &&
                      std::ranges::all_of(table.m_keys, isKey));
        return table;
    });
}

void LemmaKeys::store(Workspace &workspace, const QList<Resource> &corpora, Progress &progress)
{
    forEachIdleCorpus(workspace, corpora, [&](const Resource &resource) {
        BlobStore blobs(workspace, resource.id);
        if (!PassState::of(resource).isComplete() || blobs.partCount(LemmaKeysBlob) > 0)
            return;
        progress.beginStage(Tr::tr("Indexing the lemmas of %1").arg(resource.name));
        Corpus corpus(workspace, resource.id);
        blobs.putPart(LemmaKeysBlob, 0, packIntegers(gatherLemmaKeys(corpus, progress)));
    });
}

} // namespace semascope
