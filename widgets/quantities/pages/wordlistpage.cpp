#include "wordlistpage.h"

#include "doqformat.h"
#include "doqstore.h"
#include "filedialogs.h"
#include "optionfield.h"
#include "resulttable.h"
#include "session.h"
#include "spreadchart.h"
#include "textlabels.h"
#include "translate.h"

#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace semascope::quantities {
namespace {

constexpr std::size_t MostRowsDrawn = 10;

/// Medians are numbers in one unit, so that they sort.
Table tableOfWords(const std::vector<WordRow> &rows, const ValueFormat &format)
{
    std::vector<double> medians;
    std::ranges::transform(rows, std::back_inserter(medians),
                           [](const WordRow &row) { return row.summary.median(); });
    std::ranges::sort(medians);
    const ValueFormat::DisplayUnit &unit = format.unitFor(percentile(medians, 0.25));
    Table table{{Tr::tr("Word"), Tr::tr("Class"), Tr::tr("Observations"), Tr::tr("Documents"),
                 Tr::tr("Median (%1)").arg(unit.symbol), Tr::tr("Middle half")},
                {}};
    for (const WordRow &row : rows) {
        const bool isFromText = row.documents > 0;
        table.rows << QVariantList{row.word,
                                   isFromText ? titleOf(row.wordClass) : QVariant(),
                                   row.count ? *row.count : QVariant(),
                                   isFromText ? row.documents : QVariant(),
                                   (row.summary.median() - unit.zero) / unit.size,
                                   format.range(row.summary.percentiles[1], row.summary.percentiles[3])};
    }
    return table;
}

} // namespace

WordListPage::WordListPage(Session &session, List list)
    : QuantityPage(session), m_list(list), m_least(new QSpinBox), m_chart(new Chart(tr("Medians"))),
      m_table(new ResultTable(session, tr("Words")))
{
    m_least->setRange(1, 1'000'000);
    m_least->setKeyboardTracking(false);
    m_least->setAccessibleName(tr("Observations that a word needs"));
    auto *controls = new QHBoxLayout;
    controls->addWidget(caption(), 1);
    addLabelled(controls, tr("At le&ast"), m_least);
    if (list == List::All) {
        auto *button = new QPushButton(tr("E&xport as DoQ"));
        button->setToolTip(tr("Every dimension, in the form of the released Distributions over Quantities"));
        controls->addWidget(button);
        auto *forms = new QMenu(button);
        forms->addAction(tr("With &Histograms…"), this, [this] { exportAsDoq(true); });
        forms->addAction(tr("&Summary Only…"), this, [this] { exportAsDoq(false); });
        button->setMenu(forms);
    }
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(controls);
    layout->addWidget(m_chart, 3);
    layout->addWidget(m_table, 2);
    m_chart->hide();
    setFocusProxy(m_table);

    connect(m_least, &QSpinBox::valueChanged, this,
            [this](int least) { chooseOption("least", QString::number(least)); });
    connect(m_chart, &Chart::dotChosen, this,
            [this](int, int dot) { m_table->chooseRow(m_listing.drawn[dot]); });
    connect(m_table, &ResultTable::rowChosen, this, [this](int row) {
        const Distribution &word = *distribution();
        showEvidenceOfWords({m_listing.rows[row].word}, word.dimension,
                            {{"currency", m_listing.rows[row].currency}, {"table", word.table}});
    });
    connect(m_table, &ResultTable::rowActivated, this,
            [this](int row) { openWord(m_listing.rows[row].word, distribution()->dimension); });
}

Figure WordListPage::figure()
{
    return m_listing.drawn.empty() ? Figure() : m_chart->figure();
}

TableSource WordListPage::table()
{
    return sourceOf(m_table->shownTable());
}

WordListPage::Listing WordListPage::listingOf(const QuantityIndex &index, List list, const Distribution &word,
                                              int leastCount, UnitSystem system, Progress &progress)
{
    Listing listing;
    if (list == List::Similar)
        listing.rows = wordsOfLikeSize(index, word, leastCount, progress);
    else if (list == List::Modifiers)
        listing.rows = modifiersOf(index, word, leastCount);
    else
        listing.rows = allWords(index.inTermsOf(word), word.dimension, leastCount, progress);
    if (list == List::Similar && !word.isEmpty())
        listing.rows.insert(listing.rows.begin(), WordRow::of(word));
    listing.table = tableOfWords(
        listing.rows, ValueFormat(word.dimension, system,
                                  listing.rows.empty() ? QString() : listing.rows.front().currency));

    listing.drawn.resize(list == List::All ? 0 : listing.rows.size());
    std::iota(listing.drawn.begin(), listing.drawn.end(), 0);
    std::ranges::stable_sort(listing.drawn, std::greater(), [&](int row) {
        return std::pair(listing.rows[row].word == word.word, listing.rows[row].count);
    });
    listing.drawn.resize(std::min(listing.drawn.size(), MostRowsDrawn));
    std::ranges::sort(listing.drawn, {}, [&](int row) { return listing.rows[row].summary.median(); });
    return listing;
}

void WordListPage::refresh()
{
    const QSignalBlocker blocker(m_least);
    m_least->setValue(place().option("least", m_list == List::Modifiers ? "1" : "3").toInt());
    if (lacksEvidence()) {
        clear();
        caption()->setText(tr("Counting…"));
    }
    load([list = m_list, word = distribution(), least = m_least->value(), system = system()](
             const QuantityIndex &index,
             Progress &progress) { return listingOf(index, list, *word, least, system, progress); },
         [this](Listing listing) { showListing(std::move(listing)); });
}

void WordListPage::clear()
{
    m_listing = {};
    m_table->setTable({});
    m_chart->hide();
}

void WordListPage::showListing(Listing listing)
{
    const QString chosen = m_table->cell(m_table->chosenRow(), 0).toString();
    m_listing = std::move(listing);
    m_table->setTable(m_listing.table);
    caption()->setText(describe());
    std::vector<WordRow> drawn;
    drawn.reserve(m_listing.drawn.size());
    for (const int row : m_listing.drawn)
        drawn.push_back(m_listing.rows[row]);
    m_chart->setVisible(!drawn.empty());
    if (!drawn.empty())
        m_chart->setData(spreadChart(drawn, ValueFormat(*distribution(), system()), distribution()->word));

    const auto row =
        std::ranges::find(m_listing.rows, lacksEvidence() ? distribution()->word : chosen, &WordRow::word);
    const QSignalBlocker blocker(lacksEvidence() ? nullptr : m_table);
    m_table->chooseRow(row == m_listing.rows.end() || (m_list == List::All && lacksEvidence())
                           ? 0
                           : int(row - m_listing.rows.begin()));
}

QString WordListPage::describe() const
{
    const Distribution &word = *distribution();
    const int count = int(m_listing.rows.size());
    const int others = std::max(0, count - 1);
    QString text = tr("%Ln word(s) with a %1.", nullptr, count).arg(titleOf(word.dimension));
    if (m_list != List::All && word.isEmpty() && count == 0)
        text = tr("No %1 was found for “%2”.").arg(titleOf(word.dimension), word.word);
    else if (m_list == List::Similar)
        text = tr("What else measures about %1? %Ln noun(s).", nullptr, others)
                   .arg(ValueFormat(word, system()).text(word.median()));
    else if (m_list == List::Modifiers)
        text = tr("“%1” and %Ln phrase(s) that end in it, from least to greatest.", nullptr,
                  word.isEmpty() ? count : others)
                   .arg(word.word);
    if (m_list != List::All && m_listing.rows.size() > MostRowsDrawn)
        text += ' ' + tr("The %n best attested are drawn.", nullptr, int(MostRowsDrawn));
    if (!word.table.isEmpty() && m_list != List::Modifiers)
        text += ' ' + tr("Of a table, at most the %Ln best attested are read.", nullptr, MaxTableWords);
    return text;
}

void WordListPage::exportAsDoq(bool hasHistograms)
{
    const QString path =
        askWhereToSave(this, tr("Export as DoQ"), tr("quantities"), {tr("DoQ table (*.tsv)")});
    if (path.isEmpty())
        return;
    session().runReadingJob(
        tr("Exporting distributions"), this,
        [request = DoqExport{path, m_least->value(), hasHistograms},
         options = place().options](Workspace &workspace, Progress &progress) {
            return exportDoq(QuantityIndex(workspace, options), request, progress);
        },
        [this](qint64 rows) { emit session().notice(tr("Saved %Ln row(s).", nullptr, int(rows))); });
}

} // namespace semascope::quantities
