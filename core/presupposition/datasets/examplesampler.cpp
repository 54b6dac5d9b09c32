#include "examplesampler.h"

#include "indexorder.h"
#include "leftout.h"
#include "negativepool.h"
#include "shuffling.h"
#include "tokenshape.h"
#include "translate.h"
#include "triggerdeletion.h"
#include "unicode.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <numeric>
#include <set>
#include <unordered_map>

namespace semascope::presupposition {
namespace {

/// A word is listed in the rates if it governs this many triggers.
constexpr int LeastUsesToList = 3;

/// A use of a trigger that may become a positive.
struct CandidateUse
{
    std::size_t part = 0;
    ExampleInfo info;
    /// Of the governor.
    std::uint32_t key = 0;
    bool isDrawn = false;
    int slotOffset = 0;
    std::vector<Position> negatives;
};

/// It depends on the text alone, so a document that is held out in one dataset is in every other.
Split splitOfDocument(const QString &hash)
{
    const QByteArray digest = QCryptographicHash::hash(hash.toUtf8(), QCryptographicHash::Sha256);
    const quint32 tenth = qFromBigEndian<quint32>(digest.constData()) % 10;
    return tenth == 0 ? Split::Test : (tenth == 1 ? Split::Development : Split::Training);
}

/// Shares out \a total as evenly as the supplies allow.
std::vector<std::size_t> evenQuotas(const std::vector<std::size_t> &supplies, std::size_t total)
{
    const Column order = indicesBy(supplies.size(), [&](std::size_t trigger) { return supplies[trigger]; });
    std::vector<std::size_t> quotas(supplies.size());
    for (std::size_t served = 0; served < order.size(); ++served) {
        quotas[order[served]] = std::min(supplies[order[served]], total / (order.size() - served));
        total -= quotas[order[served]];
    }
    return quotas;
}

/// By split and trigger.
using CountsBySplit = std::array<std::vector<std::size_t>, 3>;

/// Gives each split its share of \a total, which is 0 for all, and within it each trigger.
CountsBySplit splitQuotas(CountsBySplit supplies, std::size_t total, bool hasEqualShares)
{
    std::size_t supply = 0;
    for (std::vector<std::size_t> &ofSplit : supplies) {
        if (hasEqualShares)
            std::ranges::fill(ofSplit, std::ranges::min(ofSplit));
        supply += std::reduce(ofSplit.begin(), ofSplit.end());
    }
    if (total == 0 || total >= supply)
        return supplies;
    const std::size_t unit = hasEqualShares ? supplies.front().size() : 1;
    for (std::vector<std::size_t> &ofSplit : supplies) {
        const std::size_t own = std::reduce(ofSplit.begin(), ofSplit.end());
        const std::size_t share = own == 0 ? 0 : total * own / supply / unit * unit;
        ofSplit = evenQuotas(ofSplit, share);
        total -= share;
        supply -= own;
    }
    return supplies;
}

class DatasetPlanner
{
public:
    DatasetPlanner(Workspace &workspace, const DatasetRequest &request, Progress &progress)
        : m_workspace(workspace), m_request(request), m_parts(request.scope.parts), m_progress(progress),
          m_corpora(workspace), m_random(request.seed)
    {
    }

    DatasetPlan plan()
    {
        m_progress.beginStage(Tr::tr("Listing the triggers"));
        collectUses();
        splitDocuments();
        shuffleReproducibly(m_uses, m_random);
        // More are drawn than needed, since some find no negative.
        const Selection drawn = select([](const CandidateUse &) { return true; }, 1.4);
        for (const std::size_t index : drawn.chosen)
            m_uses[index].isDrawn = true;
        for (std::size_t part = 0; part < m_parts.size(); ++part)
            matchNegatives(part);
        return finish(select([](const CandidateUse &use) { return !use.negatives.empty(); }, 1));
    }

private:
    struct Selection
    {
        std::vector<std::size_t> chosen;
        /// By trigger, without the further ones for training.
        std::vector<std::size_t> quotas;
    };

    struct GovernorCounts
    {
        std::vector<int> uses;
        qint64 without = 0;
    };

    std::size_t triggerCount() const { return std::size_t(m_plan.triggers.size()); }

    void collectUses()
    {
        std::set<QString> found;
        forEachUse(
            [&](std::size_t, const TriggerTable::Row &, const QString &trigger) { found.insert(trigger); });
        for (const QString &wanted : m_request.triggers) {
            if (!found.contains(wanted))
                throw TooFewTriggers(Tr::tr("These texts have no use of “%1” as a trigger.").arg(wanted));
        }
        m_plan.triggers =
            m_request.triggers.isEmpty() ? QStringList(found.begin(), found.end()) : m_request.triggers;
        m_plan.triggers.removeDuplicates();
        if (m_plan.triggers.isEmpty())
            throw TooFewTriggers(Tr::tr("These texts have no triggers to make a dataset of."));
        if (m_plan.triggers.size() > MaxDatasetTriggers)
            throw Failure(Tr::tr("A dataset can have %n trigger(s) at most.", nullptr, MaxDatasetTriggers));

        forEachUse([&](std::size_t part, const TriggerTable::Row &row, const QString &word) {
            const qsizetype trigger = m_plan.triggers.indexOf(word);
            // "Still cannot do it again" gives one example, not the same one twice.
            if (trigger < 0 || (!m_uses.empty() && m_uses.back().part == part &&
                                m_uses.back().info.governor == row.governor))
                return;
            Corpus &corpus = m_corpora[m_parts[part].corpus.id];
            requireIntact(row.governor < corpus.size() && row.document < corpus.documentCount());
            const std::uint32_t form = corpus.idAt(Layer::Form, row.governor);
            const KeyTable &keys = corpus.keys();
            requireIntact(form < keys.keyOfForm.size() && keys.keyOfForm[form] < keys.keys.size());
            m_uses.push_back({.part = part,
                              .info = {corpus.id(), row.document, row.governor, row.begin, row.end, 0,
                                       std::uint8_t(trigger), true},
                              .key = keys.keyOfForm[form]});
            std::vector<int> &uses = m_governors[std::string(keys.keys[m_uses.back().key])].uses;
            uses.resize(triggerCount());
            ++uses[std::size_t(trigger)];
        });
        m_plan.uses = qint64(m_uses.size());
    }

    template <typename Visit>
    void forEachUse(const Visit &visit)
    {
        for (std::size_t part = 0; part < m_parts.size(); ++part) {
            const auto table = TriggerTable::of(m_workspace, m_parts[part].corpus);
            const auto leftOut = LeftOut::of(m_workspace, m_parts[part].corpus.id);
            for (const TriggerTable::Row &row : table->rows) {
                m_progress.throwIfCancelled();
                if (row.exclusion == Exclusion::None && m_parts[part].contains(row.document) &&
                    !leftOut->contains(row.begin))
                    visit(part, row, toQString(table->words[row.trigger]));
            }
        }
    }

    void splitDocuments()
    {
        for (const Scope::Part &part : m_parts) {
            std::vector<Split> &splits = m_splits.emplace_back();
            const auto documents = cachedDocuments(m_workspace, part.corpus.id);
            for (const DocumentInfo &document : *documents)
                splits.push_back(m_request.isSplit ? splitOfDocument(document.hash) : Split::Training);
            requireIntact(splits.size() == m_corpora[part.corpus.id].documentCount());
        }
        if (!m_request.isSplit)
            return;
        std::set<std::pair<std::size_t, std::uint32_t>> documents;
        for (const CandidateUse &use : m_uses)
            documents.emplace(use.part, use.info.document);
        if (documents.size() < 3)
            throw TooFewTriggers(
                Tr::tr("A dataset is split by document, so it needs triggers in at least three "
                       "documents. Add a long text as one file for each chapter."));
        // Among few documents, chance may leave a split empty. It then gets one from the fullest.
        std::array<std::vector<Split *>, 3> members;
        for (const auto &[part, document] : documents)
            members[std::size_t(m_splits[part][document])].push_back(&m_splits[part][document]);
        for (std::size_t split = 0; split < members.size(); ++split) {
            if (!members[split].empty())
                continue;
            auto &fullest =
                *std::ranges::max_element(members, {}, [](const auto &each) { return each.size(); });
            *fullest.back() = Split(split);
            members[split].push_back(fullest.back());
            fullest.pop_back();
        }
        for (CandidateUse &use : m_uses)
            use.info.split = m_splits[use.part][use.info.document];
    }

    /// The first uses that fill the request's quotas, times a \a margin.
    Selection select(bool (*isUsable)(const CandidateUse &), double margin) const
    {
        CountsBySplit supplies;
        supplies.fill(std::vector<std::size_t>(triggerCount()));
        for (const CandidateUse &use : m_uses)
            supplies[std::size_t(use.info.split)][use.info.trigger] += isUsable(use) ? 1 : 0;
        CountsBySplit quotas = splitQuotas(supplies, std::size_t(m_request.size) / 2, m_request.equalShares);

        Selection selection{.quotas = std::vector<std::size_t>(triggerCount())};
        for (const std::vector<std::size_t> &ofSplit : quotas)
            std::ranges::transform(ofSplit, selection.quotas, selection.quotas.begin(), std::plus());
        std::vector<std::size_t> &training = quotas[std::size_t(Split::Training)];
        std::vector<std::size_t> spare(triggerCount());
        std::ranges::transform(supplies[std::size_t(Split::Training)], training, spare.begin(), std::minus());
        std::ranges::transform(training, evenQuotas(spare, std::size_t(m_request.morePositives)),
                               training.begin(), std::plus());

        CountsBySplit taken;
        taken.fill(std::vector<std::size_t>(triggerCount()));
        for (std::size_t index = 0; index < m_uses.size(); ++index) {
            const ExampleInfo &info = m_uses[index].info;
            const auto quota = double(quotas[std::size_t(info.split)][info.trigger]);
            if (isUsable(m_uses[index]) &&
                double(taken[std::size_t(info.split)][info.trigger]++) < quota * margin + (margin - 1) * 50)
                selection.chosen.push_back(index);
        }
        return selection;
    }

    /// Nothing if the governor goes with the trigger, as "once" may in "once again".
    static std::optional<DeletionSite> slotOf(Corpus &corpus, const TriggerTable &table,
                                              const ExampleInfo &info)
    {
        const TextSpan span = corpus.sentenceSpan(info.governor);
        const Deletion deletion = deleteTriggers(corpus.sentenceAt(span.begin, Corpus::Detail::Forms),
                                                 storedOccurrences(table, span));
        if (!deletion.keeps(info.governor - span.begin) || info.triggerBegin < span.begin)
            return std::nullopt;
        const std::vector<Word> &words = deletion.sentence.words;
        const std::size_t after = deletion.indexOf(info.triggerBegin - span.begin);
        DeletionSite site{.offset = int(after) - int(deletion.indexOf(info.governor - span.begin)),
                          .trigger = info.trigger};
        for (std::size_t i = 0; i < site.shapes.size(); ++i) {
            const bool isInside = after + i >= 2 && after + i - 2 < words.size();
            site.shapes[i] = isInside ? tokenShape(words[after + i - 2].form) : EdgeShape;
        }
        return site;
    }

    void matchNegatives(std::size_t part)
    {
        const Resource &resource = m_parts[part].corpus;
        m_progress.beginStage(Tr::tr("Finding negatives in %1").arg(resource.name));
        Corpus &corpus = m_corpora[resource.id];
        const auto table = TriggerTable::of(m_workspace, resource);

        std::vector<CandidateUse *> drawn;
        for (CandidateUse &use : m_uses) {
            if (use.part == part && use.isDrawn)
                drawn.push_back(&use);
        }
        const Column inTextOrder =
            indicesBy(drawn.size(), [&](std::size_t index) { return drawn[index]->info.governor; });
        std::vector<std::optional<DeletionSite>> places(drawn.size());
        std::map<NegativePool::Group, std::size_t> demand;
        for (const std::size_t index : inTextOrder) {
            m_progress.throwIfCancelled();
            places[index] = slotOf(corpus, *table, drawn[index]->info);
            demand[{drawn[index]->key, drawn[index]->info.split}] += std::size_t(m_request.negatives);
        }

        NegativePool pool(corpus, m_parts[part], *table, m_splits[part], demand, m_random, m_progress);
        for (int round = 0; round < m_request.negatives; ++round) {
            for (std::size_t index = 0; index < drawn.size(); ++index) {
                m_progress.throwIfCancelled();
                CandidateUse &use = *drawn[index];
                if (!places[index] || (round > 0 && use.info.split != Split::Training))
                    continue;
                use.slotOffset = places[index]->offset;
                if (const std::optional<Position> negative =
                        pool.draw({use.key, use.info.split}, *places[index]))
                    use.negatives.push_back(*negative);
            }
        }
        countGovernors(part, pool);
    }

    void countGovernors(std::size_t part, const NegativePool &pool)
    {
        m_plan.tokens += pool.tokens();
        const StringList &keys = m_corpora[m_parts[part].corpus.id].keys().keys;
        for (std::uint32_t key = 0; key < keys.size(); ++key) {
            if (const auto counts = m_governors.find(keys[key]); counts != m_governors.end())
                counts->second.without += pool.occurrences(key);
        }
    }

    DatasetPlan finish(const Selection &selection)
    {
        // A trigger without a single example has no task.
        std::vector<std::size_t> kept;
        for (std::size_t trigger = 0; trigger < triggerCount(); ++trigger) {
            if (selection.quotas[trigger] > 0)
                kept.push_back(trigger);
        }
        if (kept.empty())
            throw TooFewTriggers(
                Tr::tr("These texts give no example of some trigger, as no governor of it also "
                       "stands without one. Add more text, or choose other triggers."));
        for (const std::size_t index : selection.chosen) {
            CandidateUse use = m_uses[index];
            const auto trigger = std::ranges::find(kept, use.info.trigger);
            if (trigger == kept.end())
                continue;
            use.info.trigger = std::uint8_t(trigger - kept.begin());
            m_plan.entries.push_back({use.info, use.slotOffset});
            for (const Position negative : use.negatives) {
                m_plan.entries.push_back({{.corpus = use.info.corpus,
                                           .document = m_corpora[use.info.corpus].documentAt(negative),
                                           .governor = negative,
                                           .trigger = use.info.trigger,
                                           .split = use.info.split},
                                          use.slotOffset});
            }
        }
        m_plan.unmatched = std::ranges::count_if(
            m_uses, [](const CandidateUse &use) { return use.isDrawn && use.negatives.empty(); });
        measureRates(selection.quotas, kept);
        const QStringList all = std::exchange(m_plan.triggers, {});
        for (const std::size_t trigger : kept)
            m_plan.triggers << all[qsizetype(trigger)];
        return std::move(m_plan);
    }

    void measureRates(const std::vector<std::size_t> &quotas, const std::vector<std::size_t> &kept)
    {
        std::vector<float> uses(triggerCount());
        for (const CandidateUse &use : m_uses)
            ++uses[use.info.trigger];
        m_plan.positives = qint64(std::reduce(quotas.begin(), quotas.end()));
        SamplingRates &rates = m_plan.rates;
        for (const std::size_t trigger : kept) {
            rates.mix.push_back(float(quotas[trigger]) / float(m_plan.positives));
            rates.ofTrigger.push_back(float(quotas[trigger]) / uses[trigger]);
            for (const auto &[word, counts] : m_governors) {
                if (std::reduce(counts.uses.begin(), counts.uses.end()) >= LeastUsesToList)
                    rates.ofGovernor[word].push_back(rates.ofTrigger.back() * float(counts.uses[trigger]) /
                                                     float(counts.without + 1));
            }
        }
    }

    Workspace &m_workspace;
    const DatasetRequest &m_request;
    const std::vector<Scope::Part> &m_parts;
    Progress &m_progress;
    Corpora m_corpora;
    std::mt19937 m_random;
    std::vector<CandidateUse> m_uses;
    /// By part and document.
    std::vector<std::vector<Split>> m_splits;
    std::unordered_map<std::string, GovernorCounts, StringHash, std::equal_to<>> m_governors;
    DatasetPlan m_plan;
};

} // namespace

DatasetPlan planDataset(Workspace &workspace, const DatasetRequest &request, Progress &progress)
{
    return DatasetPlanner(workspace, request, progress).plan();
}

std::vector<Occurrence> storedOccurrences(const TriggerTable &table, const TextSpan &sentence)
{
    std::vector<Occurrence> occurrences;
    for (auto row = std::ranges::lower_bound(table.rows, sentence.begin, {}, &TriggerTable::Row::begin);
         row != table.rows.end() && row->end <= sentence.end; ++row) {
        if (row->exclusion == Exclusion::None && row->begin < row->end)
            occurrences.push_back({.first = row->begin - sentence.begin, .last = row->end - sentence.begin});
    }
    return occurrences;
}

} // namespace semascope::presupposition
