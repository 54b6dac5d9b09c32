#pragma once

#include "studypage.h"

namespace semascope::presupposition {

/// The model's confident false positives: places where a trigger could stand although none does.
class CouldStandPage : public StudyPage
{
    Q_OBJECT

public:
    explicit CouldStandPage(Session &session) : StudyPage(session), m_browser(addBrowser(nullptr)) {}

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;

protected:
    void refresh() override;
    void applyLabels() override;

private:
    ExampleBrowser *m_browser;
    Loader m_counter{session()};
    StudiedExamples m_places;
};

} // namespace semascope::presupposition
