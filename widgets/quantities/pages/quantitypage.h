#pragma once

#include "evidence.h"
#include "figure.h"
#include "loader.h"
#include "quantityindex.h"
#include "skippedrows.h"
#include "table.h"
#include "valueformat.h"

#include <QWidget>

namespace semascope {
class OptionBox;
class TextLabel;
} // namespace semascope

namespace semascope::quantities {

/// One tab of the Quantities view.
class QuantityPage : public QWidget
{
    Q_OBJECT

public:
    explicit QuantityPage(Session &session);

    /// Unless the place is new, what the user has chosen stays chosen and its evidence stays as it is.
    void present(const Place &place, std::shared_ptr<const Distribution> distribution, bool isNewPlace);

    virtual Figure figure() const { return {}; }
    virtual Table table() const = 0;
    /// The word's measurements, unless the page shows other items.
    virtual ItemSource reviewItems() const;

signals:
    void placeRequested(const semascope::Place &place);
    void evidenceChosen(const semascope::EvidenceList &evidence);

protected:
    virtual void refresh() = 0;
    /// Empties the page, when loading has failed.
    virtual void clear() = 0;

    const Place &place() const { return m_place; }
    const std::shared_ptr<const Distribution> &distribution() const { return m_distribution; }
    UnitSystem system() const;
    /// Says what the page shows, or what went wrong.
    TextLabel *caption() const { return m_caption; }
    bool lacksEvidence() const { return m_lacksEvidence; }

    /// \a work takes (const QuantityIndex &, Progress &) on a worker thread; see makeTask().
    template <typename Work, typename Done>
    void load(const Work &work, Done done)
    {
        m_loader.load(
            [work, options = m_place.options](Workspace &workspace, Progress &progress) {
                return work(QuantityIndex(workspace, options), progress);
            },
            std::move(done));
    }

    void chooseOption(const QString &key, const QString &value)
    {
        emit placeRequested(m_place.withOption(key, value));
    }
    void openWord(const QString &word, Dimension dimension);
    void showEvidence(const EvidenceList &evidence);
    /// Of the words as the place filters them, with any \a overrides of its options.
    void showEvidenceOfWords(const QStringList &words, Dimension dimension,
                             const QMap<QString, QString> &overrides = {});
    /// Asks for a file, and puts it into the place.
    void chooseFile(const QString &key, const QString &title);

private:
    Place m_place;
    std::shared_ptr<const Distribution> m_distribution;
    TextLabel *m_caption;
    Loader m_loader;
    Loader m_evidenceLoader;
    bool m_lacksEvidence = true;
};

/// For a caption: how many rows of a file were skipped, and the first reason.
QString skippedText(const SkippedRows &skipped);

} // namespace semascope::quantities
