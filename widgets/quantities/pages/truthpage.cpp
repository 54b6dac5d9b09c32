#include "truthpage.h"

#include "optionfield.h"
#include "resourcechoices.h"
#include "resulttable.h"
#include "spreadchart.h"
#include "textlabels.h"
#include "theme.h"
#include "unicode.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::quantities {

TruthPage::TruthPage(Session &session)
    : QuantityPage(session), m_unit(new OptionField("unit", tr("Unit"), tr("from its name"))),
      m_chart(new Chart(tr("Text against truth"))), m_table(new ResultTable(session, tr("True values")))
{
    auto *open = new QPushButton(tr("&Open Table…"));

    auto *controls = new QHBoxLayout;
    controls->addWidget(open);
    m_column = addOptionBox(controls, {"column", tr("Column"), {}}, tr("Column"));
    addLabelled(controls, tr("Un&it"), m_unit, 2);
    m_rows = addOptionBox(controls, {"rows",
                                     tr("Rows to list"),
                                     {{"matched", tr("matched rows")},
                                      {"unmatched", tr("unmatched rows")},
                                      {"coverage", tr("coverage by size")}}});
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(controls);
    layout->addWidget(caption());
    layout->addWidget(m_chart, 2);
    layout->addWidget(m_table, 1);
    setFocusProxy(open);

    connect(open, &QPushButton::clicked, this,
            [this] { chooseFile("truth", tr("Open a Table of True Values")); });
    connect(m_column, &QComboBox::activated, this,
            [this] { go(place().withOption("column", m_column->currentText()).withOption("unit", {})); });
    connect(m_unit, &OptionField::chosen, this, &TruthPage::chooseOption);
    connect(m_rows, &OptionBox::placeChosen, this, &TruthPage::go);
    connect(m_chart, &Chart::dotChosen, this, [this](int, int dot) { showRow(m_dots[dot]); });
    connect(m_table, &ResultTable::rowChosen, this, [this](int row) {
        if (row < m_listed.size())
            showRow(m_listed[row]);
    });
    connect(m_table, &ResultTable::rowActivated, this, [this](int row) {
        if (row < m_listed.size())
            openWord(m_comparison.rows[m_listed[row]].word(), m_comparison.unit.dimension);
    });
}

Figure TruthPage::figure()
{
    return m_dots.isEmpty() ? Figure() : m_chart->figure();
}

TableSource TruthPage::table()
{
    return sourceOf(m_table->shownTable());
}

void TruthPage::refresh()
{
    m_unit->setValue(place().option("unit"));
    m_rows->reflect(place());
    load(
        [place = place()](const QuantityIndex &index, Progress &progress) {
            const QString path = place.option("truth");
            if (path.isEmpty()) {
                return Loaded{
                    .problem = tr(
                        "Do the texts tell the truth? Open a table with a column of names and a column of true values, "
                        "headed for instance “name” and “mass (kg)”.")};
            }
            Loaded loaded{TruthComparison::columnsOf(path)};
            try {
                loaded.comparison =
                    TruthComparison::of(index, EvaluationRequest::from(path, place.options), progress);
            } catch (const Failure &failure) {
                loaded.problem = failure.message();
            }
            return loaded;
        },
        [this](const Loaded &loaded) { showComparison(loaded); });
}

void TruthPage::clear()
{
    m_dots.clear();
    m_listed.clear();
    m_table->setTable({});
    m_chart->hide();
}

void TruthPage::showComparison(const Loaded &loaded)
{
    const int chosen = lacksEvidence() ? 0 : m_table->chosenRow();
    clear();
    m_column->setChoices(choicesOf(loaded.columns));
    m_column->reflect(loaded.comparison ? place().withOption("column", loaded.comparison->column) : place());
    for (QWidget *control : std::initializer_list<QWidget *>{m_column, m_unit, m_rows})
        control->setEnabled(!loaded.columns.isEmpty());
    if (!loaded.comparison) {
        caption()->setText(loaded.problem);
        return;
    }
    m_comparison = *loaded.comparison;
    m_unit->setPlaceholderText(toQString(m_comparison.unit.name));
    caption()->setText((m_comparison.summary() + ' ' + skippedText(m_comparison.skipped)).trimmed());
    const ValueFormat format(m_comparison.unit.dimension, system(), toQString(m_comparison.unit.currency));
    plot(format);
    listRows(format);
    const QSignalBlocker blocker(lacksEvidence() ? nullptr : m_table);
    m_table->chooseRow(chosen);
}

void TruthPage::plot(const ValueFormat &format)
{
    std::vector<double> values;
    for (int index = 0; index < std::ssize(m_comparison.rows); ++index) {
        if (const TruthComparison::Row &row = m_comparison.rows[index]; row.isMatched) {
            m_dots << index;
            values.insert(values.end(), {row.truth, row.median()});
        }
    }
    if (m_dots.isEmpty())
        return;
    std::ranges::sort(m_dots, {}, [this](int index) { return m_comparison.rows[index].truth; });
    const ValueAxis axis(format, true, values, false);
    ChartData data{chartAxisOf(axis), chartAxisOf(axis)};
    data.x.title = tr("True %1").arg(axis.title());
    data.y.title = tr("Median in the text");
    data.series << ChartData::Series{.colour = theme::Blue};
    for (const int index : std::as_const(m_dots)) {
        const TruthComparison::Row &row = m_comparison.rows[index];
        data.series.first().dots << ChartData::Dot{
            {axis.positionOf(row.truth), axis.positionOf(row.median())},
            tr("%1: %2 in the text, truly %3")
                .arg(row.name, format.text(row.median()), format.text(row.truth))};
    }
    data.series << ChartData::Series{.colour = theme::Orange,
                                     .line = {{data.x.min, data.x.min}, {data.x.max, data.x.max}}};
    m_chart->setData(data);
    m_chart->show();
}

void TruthPage::listRows(const ValueFormat &format)
{
    if (place().option("rows") == "coverage") {
        Table table{
            {tr("True value"), tr("Rows"), tr("Matched"), tr("Coverage (%)"), tr("Within a factor of 2")},
            {}};
        for (const QVariantList &row : m_comparison.coverage().rows)
            table.rows << QVariantList{format.range(row[0].toDouble(), row[1].toDouble()), row[2], row[3],
                                       100 * row[4].toDouble(), row[5]};
        m_table->setTable(table);
        return;
    }
    Table table{{tr("Name"), tr("Observations"), tr("Text ÷ truth"), tr("Truth"), tr("Text")}, {}};
    for (int index = 0; index < std::ssize(m_comparison.rows); ++index) {
        const TruthComparison::Row &row = m_comparison.rows[index];
        if (row.isMatched == (place().option("rows") == "unmatched"))
            continue;
        m_listed << index;
        table.rows << QVariantList{row.name, row.text ? row.text->count.value_or(0) : 0,
                                   row.text ? row.median() / row.truth : QVariant(), format.text(row.truth),
                                   row.text ? format.text(row.median()) : QVariant()};
    }
    m_table->setTable(table);
}

void TruthPage::showRow(int index)
{
    showEvidenceOfWords({m_comparison.rows[index].word()}, m_comparison.unit.dimension,
                        {{"attribute", place().option("attribute", ObservationFilter::Own)},
                         {"currency", toQString(m_comparison.unit.currency)}});
}

} // namespace semascope::quantities
