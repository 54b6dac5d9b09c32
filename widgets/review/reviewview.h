#pragma once

#include "view.h"

namespace semascope::review {

class ReviewView : public View
{
    Q_OBJECT

public:
    explicit ReviewView(Session &session);

protected:
    void refresh() override;
};

} // namespace semascope::review
