#include "sketchcard.h"

#include "labelfilter.h"
#include "linkbutton.h"
#include "optionbox.h"
#include "pairstore.h"
#include "preferencedialog.h"
#include "preferencestore.h"
#include "resulttable.h"
#include "session.h"
#include "sketchline.h"
#include "sketchtable.h"
#include "theme.h"
#include "unicode.h"
#include "wordfrequency.h"

#include <QGridLayout>
#include <QToolButton>

namespace semascope::word {

using preferences::WordSketch;

namespace {

/// From 0 to 1. Bars in proportion to logDice, which is a logarithm, would all look alike.
double barLength(double merit, double greatest, preferences::SketchOrder order)
{
    return order <= preferences::SketchOrder::LogDice ? std::exp2((merit - greatest) / 2)
                                                      : std::max(merit, 0.0) / greatest;
}

SketchSource sketchSourceOf(Workspace &workspace, const Place &place, Progress &progress)
{
    const auto headword = [&](const QString &word) {
        return word.trimmed().isEmpty() ? QString() : profile::headwordOf(workspace, word, progress);
    };
    preferences::SketchRequest request{
        .word = headword(place.word()),
        .versus = headword(place.option("versus")),
        .scope = place.scope(),
        .countsOf = preferences::countsSource(workspace, place.option("counts")),
        .order = preferences::SketchOrder(
            std::max<qsizetype>(0, preferences::sketchOrderKeys().indexOf(place.option("order")))),
        .leastCount = place.option("least").toInt(),
        .marked = place.option(LabelFilterOption)};
    if (const auto role = preferences::Role::withKey(place.option("column")))
        request.part = role->partOfSpeech();
    else if (const qsizetype part = preferences::partOfSpeechKeys().indexOf(place.option("pos")); part >= 0)
        request.part = preferences::PartOfSpeech(part);
    return {request, place.option("model", request.countsOf)};
}

} // namespace

struct SketchCard::Loaded
{
    SketchSource source;
    std::shared_ptr<const WordSketch> sketch;
    /// If one relation is shown in full.
    std::shared_ptr<const SketchTable> table;
};

SketchCard::SketchCard(Session &session) : ProfileCard(session, {}), m_opinionLoader(session)
{
    setAccessibleName(tr("Word sketch"));
    static_cast<QBoxLayout *>(layout())->insertLayout(0, makeControls());
}

QBoxLayout *SketchCard::makeControls()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(4);
    m_part = new OptionBox("pos", {}, {}, row);
    m_part->setAccessibleName(tr("Part of speech"));
    m_order = new OptionBox("order", {},
                            {{"", tr("most typical")},
                             {"count", tr("commonest")},
                             {"logdice", tr("by logDice")},
                             {"pmi", tr("by PMI")},
                             {"chi2", tr("by chi-squared")}},
                            row);
    m_order->setAccessibleName(tr("Order"));
    m_order->setToolTip(tr(
        "The order of the words, and the length of their bars. “Most typical” is logDice, with little trust in one or two occurrences."));
    m_counts = new OptionBox("counts", {}, {}, row);
    m_counts->setAccessibleName(tr("Counts"));
    m_counts->setToolTip(
        tr("A preference model keeps the counts of the texts that it learnt from, without their sentences."));
    connect(m_part, &OptionBox::placeChosen, this,
            [this](const Place &next) { emit placeRequested(next.withOption("column", {})); });
    for (OptionBox *box : {m_order, m_counts})
        connect(box, &OptionBox::placeChosen, this, &ProfileCard::placeRequested);

    auto *model = new QToolButton;
    model->setObjectName("model");
    model->setText(tr("&Model…"));
    model->setToolTip(tr("Train or evaluate the model that says which pairs are plausible"));
    connect(model, &QToolButton::clicked, this,
            [this] { (new PreferenceDialog(session(), place().scope(), window()))->open(); });
    row->addStretch();
    row->addWidget(model);
    return row;
}

bool SketchCard::hasSource() const
{
    return !(session().resources(CorpusKind) + session().resources(preferences::PreferencesKind)).isEmpty();
}

Table SketchCard::shownTable() const
{
    return m_table ? m_table->shownTable() : Table();
}

void SketchCard::refresh()
{
    m_opinionLoader.cancel();
    if (!hasSource()) {
        m_sketch.reset();
        fill([] {});
        return;
    }
    load(
        [place = place()](Workspace &workspace, Progress &progress) {
            Loaded loaded{sketchSourceOf(workspace, place, progress)};
            loaded.sketch = std::make_shared<const WordSketch>(
                WordSketch::make(workspace, loaded.source.request, progress));
            if (const auto role = preferences::Role::withKey(place.option("column")))
                loaded.table = std::make_shared<const SketchTable>(
                    SketchTable::of(workspace, loaded.source, *loaded.sketch, *role, progress));
            return loaded;
        },
        [this](const Loaded &loaded) { showSketch(loaded); });
}

void SketchCard::reflectControls()
{
    OptionBox::Choices parts;
    for (std::size_t index = 0; index < preferences::PartOfSpeechCount; ++index) {
        const auto part = preferences::PartOfSpeech(index);
        const qint64 uses = qint64(m_sketch->uses[0].as(part)) + m_sketch->uses[1].as(part);
        if (uses > 0 || part == m_sketch->part)
            parts.emplace_back(preferences::partOfSpeechKeys().at(qsizetype(index)),
                               tr("as %1 (%L2)").arg(titleOf(part)).arg(uses));
    }
    const Place plain = place().withOption("at", {});
    m_part->setChoices(parts);
    m_part->reflect(plain.withOption("pos", preferences::partOfSpeechKeys().at(int(m_sketch->part))));
    m_order->reflect(plain);

    OptionBox::Choices sources;
    if (!session().resources(CorpusKind).isEmpty())
        sources.emplace_back(QString(), tr("in the texts"));
    for (const Resource &model : session().resources(preferences::PreferencesKind))
        sources.emplace_back(model.name, tr("in “%1”").arg(model.name));
    m_counts->setChoices(sources);
    m_counts->reflect(plain.withOption("counts", m_source.request.countsOf));
    m_counts->setVisible(sources.size() > 1);
}

void SketchCard::showSketch(const Loaded &loaded)
{
    m_source = loaded.source;
    m_sketch = loaded.sketch;
    reflectControls();
    if (loaded.table) {
        showTable(loaded);
        return;
    }
    m_chosenPartner.clear();
    if (m_sketch->isEmpty()) {
        addRemark(
            body(),
            m_source.request.marked.isEmpty()
                ? tr("“%1” has no subjects, objects or modifiers in these counts.").arg(m_source.request.word)
                : tr("No pair of “%1” is marked so.").arg(m_source.request.word));
    }
    showColumns();

    const bool hasModel = !session().resources(preferences::PreferencesKind).isEmpty();
    if (hasModel && !m_sketch->isComparison())
        loadOpinions();
    if (!hasModel && !m_sketch->isEmpty())
        addLink(body(), tr("Train a model to see which unseen pairs are plausible"),
                [this] { (new PreferenceDialog(session(), place().scope(), window()))->open(); });
    if (m_sketch->lacksStoredCounts && !session().file().isReadOnly && !session().isParsing()) {
        addLink(body(), tr("Store these counts, so that they need not be made again"), [this] {
            session().runJob(
                tr("Storing the word pairs"), this,
                [](Workspace &workspace, Progress &progress) {
                    preferences::storePairCounts(workspace, workspace.resources(CorpusKind), progress);
                },
                [] {});
        });
    }
}

void SketchCard::showColumns()
{
    const bool hasOpinions =
        !m_sketch->isComparison() && !session().resources(preferences::PreferencesKind).isEmpty();
    std::vector<const WordSketch::Column *> shown;
    for (const WordSketch::Column &column : m_sketch->columns) {
        if (!column.lines.empty() ||
            (hasOpinions && isSelecting(column.role.relation) && !m_sketch->isEmpty()))
            shown.push_back(&column);
    }
    const int across = shown.size() == 4 || shown.size() < 3 ? 2 : 3;
    // So many lines fill a window of 1280 by 720.
    const std::size_t lines = hasOpinions ? 17 : 23;
    const std::size_t firstRoom = std::ssize(shown) <= across ? lines + 2 : lines * 3 / 5;

    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(10);
    grid->setContentsMargins(0, 4, 0, 4);
    body()->addLayout(grid);
    m_opinionSlots.clear();
    for (int index = 0; index < std::ssize(shown); ++index) {
        const int row = index / across;
        grid->addLayout(makeColumn(*shown[std::size_t(index)], row == 0 ? firstRoom : lines - firstRoom), row,
                        index % across);
    }
    for (int column = 0; column < across; ++column)
        grid->setColumnStretch(column, 1);
}

QBoxLayout *SketchCard::makeColumn(const WordSketch::Column &column, std::size_t room)
{
    auto *layout = new QVBoxLayout;
    layout->setSpacing(0);
    auto *heading = new LinkButton(LinkButton::Style::Heading, column.role.title());
    heading->setObjectName(column.role.key());
    heading->setNote(locale().toString(qint64(column.lines.size())));
    heading->setToolTip(tr("Show all %Ln word(s), with their scores", nullptr, int(column.lines.size())));
    connect(heading, &LinkButton::clicked, this, [this, key = column.role.key()] {
        emit placeRequested(place().withOption("column", key).withOption("at", {}));
    });
    layout->addWidget(heading);
    layout->addSpacing(2);

    const std::vector<const WordSketch::Line *> lines = m_sketch->mainLines(column, room);
    const std::size_t sides = m_sketch->isComparison() ? 2 : 1;
    double greatest = std::numeric_limits<double>::min();
    for (const WordSketch::Line *line : lines)
        greatest =
            std::max({greatest, m_sketch->meritOf(line->tallies[0]), m_sketch->meritOf(line->tallies[1])});
    for (const WordSketch::Line *line : lines) {
        QList<SketchLine::Bar> bars;
        QStringList descriptions;
        for (std::size_t side = 0; side < sides; ++side) {
            const WordSketch::Tally &tally = line->tallies[side];
            bars << SketchLine::Bar{tally.count,
                                    barLength(m_sketch->meritOf(tally), greatest, m_sketch->order)};
            descriptions << tr("%1: %2").arg(m_sketch->pairOf(column, *line, side).phrase(),
                                             describeTally(tally));
        }
        const QString partner = toQString(line->partner);
        auto *mark = new SketchLine(
            QString("%1:%2:%3").arg(column.role.key(), m_source.request.word, partner), partner,
            descriptions.join('\n'), evidenceOfLine(m_source, *m_sketch, column, *line), bars,
            line->tallies[line->tallies[0].count > 0 ? 0 : 1].verdict);
        mark->linkToWord(place(), partner);
        layout->addWidget(mark);
    }

    auto *slot = new QVBoxLayout;
    slot->setSpacing(2);
    layout->addLayout(slot);
    layout->addStretch();
    m_opinionSlots[column.role.index()] = slot;
    return layout;
}

void SketchCard::loadOpinions()
{
    constexpr std::size_t Room = 4;
    m_opinionLoader.load(
        [source = m_source, sketch = m_sketch](Workspace &workspace, Progress &progress) {
            const auto model = preferences::loadPreferenceModel(
                workspace, preferences::requirePreferenceModel(workspace, source.model));
            return preferences::ModelOpinion::on(workspace, *sketch, *model, Room, source.request.marked,
                                                 progress);
        },
        [this](const std::vector<preferences::ModelOpinion> &opinions) {
            for (const preferences::ModelOpinion &opinion : opinions)
                addOpinion(opinion);
            emit filled();
        });
}

void SketchCard::addOpinion(const preferences::ModelOpinion &opinion)
{
    constexpr std::size_t OddRoom = 2;
    QBoxLayout *slot = m_opinionSlots[opinion.role.index()];
    const auto column = std::ranges::find(m_sketch->columns, opinion.role, &WordSketch::Column::role);
    for (const bool isUnseen : {true, false}) {
        const auto entries = isUnseen ? std::span(opinion.unseen)
                                      : std::span(opinion.odd).first(std::min(OddRoom, opinion.odd.size()));
        if (!slot || entries.empty())
            continue;
        slot->addSpacing(4);
        addRemark(slot, isUnseen ? tr("Never seen, but plausible") : tr("Seen, but odd"));
        QLayout *row = addChipRow(slot);
        for (const preferences::ModelOpinion::Entry &entry : entries) {
            const auto line = std::ranges::find(column->lines, entry.partner, &WordSketch::Line::partner);
            const auto pair = preferences::Dependency::of(opinion.role, m_sketch->words[0], entry.partner);
            const WordSketch::Tally tally =
                line == column->lines.end() ? WordSketch::Tally() : line->tallies[0];
            const QString partner = toQString(entry.partner);
            auto *chip = new WordChip(
                QString("%1:%2:%3:%4")
                    .arg(isUnseen ? "unseen" : "odd", opinion.role.key(), m_source.request.word, partner),
                partner,
                tr("%1: margin %2. %3")
                    .arg(pair.phrase(), locale().toString(*entry.judgement.margin, 'f', 2),
                         describeTally(tally)),
                evidenceOfPairs(m_source, opinion.role, {{pair, tally}}));
            chip->setLook(isUnseen ? theme::Green : theme::Vermilion,
                          isUnseen ? WordChip::Style::Inferred : WordChip::Style::Attested, entry.verdict);
            chip->linkToWord(place(), partner);
            row->addWidget(chip);
            chip->show();
        }
    }
}

void SketchCard::showTable(const Loaded &loaded)
{
    const std::shared_ptr<const SketchTable> table = loaded.table;
    addLink(body(), tr("Back to all relations"),
            [this] { emit placeRequested(place().withOption("column", {})); });
    addRemark(body(), table->caption);
    m_table = new ResultTable(session(), table->role.title());
    m_table->setTable(table->table);
    body()->addWidget(m_table, 1);
    if (const auto row =
            std::ranges::find(table->lines, m_chosenPartner.toStdString(), &WordSketch::Line::partner);
        row != table->lines.end())
        m_table->chooseRow(int(row - table->lines.begin()));

    connect(m_table, &ResultTable::rowChosen, this, [this, table](int row) {
        m_chosenPartner = toQString(table->lines[std::size_t(row)].partner);
        emit evidenceChosen(
            evidenceOfLine(m_source, *m_sketch, {table->role}, table->lines[std::size_t(row)]));
    });
    connect(m_table, &ResultTable::rowActivated, this, [this, table](int row) {
        emit placeRequested(placeIn(place().view, {toQString(table->lines[std::size_t(row)].partner)}));
    });
}

} // namespace semascope::word
