#pragma once

#include "documentmodel.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLineEdit;
class QRadioButton;

namespace semascope {
class TextLabel;
}

namespace semascope::documents {

/// Adds a field, or gives many documents one value.
class FieldDialog : public QDialog
{
    Q_OBJECT

public:
    FieldDialog(SharedTable table, std::vector<DocumentTable::Row> selected, QWidget *parent);

    QString field() const;
    /// None if the field is only to be added.
    FieldEdits edits() const;

private:
    void explain();

    SharedTable m_table;
    std::vector<DocumentTable::Row> m_selected;
    QComboBox *m_field;
    QLineEdit *m_value;
    QRadioButton *m_forAll;
    TextLabel *m_remark;
    QDialogButtonBox *m_buttons;
};

} // namespace semascope::documents
