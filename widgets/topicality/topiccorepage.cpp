#include "topiccorepage.h"

#include "chart.h"
#include "discard.h"
#include "formdialog.h"
#include "labelfilter.h"
#include "resulttable.h"
#include "textlabels.h"
#include "theme.h"
#include "topicplace.h"
#include "topictables.h"
#include "translate.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace semascope::topicality {

struct TopicCorePage::Ranking
{
    Ranking(Workspace &workspace, std::shared_ptr<const Topic> ranked, const Place &place, Progress &progress)
        : topic(std::move(ranked)),
          core(workspace, *topic, Core::parseSize(place.option("core"), topic->clustering)),
          listed(listDocuments(workspace, *topic, place.option(LabelFilterOption))),
          exported(documentTable(workspace, *topic, core, listed, progress)),
          words(topic->leadingWords(core.contains, 14))
    {
        shown.columns = {Tr::tr("Document"), Tr::tr("Score"), Tr::tr("Side"), Tr::tr("Topical words")};
        for (qsizetype row = 0; row < exported.rows.size(); ++row) {
            const QVariantList &cells = exported.rows[row];
            shown.rows << QVariantList{cells[0], cells[1], sideOf(listed[row]),
                                       cells.last().toStringList().join(", ")};
        }
        draw();
    }

    QString sideOf(std::uint32_t document) const
    {
        if (core.verdicts[document] == Verdict::None)
            return core.contains[document] ? Tr::tr("core") : Tr::tr("rest");
        return core.contains[document] ? Tr::tr("core, marked") : Tr::tr("rest, marked");
    }

    int rowOf(int document) const
    {
        const auto found = std::ranges::find(listed, std::uint32_t(document));
        return found == listed.end() ? -1 : int(found - listed.begin());
    }

    void draw()
    {
        // The scores only fall, so a line through some of them looks the same as one through all.
        constexpr std::size_t MostDots = 2000;
        const Clustering &clustering = topic->clustering;
        const std::size_t count = clustering.order.size();
        chart.x = {
            .title = Tr::tr("Documents, from core to outlier"), .max = double(count + 1), .isWhole = true};
        chart.y.title = Tr::tr("Score");
        chart.series = {{.colour = theme::Blue}, {.colour = theme::Orange}};
        chart.markers = {
            {.at = double(core.cut) + 0.5, .label = Tr::tr("edge of the core"), .colour = theme::Blue}};
        std::vector<QString> titles(count);
        for (std::size_t row = 0; row < listed.size(); ++row)
            titles[listed[row]] = exported.rows[qsizetype(row)].first().toString();
        for (std::size_t rank = 0; rank < count; ++rank) {
            const std::uint32_t document = clustering.order[rank];
            const QPointF at(double(rank + 1), clustering.scores[document]);
            if (listed.size() > MostDots && rank % (count / MostDots) == 0) {
                chart.series[rank < core.cut ? 0 : 1].line << at;
            } else if (listed.size() <= MostDots && !titles[document].isNull()) {
                const int series = core.contains[document] ? 0 : 1;
                chart.series[series].dots << ChartData::Dot{at, titles[document]};
                dots[series].push_back(document);
            }
        }
    }

    std::shared_ptr<const Topic> topic;
    Core core;
    /// The documents of the rows.
    Column listed;
    Table exported;
    Table shown;
    QStringList words;
    ChartData chart;
    /// The documents of the dots, by series.
    std::array<Column, 2> dots;
};

TopicCorePage::TopicCorePage(Session &session)
    : View(session), m_undoTrail(new UndoTrail(session.undoStack(), this)), m_towards(new QLineEdit),
      m_chart(new Chart(tr("The documents' scores"))), m_words(new TextLabel),
      m_table(new ResultTable(session, tr("Documents"))), m_size(new QSpinBox),
      m_sizeRemark(new TextLabel(TextLabel::Style::Muted)),
      m_saveCore(new QPushButton(tr("&Save the Core…"))), m_saveRest(new QPushButton(tr("Save the Res&t…")))
{
    m_towards->setAccessibleName(tr("Lean towards"));
    m_towards->setPlaceholderText(tr("Lean towards…"));
    m_towards->setToolTip(
        tr("To find another topic than the strongest, name a word or two of it and press Enter"));
    m_towards->setClearButtonEnabled(true);
    m_chart->setMinimumHeight(170);
    m_words->setObjectName("coreWords");
    m_size->setAccessibleName(tr("Documents before the cut"));
    m_size->setKeyboardTracking(false);
    m_saveCore->setObjectName("saveCore");

    auto *options = new QHBoxLayout;
    m_options = {
        new OptionBox("number", tr("Topic"),
                      {{"", tr("first")}, {"2", tr("second")}, {"3", tr("third")}, {"4", tr("fourth")}},
                      options),
        new OptionBox("method", tr("Method"), methodChoices(), options),
        new OptionBox("score", tr("Score"), {{"", tr("per word")}, {"sum", tr("summed")}}, options)};
    options->addWidget(m_towards, 1);
    auto *footer = new QHBoxLayout;
    footer->addWidget(new QLabel(tr("Cut after")));
    footer->addWidget(m_size);
    footer->addWidget(m_sizeRemark, 1);
    footer->addWidget(m_saveCore);
    footer->addWidget(m_saveRest);
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins({});
    layout->addLayout(options);
    layout->addWidget(m_chart, 2);
    layout->addWidget(m_words);
    layout->addWidget(m_table, 3);
    layout->addLayout(footer);
    setFocusProxy(m_table);

    for (const OptionBox *box : std::as_const(m_options))
        connect(box, &OptionBox::placeChosen, this,
                [this](const Place &next) { go(next.withOption("core", {})); });
    connect(m_towards, &QLineEdit::editingFinished, this, [this] {
        if (const QString words = m_towards->text().simplified(); words != place().option("towards"))
            go(place().withOption("towards", words).withOption("core", {}));
    });
    connect(m_size, &QSpinBox::valueChanged, this, [this](int size) {
        // Each step would otherwise be one in the history.
        settle(place().withOption("core", QString::number(size)));
        load(Choice::Keep);
    });
    connect(m_table, &ResultTable::rowChosen, this, &TopicCorePage::showDocument);
    connect(m_chart, &Chart::dotChosen, this, [this](int series, int dot) {
        m_table->chooseRow(m_ranking->rowOf(int(m_ranking->dots[series][dot])));
    });
    connect(m_saveCore, &QPushButton::clicked, this, [this] { askToSave(Core::Side::Core); });
    connect(m_saveRest, &QPushButton::clicked, this, [this] { askToSave(Core::Side::Rest); });
}

TopicCorePage::~TopicCorePage()
{
    // Losing the focus finishes an edit, by when this is only a QWidget.
    m_towards->disconnect(this);
}

void TopicCorePage::load(Choice choice)
{
    for (OptionBox *box : std::as_const(m_options))
        box->reflect(place());
    m_towards->setText(place().option("towards"));

    const auto work = [wanted = place(), last = m_ranking ? m_ranking->topic : nullptr](
                          Workspace &workspace, Progress &progress) -> std::shared_ptr<const Ranking> {
        const auto method = Method(std::max<qsizetype>(0, methodNames().indexOf(wanted.option("method"))));
        Topic topic{requestOf(wanted),
                    {method, wanted.option("score") != "sum", wanted.option("towards"),
                     wanted.option("number", "1").toInt()}};
        topic.collection = Collection::of(workspace, topic.request, progress);
        if (topic.collection->documents.empty())
            return nullptr;
        if (last && last->collection == topic.collection && last->settings == topic.settings &&
            last->name() == topic.name())
            return std::make_shared<const Ranking>(workspace, last, wanted, progress);
        topic.clustering = Clustering::of(*topic.collection, topic.settings, progress);
        return std::make_shared<const Ranking>(workspace, std::make_shared<const Topic>(std::move(topic)),
                                               wanted, progress);
    };
    loader().load(work, [this, choice](const std::shared_ptr<const Ranking> &ranking) {
        if (!ranking) {
            showMessage(tr("Nothing was found"), tr("Search for another word, or look in more sources."));
            return;
        }
        const int row = m_table->chosenRow();
        const bool isSameTopic = m_ranking && m_ranking->topic == ranking->topic && row >= 0;
        const int chosen = isSameTopic ? int(m_ranking->listed[row]) : -1;
        if (!isSameTopic)
            m_undoTrail->forget();
        discard(std::exchange(m_ranking, ranking));
        showRanking(choice, chosen);
    });
}

void TopicCorePage::showRanking(Choice choice, int chosenDocument)
{
    showContent();
    const auto all = int(m_ranking->core.contains.size());
    const auto inCore = int(m_ranking->core.count());
    m_chart->setData(m_ranking->chart);
    m_words->setText(m_ranking->words.isEmpty()
                         ? tr("No word stands out as the core's own.")
                         : tr("The core's words: %1").arg(m_ranking->words.join(", ")));
    m_sizeRemark->setText(tr("The core has %L1 of %Ln document(s).", nullptr, all).arg(inCore));
    m_saveCore->setEnabled(inCore > 0);
    m_saveRest->setEnabled(inCore < all);

    const int row = m_ranking->rowOf(chosenDocument);
    {
        const QSignalBlocker sizeBlocker(m_size);
        const QSignalBlocker tableBlocker(m_table);
        m_size->setRange(0, all);
        m_size->setValue(int(m_ranking->core.cut));
        m_table->setTable(m_ranking->shown);
        m_table->chooseRow(std::max(0, row));
    }
    if (choice == Choice::Anew || row < 0)
        showDocument(m_table->chosenRow());
}

void TopicCorePage::showDocument(int row)
{
    if (row < 0) {
        showEvidence({});
        return;
    }
    const auto fetch = [topic = m_ranking->topic, document = m_ranking->listed[row]](Workspace &workspace,
                                                                                     qint64, qint64) {
        return QList{evidenceOfDocument(workspace, *topic, document)};
    };
    showEvidence({m_table->cell(row, 0).toString(),
                  tr("Is it on the topic? Right puts it in the core, and wrong keeps it out."), 1, fetch,
                  m_undoTrail->movingOnIn(m_table)});
}

void TopicCorePage::askToSave(Core::Side side)
{
    const bool isCore = side == Core::Side::Core;
    auto *dialog = new FormDialog(
        isCore ? tr("Save the Core") : tr("Save the Rest"),
        tr("The whole documents become a sub-corpus that every view can look in. One of the same name is replaced."),
        this);
    const QString usual = (isCore ? tr("%1, core") : tr("%1, rest")).arg(m_ranking->topic->name());
    auto *name = dialog->add(tr("Name"), new QLineEdit(usual));
    dialog->ask(tr("Save"), [this, name, side, ranking = m_ranking] {
        if (name->text().simplified().isEmpty())
            throw Failure(tr("The name must not be empty."));
        session().runJob(
            tr("Saving the sub-corpus"), this,
            [ranking, side, chosen = name->text().simplified()](Workspace &workspace, Progress &) {
                return ranking->core.save(workspace, *ranking->topic, chosen, side);
            },
            [this](const Resource &saved) {
                emit session().notice(tr("“%1” has %Ln document(s). Choose it beside the search box.",
                                         nullptr, int(saved.items))
                                          .arg(saved.name));
            });
    });
}

Figure TopicCorePage::figure()
{
    return m_chart->figure();
}

TableSource TopicCorePage::table()
{
    return m_ranking ? sourceOf(m_ranking->exported) : TableSource();
}

ItemSource TopicCorePage::reviewItems()
{
    if (!m_ranking)
        return {};
    Column documents = m_ranking->listed;
    std::erase_if(documents, [this](std::uint32_t document) { return !m_ranking->core.contains[document]; });
    const auto fetch = [topic = m_ranking->topic, documents](Workspace &workspace, qint64 first,
                                                             qint64 count) {
        QList<Evidence> items;
        for (const std::uint32_t document : std::span(documents).subspan(first, count))
            items << evidenceOfDocument(workspace, *topic, document);
        return items;
    };
    const EvidenceList list{
        tr("The core of “%1”").arg(m_ranking->topic->name()), {}, std::ssize(documents), fetch};
    return [list](Workspace &, Progress &) { return list; };
}

} // namespace semascope::topicality
