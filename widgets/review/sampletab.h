#pragma once

#include "precision.h"
#include "view.h"

class QCheckBox;
class QComboBox;
class QLayout;

namespace semascope {
class UndoTrail;
} // namespace semascope

namespace semascope::review {

class ItemStage;
class ResultsPane;

/// Steps through the sample that the place names, from its `item` or else the first without a label.
class SampleTab : public View
{
    Q_OBJECT

public:
    explicit SampleTab(Session &session);

    Figure figure() override;
    TableSource table() override;
    bool filtersByLabel() const override { return true; }

protected:
    void refresh() override;
    void applyLabels() override;

private:
    struct State
    {
        QStringList names;
        /// Null if there are no samples.
        std::shared_ptr<const Sample> sample;
        SampleResults results;
        /// The items that pass the place's filter.
        QList<int> passing;
    };

    static State read(Workspace &workspace, const Place &place);
    QLayout *makeHeading();
    QLayout *makeStepper();
    void load();
    void present(const State &state);
    void showResults();
    void showItem(int item);
    void step(int by);
    void goToUnlabelled();
    void moveOn();
    std::optional<int> nextUnlabelled() const;
    void setBlind(bool isBlind);
    void removeSample();

    State m_state;
    /// Its number in the sample; -1 if none passes the filter.
    int m_item = -1;
    /// Otherwise only labels have changed, and the user stays where they are.
    bool m_isNewPlace = true;
    UndoTrail *m_undoTrail;

    QComboBox *m_names;
    QCheckBox *m_blind;
    TextLabel *m_design;
    ItemStage *m_stage;
    TextLabel *m_position;
    ResultsPane *m_results;
    QAction *m_previous = nullptr;
    QAction *m_next = nullptr;
    QAction *m_toUnlabelled = nullptr;
};

} // namespace semascope::review
