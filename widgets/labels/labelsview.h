#pragma once

#include "view.h"

namespace semascope::labels {

class LabelsView : public View
{
    Q_OBJECT

public:
    explicit LabelsView(Session &session);

protected:
    void refresh() override;
};

} // namespace semascope::labels
