#include "peaks.h"

#include "unicode.h"

#include <cmath>
#include <numeric>
#include <set>

namespace semascope::quantities {
namespace {

/// The values at which a Gaussian kernel density has a clear valley between two humps.
std::vector<double> findValleys(const std::vector<double> &values)
{
    constexpr int Steps = 200;
    constexpr double Depth = 0.75;
    const double low = percentile(values, 0.01);
    const double step = (percentile(values, 0.99) - low) / Steps;
    // Silverman's rule, but no finer than round numbers allow.
    const double spread = std::min((percentile(values, 0.75) - percentile(values, 0.25)) / 1.34,
                                   summarise(values, Dimension::Length).deviation);
    const double bandwidth = std::max(0.9 * spread * std::pow(double(values.size()), -0.2), 6 * step);
    if (step <= 0)
        return {};

    std::vector<double> density(Steps + 1);
    // The values are sorted, and mostly the same few round numbers.
    for (auto value = values.begin(); value != values.end();) {
        const auto next = std::upper_bound(value, values.end(), *value);
        for (int at = 0; at <= Steps; ++at)
            density[at] +=
                double(next - value) * std::exp(-0.5 * std::pow((low + at * step - *value) / bandwidth, 2));
        value = next;
    }
    std::vector<double> valleys;
    for (int at = 1, summit = 0, valley = 0; at <= Steps; ++at) {
        if (density[valley] < Depth * std::min(density[summit], density[at])) {
            valleys.push_back(low + valley * step);
            summit = valley = at;
        } else if (density[at] > density[summit]) {
            summit = valley = at;
        } else if (density[at] < density[valley]) {
            valley = at;
        }
    }
    return valleys;
}

/// For each word, in how many documents it stands by a measurement of each peak.
QHash<QString, QList<int>> countWordsByPeak(const QuantityIndex &index, const Distribution &distribution,
                                            const std::vector<Peak> &peaks)
{
    QHash<std::pair<ResourceId, Position>, int> peakAt;
    for (int number = 0; number < std::ssize(peaks); ++number) {
        for (std::size_t at = peaks[number].first; at < peaks[number].end; ++at)
            peakAt.insert(
                {distribution.observations[at].span.corpus, distribution.observations[at].span.begin},
                number);
    }
    QHash<QString, QList<int>> counts;
    for (const auto &[scope, findings] : index.parts(Tier::Windows)) {
        std::vector<int> peakOf;
        peakOf.reserve(findings->records.size());
        for (const MeasurementRecord &record : findings->records)
            peakOf.push_back(peakAt.value({scope.corpus.id, record.position}, -1));
        std::set<std::tuple<std::uint32_t, std::uint32_t, int>> seen;
        for (const Mention &mention : findings->mentions) {
            const int peak = peakOf[mention.record];
            if (peak < 0 ||
                !seen.emplace(mention.term, findings->records[mention.record].document, peak).second)
                continue;
            QList<int> &byPeak = counts[toQString(findings->names[mention.term])];
            byPeak.resize(std::ssize(peaks));
            ++byPeak[peak];
        }
    }
    return counts;
}

void namePeaks(const QuantityIndex &index, const Distribution &distribution, std::vector<Peak> &peaks)
{
    constexpr int WordsPerPeak = 3;
    const QHash<QString, QList<int>> counts = countWordsByPeak(index, distribution, peaks);
    for (int number = 0; number < std::ssize(peaks); ++number) {
        const double share =
            double(peaks[number].end - peaks[number].first) / double(distribution.values.size());
        std::vector<std::pair<double, QString>> ranked;
        for (const auto &[word, byPeak] : counts.asKeyValueRange()) {
            // How far the word's count in the peak exceeds the binomial expectation.
            const double total = std::reduce(byPeak.begin(), byPeak.end());
            const double excess =
                (byPeak[number] - total * share) / std::sqrt((total + 2) * share * (1 - share));
            if (excess > 0 && word != distribution.word && word.size() > 2)
                ranked.emplace_back(-excess, word);
        }
        std::ranges::sort(ranked);
        QStringList &words = peaks[number].words;
        for (const auto &[excess, word] : ranked) {
            const auto overlaps = [&word = word](const QString &other) {
                return other.contains(word) || word.contains(other);
            };
            if (words.size() < WordsPerPeak && std::ranges::none_of(words, overlaps))
                words << word;
        }
    }
}

} // namespace

std::vector<Peak> findPeaks(const QuantityIndex &index, const Distribution &distribution)
{
    const std::size_t size = distribution.observations.size();
    const std::size_t smallest = std::max<std::size_t>(4, size / 12);
    if (size < 2 * smallest)
        return {};
    std::vector<double> scaled = distribution.values;
    if (isLogarithmic(distribution.dimension)) {
        const auto positive = std::ranges::upper_bound(scaled, 0.0);
        const double least = positive == scaled.end() ? 1 : *positive;
        for (double &value : scaled)
            value = std::log(std::max(value, least));
    }

    std::vector<Peak> peaks{{0, size}};
    for (const double valley : findValleys(scaled)) {
        const auto cut = std::size_t(std::ranges::lower_bound(scaled, valley) - scaled.begin());
        if (cut >= peaks.back().first + smallest && size - cut >= smallest) {
            peaks.back().end = cut;
            peaks.push_back({cut, size});
        }
    }
    if (peaks.size() < 2)
        return {};
    for (Peak &peak : peaks)
        peak.median = summarise(std::span(distribution.values).subspan(peak.first, peak.end - peak.first),
                                distribution.dimension)
                          .median();
    namePeaks(index, distribution, peaks);
    return peaks;
}

} // namespace semascope::quantities
