#pragma once

#include "evidence.h"
#include "figure.h"
#include "loader.h"
#include "quantityindex.h"
#include "skippedrows.h"
#include "table.h"
#include "valueformat.h"
#include "view.h"

#include <QWidget>

namespace semascope {
class OptionBox;
class TextLabel;
} // namespace semascope

namespace semascope::quantities {

/// One tab of the Quantities view.
class QuantityPage : public View
{
    Q_OBJECT

public:
    explicit QuantityPage(Session &session);

    /// For the next place that it is given. Unless that is new, what the user has chosen stays chosen and its
    /// evidence stays as it is.
    void setDistribution(std::shared_ptr<const Distribution> distribution, bool isNewPlace);
    void leave() override;
    /// The word's measurements, unless the page shows other items.
    ItemSource reviewItems() override;

protected:
    /// In the caption, since the controls are how to mend it.
    void showFailure(const QString &error) final;
    /// Empties the page, when loading has failed.
    virtual void clear() = 0;

    const std::shared_ptr<const Distribution> &distribution() const { return m_distribution; }
    UnitSystem system() const;
    /// Says what the page shows, or what went wrong.
    TextLabel *caption() const { return m_caption; }
    bool lacksEvidence() const { return m_lacksEvidence; }

    /// \a work takes (const QuantityIndex &, Progress &) on a worker thread; see makeTask().
    template <typename Work, typename Done>
    void load(const Work &work, Done done)
    {
        loader().load(
            [work, options = place().options](Workspace &workspace, Progress &progress) {
                return work(QuantityIndex(workspace, options), progress);
            },
            std::move(done));
    }

    void chooseOption(const QString &key, const QString &value) { go(place().withOption(key, value)); }
    void openWord(const QString &word, Dimension dimension);
    void offerEvidence(const EvidenceList &evidence);
    /// Of the words as the place filters them, with any \a overrides of its options.
    void showEvidenceOfWords(const QStringList &words, Dimension dimension,
                             const QMap<QString, QString> &overrides = {});
    /// Asks for a file, and puts it into the place.
    void chooseFile(const QString &key, const QString &title);

private:
    std::shared_ptr<const Distribution> m_distribution;
    TextLabel *m_caption;
    Loader m_evidenceLoader;
    bool m_lacksEvidence = true;
};

/// For a caption: how many rows of a file were skipped, and the first reason.
QString skippedText(const SkippedRows &skipped);

} // namespace semascope::quantities
