#include "mappingcontrols.h"

#include <QComboBox>

namespace semascope::mapping {

void addChoices(QComboBox &box, const Choices &choices)
{
    for (qsizetype index = 0; index < choices.keys.size(); ++index)
        box.addItem(choices.titles[index], choices.keys[index]);
}

void makeShrinkable(QComboBox &box)
{
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(10);
}

} // namespace semascope::mapping
