#include "optionbox.h"

#include <QBoxLayout>
#include <QLabel>

namespace semascope {

OptionBox::OptionBox(QString key, const QString &label, const Choices &choices, QBoxLayout *row)
    : m_key(std::move(key))
{
    setObjectName(m_key);
    setAccessibleName(label);
    setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setMinimumWidth(6 * fontMetrics().averageCharWidth() + 24);
    setMaxVisibleItems(20);
    setChoices(choices);
    if (!label.isEmpty())
        row->addWidget(new QLabel(label));
    row->addWidget(this);
    row->addSpacing(8);
    connect(this, &QComboBox::activated, this,
            [this] { emit placeChosen(m_place.withOption(m_key, currentData().toString())); });
}

void OptionBox::setChoices(const Choices &choices)
{
    if (choices == std::exchange(m_choices, choices))
        return;
    clear();
    for (const auto &[value, title] : choices)
        addItem(title, value);
    reflect(m_place);
}

void OptionBox::reflect(const Place &place)
{
    m_place = place;
    const QString value = place.option(m_key);
    if (!value.isEmpty() && findData(value) < 0)
        addItem(value, value);
    setCurrentIndex(value.isEmpty() ? 0 : findData(value));
}

} // namespace semascope
