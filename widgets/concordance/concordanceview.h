#pragma once

#include "resultpage.h"
#include "tabbedview.h"

class QCheckBox;
class QLabel;

namespace semascope {
class PassNotice;
} // namespace semascope

namespace semascope::concordance {

/// `concordance/QUERY`: every hit of a query, and tabs that count them in several ways.
class ConcordanceView : public TabbedView
{
    Q_OBJECT

public:
    explicit ConcordanceView(Session &session);

    ItemSource reviewItems() override;
    bool filtersByLabel() const override { return true; }

protected:
    void refresh() override;

private:
    struct Outcome;

    static Outcome search(Workspace &workspace, const Place &place, Progress &progress);
    QString searchKey() const;
    void showOutcome(const Outcome &outcome);
    void updateNotice();
    void showAdvice(const QString &html);
    void showHits();

    SearchResult m_result;
    /// What m_result was found for, so that changing a tab does not search again.
    QString m_resultKey;
    Loader m_fieldLoader;

    TextLabel *m_title;
    TextLabel *m_summary;
    QCheckBox *m_matchCase;
    PassNotice *m_notice;
    /// In place of a page, where there are no hits.
    QLabel *m_advice;
};

} // namespace semascope::concordance
