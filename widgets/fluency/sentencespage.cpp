#include "sentencespage.h"

#include "fluencyplace.h"
#include "fluencytables.h"
#include "formdialog.h"
#include "labelfilter.h"
#include "optionbox.h"
#include "screeningdisplay.h"
#include "textlabels.h"

#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace semascope::fluency {
namespace {

Screening::Selection selectionOf(const Place &place)
{
    const qsizetype listing = Screening::listingNames().indexOf(place.option("show"));
    Screening::Selection selection{Screening::Listing(std::max<qsizetype>(0, listing)), place.path.join('/'),
                                   place.option(LabelFilterOption), place.option("from").toDouble()};
    if (place.options.contains("to"))
        selection.to = place.option("to").toDouble();
    return selection;
}

} // namespace

struct SentencesPage::Listing
{
    Listing(Workspace &workspace, Place wanted, const Listing *last, Progress &progress)
        : place(std::move(wanted)), model(modelOf(workspace, place)),
          screening(Screening::of(workspace, model, Scope::named(workspace, place.scope()),
                                  ScreeningRule::from(place.options), progress)),
          wordings(
              std::make_shared<const Column>(screening->select(workspace, selectionOf(place), progress))),
          histogram(last && last->screening == screening ? last->histogram : surprisalHistogram(*screening))
    {
    }

    Place place;
    Resource model;
    std::shared_ptr<const Screening> screening;
    std::shared_ptr<const Column> wordings;
    ChartData histogram;
};

SentencesPage::SentencesPage(Session &session)
    : View(session), m_evidenceLoader(session), m_undoTrail(new UndoTrail(session.undoStack(), this)),
      m_count(new TextLabel(TextLabel::Style::Muted)), m_anyRange(new QPushButton(tr("A&ny Surprisal"))),
      m_chart(new Chart(tr("Sentences by surprisal"))), m_list(new ShadedList(session, tr("Sentences"))),
      m_amounts(new TextLabel), m_leaveOut(new QPushButton(tr("Leave O&ut"))),
      m_putBack(new QPushButton(tr("&Put Back")))
{
    m_count->setObjectName("count");
    m_amounts->setObjectName("amounts");
    m_leaveOut->setObjectName("leaveOut");
    m_leaveOut->setToolTip(
        tr("Have the other analyses pass over the boilerplate and the junk. Searches still find them."));
    m_putBack->setObjectName("putBack");
    m_chart->setFixedHeight(175);
    m_chart->setBrushable(true);
    auto *limits = new QPushButton(tr("L&imits…"));

    using enum Screening::Listing;
    const auto name = [](Screening::Listing listing) { return Screening::listingNames().at(int(listing)); };
    auto *options = new QHBoxLayout;
    m_show = new OptionBox("show", tr("Show"),
                           {{"", tr("the most surprising")},
                            {name(Fluent), tr("the most fluent")},
                            {name(Repeated), tr("the most repeated")},
                            {name(Boilerplate), tr("boilerplate")},
                            {name(Junk), tr("junk")},
                            {name(LeftOut), tr("what is left out")}},
                           options);
    options->addWidget(m_count, 1);
    options->addWidget(m_anyRange);
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_amounts, 1);
    for (QPushButton *button : {limits, m_leaveOut, m_putBack})
        footer->addWidget(button);
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins({});
    layout->addWidget(m_chart);
    layout->addLayout(options);
    layout->addWidget(m_list, 1);
    layout->addLayout(footer);
    setFocusProxy(m_list);
    for (QPushButton *button : {m_leaveOut, m_putBack})
        button->setEnabled(false);

    const auto goWithoutRange = [this](const Place &next) {
        go(next.withOption("from", {}).withOption("to", {}));
    };
    connect(m_show, &OptionBox::placeChosen, this, goWithoutRange);
    connect(m_anyRange, &QPushButton::clicked, this, [this, goWithoutRange] { goWithoutRange(place()); });
    connect(m_chart, &Chart::rangeChosen, this,
            [this](double from, double to) { chooseRange(from, to, place().option("show")); });
    connect(m_chart, &Chart::barChosen, this, [this](int series, int index) {
        const ChartData::Bar &bar = m_chart->data().series[series].bars[index];
        chooseRange(bar.from, bar.to, Sort(series) == Sort::Prose ? QString() : nameOf(Sort(series)));
    });
    connect(m_list, &ShadedList::rowChosen, this, &SentencesPage::showCopies);
    connect(limits, &QPushButton::clicked, this, &SentencesPage::askForLimits);
    connect(m_leaveOut, &QPushButton::clicked, this, [this] {
        changeLeftOut(tr("Leave Out Boilerplate and Junk"),
                      [screening = m_listing->screening](Workspace &workspace) {
                          return screening->listsLeavingOut(workspace);
                      });
    });
    connect(m_putBack, &QPushButton::clicked, this, [this] {
        changeLeftOut(tr("Put Back Sentences"), [scope = place().scope()](Workspace &workspace) {
            return listsPuttingBack(workspace, Scope::named(workspace, scope));
        });
    });
}

void SentencesPage::refresh()
{
    m_show->reflect(place());
    m_anyRange->setVisible(place().options.contains("from") || place().options.contains("to"));
    if (!m_listing || m_listing->place != place())
        m_count->setText(tr("Scoring…"));
    loader().load(
        [wanted = place(), last = m_listing](Workspace &workspace, Progress &progress) {
            return std::make_shared<const Listing>(workspace, wanted, last.get(), progress);
        },
        [this](std::shared_ptr<const Listing> listing) { showListing(std::move(listing)); });
}

void SentencesPage::showListing(std::shared_ptr<const Listing> listing)
{
    const std::shared_ptr<const Listing> before = std::exchange(m_listing, std::move(listing));
    const Screening &screening = *m_listing->screening;
    showContent();
    showAmounts();
    const auto count = int(m_listing->wordings->size());
    m_count->setText(count == 0 ? tr("There is no such sentence.")
                                : tr("%Ln sentence(s). The stronger a word's shade, the more it surprises.",
                                     nullptr, count));

    // New data would take the chart's own choice away, and with it the place of the arrow keys.
    const bool isSameRanking = before && &before->screening->ranking() == &screening.ranking();
    const auto heights = [](const ChartData &chart) {
        QList<double> all;
        for (const ChartData::Series &series : chart.series)
            std::ranges::transform(series.bars, std::back_inserter(all), &ChartData::Bar::height);
        return all;
    };
    if (m_anyRange->isHidden() || !isSameRanking ||
        heights(before->histogram) != heights(m_listing->histogram))
        m_chart->setData(m_listing->histogram);
    if (const Screening::Selection selection = selectionOf(place()); !m_anyRange->isHidden())
        m_chart->setSelection(selection.from, std::min(selection.to, m_listing->histogram.x.max));

    ShadedList::Fetch fetch = shadedWordings(m_listing->model, m_listing->screening, m_listing->wordings);
    if (isSameRanking && *before->wordings == *m_listing->wordings && count > 0) {
        m_list->updateSentences(std::move(fetch));
        showCopies(m_list->currentIndex().row());
    } else {
        showCopies(-1);
        m_undoTrail->forget();
        m_list->setSentences(count, std::move(fetch));
    }
}

void SentencesPage::showAmounts()
{
    const Screening &screening = *m_listing->screening;
    const auto percent = [&screening](qint64 tokens) {
        return QLocale().toString(
            100.0 * double(tokens) / double(std::max<qint64>(1, screening.ranking().tokens)), 'f', 2);
    };
    const Screening::Amount boilerplate = screening.amount(Sort::Boilerplate);
    const Screening::Amount junk = screening.amount(Sort::Junk);
    const Screening::Amount leftOut = screening.leftOut();
    const QString found = tr("Boilerplate: %L1. Junk: %L2. Together %3% of the tokens.")
                              .arg(boilerplate.sentences)
                              .arg(junk.sentences)
                              .arg(percent(boilerplate.tokens + junk.tokens));
    const QString inForce = leftOut.sentences == 0
                                ? tr("The analyses read every sentence.")
                                : tr("The analyses leave out %Ln sentence(s), %1% of the tokens.", nullptr,
                                     int(leftOut.sentences))
                                      .arg(percent(leftOut.tokens));
    m_amounts->setText(found + '\n' + inForce);
    m_leaveOut->setEnabled(!screening.isInForce());
    m_putBack->setEnabled(leftOut.sentences > 0);
}

void SentencesPage::showCopies(int row)
{
    if (row < 0) {
        m_evidenceLoader.cancel();
        showEvidence({});
        return;
    }
    const auto makeList = [screening = m_listing->screening,
                           wording = (*m_listing->wordings)[row]](Workspace &workspace, Progress &progress) {
        const auto copies = std::make_shared<const Hits>(screening->ranking().copiesOf(wording));
        const QString title = copies->size() == 1 ? tr("Said once")
                                                  : tr("%L1 copies in %Ln document(s)", nullptr,
                                                       int(countDocuments(workspace, *copies)))
                                                        .arg(copies->size());
        EvidenceList list =
            sourceOfHits(title, copies, [screening](Workspace &reading, const TextSpan &span) {
                return evidenceOfSentence(reading, *screening, span);
            })(workspace, progress);
        list.summary = screening->proposed(wording) == Sort::Prose ? tr("Mark it wrong to have it left out.")
                                                                   : tr("Mark it wrong to keep it.");
        return list;
    };
    m_evidenceLoader.load(makeList, [this](EvidenceList list) {
        list.moveOn = m_undoTrail->movingOnIn(m_list);
        showEvidence(list);
    });
}

void SentencesPage::chooseRange(double from, double to, const QString &listing)
{
    // The last bar includes its upper end.
    const bool isOpen = to >= m_listing->histogram.x.max;
    go(place()
           .withOption("show", listing)
           .withOption("from", QString::number(from, 'g', 4))
           .withOption("to", isOpen ? QString() : QString::number(to, 'g', 4)));
}

void SentencesPage::askForLimits()
{
    if (!m_listing)
        return;
    const ScreeningRule rule = m_listing->screening->rule();
    auto *dialog =
        new FormDialog(tr("Limits of Boilerplate and Junk"),
                       tr("The median sentence has %L1 bits per token. A limit of 0 turns its test off.")
                           .arg(m_listing->screening->ranking().medianBits(), 0, 'f', 1),
                       this);
    QMap<QString, QDoubleSpinBox *> boxes;
    const auto add = [&](const QString &key, const QString &label, double value, int decimals) {
        QDoubleSpinBox *box = boxes[key] = dialog->add(label, new QDoubleSpinBox);
        box->setDecimals(decimals);
        box->setSingleStep(decimals == 0 ? 1 : 0.05);
        box->setRange(0, 1000);
        box->setValue(value);
    };
    add("copies", tr("Boilerplate: copies, at least"), rule.copies, 0);
    add("fluent", tr("Boilerplate: share of the median, below"), rule.fluent, 2);
    add("junk", tr("Junk: multiple of the median, above"), rule.junk, 2);
    add("shortest", tr("Either: tokens, at least"), rule.shortest, 0);
    dialog->ask(tr("Apply"), [this, boxes] {
        Place next = place();
        for (const auto &[key, box] : boxes.asKeyValueRange())
            next = next.withOption(key, QString::number(box->value()));
        ScreeningRule::from(next.options);
        go(next);
    });
}

void SentencesPage::changeLeftOut(const QString &undoText,
                                  const std::function<LeftOutLists(Workspace &)> &makeLists)
{
    // Storing lists gives those that undo it, so one swap serves both ways. The session outlives its edits.
    const auto swap = [other = std::make_shared<std::optional<LeftOutLists>>(), makeLists,
                       owner = &session()](Workspace &workspace) {
        *other = storeLeftOut(workspace, *other ? **other : makeLists(workspace));
        QMetaObject::invokeMethod(owner, &Session::resumeWantedParsing, Qt::QueuedConnection);
    };
    session().edit(undoText, swap, swap);
}

Figure SentencesPage::figure()
{
    return m_chart->figure();
}

TableSource SentencesPage::table()
{
    if (!m_listing)
        return {};
    return [listing = m_listing](Workspace &workspace, TableSink &sink, Progress &progress) {
        writeSentences(workspace, *listing->screening, *listing->wordings, sink, progress);
    };
}

ItemSource SentencesPage::reviewItems()
{
    if (!m_listing)
        return {};
    return [listing = m_listing, title = m_show->currentText()](Workspace &workspace, Progress &progress) {
        const auto spans = std::make_shared<Hits>();
        for (const std::uint32_t wording : *listing->wordings)
            spans->push_back(listing->screening->ranking().wordings[wording].span);
        return sourceOfHits(title, spans,
                            [screening = listing->screening](Workspace &reading, const TextSpan &span) {
                                return evidenceOfSentence(reading, *screening, span);
                            })(workspace, progress);
    };
}

} // namespace semascope::fluency
