#include "parallelreader.h"

#include "input.h"
#include "pairtokens.h"
#include "unicode.h"
#include "xmlstream.h"

#include <QFileInfo>

namespace semascope::translation {
namespace {

void readFiles(WrittenPairs &written)
{
    if (QFileInfo(written.request.path).isDir())
        throw Failure::inFile(written.request.path,
                              Tr::tr("A parallel corpus is one file or two, not a folder."));
    Input input(written.request.path);
    written.file = input.name();
    if (const QString path = written.option(paralleloption::Target); !path.isEmpty()) {
        Input target(path);
        readTwoFiles(input, target, written);
    } else if (rootElement(FileSample::take(input).head) == "tmx") {
        readTranslationMemory(input, written);
    } else {
        readPairLines(input, written);
    }
    if (const QString path = written.option(paralleloption::Links); !path.isEmpty()) {
        Input links(path);
        readLinkFile(links, written);
    }
}

/// Cuts the sentences of one language into words.
class SideTokeniser
{
public:
    SideTokeniser(const WrittenPairs &written, WrittenSentence WrittenPair::*side)
    {
        constexpr std::size_t SurveyedPairs = 200;
        SegmentationSurvey survey;
        for (const WrittenPair &pair :
             std::span(written.pairs).first(std::min(SurveyedPairs, written.pairs.size())))
            survey.add(std::string_view((pair.*side).text));
        m_cutsAtSpaces =
            written.hasLinks || !written.option(paralleloption::Tokenised).isEmpty() || survey.isSegmented();
    }

    /// Also makes spaces of tabs, line ends and other control characters.
    std::vector<TokenSpan> operator()(WrittenSentence &sentence) const
    {
        std::ranges::replace_if(sentence.text, [](unsigned char byte) { return byte < ' '; }, ' ');
        std::vector<TokenSpan> tokens;
        tokens.reserve(sentence.words.size());
        for (const Word &word : sentence.words)
            tokens.push_back({word.begin, word.end});
        if (!tokens.empty())
            return tokens;
        sentence.text = std::string(trimmed(sentence.text));
        return m_cutsAtSpaces ? tokensAtSpaces(sentence.text) : tokeniseForAlignment(sentence.text);
    }

private:
    bool m_cutsAtSpaces = false;
};

/// Links that never name a word 0, and do name one past the last, count from 1.
std::uint32_t findFirstIndex(const WrittenPairs &written)
{
    if (const QString chosen = written.option(paralleloption::FirstIndex); !chosen.isEmpty())
        return chosen == "1" ? 1 : 0;
    const auto lengthOf = [](const WrittenSentence &sentence) {
        return sentence.words.empty() ? splitAtBlanks(sentence.text).size() : sentence.words.size();
    };
    bool passesTheEnd = false;
    for (const WrittenPair &pair : written.pairs) {
        written.progress.throwIfCancelled();
        for (const WrittenLink &link : parseLinks(pair.links).value_or(std::vector<WrittenLink>())) {
            if (link.source == 0 || link.target == 0)
                return 0;
            passesTheEnd =
                passesTheEnd || link.source == lengthOf(pair.source) || link.target == lengthOf(pair.target);
        }
    }
    return passesTheEnd ? 1 : 0;
}

/// Makes a corpus of the pairs that are usable.
class CorpusAssembler
{
public:
    explicit CorpusAssembler(WrittenPairs &written)
        : m_written(written), m_tokeniseSource(written, &WrittenPair::source),
          m_tokeniseTarget(written, &WrittenPair::target), m_firstIndex(findFirstIndex(written)),
          m_swaps(!written.option(paralleloption::Swap).isEmpty())
    {
        m_corpus.hasGivenLinks = written.hasLinks;
    }

    std::uint32_t firstIndex() const { return m_firstIndex; }

    ParallelCorpus run()
    {
        qint64 done = 0;
        for (WrittenPair &pair : m_written.pairs) {
            m_written.progress.report(done++, std::ssize(m_written.pairs));
            if (const QString problem = add(pair); !problem.isEmpty())
                m_written.skipped.add(Failure::atLine(m_written.file, pair.line, problem));
            pair = {};
            if (std::max(m_corpus.source.tokenCount(), m_corpus.target.tokenCount()) > MaxSideWords)
                throw Failure::inFile(
                    m_written.file,
                    Tr::tr("A parallel corpus may have 50 million words in each language. Split the file."));
        }
        if (m_corpus.syntax.size() != m_corpus.source.tokenCount()) {
            m_corpus.syntax.clear();
            m_corpus.syntaxNames = {};
        }
        return std::move(m_corpus);
    }

private:
    /// Gives the reason if the pair cannot be used.
    QString add(WrittenPair &pair)
    {
        std::vector<TokenSpan> sources = m_tokeniseSource(pair.source);
        std::vector<TokenSpan> targets = m_tokeniseTarget(pair.target);
        if (sources.empty() && targets.empty())
            return {};
        if (sources.empty() || targets.empty())
            return Tr::tr("A pair needs both a sentence and its translation.");
        constexpr std::size_t MaxBytes = 100 * MaxPairWords;
        if (std::max(sources.size(), targets.size()) > MaxPairWords ||
            std::max(pair.source.text.size(), pair.target.text.size()) > MaxBytes)
            return Tr::tr("Each side of a pair may have 400 words and 40,000 bytes at most.");

        const std::optional<std::vector<WrittenLink>> given = parseLinks(pair.links);
        if (!given)
            return Tr::tr("Links are written as in “0-0 1-2 2p1”.");
        Links links;
        for (const WrittenLink &link : *given) {
            // A 0 where counting starts at 1 wraps round, and fails this test too.
            const std::uint32_t source = link.source - m_firstIndex;
            const std::uint32_t target = link.target - m_firstIndex;
            if (source >= sources.size() || target >= targets.size())
                return Tr::
                    tr("The link %1-%2 names a word that is not there. Words are counted between spaces, from %3.")
                        .arg(link.source)
                        .arg(link.target)
                        .arg(m_firstIndex);
            links.push_back({std::uint16_t(m_swaps ? target : source),
                             std::uint16_t(m_swaps ? source : target), link.isSure});
        }
        // Of a link that is given twice, the sure one stays.
        std::ranges::sort(links, std::greater());
        const auto repeats = std::ranges::unique(
            links, {}, [](const Link &link) { return std::pair(link.source, link.target); });
        m_corpus.links.emplace_back(std::make_reverse_iterator(repeats.begin()), links.rend());

        if (m_swaps) {
            std::swap(pair.source, pair.target);
            std::swap(sources, targets);
        }
        m_corpus.source.add(pair.source.text, sources);
        m_corpus.target.add(pair.target.text, targets);
        for (const Word &word : pair.source.words) {
            if (word.head != Word::Unattached)
                m_corpus.syntax.push_back({m_corpus.syntaxNames.intern(word.upos),
                                           m_corpus.syntaxNames.intern(word.relation), word.head});
        }
        return {};
    }

    WrittenPairs &m_written;
    SideTokeniser m_tokeniseSource;
    SideTokeniser m_tokeniseTarget;
    std::uint32_t m_firstIndex;
    bool m_swaps;
    ParallelCorpus m_corpus;
};

} // namespace

ParallelReading readParallel(const ImportRequest &request, Progress &progress, std::size_t limit)
{
    progress.beginStage(Tr::tr("Reading %1").arg(QFileInfo(request.path).fileName()));
    WrittenPairs written{request, progress, limit};
    readFiles(written);

    progress.beginStage(Tr::tr("Cutting the sentences into words"));
    CorpusAssembler assembler(written);
    ParallelReading reading{.corpus = assembler.run()};
    reading.skipped = written.skipped;
    if (reading.corpus.size() == 0)
        throw written.skipped.nothingUsable(written.file, Tr::tr("The file holds no sentence pairs."));

    QStringList summary{Tr::tr("Read as %1.").arg(written.format),
                        written.hasLinks
                            ? Tr::tr("Its links count words from %1.").arg(assembler.firstIndex())
                            : Tr::tr("The words will be aligned.")};
    if (reading.corpus.hasTrees())
        summary << Tr::tr("The source's trees are kept.");
    reading.summary = summary.join(' ');
    return reading;
}

} // namespace semascope::translation
