#pragma once

#include "studyfilter.h"
#include "undotrail.h"
#include "view.h"

#include <QSplitter>

namespace semascope {
class ResultTable;
}

namespace semascope::presupposition {

class ContextReader;

/// A list of examples, beside whatever chooses them, over the reader for the current one.
class ExampleBrowser : public QSplitter
{
    Q_OBJECT

public:
    /// What is listed. Make it on a worker thread.
    struct Listing
    {
        Study study;
        StudiedExamples examples;
        /// A model to show beside the study's.
        std::optional<Study> second;
        Table rows;

        Listing() = default;
        Listing(Study ofStudy, StudiedExamples listed, std::optional<Study> secondModel = std::nullopt);
    };

    /// \a chooser may be null.
    ExampleBrowser(Session &session, QWidget *chooser);

    /// Stays on the current example if that is still listed, and otherwise chooses the first.
    void present(Listing listing, const Place &place);

    TableSource table() const;
    ItemSource items(const QString &title) const;

signals:
    void placeChosen(const semascope::Place &place);
    void evidenceChosen(const semascope::EvidenceList &evidence);

private:
    void readRow(int row);

    Listing m_listing;
    ResultTable *m_list;
    ContextReader *m_reader;
    UndoTrail *m_undoTrail;
};

} // namespace semascope::presupposition
