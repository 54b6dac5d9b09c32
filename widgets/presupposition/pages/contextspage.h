#pragma once

#include "triggerpage.h"
#include "triggersearch.h"

class QPushButton;

namespace semascope {
class KwicTable;
class PassNotice;
class ResultTable;
} // namespace semascope

namespace semascope::presupposition {

class ContextReader;

/// Every use of a trigger as a line, and the chosen one as prose.
class ContextsPage : public TriggerPage
{
    Q_OBJECT

public:
    explicit ContextsPage(Session &session);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;
    bool filtersByLabel() const override { return true; }

protected:
    void refresh() override;

private:
    struct Found;

    void addOptions();
    TriggerFilter filter() const;
    QString summaryOf(const TriggerSelection &selection) const;
    void showFound(const Found &found);
    void showGovernors(Table governors);
    void readLine(int row);

    Scope m_scope;

    TriggerChips *m_chips;
    QPushButton *m_study;
    TextLabel *m_summary;
    PassNotice *m_notice;
    /// Each is shown only where it has something to choose.
    QWidget *m_readingField = nullptr;
    QWidget *m_reasonField = nullptr;
    OptionBox *m_readings = nullptr;
    ResultTable *m_governors;
    KwicTable *m_lines;
    ContextReader *m_reader;
};

} // namespace semascope::presupposition
