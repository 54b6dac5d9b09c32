#include "quantitypage.h"

#include "comparison.h"
#include "comparisonevidence.h"
#include "filedialogs.h"
#include "observationcard.h"
#include "observationevidence.h"
#include "textlabels.h"

namespace semascope::quantities {

QuantityPage::QuantityPage(Session &session)
    : View(session), m_caption(new TextLabel), m_evidenceLoader(session)
{
    m_caption->setObjectName("caption");
}

void QuantityPage::setDistribution(std::shared_ptr<const Distribution> distribution, bool isNewPlace)
{
    m_distribution = std::move(distribution);
    m_lacksEvidence = m_lacksEvidence || isNewPlace;
}

void QuantityPage::leave()
{
    View::leave();
    m_evidenceLoader.cancel();
}

void QuantityPage::showFailure(const QString &error)
{
    clear();
    m_caption->setText(error);
}

ItemSource QuantityPage::reviewItems()
{
    if (!m_distribution)
        return {};
    return [word = m_distribution, system = system()](Workspace &, Progress &) {
        return evidenceOf(tr("Measurements of “%1”: %2").arg(word->word, titleOf(word->dimension)),
                          {allToReview(*word)}, system);
    };
}

UnitSystem QuantityPage::system() const
{
    return place().option("units").toLower() == "imperial" ? UnitSystem::Imperial : UnitSystem::Metric;
}

void QuantityPage::openWord(const QString &word, Dimension dimension)
{
    go(place().withPath({word, nameOf(dimension)}).withOption(TabOption, {}));
}

void QuantityPage::offerEvidence(const EvidenceList &evidence)
{
    m_evidenceLoader.cancel();
    m_lacksEvidence = false;
    showEvidence(evidence);
}

void QuantityPage::showEvidenceOfWords(const QStringList &words, Dimension dimension,
                                       const QMap<QString, QString> &overrides)
{
    QMap<QString, QString> options = place().options;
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
        [this](const EvidenceList &evidence) { offerEvidence(evidence); });
}

void QuantityPage::chooseFile(const QString &key, const QString &title)
{
    const QString path = askForFile(this, title);
    // The column and the unit were those of the file before.
    if (!path.isEmpty())
        go(place().withOption(key, path).withOption("column", {}).withOption("unit", {}));
}

QString skippedText(const SkippedRows &skipped)
{
    if (skipped.count == 0)
        return {};
    return QuantityPage::tr("%Ln row(s) skipped, such as: %1", nullptr, int(skipped.count))
        .arg(skipped.reasons.first());
}

} // namespace semascope::quantities
