#pragma once

#include "screening.h"
#include "undotrail.h"
#include "view.h"

namespace semascope {
class Chart;
class OptionBox;
} // namespace semascope

namespace semascope::fluency {

class ShadedList;

/// The ranked sentences, and the switch that leaves boilerplate and junk out of the other analyses.
class SentencesPage : public View
{
    Q_OBJECT

public:
    explicit SentencesPage(Session &session);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;
    bool filtersByLabel() const override { return true; }

protected:
    void refresh() override;
    void applyLabels() override { refresh(); }

private:
    struct Listing;

    void showListing(std::shared_ptr<const Listing> listing);
    void showAmounts();
    void showCopies(int row);
    void chooseRange(double from, double to, const QString &listing);
    void askForLimits();
    void changeLeftOut(const QString &undoText, const std::function<LeftOutLists(Workspace &)> &makeLists);

    std::shared_ptr<const Listing> m_listing;
    Loader m_evidenceLoader;
    UndoTrail *m_undoTrail;
    OptionBox *m_show = nullptr;
    TextLabel *m_count;
    QPushButton *m_anyRange;
    Chart *m_chart;
    ShadedList *m_list;
    TextLabel *m_amounts;
    QPushButton *m_leaveOut;
    QPushButton *m_putBack;
};

} // namespace semascope::fluency
