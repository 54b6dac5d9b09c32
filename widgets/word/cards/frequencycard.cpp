#include "frequencycard.h"

#include "barsmark.h"
#include "hitevidence.h"
#include "session.h"
#include "textlabels.h"

#include <QVBoxLayout>

namespace semascope::word {
namespace {

QString rateText(double perMillion)
{
    return QLocale().toString(perMillion, 'f', perMillion < 1 ? 2 : perMillion < 100 ? 1 : 0);
}

} // namespace

Place FrequencyCard::fullView() const
{
    return placeIn("concordance", {place().word()});
}

void FrequencyCard::refresh()
{
    if (session().resources(CorpusKind).isEmpty()) {
        fill([this] { addMissing(tr("Add texts to see how often and where it occurs.")); });
        return;
    }
    loadEach(
        [](Workspace &workspace, const QString &scope, const QString &word, Progress &progress) {
            return profile::WordFrequency::of(workspace, Scope::named(workspace, scope), word, progress);
        },
        [this](const std::vector<profile::WordFrequency> &found) {
            for (int side = 0; const profile::WordFrequency &frequency : found)
                addWord(side++, frequency);
            if (found.size() == 1)
                addCorpora(found.front());
        });
}

void FrequencyCard::addWord(int side, const profile::WordFrequency &frequency)
{
    const QString word = words().at(side);
    const std::shared_ptr<const Hits> hits = frequency.hits;
    if (hits->empty()) {
        addRemark(body(), tr("“%1” does not occur in these texts.").arg(word));
        return;
    }
    const QString times = timesText(std::ssize(*hits), frequency.documents);
    const QString spread =
        tr("%1 per million words; dispersion (DP) %2")
            .arg(rateText(frequency.perMillion), locale().toString(frequency.dispersion, 'f', 2));

    BarsMark::Picture picture{.series = {{.colour = side}}};
    for (int index = 0; const profile::WordFrequency::Slice &slice : frequency.slices) {
        picture.series.first().counts.push_back(int(slice.count));
        if (index > 0 && slice.corpus != frequency.slices[std::size_t(index) - 1].corpus)
            picture.divisions << index;
        ++index;
    }
    const auto partName = [slices = frequency.slices, corpora = frequency.corpora](int bar) {
        return tr("Part %1 of %2, around %3")
            .arg(bar + 1)
            .arg(slices.size())
            .arg(corpora[slices[std::size_t(bar)].corpus].name);
    };
    picture.describeBar = [partName, slices = frequency.slices](int bar) {
        return tr("%1: %2").arg(partName(bar), timesText(qint64(slices[std::size_t(bar)].count), 0));
    };
    picture.evidenceOfBar = [partName, hits, slices = frequency.slices](int bar) {
        return evidenceOfHits(partName(bar), hits, slices[std::size_t(bar)].first,
                              slices[std::size_t(bar)].count);
    };

    auto *strip = new BarsMark(
        "hits:" + word,
        tr("Where “%1” occurs, from the first text to the last: %2; %3. DP is 0 for an even spread, and near 1 for a word of few documents.")
            .arg(word, times, spread),
        evidenceOfHits(word, hits, 0, hits->size()), picture);
    strip->setLink(placeIn("concordance", {word}).withOption("tab", "dispersion"), tr("Open the Dispersion"));
    strip->addLink(placeIn("concordance", {word}), tr("Open the Concordance"));
    auto *headline =
        new TextLabel(TextLabel::Style::Body, words().size() > 1 ? tr("%1: %2").arg(word, times) : times);
    headline->setObjectName("frequency");
    body()->addWidget(headline);
    body()->addWidget(strip);
    addRemark(body(), spread);
}

void FrequencyCard::addCorpora(const profile::WordFrequency &frequency)
{
    // A rate that rests on fewer hits says little.
    constexpr qint64 EnoughHits = 5;
    const profile::WordFrequency::InCorpus *densest = nullptr;
    std::size_t first = 0;
    for (std::size_t before = 0; const profile::WordFrequency::InCorpus &corpus : frequency.corpora) {
        if (corpus.hits >= EnoughHits && (!densest || corpus.perMillion > densest->perMillion)) {
            densest = &corpus;
            first = before;
        }
        before += std::size_t(corpus.hits);
    }
    if (!densest || frequency.corpora.size() == 1)
        return;
    const QString description =
        tr("%1: %2 per million words").arg(densest->name, rateText(densest->perMillion));
    auto *chip = new WordChip("corpus:" + place().word(), densest->name, description,
                              evidenceOfHits(description, frequency.hits, first, std::size_t(densest->hits)));
    chip->setFigure(rateText(densest->perMillion));
    chip->setLink(place().withOption("in", densest->name), tr("Look Only There"));
    addChipRow(body(), tr("densest in"))->addWidget(chip);
}

} // namespace semascope::word
