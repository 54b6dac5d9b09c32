#pragma once

#include "rulesearch.h"
#include "translationpage.h"

class QCheckBox;
class QPushButton;

namespace semascope {
class Chart;
} // namespace semascope

namespace semascope::translation {

class VerdictColumn;

/// The rules that answer the query, under a chart of the orders in which they put its terms.
class RulesPage : public TranslationPage
{
    Q_OBJECT

public:
    explicit RulesPage(Session &session);

    static RuleFilter filterOf(const Place &place);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;

protected:
    void compute() override;
    void applyLabels() override;

private:
    struct Outcome;

    static Outcome search(Workspace &workspace, const Resource &parallel, const RuleFilter &filter,
                          Progress &progress);
    void listQuestions();
    void showOutcome(const Outcome &outcome);
    void showOrders(const QList<RuleOrder> &orders);
    void showRule(int row);
    QString lineOf(int row) const;

    QComboBox *m_questions;
    QCheckBox *m_missedOnly;
    Chart *m_chart;
    ResultTable *m_table;
    VerdictColumn *m_verdicts;
    std::shared_ptr<const RuleMatches> m_matches;
    QList<RuleOrder> m_orders;
};

} // namespace semascope::translation
