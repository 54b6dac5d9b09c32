#pragma once

#include "importer.h"
#include "loader.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace semascope {

class ResultTable;
class TextLabel;

/// Shows how a file would be read and lets the user correct that. It stores nothing.
class AddDataDialog : public QDialog
{
    Q_OBJECT

public:
    /// With an empty \a path the user starts by choosing one.
    AddDataDialog(Session &session, const QString &path, QWidget *parent = nullptr);
    ~AddDataDialog() override;

    /// Valid once the dialog has been accepted.
    const Importer &importer() const;
    ImportRequest request() const;

private:
    QLayout *makePathRow();
    void setPath(const QString &path);
    void showOptions();
    QWidget *makeField(const ImportOption &option);
    void setOption(const QString &key, const QString &value);
    void loadPreview();
    void showPreview(const ImportPreview &preview);
    void showProblem(const QString &problem);
    void updateAddButton();

    Session &m_session;
    Loader m_loader;
    QMap<QString, QString> m_options;
    bool m_isReadable = false;

    QLineEdit *m_path;
    QComboBox *m_kind;
    QLineEdit *m_name;
    QLineEdit *m_licence;
    QFormLayout *m_form;
    int m_fixedRows = 0;
    TextLabel *m_summary;
    ResultTable *m_rows;
    TextLabel *m_remarks;
    QPushButton *m_add = nullptr;
    QString m_skipped;
};

} // namespace semascope
