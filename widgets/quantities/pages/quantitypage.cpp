#include "quantitypage.h"

#include "comparison.h"
#include "comparisonevidence.h"
#include "filedialogs.h"
#include "observationevidence.h"
#include "textlabels.h"

namespace semascope::quantities {

QuantityPage::QuantityPage(Session &session)
    : m_caption(new TextLabel), m_loader(session), m_evidenceLoader(session)
{
    m_caption->setObjectName("caption");
    connect(&m_loader, &Loader::failed, this, [this](const QString &error) {
        clear();
        m_caption->setText(error);
    });
}

void QuantityPage::present(const Place &place, std::shared_ptr<const Distribution> distribution,
                           bool isNewPlace)
{
    m_place = place;
    m_distribution = std::move(distribution);
    if (isNewPlace) {
        m_lacksEvidence = true;
        m_evidenceLoader.cancel();
    }
    refresh();
}

ItemSource QuantityPage::reviewItems() const
{
    if (!m_distribution)
        return {};
    return [word = m_distribution, system = system()](Workspace &, Progress &) {
        // With those marked wrong and in the order of the text, or labelling would change what a seed draws.
        Distribution all{
            .word = word->word, .dimension = word->dimension, .observations = word->observations};
        std::ranges::copy(word->remainder.markedWrong, std::back_inserter(all.observations));
        std::ranges::sort(all.observations, {}, &Observation::span);
        return evidenceOf(tr("Measurements of “%1”: %2").arg(word->word, titleOf(word->dimension)), {all},
                          system);
    };
}

UnitSystem QuantityPage::system() const
{
    return m_place.option("units").toLower() == "imperial" ? UnitSystem::Imperial : UnitSystem::Metric;
}

void QuantityPage::openWord(const QString &word, Dimension dimension)
{
    emit placeRequested(m_place.withPath({word, nameOf(dimension)}).withOption("page", {}));
}

void QuantityPage::showEvidence(const EvidenceList &evidence)
{
    m_evidenceLoader.cancel();
    m_lacksEvidence = false;
    emit evidenceChosen(evidence);
}

void QuantityPage::showEvidenceOfWords(const QStringList &words, Dimension dimension,
                                       const QMap<QString, QString> &overrides)
{
    QMap<QString, QString> options = m_place.options;
    options.insert(overrides);
    m_evidenceLoader.load(
        [words, dimension, options, system = system()](Workspace &workspace, Progress &) {
            const QuantityIndex index(workspace, options);
            std::vector<Distribution> distributions;
            for (const QString &word : words)
                distributions.push_back(index.distribution(word, dimension));
            QList<Evidence> comparisons;
            if (words.size() == 2) {
                const auto [first, second] = comparable(index, words[0], words[1], dimension);
                comparisons << evidenceOfComparison(first, second);
            }
            return afterComparisons(
                comparisons,
                evidenceOf(tr("%1: %2").arg(words.join(", "), titleOf(dimension)), distributions, system));
        },
        [this](const EvidenceList &evidence) { showEvidence(evidence); });
}

void QuantityPage::chooseFile(const QString &key, const QString &title)
{
    const QString path = askForFile(this, title);
    // The column and the unit were those of the file before.
    if (!path.isEmpty())
        emit placeRequested(m_place.withOption(key, path).withOption("column", {}).withOption("unit", {}));
}

QString skippedText(const SkippedRows &skipped)
{
    if (skipped.count == 0)
        return {};
    return QuantityPage::tr("%Ln row(s) skipped, such as: %1", nullptr, int(skipped.count))
        .arg(skipped.reasons.first());
}

} // namespace semascope::quantities
