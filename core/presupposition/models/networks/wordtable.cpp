#include "wordtable.h"

#include "indexorder.h"
#include "keyedvalues.h"
#include "parsermodel.h"
#include "translate.h"
#include "vectorspace.h"
#include "wordshape.h"

#include <QResource>

namespace semascope::presupposition {
namespace {

/// So many examples show which words are common.
constexpr std::size_t ExamplesToCount = 50'000;
constexpr int LeastWordCount = 5;
/// So many words with a vector are known even if the examples lack them.
constexpr std::uint32_t CommonVectors = 30'000;
/// The root mean square of a vector's components.
constexpr float ComponentSize = 0.4F;

void appendCommonest(const KeyedValues<int> &counts, Lexicon &lexicon, int leastCount,
                     std::size_t mostEntries)
{
    for (const std::uint32_t id : greatestFirst(counts.values)) {
        if (counts.values[id] >= leastCount && lexicon.size() < mostEntries)
            lexicon.intern(counts.keys[id]);
    }
}

/// The parser's vectors are uncentred, which would make all words alike.
VectorSpace parserVectors()
{
    const QByteArray bytes = QResource(":/models/english.parser").uncompressedData();
    const syntax::ParserModel parser = syntax::ParserModel::fromBytes(bytes);
    const syntax::ContextVectors &vectors = parser.vocabulary.vectors();
    DenseMatrix matrix(vectors.words().size(), vectors.dimensions());
    for (std::uint32_t word = 0; word < matrix.rows(); ++word)
        vectors.copyVector(word, matrix.row(word));
    subtractFromRows(matrix, meanRow(matrix));
    return {vectors.words().strings(), std::move(matrix)};
}

} // namespace

WordTable WordTable::make(const Dataset &dataset, std::span<const std::size_t> examples,
                          const VectorSpace *space, neural::Random &random, Progress &progress)
{
    const VectorSpace builtIn = space ? VectorSpace() : parserVectors();
    const VectorSpace &source = space ? *space : builtIn;
    if (source.dimensions() == 0 || source.dimensions() > MaxDimensions)
        throw Failure(
            Tr::tr("A model's word vectors can have %Ln dimension(s) at most.", nullptr, MaxDimensions));

    KeyedValues<int> words;
    KeyedValues<int> tags;
    for (const std::size_t index : examples.first(std::min(examples.size(), ExamplesToCount))) {
        progress.throwIfCancelled();
        for (const ExampleToken &token : dataset.example(index).tokens) {
            ++words[syntax::modelSpelling(token.form)];
            ++tags[finestTag(token)];
        }
    }
    WordTable table;
    for (Lexicon *lexicon : {&table.words, &table.tags}) {
        lexicon->intern("");
        lexicon->intern(GovernorMarker);
    }
    appendCommonest(tags, table.tags, 1, MaxTags);
    appendCommonest(words, table.words, LeastWordCount, MaxWords);
    for (VectorRow row = 0; row < std::min(source.size(), CommonVectors) && table.words.size() < MaxWords;
         ++row)
        table.words.intern(syntax::modelSpelling(source.label(row)));

    table.vectors = neural::Embeddings(table.words.size(), source.dimensions());
    table.vectors.table.randomise(random, 1);
    for (std::uint32_t word = 0; word < table.words.size(); ++word) {
        const std::span<float> vector = table.vectors.table.value.row(word);
        if (const std::optional<VectorRow> row = source.find(table.words[word]); row && word > Marker)
            std::ranges::copy(source.vector(*row), vector.begin());
        normalise(vector);
        for (float &component : vector)
            component *= ComponentSize * std::sqrt(float(vector.size()));
    }
    return table;
}

WordTable WordTable::read(neural::ModelReader &reader)
{
    WordTable table;
    table.words = Lexicon(reader.readStrings());
    table.tags = Lexicon(reader.readStrings());
    const std::size_t dimensions = reader.readCount(0, MaxDimensions);
    requireIntact(table.words.size() <= MaxWords && table.tags.size() <= MaxTags &&
                  table.words.size() * dimensions <= reader.remaining());
    table.vectors = neural::Embeddings(table.words.size(), dimensions);
    if (dimensions > 0)
        reader.readParameters({&table.vectors.table});
    return table;
}

void WordTable::write(neural::ModelWriter &writer)
{
    writer.writeStrings(words.strings());
    writer.writeStrings(tags.strings());
    writer.writeCount(vectors.columns());
    if (vectors.columns() > 0)
        writer.writeParameters({&vectors.table});
}

std::uint32_t WordTable::wordOf(const ExampleToken &token) const
{
    return words.find(syntax::modelSpelling(token.form)).value_or(Unknown);
}

std::uint32_t WordTable::tagOf(const ExampleToken &token) const
{
    return tags.find(finestTag(token)).value_or(Unknown);
}

} // namespace semascope::presupposition
