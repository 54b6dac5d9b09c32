#pragma once

#include "view.h"

namespace semascope::welcome {

/// What the starter opens on: a few questions that it answers, and the ways to bring other data.
class WelcomeView : public View
{
    Q_OBJECT

public:
    explicit WelcomeView(Session &session);

protected:
    void refresh() override;

private:
    QLayout *makeQuestions();
    QLayout *makeButtons();
};

} // namespace semascope::welcome
