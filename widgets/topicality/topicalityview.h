#pragma once

#include "view.h"

namespace semascope::topicality {

class TopicalityView : public View
{
    Q_OBJECT

public:
    explicit TopicalityView(Session &session);

protected:
    void refresh() override;
};

} // namespace semascope::topicality
