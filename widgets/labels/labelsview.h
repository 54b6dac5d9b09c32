#pragma once

#include "labelspage.h"

class QStackedWidget;
class QTabBar;

namespace semascope {
class OptionBox;
} // namespace semascope

namespace semascope::labels {

/// `labels?of=measurement/verdict&tab=annotators`: everyone's labels, and what several annotators' judgements
/// add up to, whether they were given here or imported as a table.
class LabelsView : public View
{
    Q_OBJECT

public:
    explicit LabelsView(Session &session);

    Figure figure() override;
    TableSource table() override;
    bool filtersByLabel() const override;

protected:
    void refresh() override;
    void applyLabels() override { refresh(); }

private:
    struct Contents;

    static Contents load(Workspace &workspace, const Place &place, Progress &progress);
    void addPage(const QString &name, const QString &title, LabelsPage *page);
    void choose(Place wanted);
    void showContents(const Contents &contents);
    void showChoices(const Contents &contents);
    LabelsPage *currentPage() const;

    TextLabel *m_summary;
    QWidget *m_studyOptions;
    OptionBox *m_subject = nullptr;
    OptionBox *m_method = nullptr;
    OptionBox *m_gold = nullptr;
    OptionBox *m_scale = nullptr;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    /// In place of a page that has nothing to show.
    TextLabel *m_advice;
};

} // namespace semascope::labels
