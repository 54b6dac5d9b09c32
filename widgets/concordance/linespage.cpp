#include "linespage.h"

#include "hitexport.h"
#include "hitgroups.h"
#include "kwictable.h"
#include "resourcechoices.h"
#include "search.h"
#include "translate.h"

#include <QVBoxLayout>

namespace semascope::concordance {
namespace {

OptionBox::Choices sortChoices(const QString &none, const QStringList &fields)
{
    OptionBox::Choices choices{{"", none}};
    for (const int distance : {1, 2, 3, 4, 5})
        choices.emplace_back(QString::number(distance) + 'L', Tr::tr("%1L: word %1 before").arg(distance));
    choices.emplace_back("match", Tr::tr("the hit"));
    for (const int distance : {1, 2, 3, 4, 5})
        choices.emplace_back(QString::number(distance) + 'R', Tr::tr("%1R: word %1 after").arg(distance));
    choices.emplace_back("title", Tr::tr("document"));
    return choices + choicesOf(fields);
}

} // namespace

LinesPage::LinesPage(Session &session)
    : ResultPage(session), m_firstKey(addOption(options(), "sort", tr("Sort by"), {})),
      m_secondKey(addOption(options(), "then", tr("then"), {})),
      m_lines(new KwicTable(session, LineLabelKind))
{
    LinesPage::setFields({});
    body().addWidget(m_lines, 1);
    setFocusProxy(m_lines);

    connect(m_lines, &KwicTable::orderChosen, this,
            [this](const QString &order) { go(place().withOption("sort", order)); });
    connect(m_lines, &KwicTable::rowChosen, this, [this](int row) {
        showEvidence(m_lines->evidenceOfRow(row, [](Workspace &workspace, const TextSpan &hit) {
            Corpus corpus(workspace, hit.corpus);
            return evidenceOfHit(corpus, hit, {}, 2);
        }));
    });
}

void LinesPage::setFields(const QStringList &fields)
{
    m_firstKey->setChoices(sortChoices(tr("order of the text"), fields)
                           << std::pair(QString("random"), tr("chance")));
    m_secondKey->setChoices(sortChoices(tr("the next words"), fields));
}

void LinesPage::compute()
{
    const QString first = place().option("sort");
    const bool isSorted = !first.isEmpty() && first != "random";
    m_secondKey->setEnabled(isSorted);
    const auto showLines = [this](const std::shared_ptr<const Hits> &hits) {
        setRemark({});
        m_lines->setHits(hits);
    };
    if (first.isEmpty()) {
        showLines(result().hits);
        return;
    }
    load(
        [hits = result().hits, order = isSorted ? first + ',' + place().option("then")
                                                : first](Workspace &workspace, Progress &progress) {
            return std::make_shared<const Hits>(sortHits(workspace, *hits, order, progress));
        },
        showLines);
}

Figure LinesPage::figure()
{
    return Figure::of(m_lines->viewport());
}

TableSource LinesPage::table()
{
    return [scope = result().scope, hits = m_lines->hits()](Workspace &workspace, TableSink &sink,
                                                            Progress &progress) {
        writeHits(workspace, scope, *hits, LineLabelKind, sink, progress);
    };
}

} // namespace semascope::concordance
