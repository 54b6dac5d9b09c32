#include "quantitiescard.h"

#include "barsmark.h"
#include "doqstore.h"
#include "estimateevidence.h"
#include "excerpts.h"
#include "observationevidence.h"
#include "session.h"
#include "valueaxis.h"
#include "wordfrequency.h"

#include <QVBoxLayout>

namespace semascope::word {

using quantities::Distribution;
using quantities::UnitSystem;

struct QuantitiesCard::Shown
{
    int side = 0;
    Distribution distribution;
    /// If it is one.
    std::optional<profile::QuantityEstimate> estimate;
};

Place QuantitiesCard::fullView() const
{
    return m_fullView.value_or(placeIn("quantities", {place().word()}));
}

void QuantitiesCard::refresh()
{
    m_fullView.reset();
    if ((session().resources(CorpusKind) + session().resources(ExcerptsKind) +
         session().resources(quantities::DoqKind))
            .isEmpty()) {
        fill([this] { addMissing(tr("Add texts or a table to see how large, heavy or fast it is.")); });
        return;
    }
    loadEach(
        [](Workspace &workspace, const QString &scope, const QString &word, Progress &progress) {
            return profile::WordQuantities::of(workspace, scope,
                                               profile::headwordOf(workspace, word, progress), progress);
        },
        [this](const std::vector<profile::WordQuantities> &found) { addWords(found); });
}

void QuantitiesCard::addWords(const std::vector<profile::WordQuantities> &found)
{
    std::vector<std::vector<Shown>> byDimension;
    const auto add = [&byDimension](Shown shown) {
        const auto same = std::ranges::find_if(byDimension, [&shown](const std::vector<Shown> &series) {
            return series.front().distribution.unit() == shown.distribution.unit() &&
                   series.front().distribution.dimension == shown.distribution.dimension;
        });
        (same == byDimension.end() ? byDimension.emplace_back() : *same).push_back(std::move(shown));
    };
    QStringList restsOn;
    for (int side = 0; const profile::WordQuantities &quantities : found) {
        for (const Distribution &distribution : quantities.measured)
            add({side, distribution});
        for (const profile::QuantityEstimate &estimate : quantities.estimated)
            add({side, estimate.distribution, estimate});
        if (!quantities.estimated.empty())
            restsOn << tr("Nothing is measured for “%1”. These are estimates from %2 and others.")
                           .arg(words().at(side), quantities.estimated.front().mainWords(3).join(", "));
        ++side;
    }
    if (byDimension.empty()) {
        addRemark(body(), tr("No measurements."));
        return;
    }

    const std::size_t room = found.size() == 1 ? 3 : 2;
    std::ranges::stable_sort(byDimension, std::greater(),
                             [](const std::vector<Shown> &series) { return series.size(); });
    for (const std::vector<Shown> &series : std::span(byDimension).first(std::min(room, byDimension.size())))
        addDimension(series);
    if (byDimension.size() > room)
        setNote(tr("%n more dimension(s)", nullptr, int(byDimension.size() - room)));
    for (const QString &remark : std::as_const(restsOn))
        addRemark(body(), remark);
}

void QuantitiesCard::addDimension(const std::vector<Shown> &series)
{
    const Distribution &first = series.front().distribution;
    const quantities::ValueFormat format(first, UnitSystem::Metric);
    std::vector<double> values;
    std::vector<Distribution> measured;
    for (const Shown &shown : series) {
        values.insert(values.end(), shown.distribution.values.begin(), shown.distribution.values.end());
        if (!shown.estimate)
            measured.push_back(shown.distribution);
    }
    const quantities::ValueAxis axis(format, true, values, true);

    const QString dimension = titleOf(first.dimension);
    BarsMark::Picture picture{.title = measured.empty() ? tr("%1, estimated").arg(dimension) : dimension,
                              .low = format.text(axis.valueAt(axis.edges().front())),
                              .high = format.text(axis.valueAt(axis.edges().back()))};
    if (series.size() == 1 && first.count > 0)
        picture.title = tr("%1 (%L2)").arg(dimension).arg(*first.count);
    QStringList descriptions;
    for (const Shown &shown : series) {
        const QString median = format.text(shown.distribution.median());
        picture.series << BarsMark::Series{axis.countBins(shown.distribution.values), shown.side,
                                           shown.estimate.has_value(),
                                           shown.estimate ? tr("≈ %1").arg(median) : median};
        descriptions << (shown.estimate
                             ? tr("%1: %2 estimated at %3").arg(shown.distribution.word, dimension, median)
                             : tr("%1: median %2 %3; %4")
                                   .arg(shown.distribution.word, dimension, median,
                                        supportText(shown.distribution)));
    }

    const auto shared = std::make_shared<const std::vector<Distribution>>(std::move(measured));
    if (std::ranges::all_of(*shared, [](const Distribution &each) { return each.table.isEmpty(); })) {
        picture.describeBar = [axis](int bar) {
            return axis.rangeText(axis.edges()[bar], axis.edges()[bar + 1]);
        };
        picture.evidenceOfBar = [axis, shared, describe = picture.describeBar](int bar) -> ItemSource {
            return [axis, shared, bar, title = describe(bar)](Workspace &, Progress &) {
                std::vector<Distribution> parts;
                for (const Distribution &whole : *shared)
                    parts.push_back(whole.subset(whole.name, [&](const quantities::Observation &each) {
                        return axis.liesBetween(each.value, axis.edges()[bar], axis.edges()[bar + 1]);
                    }));
                return evidenceOf(title, parts, UnitSystem::Metric);
            };
        };
    }

    const Place full =
        placeIn("quantities", {first.word, nameOf(first.dimension)})
            .withOption("versus", series.size() > 1 ? series.back().distribution.word : QString());
    const ItemSource evidence = [shared, full, estimate = series.front().estimate,
                                 title = tr("%1: %2").arg(first.word, dimension)](Workspace &, Progress &) {
        return shared->empty() ? quantities::evidenceOfEstimate(*estimate, full, UnitSystem::Metric)
                               : evidenceOf(title, *shared, UnitSystem::Metric);
    };
    auto *mark =
        new BarsMark(nameOf(first.dimension) + ':' + first.word, descriptions.join('\n'), evidence, picture);
    mark->setLink(full, tr("Open the Distribution"));
    body()->addWidget(mark);
    m_fullView = m_fullView.value_or(full);
}

} // namespace semascope::word
