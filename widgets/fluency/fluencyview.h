#pragma once

#include "tabbedview.h"

namespace semascope {
class OptionBox;
}

namespace semascope::fluency {

/// `fluency`: sentences by how much they surprise a language model. With a word, those that hold it.
class FluencyView : public TabbedView
{
    Q_OBJECT

public:
    explicit FluencyView(Session &session);

protected:
    void refresh() override;

private:
    void askToTrain();

    TextLabel *m_title;
    QPushButton *m_allSentences;
    OptionBox *m_models = nullptr;
};

} // namespace semascope::fluency
