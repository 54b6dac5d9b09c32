#pragma once

#include "view.h"

namespace semascope::welcome {

class WelcomeView : public View
{
    Q_OBJECT

public:
    explicit WelcomeView(Session &session);

protected:
    void refresh() override;
};

} // namespace semascope::welcome
