#pragma once

#include "documentmodel.h"
#include "loader.h"

#include <QDialog>

class QDialogButtonBox;
class QLineEdit;
class QVBoxLayout;

namespace semascope {
class ResultTable;
class TextLabel;
} // namespace semascope

namespace semascope::documents {

class ConditionRow;

/// Puts a sub-corpus together from conditions, and counts its documents as they are typed.
class SubcorpusDialog : public QDialog
{
    Q_OBJECT

public:
    SubcorpusDialog(Session &session, const QList<MetadataCondition> &conditions, QWidget *parent);

    QString name() const;
    /// Those that have been filled in.
    QList<MetadataCondition> conditions() const;

private:
    void addRow(const MetadataCondition &condition);
    void count();
    void updateButton();

    Session &m_session;
    Loader m_loader;
    /// Of all corpora, since a sub-corpus may draw on any.
    SharedTable m_all;
    bool m_hasDocuments = false;
    QList<ConditionRow *> m_rows;
    QVBoxLayout *m_rowLayout;
    QLineEdit *m_name;
    TextLabel *m_count;
    ResultTable *m_sample;
    QDialogButtonBox *m_buttons;
};

} // namespace semascope::documents
