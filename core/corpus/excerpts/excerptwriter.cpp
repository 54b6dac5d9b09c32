#include "excerptwriter.h"

#include "corpuswriter.h"
#include "documentlink.h"
#include "unicode.h"

namespace semascope {
namespace {

constexpr qsizetype LongestSharedValue = 100;

/// A sentence with the offset of each word in its document, in code points.
struct PlacedSentence
{
    PlacedSentence(Corpus &corpus, Position position, Corpus::Detail detail)
        : span(corpus.sentenceSpan(position)), sentence(corpus.sentenceAt(position, detail))
    {
        std::uint32_t offset = corpus.sentenceOrigin(position).codePoint;
        std::uint32_t counted = 0;
        const std::string_view text = sentence.text;
        for (const Word &word : sentence.words) {
            offset += std::uint32_t(countCodePoints(text.substr(counted, word.begin - counted)));
            counted = word.begin;
            offsets.push_back(offset);
        }
    }

    TextSpan span;
    Sentence sentence;
    Column offsets;
};

/// The same stretches in \a whole, the full text of their document; none if its tokens are other ones.
std::optional<std::vector<TextSpan>> findInFullText(Corpus &excerpts, std::span<const TextSpan> spans,
                                                    Corpus &full, const TextSpan &whole)
{
    std::vector<TextSpan> found;
    TextSpan sentence = full.sentenceSpan(whole.begin);
    for (const TextSpan &span : spans) {
        const PlacedSentence excerpt(excerpts, span.begin, Corpus::Detail::Forms);
        const std::uint32_t offset = excerpt.offsets[span.begin - excerpt.span.begin];
        while (sentence.end < whole.end && full.sentenceOrigin(sentence.end).codePoint <= offset)
            sentence = full.sentenceSpan(sentence.end);

        const Column offsets = PlacedSentence(full, sentence.begin, Corpus::Detail::Forms).offsets;
        const Position begin =
            sentence.begin + Position(std::ranges::find(offsets, offset) - offsets.begin());
        found.push_back({full.id(), begin, begin + span.end - span.begin});
        if (!sentence.contains(found.back()))
            return std::nullopt;
    }
    return found;
}

class ExcerptWriter
{
public:
    ExcerptWriter(Corpus &source, ExcerptExtent extent, Workspace &target)
        : m_source(source), m_extent(extent), m_corpora(source.workspace()), m_writer(target, source.id()),
          m_written{{}, extent}, m_lacksSentences(extent == ExcerptExtent::Sentence &&
                                                  excerptExtentOf(source.workspace().resource(source.id())) ==
                                                      ExcerptExtent::Finding)
    {
        if (m_lacksSentences)
            m_fullTexts = source.workspace().resources(CorpusKind);
    }

    void addDocument(std::uint32_t number, std::span<const TextSpan> spans)
    {
        DocumentInfo document = m_source.document(number);
        const std::vector<TextSpan> inText = withMostText(document, spans);
        for (std::size_t first = 0; first < spans.size();)
            first += addExcerpt(spans.subspan(first), std::span(inText).subspan(first));

        document.metadata.removeIf([](QMap<QString, QString>::iterator field) {
            return field.key() != LinkField && field.value().size() > LongestSharedValue;
        });
        m_writer.endDocument(std::move(document));
    }

    WrittenExcerpts finish()
    {
        m_writer.finish();
        return std::move(m_written);
    }

private:
    std::vector<TextSpan> withMostText(const DocumentInfo &document, std::span<const TextSpan> spans)
    {
        for (const Resource &resource : std::as_const(m_fullTexts)) {
            for (const std::uint32_t number :
                 findDocuments(m_source.workspace(), resource.id, document.hash)) {
                Corpus &full = m_corpora[resource.id];
                if (auto found = findInFullText(m_source, spans, full, full.documentSpan(number)))
                    return *std::move(found);
            }
        }
        if (m_lacksSentences)
            m_written.extent = ExcerptExtent::Finding;
        return {spans.begin(), spans.end()};
    }

    /// Writes the excerpt that holds the first span, and returns how many of the spans it holds.
    std::size_t addExcerpt(std::span<const TextSpan> spans, std::span<const TextSpan> inText)
    {
        Corpus &text = m_corpora[inText.front().corpus];
        const bool isWhole = m_extent == ExcerptExtent::Sentence;
        const PlacedSentence placed(text, inText.front().begin,
                                    isWhole ? Corpus::Detail::Annotation : Corpus::Detail::Forms);
        TextSpan excerpt =
            isWhole ? placed.span
                    : TextSpan{text.id(), text.startOfToken(inText.front().begin), inText.front().end};
        std::size_t count = 0;
        for (; count < spans.size() && inText[count].begin < excerpt.end; ++count)
            excerpt.end = std::max(excerpt.end, inText[count].end);
        requireIntact(count > 0 && placed.span.contains(excerpt));

        const Position start = m_writer.tokenCount();
        for (std::size_t index = 0; index < count; ++index) {
            const TextSpan moved{m_source.id(), start + inText[index].begin - excerpt.begin,
                                 start + inText[index].end - excerpt.begin};
            m_written.relocation.add(spans[index], {moved, m_writer.documentCount()});
        }
        const std::size_t first = excerpt.begin - placed.span.begin;
        m_writer.addExcerpt(placed.sentence, first, excerpt.end - placed.span.begin, placed.offsets[first]);
        return count;
    }

    Corpus &m_source;
    ExcerptExtent m_extent;
    QList<Resource> m_fullTexts;
    Corpora m_corpora;
    CorpusWriter m_writer;
    WrittenExcerpts m_written;
    bool m_lacksSentences;
};

} // namespace

WrittenExcerpts writeExcerpts(Corpus &source, std::vector<TextSpan> spans, ExcerptExtent extent,
                              Workspace &target, Progress &progress)
{
    std::ranges::sort(spans);
    spans.erase(std::ranges::unique(spans).begin(), spans.end());

    ExcerptWriter writer(source, extent, target);
    for (auto first = spans.begin(); first != spans.end();) {
        const std::uint32_t document = source.documentAt(first->begin);
        const auto last = std::ranges::lower_bound(first, spans.end(), source.documentSpan(document).end, {},
                                                   &TextSpan::begin);
        writer.addDocument(document, {first, last});
        first = last;
        progress.report(first - spans.begin(), std::ssize(spans));
    }
    return writer.finish();
}

} // namespace semascope
