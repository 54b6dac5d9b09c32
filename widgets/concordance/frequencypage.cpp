#include "frequencypage.h"

#include "hittables.h"
#include "resourcechoices.h"
#include "resulttable.h"

#include <QVBoxLayout>

namespace semascope::concordance {

struct FrequencyPage::Counts
{
    std::shared_ptr<const Hits> hits;
    HitGroups groups;
    std::vector<FrequencyRow> rows;
    Table table;
};

FrequencyPage::FrequencyPage(Session &session)
    : ResultPage(session), m_key(addOption(options(), "by", tr("Count by"), {})),
      m_table(new ResultTable(session, tr("Frequencies")))
{
    addOption(options(), "at", tr("of"),
              {{"", tr("the hit")},
               {"1L", tr("the word before")},
               {"2L", tr("word 2 before")},
               {"1R", tr("the word after")},
               {"2R", tr("word 2 after")}});
    FrequencyPage::setFields({});
    body().addWidget(m_table, 1);
    setFocusProxy(m_table);

    connect(m_table, &ResultTable::rowChosen, this, [this](int row) {
        const QString value = m_table->cell(row, 0).toString();
        showHits(value.isEmpty() ? tr("No value") : value, [counts = m_counts, row] {
            return counts->groups.members(*counts->hits, counts->rows[row].group);
        });
    });
}

void FrequencyPage::setFields(const QStringList &fields)
{
    const OptionBox::Choices choices{{"", tr("word")},
                                     {"word", tr("word, with its capitals")},
                                     {"lemma", tr("lemma")},
                                     {"pos", tr("part of speech")},
                                     {"tag", tr("detailed tag")},
                                     {"deprel", tr("dependency relation")},
                                     {"feats", tr("features")},
                                     {"title", tr("document")},
                                     {"corpus", tr("corpus")}};
    m_key->setChoices(choices + choicesOf(fields));
}

void FrequencyPage::compute()
{
    HitKey key = HitKey::parse(place().option("by", "lc"));
    key.offset = HitKey::parse(place().option("at", "match")).offset;
    findChild<OptionBox *>("at")->setEnabled(key.attribute.has_value());

    const auto count = [found = result(), key](Workspace &workspace, Progress &progress) {
        Counts counts{found.hits, HitGroups::make(workspace, *found.hits, key, progress)};
        counts.rows = countGroups(workspace, found.scope, *found.hits, key, counts.groups);
        counts.table = frequencyTable(counts.groups, counts.rows);
        return std::make_shared<const Counts>(std::move(counts));
    };
    load(count, [this](const std::shared_ptr<const Counts> &counts) {
        m_counts = counts;
        setRemark(tr("%Ln value(s)", nullptr, int(counts->rows.size())));
        m_table->setTable(counts->table);
        m_table->chooseRow(0);
    });
}

TableSource FrequencyPage::table()
{
    return sourceOf(m_table->shownTable());
}

} // namespace semascope::concordance
