#pragma once

#include "resultpage.h"

class QCheckBox;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace semascope {
class PassNotice;
} // namespace semascope

namespace semascope::concordance {

/// `concordance/QUERY`: every hit of a query, and tabs that count them in several ways.
class ConcordanceView : public View
{
    Q_OBJECT

public:
    explicit ConcordanceView(Session &session);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;
    bool filtersByLabel() const override { return true; }

protected:
    void refresh() override;

private:
    struct Outcome;

    static Outcome search(Workspace &workspace, const Place &place, Progress &progress);
    void addPage(const QString &name, const QString &title, ResultPage *page);
    QString searchKey() const;
    void showOutcome(const Outcome &outcome);
    void updateNotice();
    void showAdvice(const QString &html);
    void showPage();
    ResultPage *currentPage() const;

    SearchResult m_result;
    /// What m_result was found for, so that changing a tab does not search again.
    QString m_resultKey;
    Loader m_fieldLoader;

    TextLabel *m_title;
    TextLabel *m_summary;
    QCheckBox *m_matchCase;
    PassNotice *m_notice;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    /// In place of a page, where there are no hits.
    QLabel *m_advice;
};

} // namespace semascope::concordance
