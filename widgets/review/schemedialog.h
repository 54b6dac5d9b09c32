#pragma once

#include "labelscheme.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;
class QSpinBox;
class QStackedWidget;
class QTableWidget;

namespace semascope {
class Session;
class TextLabel;
} // namespace semascope

namespace semascope::review {

/// Defines the workspace's schemes. Labels follow a scheme or a category that is renamed.
class SchemeDialog : public QDialog
{
    Q_OBJECT

public:
    SchemeDialog(Session &session, QWidget *parent);

    void accept() override;

private:
    struct Draft
    {
        LabelScheme scheme;
        /// As it is stored; empty for a new scheme.
        QString oldField;
        /// For each category; empty for a new one.
        QStringList oldNames;
    };

    QWidget *makeEditor();
    void addScheme();
    void removeScheme();
    void showDraft(int row);
    void addCategoryRow(const LabelScheme::Category &category, const QString &oldName);
    void keepBlankRow();
    void storeDraft();
    void save();

    Session &m_session;
    QList<Draft> m_drafts;
    /// The draft in the editor.
    int m_shown = -1;

    QListWidget *m_list;
    QLineEdit *m_name;
    QComboBox *m_type;
    QStackedWidget *m_details;
    QTableWidget *m_categories;
    QSpinBox *m_least;
    QSpinBox *m_most;
    QWidget *m_editor;
    TextLabel *m_problem;
};

} // namespace semascope::review
