#pragma once

#include "observationfilter.h"
#include "optionbox.h"

#include <QLineEdit>

namespace semascope::quantities {

/// Without a \a label, the option's title is only its accessible name.
OptionBox *addOptionBox(QBoxLayout *row, const ObservationFilter::Option &option, const QString &label = {});

/// As OptionBox, for a value that is typed. It is chosen with Enter, or by clearing the field.
class OptionField : public QLineEdit
{
    Q_OBJECT

public:
    OptionField(QString key, const QString &title, const QString &example, QWidget *parent = nullptr);

    /// Leaves alone what the user is typing.
    void setValue(const QString &value);

signals:
    void chosen(const QString &key, const QString &value);

private:
    void choose();

    QString m_key;
};

/// A label with a keyboard route to \a field, and then the field.
void addLabelled(QBoxLayout *layout, const QString &label, QWidget *field, int stretch = 0);

} // namespace semascope::quantities
