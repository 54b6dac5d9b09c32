#pragma once

#include "tabbedview.h"

namespace semascope {
class OptionBox;
}

namespace semascope::topicality {

/// `topicality/jaguar`: the topic of the text around a query's hits. Without a word, that of the corpus or
/// sub-corpus in scope.
class TopicalityView : public TabbedView
{
    Q_OBJECT

public:
    explicit TopicalityView(Session &session);

protected:
    void refresh() override;

private:
    void showHeading();

    TextLabel *m_title;
    TextLabel *m_summary;
    QPushButton *m_whole;
    OptionBox *m_against = nullptr;
    OptionBox *m_context = nullptr;
};

} // namespace semascope::topicality
