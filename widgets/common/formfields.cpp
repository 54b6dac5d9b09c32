#include "formfields.h"

namespace semascope {

QSpinBox *numberField(int least, int most, int value, const QString &leastText)
{
    auto *field = new QSpinBox;
    field->setRange(least, most);
    field->setValue(value);
    field->setSpecialValueText(leastText);
    field->setGroupSeparatorShown(true);
    field->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    return field;
}

QComboBox *choiceField(const OptionBox::Choices &choices, const QString &chosen)
{
    auto *field = new QComboBox;
    for (const auto &[value, title] : choices)
        field->addItem(title, value);
    field->setCurrentIndex(std::max(0, field->findData(chosen)));
    return field;
}

CheckList::CheckList(const OptionBox::Choices &choices, const QStringList &ticked)
{
    for (const auto &[value, title] : choices) {
        auto *entry = new QListWidgetItem(title, this);
        entry->setData(Qt::UserRole, value);
        entry->setCheckState(ticked.contains(value) ? Qt::Checked : Qt::Unchecked);
    }
    constexpr int MostRowsInSight = 6;
    setFixedHeight(std::clamp(count(), 1, MostRowsInSight) *
                       std::max(sizeHintForRow(0), fontMetrics().height()) +
                   4 * frameWidth());
}

QStringList CheckList::ticked() const
{
    QStringList values;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked)
            values << item(row)->data(Qt::UserRole).toString();
    }
    return values;
}

} // namespace semascope
