#pragma once

#include "labelspage.h"
#include "tabbedview.h"

namespace semascope {
class OptionBox;
} // namespace semascope

namespace semascope::labels {

/// `labels?of=measurement/verdict&tab=annotators`: everyone's labels, and what several annotators' judgements
/// add up to, whether they were given here or imported as a table.
class LabelsView : public TabbedView
{
    Q_OBJECT

public:
    explicit LabelsView(Session &session);

protected:
    void refresh() override;
    void applyLabels() override { refresh(); }
    Place placeOfTab(const QString &name) const override;

private:
    struct Contents;

    static Contents load(Workspace &workspace, const Place &place, Progress &progress);
    void choose(Place wanted);
    void showContents(const Contents &contents);
    void showChoices(const Contents &contents);

    TextLabel *m_summary;
    QWidget *m_studyOptions;
    OptionBox *m_subject = nullptr;
    OptionBox *m_method = nullptr;
    OptionBox *m_gold = nullptr;
    OptionBox *m_scale = nullptr;
};

} // namespace semascope::labels
