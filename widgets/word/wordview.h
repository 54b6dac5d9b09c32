#pragma once

#include "view.h"

namespace semascope::word {

class WordView : public View
{
    Q_OBJECT

public:
    explicit WordView(Session &session);

protected:
    void refresh() override;
};

} // namespace semascope::word
