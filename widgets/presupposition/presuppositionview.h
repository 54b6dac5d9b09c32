#pragma once

#include "tabbedview.h"

namespace semascope::presupposition {

/// `presupposition/again`: a trigger in its contexts, and tabs that study a model of where it belongs. With
/// any other word, the triggers in sentences that hold it.
class PresuppositionView : public TabbedView
{
    Q_OBJECT

public:
    explicit PresuppositionView(Session &session);

protected:
    void refresh() override { showPage(); }
};

} // namespace semascope::presupposition
