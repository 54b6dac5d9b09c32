#include "stretchcounts.h"

#include "dependencyreader.h"
#include "indexorder.h"
#include "leftout.h"
#include "numberstream.h"
#include "unicode.h"

#include <bit>

namespace semascope::preferences {
namespace {

constexpr Position StretchTokens = 1U << 24;

/// Gathers a stretch's arcs, and then packs them word by word.
class StretchCounter
{
public:
    explicit StretchCounter(Corpus &corpus)
        : m_corpus(corpus), m_reader(corpus), m_lemmaOfForm(corpus.lexicon(Layer::Form).size(), NoWord)
    {
    }

    void add(const TextSpan &sentence, std::uint32_t document)
    {
        m_reader.read(sentence);
        m_sentenceWords.clear();
        for (Position position = sentence.begin; const DependencyReader::Token &token : m_reader.tokens()) {
            m_sentenceWords.push_back(token.part ? countWord(position, token) : NoWord);
            ++position;
        }
        for (const DependencyReader::Arc &arc : m_reader.arcs()) {
            const std::uint32_t head = m_sentenceWords[arc.head];
            const std::uint32_t argument = m_sentenceWords[arc.argument];
            if (head != NoWord && argument != NoWord && (head != argument || !isSymmetric(arc.relation)))
                m_arcs.push_back({head, argument, document, arc.relation});
        }
    }

    std::vector<std::string> pack(Progress &progress)
    {
        const Column order = indicesBy(m_words.size(), [this](std::uint32_t word) { return m_words[word]; });
        Column rank(order.size());
        StringList sorted;
        for (const std::uint32_t word : order)
            rank[word] = sorted.append(m_words[word]);

        std::vector<std::vector<std::uint64_t>> sides(order.size());
        for (const CountedArc &arc : std::exchange(m_arcs, {})) {
            progress.throwIfCancelled();
            const Role role{arc.relation};
            sides[arc.head].push_back(sideOf(role, rank[arc.argument], arc.document));
            sides[arc.argument].push_back(sideOf(role.opposite(), rank[arc.head], arc.document));
        }

        std::vector<std::string> parts(stretchparts::FirstPage);
        Column totals;
        Column page;
        for (const std::uint32_t word : order) {
            progress.throwIfCancelled();
            appendRecord(page, totals, word, std::move(sides[word]));
            if ((rank[word] + 1) % stretchparts::WordsPerPage == 0 || word == order.back())
                parts.push_back(packIntegers(std::exchange(page, {})));
        }
        parts[stretchparts::Words] = compress(sorted.bytes());
        parts[stretchparts::Totals] = packIntegers(totals);
        return parts;
    }

private:
    static constexpr std::uint32_t NoWord = ~0U;
    static constexpr std::uint32_t Unread = NoWord - 1;
    static constexpr int PartnerBits = 27;

    struct CountedArc
    {
        std::uint32_t head;
        std::uint32_t argument;
        std::uint32_t document;
        Relation relation;
    };

    /// Sorts by role, partner and document.
    static std::uint64_t sideOf(Role role, std::uint32_t partner, std::uint32_t document)
    {
        return (std::uint64_t(role.index()) << PartnerBits | partner) << 32 | document;
    }

    std::uint32_t countWord(Position position, const DependencyReader::Token &token)
    {
        const std::uint32_t lemma = m_corpus.idAt(Layer::Lemma, position);
        if (lemma >= m_wordOfLemma.size() || m_wordOfLemma[lemma] == Unread) {
            const std::string_view text = m_corpus.stringOf(Layer::Lemma, lemma);
            m_wordOfLemma.resize(std::max<std::size_t>(m_wordOfLemma.size(), lemma + 1), Unread);
            m_wordOfLemma[lemma] = hasLetterOrDigit(text) ? m_words.intern(foldedKey(text)) : NoWord;
            m_uses.resize(m_words.size());
            m_forms.resize(m_words.size());
        }
        const std::uint32_t word = m_wordOfLemma[lemma];
        if (word == NoWord)
            return word;
        ++m_uses[word].counts[std::size_t(*token.part)];
        m_uses[word].counts.back() += token.isName ? 1 : 0;

        const std::uint32_t form = m_corpus.idAt(Layer::Form, position);
        requireIntact(form < m_lemmaOfForm.size());
        if (std::exchange(m_lemmaOfForm[form], word) != word && std::ranges::count(m_forms[word], form) == 0)
            m_forms[word].push_back(form);
        return word;
    }

    void appendRecord(Column &page, Column &totals, std::uint32_t word,
                      std::vector<std::uint64_t> sides) const
    {
        std::ranges::sort(sides);
        std::array<std::vector<LemmaRecord::Partner>, Role::Count> byRole;
        std::uint32_t roles = 0;
        for (std::uint64_t before = ~std::uint64_t(0); const std::uint64_t side : sides) {
            const auto role = std::size_t(side >> (32 + PartnerBits));
            if (side >> 32 != before >> 32)
                byRole[role].push_back({std::uint32_t(side >> 32) & ((1U << PartnerBits) - 1)});
            ++byRole[role].back().count;
            byRole[role].back().documents += side != std::exchange(before, side) ? 1 : 0;
            roles |= 1U << role;
        }

        page.insert(page.end(), m_uses[word].counts.begin(), m_uses[word].counts.end());
        page.push_back(std::uint32_t(m_forms[word].size()));
        page.insert(page.end(), m_forms[word].begin(), m_forms[word].end());
        page.push_back(roles);
        totals.push_back(roles);
        for (const std::vector<LemmaRecord::Partner> &partners : byRole) {
            if (partners.empty())
                continue;
            page.push_back(std::uint32_t(partners.size()));
            appendRising(page, partners, &LemmaRecord::Partner::word);
            std::uint32_t &total = totals.emplace_back();
            for (const LemmaRecord::Partner &partner : partners) {
                page.push_back(partner.count);
                total += partner.count;
            }
            // Nearly always 0, which takes no room.
            for (const LemmaRecord::Partner &partner : partners)
                page.push_back(partner.count - partner.documents);
        }
    }

    Corpus &m_corpus;
    DependencyReader m_reader;
    Lexicon m_words;
    Column m_wordOfLemma;
    /// The one that the form last had, which saves searching the list of forms.
    Column m_lemmaOfForm;
    std::vector<WordUses> m_uses;
    std::vector<Column> m_forms;
    Column m_sentenceWords;
    std::vector<CountedArc> m_arcs;
};

} // namespace

std::vector<Stretch> Stretch::of(const Corpus &corpus)
{
    std::vector<Stretch> stretches;
    for (Position begin = 0; begin < corpus.size(); begin = stretches.back().span.end) {
        const std::uint32_t last = corpus.documentAt(std::min(corpus.size(), begin + StretchTokens) - 1);
        stretches.push_back({std::ssize(stretches),
                             {corpus.id(), begin, corpus.documentSpan(last).end},
                             corpus.documentAt(begin),
                             last + 1});
    }
    return stretches;
}

std::vector<std::string> stretchparts::count(Workspace &workspace, const Scope::Part &part,
                                             const Stretch &stretch, Progress &progress)
{
    Corpus corpus(workspace, part.corpus.id);
    const std::shared_ptr<const LeftOut> leftOut = LeftOut::of(workspace, corpus.id());
    StretchCounter counter(corpus);
    for (std::uint32_t document = stretch.firstDocument; document < stretch.endDocument; ++document) {
        if (!part.contains(document))
            continue;
        for (const TextSpan &kept : leftOut->keptParts(corpus.documentSpan(document))) {
            for (Position position = kept.begin; position < kept.end;) {
                progress.report(position, corpus.size());
                const TextSpan sentence = corpus.sentenceSpan(position);
                counter.add(sentence, document);
                position = sentence.end;
            }
        }
    }
    return counter.pack(progress);
}

StringList stretchparts::readWords(std::string_view bytes)
{
    constexpr std::size_t MaxBytes = std::size_t(1) << 30;
    return StringList::fromBytes(decompress(bytes, MaxBytes));
}

void stretchparts::readTotals(std::string_view bytes, std::uint32_t words,
                              const std::function<void(std::uint32_t, std::size_t, std::uint32_t)> &visit)
{
    NumberStream numbers(bytes);
    for (std::uint32_t word = 0; word < words; ++word) {
        for (std::uint32_t roles = numbers.nextBelow(1U << Role::Count); roles != 0; roles &= roles - 1)
            visit(word, std::size_t(std::countr_zero(roles)), numbers.next());
    }
}

std::vector<LemmaRecord> stretchparts::readPage(std::string_view bytes, std::uint32_t page,
                                                std::uint32_t words)
{
    NumberStream numbers(bytes);
    std::vector<LemmaRecord> records(std::min(WordsPerPage, words - page * WordsPerPage));
    for (LemmaRecord &record : records) {
        std::ranges::copy(numbers.take(record.uses.counts.size()), record.uses.counts.begin());
        const std::span<const std::uint32_t> forms = numbers.take(numbers.next());
        record.forms.assign(forms.begin(), forms.end());
        for (std::uint32_t roles = numbers.nextBelow(1U << Role::Count); roles != 0; roles &= roles - 1) {
            const std::size_t size = numbers.next();
            const Column partners = numbers.takeRising(size, words);
            const std::span<const std::uint32_t> counts = numbers.take(size);
            const std::span<const std::uint32_t> repeats = numbers.take(size);
            std::vector<LemmaRecord::Partner> &list = record.partners[std::size_t(std::countr_zero(roles))];
            list.reserve(size);
            for (std::size_t index = 0; index < size; ++index) {
                requireIntact(repeats[index] < counts[index]);
                list.push_back({partners[index], counts[index], counts[index] - repeats[index]});
            }
        }
    }
    return records;
}

} // namespace semascope::preferences
