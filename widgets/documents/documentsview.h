#pragma once

#include "fieldedit.h"
#include "view.h"

#include <QTimer>

class QLineEdit;

namespace semascope::documents {

class DocumentGrid;
class MetadataDialog;

/// The documents in scope, with their metadata. Its places are `documents/TITLE`, with the options `filter`,
/// `sort` (a column, after a minus sign for descending order) and `new` (a column that is still empty).
class DocumentsView : public View
{
    Q_OBJECT

public:
    explicit DocumentsView(Session &session);

    TableSource table() override;
    ItemSource reviewItems() override;
    bool filtersByLabel() const override { return true; }
    WordCompleter completer() const override;

    /// What the buttons do once a file has been chosen.
    void joinTable(const QString &path);
    void exportConllu(const QString &path);

protected:
    void refresh() override;

private:
    struct Listing;

    QLayout *makeButtons();
    void showListing(const Listing &listing);
    void showOpening();
    void sortBy(int column, Qt::SortOrder order);

    void store(const FieldEdits &edits);
    void askForField();
    void askForMetadata(MetadataDialog *dialog);
    void askForSubcorpus();
    void askForTable();
    void askForExport();

    TextLabel *m_summary;
    QLineEdit *m_filter;
    DocumentGrid *m_grid;
    /// Those that make no sense without a document.
    QList<QWidget *> m_documentButtons;
    Loader m_openingLoader;
    QTimer m_typingPause;
    /// The place whose rows are shown.
    Place m_shown;
    bool m_refreshAfterEditing = false;
};

} // namespace semascope::documents
