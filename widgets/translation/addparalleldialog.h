#pragma once

#include "importer.h"
#include "loader.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace semascope {
class ResultTable;
class TextLabel;
} // namespace semascope

namespace semascope::translation {

/// Chooses the one, two or three files of a parallel corpus, and shows their first pairs.
class AddParallelDialog : public QDialog
{
    Q_OBJECT

public:
    AddParallelDialog(Session &session, QWidget *parent);

    ImportRequest request() const;

private:
    QLineEdit *addFileRow(const QString &name, const QString &title, const QString &hint);
    void loadPreview();
    void showPreview(const ImportPreview &preview);
    void updateAddButton();

    Session &m_session;
    Loader m_loader;
    QFormLayout *m_form;
    QLineEdit *m_source;
    QLineEdit *m_target;
    QLineEdit *m_links;
    QLineEdit *m_name;
    QLineEdit *m_licence;
    QComboBox *m_encoding;
    QCheckBox *m_swaps;
    QCheckBox *m_isTokenised;
    TextLabel *m_summary;
    ResultTable *m_rows;
    QPushButton *m_add = nullptr;
    QString m_previewText;
};

} // namespace semascope::translation
