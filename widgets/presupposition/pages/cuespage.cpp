#include "cuespage.h"

#include "resulttable.h"
#include "textlabels.h"
#include "triggerdialogs.h"
#include "triggerevidence.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::presupposition {

CuesPage::CuesPage(Session &session)
    : StudyPage(session), m_table(new ResultTable(session, tr("Cue phrases")))
{
    addOption(summaryRow(), "reach", tr("Look in"),
              {{"", tr("the sentence")}, {"context", tr("the whole context")}});
    auto *edit = new QPushButton(tr("Your Cues…"));
    edit->setObjectName("editCues");
    summaryRow()->addWidget(edit);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    body().addWidget(m_table, 1);
    body().addWidget(new TextLabel(
        TextLabel::Style::Muted,
        tr("Log odds above 0 speak for a trigger. The last three columns are the model's accuracy on examples "
           "with the cue, on those without it, and on those with it once it is deleted. Enter opens a cue's "
           "errors.")));
    setFocusProxy(m_table);

    connect(edit, &QPushButton::clicked, this, [this, &session] { askForCues(this, session); });
    connect(m_table, &ResultTable::rowChosen, this, [this](int row) {
        showEvidence(evidenceOfExamples(cueOfRow(row), study(), m_ranking.examples[row], cueOfRow(row),
                                        filter().cueReach));
    });
    connect(m_table, &ResultTable::rowActivated, this,
            [this](int row) { go(place().withOption("tab", "errors").withOption("cue", cueOfRow(row))); });
}

Figure CuesPage::figure()
{
    return Figure::of(m_table);
}

void CuesPage::refresh()
{
    loadStudy(&CueRanking::of, [this](CueRanking ranking) { showRanking(std::move(ranking)); });
}

void CuesPage::showRanking(CueRanking ranking)
{
    m_ranking = std::move(ranking);
    setSummary(tr("Your cues and the %1 strongest phrases, on %Ln example(s).", nullptr, int(m_ranking.total))
                   .arg(CueRanking::Ranked));
    Table shown{{tr("Cue"), tr("Log odds"), tr("Examples"), tr("Trigger, %"), tr("With, %"), tr("Without, %"),
                 tr("Deleted, %")},
                {}};
    for (const QVariantList &row : std::as_const(m_ranking.table.rows)) {
        const QString cue = row[0] == RepeatedGovernorCue ? tr("(governor repeated)") : row[0].toString();
        shown.rows << QVariantList{row[1].toBool() ? tr("%1 ★", "a cue that the user has listed").arg(cue)
                                                   : cue,
                                   row[2]} +
                          row.mid(4);
    }
    m_table->setTable(shown);
    showEvidence({});
    m_table->chooseRow(0);
}

} // namespace semascope::presupposition
