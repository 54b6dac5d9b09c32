#include "labelfilterbox.h"

#include "labelfilter.h"
#include "session.h"

#include <QHBoxLayout>

namespace semascope {

LabelFilterBox::LabelFilterBox(Session &session)
    : m_choice(new OptionBox(LabelFilterOption, tr("marked", "before a kind of label"),
                             LabelFilter::choices(session.schemes()), new QHBoxLayout(this)))
{
    layout()->setContentsMargins(8, 0, 0, 0);
    m_choice->setAccessibleName(tr("Filter by label"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(16);
    connect(m_choice, &OptionBox::placeChosen, this, &LabelFilterBox::placeChosen);
    connect(&session, &Session::schemesChanged, this,
            [this, &session] { m_choice->setChoices(LabelFilter::choices(session.schemes())); });
}

} // namespace semascope
