#pragma once

#include "view.h"

namespace semascope::fluency {

class FluencyView : public View
{
    Q_OBJECT

public:
    explicit FluencyView(Session &session);

protected:
    void refresh() override;
};

} // namespace semascope::fluency
