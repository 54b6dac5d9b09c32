#pragma once

#include "mappingpage.h"

class QComboBox;

namespace semascope::mapping {

class AnswerTable;

/// Two mappings, or two retrievals, side by side.
class ComparePage : public MappingPage
{
    Q_OBJECT

public:
    explicit ComparePage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    struct Side
    {
        TextLabel *title = nullptr;
        AnswerTable *answers = nullptr;
        PageContext context;
        Neighbourhood around;
    };

    QLayout *makeSide(Side &side, const QString &accessibleName);
    void showComparison(const PageContext &rival);
    void showChange(int row);
    void showQuery(const QString &label, std::size_t occurrence);
    void showAnswer(const Side &side, int answer);

    Loader m_queryLoader;
    QComboBox *m_rivals;
    QComboBox *m_retrievals;
    TextLabel *m_balance;
    ResultTable *m_changeTable;
    QWidget *m_sides;
    Side m_before;
    Side m_after;
    std::vector<Change> m_changes;
};

} // namespace semascope::mapping
