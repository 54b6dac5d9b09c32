#pragma once

#include "optionbox.h"

#include <QWidget>

namespace semascope {

class Session;

/// The tool bar's choice of items by their labels, which serves every view.
class LabelFilterBox : public QWidget
{
    Q_OBJECT

public:
    explicit LabelFilterBox(Session &session);

    void reflect(const Place &place) { m_choice->reflect(place); }

signals:
    void placeChosen(const semascope::Place &place);

private:
    OptionBox *m_choice;
};

} // namespace semascope
