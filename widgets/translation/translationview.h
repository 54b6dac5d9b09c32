#pragma once

#include "view.h"

namespace semascope::translation {

class TranslationView : public View
{
    Q_OBJECT

public:
    explicit TranslationView(Session &session);

protected:
    void refresh() override;
};

} // namespace semascope::translation
