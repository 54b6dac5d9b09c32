#pragma once

#include "parallelimporter.h"
#include "sentence.h"

#include <limits>

namespace semascope::translation {

struct WrittenSentence
{
    std::string text;
    /// Empty unless the file is a treebank.
    std::vector<Word> words;
};

/// A pair as its file has it.
struct WrittenPair
{
    WrittenSentence source;
    WrittenSentence target;
    std::string links;
    qint64 line = 0;
};

/// What a format's reader fills.
struct WrittenPairs
{
    const ImportRequest &request;
    Progress &progress;
    /// Reading stops at this many pairs.
    std::size_t limit = std::numeric_limits<std::size_t>::max();

    /// How the files were understood, such as "TMX, from en to fr".
    QString format;
    /// The file to which the pairs' lines refer.
    QString file;
    std::vector<WrittenPair> pairs;
    bool hasLinks = false;
    SkippedRows skipped;
    std::size_t bytes = 0;

    QString option(const char *key) const { return request.options.value(QLatin1String(key)); }
    bool isFull() const { return pairs.size() >= limit; }
    /// Pairs that lack a side are kept too, since a file of links has a line for them.
    void add(WrittenPair pair, const Input &input);
};

/// `source ||| target`, or a table with a column for each language; links may follow in either.
void readPairLines(Input &input, WrittenPairs &written);
Confidence recognisePairLines(const FileSample &sample);

void readTranslationMemory(Input &input, WrittenPairs &written);

/// Two files with a sentence to each line, or two treebanks in CoNLL-U, or one of each.
void readTwoFiles(Input &source, Input &target, WrittenPairs &written);
/// A line of links for each pair that has been read.
void readLinkFile(Input &input, WrittenPairs &written);

struct WrittenLink
{
    std::uint32_t source = 0;
    std::uint32_t target = 0;
    bool isSure = true;
};

/// From "0-0 1p2 2?2"; none if the text is anything else.
std::optional<std::vector<WrittenLink>> parseLinks(std::string_view text);

} // namespace semascope::translation
