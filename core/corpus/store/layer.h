#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace semascope {

/// A token's number in its corpus, from 0.
using Position = std::uint32_t;
constexpr Position MaxCorpusTokens = 2'000'000'000;

/// A corpus is stored as one column of numbers per layer, cut into blocks of whole sentences. Except in the
/// two head layers a number names a string of the layer's lexicon, and 0 is the empty string. The text itself
/// is not stored: it is the forms and the spaces between them.
enum class Layer {
    Form,
    /// What stands between the token and the next.
    Space,
    /// The spelling of a token that is not its form: "im" on "in", and SameToken on "dem".
    Spelling,
    /// On a sentence's first token.
    SentenceId,
    Lemma,
    Upos,
    Xpos,
    Features,
    Relation,
    FirstLevelRelation,
    /// Word::head less Word::Unattached, so that 0 is unattached, 1 the root and 2 the sentence's first word.
    Head,
    FirstLevelHead,
};

constexpr std::size_t LayerCount = std::size_t(Layer::FirstLevelHead) + 1;
constexpr std::string_view SameToken = "\x01";

using Column = std::vector<std::uint32_t>;

/// A block ends with the first sentence that takes it past this many tokens.
constexpr std::size_t BlockTokens = 8192;
constexpr std::size_t MaxBlockTokens = BlockTokens + 1000;

/// The names of a corpus's blobs.
namespace blob {

inline std::string column(Layer layer)
{
    return "column." + std::to_string(int(layer));
}

inline std::string lexicon(Layer layer)
{
    return "lexicon." + std::to_string(int(layer));
}

/// Per block: each sentence's length in tokens, then its offset in its document in code points.
constexpr std::string_view Sentences = "sentences";
/// The first position of each, and the size of the corpus last.
constexpr std::string_view BlockStarts = "starts.block";
constexpr std::string_view DocumentStarts = "starts.document";
constexpr std::string_view SegmentStarts = "starts.segment";
/// Per document, the tokens that are not punctuation.
constexpr std::string_view DocumentWords = "words.document";
/// The folded forms, which the postings index.
constexpr std::string_view Keys = "keys";
constexpr std::string_view KeyOfForm = "keys.ofForm";
constexpr std::string_view KeyOrder = "keys.order";
constexpr std::string_view KeyCounts = "keys.counts";

} // namespace blob

} // namespace semascope
