#include "sample.h"

#include "translate.h"

#include <QHash>

#include <random>
#include <span>

namespace semascope {
namespace {

/// Gives the numbers below a count in a random order, in memory for those given only. It avoids the standard
/// distributions, whose results differ between libraries.
class LazyShuffle
{
public:
    LazyShuffle(qint64 count, std::mt19937_64 &random) : m_count(count), m_random(random) {}

    qint64 next()
    {
        const qint64 chosen = m_given + qint64(m_random() % quint64(m_count - m_given));
        const qint64 number = m_moved.value(chosen, chosen);
        m_moved.insert(chosen, m_moved.value(m_given, m_given));
        ++m_given;
        return number;
    }

private:
    qint64 m_count;
    qint64 m_given = 0;
    std::mt19937_64 &m_random;
    QHash<qint64, qint64> m_moved;
};

struct Stratum
{
    QString name;
    qint64 size = 0;
    /// Empty where the stratum is the whole population.
    std::vector<qint64> members;
    qint64 quota = 0;
};

/// The largest first. Each must get an item, so those beyond \a mostStrata are pooled.
std::vector<Stratum> findStrata(const Population &population, int mostStrata, Progress &progress)
{
    QHash<QString, std::vector<qint64>> members;
    const QString nameless = Tr::tr("(none)");
    for (qint64 index = 0; index < population.count; ++index) {
        progress.throwIfCancelled();
        const QString name = population.stratumAt(index);
        members[name.isEmpty() ? nameless : name].push_back(index);
    }
    std::vector<Stratum> strata;
    for (auto &&[name, indices] : members.asKeyValueRange())
        strata.push_back({name, std::ssize(indices), std::move(indices)});
    std::ranges::sort(strata, [](const Stratum &left, const Stratum &right) {
        return std::tie(right.size, left.name) < std::tie(left.size, right.name);
    });

    if (std::ssize(strata) > mostStrata) {
        const auto rest = std::span(strata).subspan(mostStrata - 1);
        Stratum pooled{Tr::tr("(%Ln other(s))", nullptr, int(rest.size()))};
        for (const Stratum &stratum : rest)
            pooled.members.insert(pooled.members.end(), stratum.members.begin(), stratum.members.end());
        pooled.size = std::ssize(pooled.members);
        strata.resize(mostStrata - 1);
        strata.push_back(std::move(pooled));
    }
    return strata;
}

/// One item for each stratum, and then one at a time to whichever has the best claim, as Sainte-Laguë's
/// method gives out seats.
void allocate(std::vector<Stratum> &strata, qint64 size, SampleDesign::Allocation allocation)
{
    const auto claim = [allocation](const Stratum &stratum) {
        if (stratum.quota == stratum.size)
            return 0.0;
        const double weight = allocation == SampleDesign::Allocation::Equal ? 1 : double(stratum.size);
        return weight / double(2 * stratum.quota + 1);
    };
    for (Stratum &stratum : strata)
        stratum.quota = 1;
    for (qint64 given = std::ssize(strata); given < size; ++given)
        ++std::ranges::max_element(strata, {}, claim)->quota;
}

} // namespace

Sample drawSample(const Population &population, const SampleDesign &design, Progress &progress)
{
    constexpr int MostStrata = 30;
    if (design.size < 1 || design.size > LargestSample)
        throw Failure(Tr::tr("A sample holds from 1 to %L1 items.").arg(LargestSample));
    if (population.count == 0)
        throw Failure(Tr::tr("There are no items to draw a sample from."));

    const qint64 size = std::min<qint64>(design.size, population.count);
    std::vector<Stratum> strata = design.stratifiedBy.isEmpty()
                                      ? std::vector{Stratum{{}, population.count}}
                                      : findStrata(population, std::min(MostStrata, int(size)), progress);
    allocate(strata, size, design.allocation);

    Sample sample{.design = design};
    std::mt19937_64 random(design.seed);
    QList<Sample::Item> drawn;
    for (const Stratum &stratum : strata) {
        sample.strata[stratum.name] += stratum.size;
        LazyShuffle shuffle(stratum.size, random);
        for (qint64 taken = 0; taken < stratum.quota; ++taken) {
            progress.report(drawn.size(), size);
            const qint64 member = shuffle.next();
            drawn << Sample::Item{
                population.cardAt(stratum.members.empty() ? member : stratum.members[member]), stratum.name};
        }
    }
    // A simple sample is in a random order already, and so begins with any smaller one of the same seed.
    LazyShuffle order(size, random);
    for (qint64 place = 0; place < size; ++place)
        sample.items << drawn[strata.size() > 1 ? order.next() : place];
    return sample;
}

} // namespace semascope
