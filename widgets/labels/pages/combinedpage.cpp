#include "combinedpage.h"

#include "resulttable.h"

#include <QVBoxLayout>

namespace semascope::labels {

CombinedPage::CombinedPage(Session &session)
    : LabelsPage(session), m_table(new ResultTable(session, tr("Combined labels")))
{
    body().addWidget(m_table, 1);
    setFocusProxy(m_table);
    connect(m_table, &ResultTable::rowChosen, this,
            [this](int row) { offerEvidence(evidenceOfVotes(m_shownStudy, std::uint32_t(row))); });
}

void CombinedPage::compute()
{
    const auto tabulate = [shown = study()](Workspace &workspace, Progress &) {
        Table combined = headed(crowd::combinedTable(*shown, crowd::readSettlements(workspace, *shown)),
                                {{"item", tr("Item")},
                                 {"label", tr("Label")},
                                 {"confidence", tr("Confidence")},
                                 {"judgements", tr("Judgements")},
                                 {"settled", tr("Settled")}});
        for (std::uint32_t item = 0; item < shown->everyone.itemCount(); ++item)
            combined.rows[item][0] = shown->describeItem(item);
        return combined;
    };
    loader().load(tabulate, [this, shown = study()](const Table &combined) {
        m_shownStudy = shown;
        setRemark(
            shown->subject.isTable
                ? tr("One label for each item, with those that you have settled in place of the method's.")
                : tr("One label for each item. The other views go by an item's latest label until you settle it under Disputes."));
        fill(*m_table, combined, isRepeat() ? m_table->chosenRow() : 0);
    });
}

TableSource CombinedPage::table()
{
    if (!m_shownStudy)
        return {};
    return [shown = m_shownStudy](Workspace &workspace, TableSink &sink, Progress &) {
        Table combined = crowd::combinedTable(*shown, crowd::readSettlements(workspace, *shown));
        combined.columns << "text";
        for (qsizetype item = 0; item < combined.rows.size(); ++item)
            combined.rows[item] << shown->everyone.texts[item];
        combined.writeTo(sink);
    };
}

} // namespace semascope::labels
