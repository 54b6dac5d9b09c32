#include "wordvectors.h"

#include "indexorder.h"
#include "scope.h"
#include "scopecredit.h"
#include "sparsesvd.h"
#include "translate.h"
#include "unicode.h"
#include "vectorstore.h"

#include <cmath>
#include <numeric>
#include <random>

namespace semascope {
namespace {

constexpr std::uint32_t NoWord = ~0U;
constexpr std::size_t ContextWords = 10'000;
/// Counts are kept for this many pairs at a time, and the text is read as often as that takes.
constexpr std::size_t CellsPerPass = std::size_t(1) << 26;
/// Words that make up more than this share of the text are thinned out, which widens the window around them.
constexpr double ThinningShare = 1e-4;
/// Raising the contexts' counts to this power keeps rare ones from looking too informative.
constexpr double ContextSmoothing = 0.75;

/// The documents of a scope as runs of word numbers.
class NumberedText
{
public:
    NumberedText(Workspace &workspace, const Scope &scope, Progress &progress)
        : m_corpora(workspace), m_scope(scope), m_progress(progress)
    {
        for (const Scope::Part &part : scope.parts) {
            const KeyTable &table = m_corpora[part.corpus.id].keys();
            Column &numbers = m_numberOfForm.emplace_back();
            for (const std::uint32_t key : table.keyOfForm) {
                progress.throwIfCancelled();
                requireIntact(key < table.keys.size());
                numbers.push_back(hasLetter(table.keys[key]) ? m_keys.intern(table.keys[key]) : NoWord);
            }
        }
    }

    /// Keeps the commonest words, numbered from 0 in falling order of frequency.
    void chooseWords(const WordVectorRequest &request)
    {
        std::vector<double> all(m_keys.size());
        forEachDocument([&](const Column &keys) {
            for (const std::uint32_t key : keys)
                ++all[key];
        });
        Column order = greatestFirst(all);

        Column wordOfKey(all.size(), NoWord);
        for (const std::uint32_t key : order) {
            if (all[key] < request.minCount || words.size() == std::uint32_t(request.maxWords))
                break;
            wordOfKey[key] = words.append(m_keys[key]);
            counts.push_back(all[key]);
        }
        for (Column &numbers : m_numberOfForm) {
            for (std::uint32_t &number : numbers)
                number = number == NoWord ? NoWord : wordOfKey[number];
        }
    }

    template <typename Visit>
    void forEachDocument(Visit visit)
    {
        Column numbers;
        for (std::size_t index = 0; index < m_scope.parts.size(); ++index) {
            const Scope::Part &part = m_scope.parts[index];
            Corpus &corpus = m_corpora[part.corpus.id];
            for (std::uint32_t document = 0; document < corpus.documentCount(); ++document) {
                m_progress.report((double(index) + double(document) / corpus.documentCount()) /
                                  double(m_scope.parts.size()));
                if (!part.contains(document))
                    continue;
                numbers.clear();
                const TextSpan span = corpus.documentSpan(document);
                for (Position position = span.begin; position < span.end; ++position) {
                    if (const std::uint32_t number =
                            m_numberOfForm[index].at(corpus.idAt(Layer::Form, position));
                        number != NoWord)
                        numbers.push_back(number);
                }
                visit(numbers);
            }
        }
    }

    StringList words;
    std::vector<double> counts;

private:
    Corpora m_corpora;
    const Scope &m_scope;
    Progress &m_progress;
    Lexicon m_keys;
    /// By part of the scope.
    std::vector<Column> m_numberOfForm;
};

/// By word, the chance that one of its tokens is kept.
std::vector<double> keepingChances(const std::vector<double> &counts)
{
    // In a small text, thinning would leave too little.
    const double common = std::max(ThinningShare * std::accumulate(counts.begin(), counts.end(), 0.0), 100.0);
    std::vector<double> chances(counts.size());
    std::ranges::transform(counts, chances.begin(),
                           [common](double count) { return std::min(1.0, std::sqrt(common / count)); });
    return chances;
}

/// Rows of \a together stand for the words from \a firstWord on.
void countNeighbours(const Column &tokens, std::size_t window, std::size_t firstWord,
                     MatrixView<float> together)
{
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at] < firstWord || tokens[at] >= firstWord + together.rows)
            continue;
        const std::span<float> row = together.row(tokens[at] - firstWord);
        for (std::size_t other = at - std::min(at, window); other < std::min(tokens.size(), at + window + 1);
             ++other) {
            const std::size_t distance = other < at ? at - other : other - at;
            if (distance > 0 && tokens[other] < row.size())
                row[tokens[other]] += float(window + 1 - distance) / float(window);
        }
    }
}

void appendInformation(std::vector<SparseCell> &cells, std::uint32_t word, std::span<const float> together,
                       const std::vector<double> &contextShares)
{
    const double total = std::accumulate(together.begin(), together.end(), 0.0);
    for (std::uint32_t context = 0; context < together.size(); ++context) {
        if (const double expected = total * contextShares[context]; together[context] > expected)
            cells.push_back({word, context, float(std::log(together[context] / expected))});
    }
}

std::vector<SparseCell> mutualInformation(NumberedText &text, std::size_t contexts,
                                          const WordVectorRequest &request, Progress &progress)
{
    const std::vector<double> chances = keepingChances(text.counts);
    std::vector<double> contextShares(contexts);
    for (std::size_t context = 0; context < contexts; ++context)
        contextShares[context] = std::pow(text.counts[context] * chances[context], ContextSmoothing);
    const double sum = std::accumulate(contextShares.begin(), contextShares.end(), 0.0);
    for (double &share : contextShares)
        share /= sum;

    std::vector<SparseCell> cells;
    const std::size_t stripe = CellsPerPass / contexts;
    for (std::size_t first = 0; first < text.words.size(); first += stripe) {
        progress.beginStage(Tr::tr("Counting neighbours, pass %1 of %2")
                                .arg(first / stripe + 1)
                                .arg((text.words.size() + stripe - 1) / stripe));
        DenseMatrix together(std::min(stripe, text.words.size() - first), contexts);
        std::mt19937 random(quint32(request.seed));
        text.forEachDocument([&](Column &tokens) {
            std::erase_if(tokens, [&](std::uint32_t word) {
                return chances[word] < 1 && double(random()) > chances[word] * std::mt19937::max();
            });
            countNeighbours(tokens, std::size_t(request.window), first, together.view());
        });
        for (std::size_t row = 0; row < together.rows(); ++row) {
            progress.throwIfCancelled();
            appendInformation(cells, std::uint32_t(first + row), together.row(row), contextShares);
        }
    }
    return cells;
}

Resource describeWordVectors(const WordVectorRequest &request, const Scope &scope)
{
    Resource resource{.name = request.name, .kind = VectorsKind};
    resource.origin = Tr::tr("Built from %1").arg(describeScope(scope, request.scope));
    resource.licence = licencesOf(scope);
    resource.settings = {{"window", request.window},
                         {"minCount", request.minCount},
                         {"maxWords", request.maxWords},
                         {"seed", request.seed}};
    return resource;
}

} // namespace

Resource buildWordVectors(Workspace &workspace, const WordVectorRequest &request, Progress &progress)
{
    if (request.dimensions > WordVectorRequest::MaxDimensions ||
        request.window > WordVectorRequest::MaxWindow)
        throw Failure(Tr::tr("Word vectors may have %L1 dimensions and a window of %L2 words at most.")
                          .arg(WordVectorRequest::MaxDimensions)
                          .arg(WordVectorRequest::MaxWindow));
    const Scope scope = Scope::named(workspace, request.scope);
    if (scope.parts.empty())
        throw Failure(Tr::tr("There is no corpus to build word vectors from. Add one first."));
    PendingResource pending(workspace, describeWordVectors(request, scope));

    progress.beginStage(Tr::tr("Counting words"));
    NumberedText text(workspace, scope, progress);
    text.chooseWords(request);
    const std::size_t contexts = std::min<std::size_t>(text.words.size(), ContextWords);
    const std::vector<SparseCell> cells =
        contexts < 2 ? std::vector<SparseCell>() : mutualInformation(text, contexts, request, progress);
    if (cells.empty())
        throw Failure(
            Tr::tr("Too few words occur %n time(s) or more. Lower the least count, or use more text.",
                   nullptr, request.minCount));

    progress.beginStage(Tr::tr("Reducing to %n dimension(s)", nullptr, request.dimensions));
    TruncatedSvd svd =
        truncatedSvd(text.words.size(), contexts, cells,
                     {std::size_t(request.dimensions), 0.02, [&](double share) { progress.report(share); }});
    DenseMatrix vectors(std::move(svd.left), svd.values.size());
    for (float &value : svd.values)
        value = std::sqrt(value);
    scaleColumns(vectors, svd.values);
    return storeSpace(workspace, pending, {std::move(text.words), std::move(vectors)}, progress);
}

} // namespace semascope
