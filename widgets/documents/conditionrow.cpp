#include "conditionrow.h"

#include "theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

namespace semascope::documents {

ConditionRow::ConditionRow(Session &session, SharedTable table, const MetadataCondition &condition,
                           QWidget *parent)
    : QWidget(parent), m_table(std::move(table)), m_loader(session), m_field(new QComboBox),
      m_test(new QComboBox), m_value(new QComboBox)
{
    m_field->setAccessibleName(tr("Field"));
    m_field->addItems(m_table->columns());
    m_field->removeItem(DocumentTable::TokensColumn);
    if (m_field->findText(condition.field) < 0)
        m_field->addItem(condition.field);
    m_field->setCurrentText(condition.field);
    m_test->setAccessibleName(tr("Test"));
    // In the order of MetadataCondition::Test.
    m_test->addItems({tr("is"), tr("is not"), tr("contains"), tr("is at least"), tr("is at most")});
    m_test->setCurrentIndex(int(condition.test));
    m_value->setAccessibleName(tr("Value"));
    m_value->setEditable(true);
    m_value->setInsertPolicy(QComboBox::NoInsert);
    m_value->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // Completing in place would turn "contains 18" into "contains 1840".
    m_value->setCompleter(nullptr);
    m_value->setEditText(condition.value);

    auto *remove = new QToolButton;
    remove->setIcon(theme::icon("cancel"));
    remove->setAutoRaise(true);
    remove->setAccessibleName(tr("Remove this condition"));
    remove->setToolTip(remove->accessibleName());

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_field);
    layout->addWidget(m_test);
    layout->addWidget(m_value, 1);
    layout->addWidget(remove);
    setFocusProxy(m_field);

    connect(m_field, &QComboBox::currentIndexChanged, this, &ConditionRow::offerValues);
    for (QComboBox *box : {m_field, m_test, m_value})
        connect(box, &QComboBox::currentTextChanged, this, &ConditionRow::changed);
    connect(remove, &QToolButton::clicked, this, &ConditionRow::removalRequested);
    offerValues();
}

MetadataCondition ConditionRow::condition() const
{
    return {m_field->currentText(), MetadataCondition::Test(m_test->currentIndex()),
            m_value->currentText().trimmed()};
}

void ConditionRow::offerValues()
{
    constexpr int Offered = 100;
    const auto column = int(m_table->columns().indexOf(m_field->currentText()));
    m_loader.load(
        [table = m_table, column](Workspace &, Progress &) {
            return column < 0 ? QStringList() : table->commonValues(column, Offered);
        },
        [this](QStringList values) {
            const QSignalBlocker blocker(m_value);
            const QString typed = m_value->currentText();
            values.sort(Qt::CaseInsensitive);
            m_value->clear();
            m_value->addItems(values);
            m_value->setCurrentIndex(int(values.indexOf(typed)));
            m_value->setEditText(typed);
        });
}

} // namespace semascope::documents
