#pragma once

#include "triggersearch.h"
#include "view.h"

class QTabBar;

namespace semascope {
class KwicTable;
class OptionBox;
class PassNotice;
class ResultTable;
} // namespace semascope

namespace semascope::presupposition {

/// `presupposition/again`: a trigger in its contexts. With any other word, the triggers in sentences that
/// hold it.
class PresuppositionView : public View
{
    Q_OBJECT

public:
    explicit PresuppositionView(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    struct Found;

    bool isTrigger(const QString &word) const { return m_triggers.contains(word.toLower()); }
    TriggerFilter filter() const;
    void showFound(const Found &found);
    void chooseTrigger(int tab);
    void showContext(int row);

    QStringList m_triggers;
    Scope m_scope;

    TextLabel *m_title;
    TextLabel *m_summary;
    PassNotice *m_notice;
    QTabBar *m_tabs;
    QList<OptionBox *> m_options;
    ResultTable *m_governors;
    KwicTable *m_lines;
};

} // namespace semascope::presupposition
