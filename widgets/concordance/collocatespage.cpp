#include "collocatespage.h"

#include "hittables.h"
#include "resulttable.h"

#include <QVBoxLayout>

namespace semascope::concordance {
namespace {

OptionBox::Choices numberChoices(int usual, const QList<int> &others)
{
    OptionBox::Choices choices{{"", QString::number(usual)}};
    for (const int number : others)
        choices.emplace_back(QString::number(number), QString::number(number));
    return choices;
}

} // namespace

CollocatesPage::CollocatesPage(Session &session)
    : ResultPage(session), m_table(new ResultTable(session, tr("Collocates")))
{
    const CollocateSettings usual;
    addOption(options(), "count", tr("Count"),
              {{"", tr("words")}, {"lemma", tr("lemmas")}, {"pos", tr("parts of speech")}});
    addOption(options(), "before", tr("Before"), numberChoices(usual.before, {0, 1, 2, 3, 4, 10}));
    addOption(options(), "after", tr("After"), numberChoices(usual.after, {0, 1, 2, 3, 4, 10}));
    addOption(options(), "least", tr("Together at least"),
              numberChoices(usual.minimumCount, {1, 2, 5, 10, 50}));
    body().addWidget(m_table, 1);
    setFocusProxy(m_table);

    connect(m_table, &ResultTable::rowChosen, this, &CollocatesPage::showCollocations);
}

CollocateSettings CollocatesPage::settings() const
{
    const auto number = [this](const QString &key, int usual) {
        return std::clamp(place().option(key, QString::number(usual)).toInt(), 0, 1000);
    };
    const CollocateSettings usual;
    return {Attribute::named(place().option("count")).value_or(usual.attribute),
            number("before", usual.before), number("after", usual.after),
            std::max(1, number("least", usual.minimumCount))};
}

void CollocatesPage::compute()
{
    load(
        [found = result(), wanted = settings()](Workspace &workspace, Progress &progress) {
            return collocateTable(findCollocates(workspace, found.scope, *found.hits, wanted, progress));
        },
        [this](const Table &collocates) {
            setRemark(tr("%Ln collocate(s)", nullptr, int(collocates.rows.size())));
            m_table->setTable(collocates);
            m_table->chooseRow(0);
        });
}

void CollocatesPage::showCollocations(int row)
{
    const QString word = m_table->cell(row, 0).toString();
    const QString summary =
        describeHits(m_table->cell(row, 1).toLongLong(), m_table->cell(row, 2).toLongLong());
    const auto makeList = [found = result(), wanted = settings(), word, summary](Workspace &workspace,
                                                                                 Progress &progress) {
        const auto pairs = std::make_shared<const std::vector<std::pair<TextSpan, TextSpan>>>(
            collocationsOf(workspace, found.scope, *found.hits, wanted, word.toStdString(), progress));
        const auto fetch = [pairs](Workspace &reading, qint64 first, qint64 count) {
            Corpora corpora(reading);
            QList<Evidence> items;
            for (const auto &[hit, collocate] : std::span(*pairs).subspan(first, count)) {
                Corpus &corpus = corpora[hit.corpus];
                items << evidenceOfHit(corpus, hit, {collocate},
                                       sentencesAround(corpus, hit).contains(collocate) ? 0 : 1);
            }
            return items;
        };
        return EvidenceList{tr("With “%1”").arg(word), summary, std::ssize(*pairs), fetch};
    };
    evidenceLoader().load(makeList, [this](const EvidenceList &list) { showEvidence(list); });
}

TableSource CollocatesPage::table()
{
    return sourceOf(m_table->shownTable());
}

} // namespace semascope::concordance
