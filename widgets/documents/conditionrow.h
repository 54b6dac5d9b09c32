#pragma once

#include "documentmodel.h"
#include "loader.h"

#include <QWidget>

class QComboBox;

namespace semascope::documents {

/// Edits one condition, offering the field's commonest values.
class ConditionRow : public QWidget
{
    Q_OBJECT

public:
    ConditionRow(Session &session, SharedTable table, const MetadataCondition &condition,
                 QWidget *parent = nullptr);

    MetadataCondition condition() const;

signals:
    void changed();
    void removalRequested();

private:
    void offerValues();

    SharedTable m_table;
    Loader m_loader;
    QComboBox *m_field;
    QComboBox *m_test;
    QComboBox *m_value;
};

} // namespace semascope::documents
