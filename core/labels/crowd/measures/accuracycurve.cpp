#include "accuracycurve.h"

#include <QRandomGenerator>

#include <algorithm>
#include <bit>
#include <limits>

namespace semascope::crowd {
namespace {

qint64 subsetCount(int size, int chosen)
{
    qint64 count = 1;
    for (int step = 1; step <= chosen; ++step)
        count = count * (size - chosen + step) / step;
    return count;
}

class CurveMaker
{
public:
    CurveMaker(const Judgements &judgements, const CombineSettings &settings, Progress &progress)
        : m_all(judgements), m_settings(settings), m_progress(progress), m_subset(judgements),
          m_heldOut(judgements), m_hasGold(judgements.goldCount() > 0)
    {
        std::vector<int> sizes;
        for (std::uint32_t item = 0; item < m_all.itemCount(); ++item) {
            if (canBeScored(item))
                sizes.push_back(int(m_all.of(item).size()));
        }
        if (sizes.empty())
            return;
        std::ranges::sort(sizes);
        m_usualSize = std::min(sizes[sizes.size() / 2], AccuracyCurve::MostAnnotators);
        m_items = int(sizes.end() - std::ranges::lower_bound(sizes, m_usualSize));
        m_heldOutSize = m_hasGold ? 0 : m_usualSize / 2;
        m_isEven = std::ranges::count(sizes, m_usualSize) == m_items;
    }

    int items() const { return m_items; }
    int mostAnnotators() const { return m_usualSize - m_heldOutSize; }

    AccuracyCurve::Point point(Method method, int annotators)
    {
        // A vote is cheap enough to try every subset of ten; a model is fitted anew for each.
        const qint64 budget = method == Method::Majority ? 2'500'000 : 100'000;
        const qint64 affordable =
            std::clamp<qint64>(budget / std::ssize(m_all.list), 1, method == Method::Majority ? 252 : 20);
        const qint64 possible = subsetCount(m_usualSize, annotators);
        AccuracyCurve::Point point{.method = method,
                                   .annotators = annotators,
                                   .low = 1,
                                   .high = -1,
                                   .isExhaustive = m_hasGold && m_isEven && possible <= affordable,
                                   .misses = std::vector<float>(m_all.itemCount())};
        point.subsets = int(point.isExhaustive ? possible : affordable);
        m_settings.method = method;
        m_random.seed(m_settings.seed + quint32(annotators));

        std::uint32_t mask = 0;
        for (int subset = 0; subset < point.subsets; ++subset) {
            while (point.isExhaustive && std::popcount(++mask) != annotators) {
            }
            draw(annotators, mask);
            const Score result = score(m_subset, combine(m_subset, m_settings, m_progress), reference());
            point.value += result.value / point.subsets;
            point.low = std::min(point.low, result.value);
            point.high = std::max(point.high, result.value);
            for (std::size_t item = 0; item < point.misses.size(); ++item)
                point.misses[item] += float(result.misses[item] / point.subsets);
        }
        return point;
    }

private:
    bool canBeScored(std::uint32_t item) const
    {
        return m_hasGold ? m_all.gold[item] != NoLabel && !m_all.of(item).empty() : m_all.of(item).size() > 1;
    }

    /// Takes from each item the judgements at the places of \a mask, or with no mask at random.
    void draw(int annotators, std::uint32_t mask)
    {
        std::vector<Judgement> chosen;
        std::vector<Judgement> heldOut;
        std::vector<Judgement> own;
        for (std::uint32_t item = 0; item < m_all.itemCount(); ++item) {
            own.assign(m_all.of(item).begin(), m_all.of(item).end());
            const int size = int(own.size());
            if (mask != 0 && size == m_usualSize) {
                // Turned by the item's number, or a subset would be the same few people throughout.
                for (int place = 0; place < size; ++place) {
                    if ((mask >> place & 1U) != 0)
                        chosen.push_back(own[(place + item) % own.size()]);
                }
                continue;
            }
            const int wanted = std::min(size, annotators + (size >= m_usualSize ? m_heldOutSize : 0));
            for (int place = 0; place < wanted; ++place) {
                std::swap(own[place], own[m_random.bounded(place, size)]);
                (place < annotators ? chosen : heldOut).push_back(own[place]);
            }
        }
        m_subset.setList(std::move(chosen));
        m_heldOut.setList(std::move(heldOut));
    }

    Combination reference()
    {
        Combination result = m_hasGold ? goldOf(m_all) : combine(m_heldOut, {Method::Majority}, m_progress);
        Votes votes;
        for (std::uint32_t item = 0; item < m_all.itemCount(); ++item) {
            const bool isTooSmall = std::ssize(m_all.of(item)) < m_usualSize;
            if (m_all.isNumeric()) {
                if (isTooSmall)
                    result.numbers[item] = std::numeric_limits<double>::quiet_NaN();
                continue;
            }
            votes.count(m_heldOut.of(item));
            if (isTooSmall || votes.leaders() > 1)
                result.labels[item] = NoLabel;
        }
        return result;
    }

    const Judgements &m_all;
    CombineSettings m_settings;
    Progress &m_progress;
    Judgements m_subset;
    Judgements m_heldOut;
    QRandomGenerator m_random;
    bool m_hasGold;
    /// Whether all the items that are scored have the usual number of judgements.
    bool m_isEven = false;
    int m_usualSize = 0;
    int m_heldOutSize = 0;
    int m_items = 0;
};

} // namespace

AccuracyCurve AccuracyCurve::of(const Judgements &judgements, const QList<Method> &methods,
                                const CombineSettings &settings, Progress &progress)
{
    progress.beginStage(Tr::tr("Combining subsets of the annotators"));
    CurveMaker maker(judgements, settings, progress);
    AccuracyCurve curve{judgements.goldCount() > 0, maker.items(), {}};
    for (const Method method : methods) {
        for (int annotators = 1; annotators <= maker.mostAnnotators(); ++annotators) {
            progress.report(std::ssize(curve.points), methods.size() * maker.mostAnnotators());
            curve.points.push_back(maker.point(method, annotators));
        }
    }
    return curve;
}

} // namespace semascope::crowd
