#include "parallelstore.h"

#include "blobstore.h"
#include "numberstream.h"
#include "translate.h"

#include <algorithm>

namespace semascope::translation {
namespace {

using Numbers = std::vector<std::uint32_t>;

/// Pairs are stored in blocks, each a part of every blob.
constexpr std::uint32_t PairsPerBlock = 4096;
constexpr std::size_t MaxBlockBytes = std::size_t(1) << 30;
constexpr auto GivenLinksSetting = "givenLinks";

void writeSentence(const ParallelSide &side, std::uint32_t pair, StringList &texts, Numbers &numbers)
{
    texts.append(side.text(pair));
    numbers.push_back(std::uint32_t(side.length(pair)));
    std::uint32_t end = 0;
    for (const TokenSpan &token : side.tokens(pair)) {
        numbers.insert(numbers.end(), {token.begin - end, token.end - token.begin});
        end = token.end;
    }
}

std::size_t readSentence(ParallelSide &side, std::string_view text, NumberStream &numbers)
{
    std::vector<TokenSpan> tokens(numbers.nextUpTo(MaxPairWords));
    requireIntact(!tokens.empty());
    std::uint32_t end = 0;
    for (TokenSpan &token : tokens) {
        token.begin = end + numbers.nextUpTo(text.size() - end);
        token.end = end = token.begin + numbers.nextUpTo(text.size() - token.begin);
    }
    side.add(text, tokens);
    return tokens.size();
}

void writePair(const ParallelCorpus &corpus, std::uint32_t pair, StringList &texts, Numbers &numbers)
{
    writeSentence(corpus.source, pair, texts, numbers);
    writeSentence(corpus.target, pair, texts, numbers);
    numbers.push_back(std::uint32_t(corpus.links[pair].size()));
    for (const Link &link : corpus.links[pair])
        numbers.insert(numbers.end(), {link.source, link.target, std::uint32_t(link.isSure)});
    if (!corpus.hasTrees())
        return;
    for (const GivenSyntax &word :
         std::span(corpus.syntax).subspan(corpus.source.firstToken(pair), corpus.source.length(pair)))
        numbers.insert(numbers.end(), {word.upos, word.relation, std::uint32_t(word.head + 1)});
}

void readPair(ParallelCorpus &corpus, std::string_view source, std::string_view target, NumberStream &numbers)
{
    const std::size_t sources = readSentence(corpus.source, source, numbers);
    const std::size_t targets = readSentence(corpus.target, target, numbers);
    Links &links = corpus.links.emplace_back(numbers.nextUpTo(sources * targets));
    for (Link &link : links) {
        link = {std::uint16_t(numbers.nextBelow(sources)), std::uint16_t(numbers.nextBelow(targets)),
                numbers.nextUpTo(1) == 1};
    }
    requireIntact(std::ranges::is_sorted(links));
    const std::size_t names = corpus.syntaxNames.size();
    for (std::size_t word = 0; names > 0 && word < sources; ++word) {
        corpus.syntax.push_back({numbers.nextBelow(names), numbers.nextBelow(names),
                                 std::int32_t(numbers.nextUpTo(sources)) - 1});
    }
}

} // namespace

Resource storeParallel(Workspace &workspace, PendingResource &pending, const ParallelCorpus &corpus,
                       Progress &progress)
{
    progress.beginStage(Tr::tr("Saving %1").arg(pending.resource().name));
    BlobStore blobs(workspace, pending.id());
    for (std::uint32_t first = 0; first < corpus.size(); first += PairsPerBlock) {
        progress.report(first, corpus.size());
        StringList texts;
        Numbers numbers;
        for (std::uint32_t pair = first; pair < std::min(first + PairsPerBlock, corpus.size()); ++pair)
            writePair(corpus, pair, texts, numbers);
        blobs.putPart("texts", first / PairsPerBlock, compress(texts.bytes()));
        blobs.putPart("numbers", first / PairsPerBlock, packIntegers(numbers));
    }
    if (corpus.hasTrees())
        blobs.append("syntax names", corpus.syntaxNames.strings().bytes());
    pending.resource().settings["tokens"] = qint64(corpus.source.tokenCount() + corpus.target.tokenCount());
    pending.resource().settings[GivenLinksSetting] = corpus.hasGivenLinks;
    return pending.commit(corpus.size());
}

std::shared_ptr<const ParallelCorpus> loadParallel(Workspace &workspace, const Resource &resource,
                                                   Progress &progress)
{
    return workspace.cached(resource.id, "parallel", 0, [&] {
        BlobStore blobs(workspace, resource.id);
        ParallelCorpus corpus{.hasGivenLinks = resource.settings[GivenLinksSetting].toBool(),
                              .syntaxNames = Lexicon(StringList::fromBytes(blobs.read("syntax names")))};
        for (qint64 block = 0; corpus.size() < resource.items; ++block) {
            progress.throwIfCancelled();
            const std::optional<std::string> packedTexts = blobs.part("texts", block);
            const std::optional<std::string> packedNumbers = blobs.part("numbers", block);
            requireIntact(packedTexts && packedNumbers);
            const StringList texts = StringList::fromBytes(decompress(*packedTexts, MaxBlockBytes));
            NumberStream numbers(*packedNumbers);
            for (std::uint32_t text = 0; text + 1 < texts.size(); text += 2)
                readPair(corpus, texts[text], texts[text + 1], numbers);
        }
        requireIntact(corpus.size() > 0 && corpus.size() == resource.items);
        return corpus;
    });
}

} // namespace semascope::translation
