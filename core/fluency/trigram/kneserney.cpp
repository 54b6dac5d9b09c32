#include "kneserney.h"

#include <algorithm>
#include <bit>

namespace semascope::fluency {

void KneserNey::Level::add(Context &context, Symbol symbol, std::uint32_t count)
{
    if (context.first == context.last)
        context.first = std::uint32_t(entries.size() - 1);
    context.last = std::uint32_t(entries.size());
    context.total += count;
    entries.back().symbol = symbol;
    entries.push_back({Start, entries.back().before + count});
}

void KneserNey::Level::estimateDiscounts()
{
    std::array<double, 6> withCount{};
    for (std::size_t index = 0; index + 1 < entries.size(); ++index)
        ++withCount[std::min(countAt(index), 5U)];
    const double y = withCount[1] / (withCount[1] + 2 * withCount[2]);
    std::array<double, 4> estimated{};
    for (std::size_t count = 1; count <= 3; ++count) {
        estimated[count] = double(count) - double(count + 1) * y * withCount[count + 1] / withCount[count];
        // Little or artificial text gives no estimate, and keeps the customary values.
        if (!(estimated[count] > 0 && estimated[count] < double(count)))
            return;
    }
    discounts = estimated;
}

void KneserNey::Level::reserve(Context &context) const
{
    double sum = 0;
    for (std::uint32_t index = context.first; index < context.last; ++index)
        sum += discount(countAt(index));
    context.reserved = float(sum);
}

std::uint32_t KneserNey::Level::count(const Context &context, Symbol symbol) const
{
    Search search{context, symbol};
    count({&search, 1});
    return search.count;
}

void KneserNey::Level::count(std::span<Search> searches) const
{
    // Binary searches, each of which narrows its context to one entry.
    for (std::uint32_t halves = 1; halves != 0;) {
        halves = 0;
        for (Search &search : searches) {
            Context &range = search.context;
            const std::uint32_t half = (range.last - range.first) / 2;
            // All ones if the symbol lies before the middle. A comparison would become a branch that is
            // missed half the time.
            const auto isBefore =
                std::uint32_t((std::uint64_t(search.symbol) - entries[range.first + half].symbol) >> 32);
            const std::uint32_t step = half & ~isBefore;
            range.first += step;
            range.last -= half - step;
            halves |= half;
        }
    }
    for (Search &search : searches) {
        const bool isFound =
            search.context.total != 0 && entries[search.context.first].symbol == search.symbol;
        search.count = isFound ? countAt(search.context.first) : 0;
    }
}

double KneserNey::Level::interpolate(const Context &context, std::uint32_t count, double lower) const
{
    return context.total == 0 ? lower : (count - discount(count) + context.reserved * lower) / context.total;
}

double KneserNey::Level::interpolateWithout(Context context, std::uint32_t count, double lower) const
{
    --context.total;
    context.reserved += float(discount(count - 1) - discount(count));
    return interpolate(context, count - 1, lower);
}

Symbol KneserNey::Level::draw(const Context &context, Random &random) const
{
    if (context.total == 0)
        return Start;
    // Each entry has a stretch as long as its count, of which the discount belongs to the level below.
    const double point = entries[context.first].before + drawFraction(random) * context.total;
    const auto after = std::ranges::upper_bound(entries.begin() + context.first,
                                                entries.begin() + context.last, point, {}, &Entry::before);
    const auto index = std::size_t(after - entries.begin() - 1);
    return point - entries[index].before < discount(countAt(index)) ? Start : entries[index].symbol;
}

KneserNey::KneserNey(std::vector<Trigram> trigrams, Symbol symbolCount, Progress &progress)
    : m_contexts(symbolCount)
{
    std::vector<PairContext> pairs = countTrigrams(trigrams, progress);
    countLowerLevels(trigrams, progress);

    for (Level *level : {&m_unigrams, &m_bigrams, &m_trigrams})
        level->estimateDiscounts();
    m_unigrams.reserve(m_emptyContext);
    for (Context &context : m_contexts)
        m_bigrams.reserve(context);
    m_pairContexts.resize(std::bit_ceil(pairs.size() * 3 / 2 + 2));
    for (PairContext &pair : pairs) {
        progress.throwIfCancelled();
        m_trigrams.reserve(pair.context);
        m_pairContexts[slotOf(pair.farther, pair.nearer)] = pair;
    }
}

/// Leaves what the bigrams count: each trigram once, but every occurrence of a sentence's first symbol.
std::vector<KneserNey::PairContext> KneserNey::countTrigrams(std::vector<Trigram> &trigrams,
                                                             Progress &progress)
{
    sortTrigrams(trigrams, {&Trigram::nearer, &Trigram::farther, &Trigram::next}, Symbol(m_contexts.size()),
                 progress);
    std::vector<PairContext> pairs;
    std::size_t kept = 0;
    for (std::size_t first = 0, last = 0; first < trigrams.size(); first = last) {
        progress.throwIfCancelled();
        const Trigram trigram = trigrams[last++];
        if (trigram.nearer != Start) {
            while (last < trigrams.size() && trigrams[last] == trigram)
                ++last;
            if (pairs.empty() || pairs.back().farther != trigram.farther ||
                pairs.back().nearer != trigram.nearer)
                pairs.push_back({trigram.farther, trigram.nearer, {}});
            m_trigrams.add(pairs.back().context, trigram.next, std::uint32_t(last - first));
        }
        trigrams[kept++] = trigram;
    }
    trigrams.resize(kept);
    return pairs;
}

void KneserNey::countLowerLevels(std::vector<Trigram> &distinct, Progress &progress)
{
    sortTrigrams(distinct, {&Trigram::nearer, &Trigram::next}, Symbol(m_contexts.size()), progress);
    std::vector<std::uint32_t> contextsOfSymbol(m_contexts.size());
    for (std::size_t first = 0, last = 0; first < distinct.size(); first = last) {
        progress.throwIfCancelled();
        const Trigram &bigram = distinct[first];
        while (last < distinct.size() && distinct[last].nearer == bigram.nearer &&
               distinct[last].next == bigram.next)
            ++last;
        m_bigrams.add(m_contexts[bigram.nearer], bigram.next, std::uint32_t(last - first));
        ++contextsOfSymbol[bigram.next];
    }
    // Every symbol has an entry, so that it is found by its number.
    for (Symbol symbol = 0; symbol < contextsOfSymbol.size(); ++symbol)
        m_unigrams.add(m_emptyContext, symbol, contextsOfSymbol[symbol]);
}

std::size_t KneserNey::firstSlotOf(Symbol farther, Symbol nearer) const
{
    const std::uint64_t hash = (std::uint64_t(farther) << 27 ^ nearer) * 0x9E3779B97F4A7C15U;
    return std::size_t(hash >> 32) & (m_pairContexts.size() - 1);
}

std::size_t KneserNey::slotOf(Symbol farther, Symbol nearer) const
{
    const std::size_t mask = m_pairContexts.size() - 1;
    std::size_t slot = firstSlotOf(farther, nearer);
    while (m_pairContexts[slot].context.total != 0 &&
           (m_pairContexts[slot].farther != farther || m_pairContexts[slot].nearer != nearer))
        slot = (slot + 1) & mask;
    return slot;
}

double KneserNey::unigramProbability(Symbol symbol) const
{
    return m_unigrams.interpolate(m_emptyContext, m_unigrams.countAt(symbol), uniform());
}

std::vector<float> KneserNey::probabilities(std::span<const Trigram> trigrams) const
{
    constexpr std::size_t Batch = 32;
    std::array<PairContext, Batch> candidates;
    std::array<Search, Batch> singles;
    std::array<Search, Batch> pairs;
    std::vector<float> results;
    results.reserve(trigrams.size());
    while (results.size() < trigrams.size()) {
        const auto batch =
            trigrams.subspan(results.size(), std::min(Batch, trigrams.size() - results.size()));
        for (std::size_t index = 0; index < batch.size(); ++index) {
            candidates[index] = m_pairContexts[firstSlotOf(batch[index].farther, batch[index].nearer)];
            singles[index] = {m_contexts[batch[index].nearer], batch[index].next};
        }
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const Trigram &trigram = batch[index];
            const bool isThere =
                candidates[index].farther == trigram.farther && candidates[index].nearer == trigram.nearer;
            pairs[index] = {isThere ? candidates[index].context
                                    : pairContext(trigram.farther, trigram.nearer),
                            trigram.next};
        }
        m_bigrams.count(std::span(singles).first(batch.size()));
        m_trigrams.count(std::span(pairs).first(batch.size()));
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const double bigram = m_bigrams.interpolate(singles[index].context, singles[index].count,
                                                        unigramProbability(batch[index].next));
            results.push_back(
                float(m_trigrams.interpolate(pairs[index].context, pairs[index].count, bigram)));
        }
    }
    return results;
}

bool KneserNey::hasSeen(const Trigram &trigram) const
{
    return trigram.nearer == Start
               ? m_bigrams.count(m_contexts[Start], trigram.next) > 0
               : m_trigrams.count(pairContext(trigram.farther, trigram.nearer), trigram.next) > 0;
}

double KneserNey::probabilityWithout(const Trigram &trigram) const
{
    const Context &pair = pairContext(trigram.farther, trigram.nearer);
    const Context &single = m_contexts[trigram.nearer];
    const std::uint32_t trigrams = m_trigrams.count(pair, trigram.next);
    const std::uint32_t bigrams = m_bigrams.count(single, trigram.next);
    const std::uint32_t unigrams = m_unigrams.countAt(trigram.next);

    // A level counts the kinds of the one above, so it changes only if a kind vanishes there.
    const bool losesBigram = trigram.nearer == Start || trigrams == 1;
    const bool losesUnigram = losesBigram && bigrams == 1;
    double result = losesUnigram ? m_unigrams.interpolateWithout(m_emptyContext, unigrams, uniform())
                                 : unigramProbability(trigram.next);
    result = losesBigram ? m_bigrams.interpolateWithout(single, bigrams, result)
                         : m_bigrams.interpolate(single, bigrams, result);
    return trigrams == 0 ? result : m_trigrams.interpolateWithout(pair, trigrams, result);
}

Symbol KneserNey::draw(Symbol farther, Symbol nearer, Random &random) const
{
    Symbol symbol = m_trigrams.draw(pairContext(farther, nearer), random);
    if (symbol == Start)
        symbol = m_bigrams.draw(m_contexts[nearer], random);
    if (symbol == Start)
        symbol = m_unigrams.draw(m_emptyContext, random);
    return symbol == Start ? 1 + Symbol(random() % (m_contexts.size() - 1)) : symbol;
}

} // namespace semascope::fluency
