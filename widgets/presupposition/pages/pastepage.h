#pragma once

#include "fittingplaces.h"
#include "triggerpage.h"

#include <QTimer>

namespace semascope {
class ResultTable;
}

namespace semascope::presupposition {

class ContextNotes;
class ProseView;
struct ProseMarks;

/// Any text, with the places where a trigger would fit. It needs no corpus.
class PastePage : public TriggerPage
{
    Q_OBJECT

public:
    explicit PastePage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    void takeEdit();
    void findPlaces();
    void showPlaces(const std::shared_ptr<const FittingPlaces> &found);
    void explain(int row);
    void chooseAt(int offset);
    /// Adds the carets of the places that pass the threshold, but for the \a chosen one.
    void setMarks(ProseMarks marks, int chosen);

    std::shared_ptr<const FittingPlaces> m_found;
    Loader m_finder;
    Loader m_explainer;
    QTimer m_pause;

    OptionBox *m_models = nullptr;
    OptionBox *m_shades = nullptr;
    ProseView *m_prose;
    ContextNotes *m_notes;
    ResultTable *m_table;
};

} // namespace semascope::presupposition
