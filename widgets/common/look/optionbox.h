#pragma once

#include "place.h"

#include <QComboBox>

class QBoxLayout;

namespace semascope {

/// A list that stands for one option of a place.
class OptionBox : public QComboBox
{
    Q_OBJECT

public:
    /// Value and title. The first is the default.
    using Choices = QList<std::pair<QString, QString>>;

    /// Adds itself to \a row, after its \a label if it has one.
    OptionBox(QString key, const QString &label, const Choices &choices, QBoxLayout *row);

    void setChoices(const Choices &choices);
    /// Shows the place's value, also one that is not among the choices.
    void reflect(const Place &place);

signals:
    /// The place last reflected, with the user's choice.
    void placeChosen(const semascope::Place &place);

private:
    QString m_key;
    Choices m_choices;
    Place m_place;
};

} // namespace semascope
