#include "contextmodel.h"

#include "oneof.h"
#include "statistics.h"
#include "unicode.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace semascope::taxonomy {
namespace {

/// Relations that say little of what a noun means.
bool isEmptyRelation(std::string_view relation)
{
    return isOneOf(relation, {"", "punct", "det", "cc", "cop", "dep", "root"});
}

/// A corpus's numbers in one layer, turned into ours as they are met.
class LayerIds
{
public:
    LayerIds(Corpus &corpus, Layer layer, std::function<std::uint32_t(std::string_view)> translate)
        : m_corpus(corpus), m_layer(layer), m_translate(std::move(translate))
    {
    }

    std::uint32_t operator[](std::uint32_t id)
    {
        if (id >= m_ids.size() || !m_ids[id]) {
            const std::uint32_t ours = m_translate(m_corpus.stringOf(m_layer, id));
            m_ids.resize(std::max<std::size_t>(m_ids.size(), id + 1));
            m_ids[id] = ours;
        }
        return *m_ids[id];
    }

private:
    Corpus &m_corpus;
    Layer m_layer;
    std::function<std::uint32_t(std::string_view)> m_translate;
    std::vector<std::optional<std::uint32_t>> m_ids;
};

} // namespace

class ContextModel::Counter
{
public:
    void scan(Corpus &corpus, const Scope::Part &part, const std::function<void(double)> &report)
    {
        LayerIds lemmaIds(corpus, Layer::Lemma,
                          [this](auto text) { return m_lemmas.intern(normalisedTerm(text)); });
        LayerIds isNoun(corpus, Layer::Upos, [](auto text) { return text == "NOUN" ? 1U : 0U; });
        LayerIds relationIds(corpus, Layer::Relation, [this](auto text) {
            return isEmptyRelation(text) ? NoTerm : m_relations.intern(text);
        });

        for (std::uint32_t block = 0; block < corpus.blockCount(); ++block) {
            report(double(block) / corpus.blockCount());
            const auto lemmas = corpus.column(Layer::Lemma, block);
            const auto tags = corpus.column(Layer::Upos, block);
            const auto relations = corpus.column(Layer::Relation, block);
            const auto heads = corpus.column(Layer::Head, block);
            const std::vector<SentenceOrigin> origins = corpus.sentenceOrigins(block);
            const TextSpan span = corpus.blockSpan(block);
            for (std::size_t sentence = 0; sentence < origins.size(); ++sentence) {
                if (!part.contains(origins[sentence].document))
                    continue;
                const Position first = origins[sentence].position - span.begin;
                const Position end =
                    (sentence + 1 < origins.size() ? origins[sentence + 1].position : span.end) - span.begin;
                for (Position word = first; word < end; ++word) {
                    const qint64 head = qint64(first) + (*heads)[word] + Word::Unattached;
                    const std::uint32_t relation = relationIds[(*relations)[word]];
                    if (head < first || head >= end || relation == NoTerm)
                        continue;
                    const std::uint32_t below = lemmaIds[(*lemmas)[word]];
                    const std::uint32_t above = lemmaIds[(*lemmas)[std::size_t(head)]];
                    if (isNoun[(*tags)[word]] != 0)
                        add(below, above, 2 * relation);
                    if (isNoun[(*tags)[std::size_t(head)]] != 0)
                        add(above, below, 2 * relation + 1);
                }
            }
        }
    }

    ContextModel finish(int strongest, const std::function<void(double)> &report)
    {
        for (Noun &noun : m_nouns) {
            report(1);
            noun.merge();
            for (const Count &count : noun.counts) {
                Context &context = m_contexts[count.context];
                context.total += count.times;
                context.weightedLogs += count.times * std::log2(count.times);
                m_total += count.times;
            }
        }
        ContextModel model;
        for (std::uint32_t lemma = 0; lemma < m_nouns.size(); ++lemma) {
            report(1);
            addRow(model, lemma, std::size_t(strongest));
            m_nouns[lemma] = {};
        }
        return model;
    }

private:
    struct Count
    {
        std::uint32_t context = 0;
        std::uint32_t times = 0;
    };

    /// Occurrences are appended, and added up whenever they have doubled, which needs no table of all pairs.
    struct Noun
    {
        std::vector<Count> counts;
        std::size_t merged = 0;

        void merge()
        {
            const auto middle = counts.begin() + std::ptrdiff_t(merged);
            std::ranges::sort(middle, counts.end(), {}, &Count::context);
            std::ranges::inplace_merge(counts, middle, {}, &Count::context);
            merged = 0;
            for (const Count count : counts) {
                if (merged > 0 && counts[merged - 1].context == count.context)
                    counts[merged - 1].times += count.times;
                else
                    counts[merged++] = count;
            }
            counts.resize(merged);
        }
    };

    struct Context
    {
        double total = 0;
        double weightedLogs = 0;

        double entropy() const { return std::log2(total) - weightedLogs / total; }
    };

    void add(std::uint32_t lemma, std::uint32_t neighbour, std::uint32_t link)
    {
        m_nouns.resize(m_lemmas.size());
        m_contextsOfLemma.resize(m_lemmas.size());
        auto &known = m_contextsOfLemma[neighbour];
        auto context = std::ranges::find(known, link, &std::pair<std::uint32_t, std::uint32_t>::first);
        if (context == known.end()) {
            context = known.emplace(context, link, std::uint32_t(m_contexts.size()));
            m_contexts.emplace_back();
        }
        Noun &noun = m_nouns[lemma];
        noun.counts.push_back({context->second, 1});
        if (noun.counts.size() > 2 * noun.merged + 64)
            noun.merge();
    }

    void addRow(ContextModel &model, std::uint32_t lemma, std::size_t strongest) const
    {
        const std::vector<Count> &counts = m_nouns[lemma].counts;
        const double total = std::transform_reduce(counts.begin(), counts.end(), 0.0, std::plus(),
                                                   [](const Count &count) { return count.times; });
        // Ranked by local mutual information, since PPMI alone puts the rarest contexts first.
        std::vector<std::pair<double, double>> strengthAndEntropy;
        for (const Count &count : counts) {
            const Context &context = m_contexts[count.context];
            if (const double pmi = std::log(count.times * m_total / (total * context.total)); pmi > 0) {
                model.m_cells.push_back({count.context, float(pmi)});
                strengthAndEntropy.emplace_back(count.times * pmi, context.entropy());
            }
        }
        if (strengthAndEntropy.empty())
            return;
        std::ranges::sort(strengthAndEntropy, std::greater());
        std::vector<double> entropies;
        for (std::size_t index = 0; index < std::min(strongest, strengthAndEntropy.size()); ++index)
            entropies.push_back(strengthAndEntropy[index].second);
        model.m_nouns.intern(m_lemmas[lemma]);
        model.m_starts.push_back(std::uint32_t(model.m_cells.size()));
        model.m_entropies.push_back(float(median(entropies)));
    }

    Lexicon m_lemmas;
    Lexicon m_relations;
    /// By lemma.
    std::vector<Noun> m_nouns;
    /// By lemma: each relation and direction in which it has been a neighbour, with that context's number.
    std::vector<std::vector<std::pair<std::uint32_t, std::uint32_t>>> m_contextsOfLemma;
    std::vector<Context> m_contexts;
    double m_total = 0;
};

ContextModel ContextModel::count(Workspace &workspace, const Scope &scope, int strongest,
                                 const std::function<void(double)> &report)
{
    Counter counter;
    for (std::size_t part = 0; part < scope.parts.size(); ++part) {
        Corpus corpus(workspace, scope.parts[part].corpus.id);
        counter.scan(corpus, scope.parts[part],
                     [&](double done) { report((double(part) + done) / double(scope.parts.size())); });
    }
    return counter.finish(strongest, report);
}

ContextModel ContextModel::load(BlobStore &blobs)
{
    ContextModel model;
    model.m_cells = blobs.readArray<Cell>("contexts.cells");
    if (model.isEmpty())
        return model;
    model.m_nouns = Lexicon(StringList::fromBytes(blobs.read("contexts.nouns")));
    model.m_starts = blobs.readArray<std::uint32_t>("contexts.starts");
    model.m_entropies = blobs.readArray<float>("contexts.entropies");
    requireIntact(model.m_entropies.size() == model.m_nouns.size() &&
                  model.m_starts.size() == model.m_entropies.size() + 1 &&
                  std::ranges::is_sorted(model.m_starts) && model.m_starts.back() == model.m_cells.size());
    return model;
}

void ContextModel::store(BlobStore &blobs) const
{
    blobs.append("contexts.nouns", m_nouns.strings().bytes());
    blobs.appendArray("contexts.starts", m_starts);
    blobs.appendArray("contexts.cells", m_cells);
    blobs.appendArray("contexts.entropies", m_entropies);
}

TermId ContextModel::find(std::string_view term) const
{
    for (; !term.empty(); term = shorterPhrase(term)) {
        if (const std::optional<std::uint32_t> noun = m_nouns.find(term))
            return *noun;
    }
    return NoTerm;
}

double ContextModel::sharedWeight(TermId first, TermId second, float (*overlap)(float, float)) const
{
    const std::span<const Cell> others = row(second);
    auto other = others.begin();
    double shared = 0;
    double total = 0;
    for (const Cell &cell : row(first)) {
        while (other != others.end() && other->context < cell.context)
            ++other;
        if (other != others.end() && other->context == cell.context)
            shared += overlap(cell.weight, other->weight);
        total += cell.weight;
    }
    return total > 0 ? shared / total : 0;
}

double ContextModel::weedsPrecision(TermId narrow, TermId broad) const
{
    return sharedWeight(narrow, broad, [](float own, float) { return own; });
}

double ContextModel::inverseClarke(TermId narrow, TermId broad) const
{
    const auto least = [](float own, float other) { return std::min(own, other); };
    return std::sqrt(sharedWeight(narrow, broad, least) * (1 - sharedWeight(broad, narrow, least)));
}

double ContextModel::slqs(TermId narrow, TermId broad) const
{
    // A context seen with one noun alone has no entropy.
    constexpr double Least = 1e-3;
    return 1 - std::max<double>(m_entropies[narrow], Least) / std::max<double>(m_entropies[broad], Least);
}

} // namespace semascope::taxonomy
