#include "trend.h"

#include "parallelwork.h"
#include "resampling.h"
#include "shuffling.h"
#include "unicode.h"

#include <QDate>
#include <QHash>

#include <cmath>
#include <random>

namespace semascope {
namespace {

/// A number as it is, and a date as a year with a fraction in which all months are equally long.
std::optional<double> placeOnAxis(const QString &value)
{
    if (const std::optional<double> number = parseNumber(value.toStdString()))
        return number;
    const QDate date = QDate::fromString((value + "-01").left(10), Qt::ISODate);
    if (!date.isValid())
        return std::nullopt;
    return date.year() + (date.month() - 1 + (date.day() - 0.5) / date.daysInMonth()) / 12;
}

constexpr double Month = 1.0 / 12;

double binWidth(double range, bool hasDates, bool hasFractions)
{
    constexpr double MostBins = 16;
    if (hasDates && range < 3)
        return Month;
    const double rough = std::max(range / MostBins, hasFractions && !hasDates ? 1e-6 : 1);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= rough)
            return factor * power;
    }
    return 10 * power;
}

QString binLabel(qint64 bin, double width, bool hasFractions)
{
    if (width == Month)
        return QDate(int(bin / 12), int(bin % 12) + 1, 1).toString("yyyy-MM");
    const double first = double(bin) * width;
    const double last = first + width - (hasFractions ? 0 : 1);
    return last == first ? QString::number(first, 'g', 12)
                         : QString::number(first, 'g', 12) + u'–' + QString::number(last, 'g', 12);
}

std::vector<Trend::Group> binned(const std::vector<Trend::Member> &members, bool hasDates)
{
    const auto [low, high] = std::ranges::minmax(members, {}, &Trend::Member::x);
    const bool hasFractions = !hasDates && std::ranges::any_of(members, [](const Trend::Member &member) {
        return member.x != std::floor(member.x);
    });
    const double width = binWidth(high.x - low.x, hasDates, hasFractions);
    std::map<qint64, std::vector<Trend::Member>> bins;
    for (const Trend::Member &member : members)
        bins[qint64(std::floor(member.x / width + 1e-9))].push_back(member);

    // A year given as a whole number stands in the middle of its own stretch.
    const double shift = hasDates || hasFractions ? 0 : 0.5;
    std::vector<Trend::Group> groups;
    groups.reserve(bins.size());
    for (auto &[bin, inBin] : bins)
        groups.push_back({binLabel(bin, width, hasFractions), double(bin) * width - shift,
                          double(bin + 1) * width - shift, std::move(inBin)});
    return groups;
}

/// The category with the most documents first, and its documents side by side.
std::vector<Trend::Group> categorised(const QMap<QString, std::vector<Trend::Member>> &categories)
{
    std::vector<Trend::Group> groups;
    for (const auto &[label, members] : categories.asKeyValueRange())
        groups.push_back({.label = label, .members = members});
    std::ranges::stable_sort(groups, std::greater(),
                             [](const Trend::Group &group) { return group.members.size(); });
    double from = 0;
    for (Trend::Group &group : groups) {
        group.from = from + 0.1;
        group.to = from + 0.9;
        for (std::size_t index = 0; index < group.members.size(); ++index)
            group.members[index].x = from + 0.2 + 0.6 * (double(index) + 0.5) / double(group.members.size());
        ++from;
    }
    return groups;
}

constexpr std::size_t MostBundles = 500;

/// Resampling random bundles of documents gives the interval that resampling the documents would, in a time
/// that does not grow with their number.
std::vector<std::pair<qint64, qint64>> bundled(std::vector<std::pair<qint64, qint64>> hitsAndWords)
{
    if (hitsAndWords.size() <= MostBundles)
        return hitsAndWords;
    std::mt19937 random(1);
    shuffleReproducibly(hitsAndWords, random);
    std::vector<std::pair<qint64, qint64>> bundles(MostBundles);
    for (std::size_t index = 0; index < hitsAndWords.size(); ++index) {
        bundles[index % MostBundles].first += hitsAndWords[index].first;
        bundles[index % MostBundles].second += hitsAndWords[index].second;
    }
    return bundles;
}

std::pair<double, double> resampledInterval(const std::vector<std::pair<qint64, qint64>> &hitsAndWords,
                                            Progress &progress)
{
    constexpr int Resamples = 1000;
    // Every group uses the same numbers, and drawing them is most of the work.
    static const Column draws = [] {
        Column numbers(Resamples * MostBundles);
        std::ranges::generate(numbers, std::mt19937(1));
        return numbers;
    }();
    auto next = draws.begin();
    return bootstrapInterval(Resamples, [&] {
        progress.throwIfCancelled();
        qint64 hits = 0;
        qint64 words = 0;
        for (std::size_t draw = 0; draw < hitsAndWords.size(); ++draw) {
            const auto &drawn = hitsAndWords[std::uint64_t(*next++) * hitsAndWords.size() >> 32];
            hits += drawn.first;
            words += drawn.second;
        }
        return perMillion(hits, words);
    });
}

} // namespace

Trend Trend::make(const std::vector<DocumentHits> &documents, const QString &field, Progress &progress)
{
    QMap<QString, std::vector<Member>> categories;
    QHash<QString, std::optional<double>> places;
    std::vector<Member> onAxis;
    std::size_t withValue = 0;
    bool hasDates = false;
    for (std::size_t index = 0; index < documents.size(); ++index) {
        const QString value = documents[index].field(field).trimmed();
        if (value.isEmpty())
            continue;
        ++withValue;
        std::vector<Member> &category = categories[value];
        if (category.empty())
            places.insert(value, placeOnAxis(value));
        category.push_back({index});
        if (const std::optional<double> x = places.value(value); x && std::abs(*x) < 1e12) {
            onAxis.push_back({index, *x});
            hasDates = hasDates || !parseNumber(value.toStdString());
        }
    }

    // A few entries such as "unknown" among years do not make the years categories.
    Trend trend{.isContinuous = categories.size() > 2 && onAxis.size() * 10 >= withValue * 8};
    trend.groups = trend.isContinuous ? binned(onAxis, hasDates) : categorised(categories);
    trend.leftOut = qint64(documents.size() - (trend.isContinuous ? onAxis.size() : withValue));
    inParallel(trend.groups.size(), [&](std::size_t index) {
        Group &group = trend.groups[index];
        std::vector<std::pair<qint64, qint64>> hitsAndWords;
        for (const Member &member : group.members) {
            const DocumentHits &document = documents[member.document];
            hitsAndWords.emplace_back(document.hitCount, document.words);
            group.hits += qint64(document.hitCount);
            group.words += document.words;
        }
        if (group.members.size() > 1)
            group.interval = resampledInterval(bundled(std::move(hitsAndWords)), progress);
    });
    return trend;
}

} // namespace semascope
