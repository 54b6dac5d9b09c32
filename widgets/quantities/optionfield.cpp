#include "optionfield.h"

#include <QBoxLayout>
#include <QLabel>

namespace semascope::quantities {

OptionBox *addOptionBox(QBoxLayout *row, const ObservationFilter::Option &option, const QString &label)
{
    OptionBox::Choices choices = option.choices;
    // The default stays out of the place.
    if (!choices.isEmpty())
        choices.first().first.clear();
    auto *box = new OptionBox(option.key, label, choices, row);
    box->setAccessibleName(option.title);
    return box;
}

OptionField::OptionField(QString key, const QString &title, const QString &example, QWidget *parent)
    : QLineEdit(parent), m_key(std::move(key))
{
    setObjectName(m_key);
    setAccessibleName(title);
    setPlaceholderText(example);
    setClearButtonEnabled(true);
    connect(this, &QLineEdit::returnPressed, this, &OptionField::choose);
    connect(this, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (text.isEmpty())
            choose();
    });
}

void OptionField::setValue(const QString &value)
{
    if (!isModified() || !hasFocus())
        setText(value);
}

void OptionField::choose()
{
    setModified(false);
    emit chosen(m_key, text().trimmed());
}

void addLabelled(QBoxLayout *layout, const QString &label, QWidget *field, int stretch)
{
    auto *text = new QLabel(label);
    text->setBuddy(field);
    layout->addWidget(text);
    layout->addWidget(field, stretch);
}

} // namespace semascope::quantities
