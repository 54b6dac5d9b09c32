#include "wordview.h"

#include "frequencycard.h"
#include "kincard.h"
#include "mark.h"
#include "neighbourscard.h"
#include "optionfield.h"
#include "passnotice.h"
#include "quantitiescard.h"
#include "sketchcard.h"
#include "textlabels.h"
#include "theme.h"
#include "triggerscard.h"

#include <QApplication>
#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>
#include <QScrollArea>

namespace semascope::word {
namespace {

/// A title that is underlined in its word's colour while two are compared.
class WordTitle : public TextLabel
{
public:
    explicit WordTitle(int colour) : TextLabel(Style::Title), m_colour(colour)
    {
        setWordWrap(false);
        setContentsMargins(0, 0, 0, Thickness);
    }

    void setUnderlined(bool isUnderlined)
    {
        m_isUnderlined = isUnderlined;
        update();
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        TextLabel::paintEvent(event);
        if (m_isUnderlined)
            QPainter(this).fillRect(0, height() - Thickness, width(), Thickness,
                                    theme::series(m_colour, palette()));
    }

private:
    static constexpr int Thickness = 3;

    int m_colour;
    bool m_isUnderlined = false;
};

} // namespace

WordView::WordView(Session &session)
    : View(session), m_scroller(new QScrollArea), m_title(new WordTitle(theme::Blue)),
      m_secondTitle(new WordTitle(theme::Orange)), m_subtitle(new TextLabel(TextLabel::Style::Muted)),
      m_versus(new quantities::OptionField("versus", tr("Compare with"), tr("another word"))),
      m_notice(new PassNotice(session)), m_cardGrid(new QGridLayout), m_sketch(new SketchCard(session)),
      m_cards{new FrequencyCard(session), new QuantitiesCard(session), new KinCard(session),
              new NeighboursCard(session), new TriggersCard(session)},
      m_marks(new QButtonGroup(this)), m_titleLoader(session), m_evidenceLoader(session)
{
    layOut();
    for (ProfileCard *card : m_cards + QList<ProfileCard *>{m_sketch}) {
        connect(card, &ProfileCard::placeRequested, this, &WordView::go);
        connect(card, &ProfileCard::filled, this, [this, card] { adoptMarks(card); });
    }
    connect(m_sketch, &SketchCard::evidenceChosen, this, &WordView::loadEvidence);
    connect(m_versus, &quantities::OptionField::chosen, this,
            [this](const QString &key, const QString &value) {
                go(place().withOption(key, value).withOption("at", {}));
            });
    // The arrow keys check a mark without clicking it, and a click on the chosen one may pick another of its
    // bars.
    connect(m_marks, &QButtonGroup::buttonToggled, this, [this](QAbstractButton *mark, bool isChecked) {
        if (isChecked)
            choose(static_cast<Mark *>(mark));
    });
    connect(m_marks, &QButtonGroup::buttonClicked, this,
            [this](QAbstractButton *mark) { choose(static_cast<Mark *>(mark)); });
    connect(&m_titleLoader, &Loader::failed, this,
            [this](const QString &error) { showMessage(tr("This cannot be shown"), error); });
}

void WordView::layOut()
{
    m_title->setObjectName("title");
    m_subtitle->setObjectName("subtitle");
    m_subtitle->setWordWrap(false);
    m_versus->setMaximumWidth(180);
    auto *header = new QHBoxLayout;
    header->setSpacing(12);
    for (TextLabel *label : {m_title, m_secondTitle, m_subtitle})
        header->addWidget(label);
    header->addStretch(1);
    quantities::addLabelled(header, tr("C&ompare with"), m_versus);

    m_cardGrid->setHorizontalSpacing(22);
    m_cardGrid->setVerticalSpacing(10);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(14, 8, 14, 6);
    layout->addLayout(header);
    layout->addWidget(m_notice);
    layout->addLayout(m_cardGrid, 1);

    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setBackgroundRole(QPalette::Base);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setWidgetResizable(true);
    m_scroller->setWidget(page);
    auto *outer = new QVBoxLayout(content());
    outer->setContentsMargins({});
    outer->addWidget(m_scroller);
    arrangeCards();
}

/// In one column beside the sketch, or in two where there is none.
void WordView::arrangeCards()
{
    const bool hasSketch = m_sketch->hasSource();
    if (m_cardGrid->count() > 0 && hasSketch != m_sketch->isHidden())
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_cardGrid->takeAt(0)}) {
    }
    const int columns = hasSketch ? 1 : 2;
    for (int index = 0; index < m_cards.size(); ++index)
        m_cardGrid->addWidget(m_cards[index], index / columns, index % columns);
    const auto rows = int(m_cards.size());
    m_cardGrid->addWidget(m_sketch, hasSketch ? 0 : rows, 1, hasSketch ? rows + 1 : 1, 1);
    m_sketch->setVisible(hasSketch);
    m_cardGrid->setRowStretch(rows, 1);
    m_cardGrid->setColumnStretch(0, 1);
    m_cardGrid->setColumnStretch(1, hasSketch ? 2 : 1);
}

Figure WordView::figure()
{
    return message().isEmpty() ? Figure::of(m_scroller->widget()) : Figure();
}

TableSource WordView::table()
{
    if (!message().isEmpty())
        return {};
    if (Table relation = m_sketch->shownTable(); !relation.columns.isEmpty())
        return sourceOf(std::move(relation));
    QStringList words{place().word(), place().option("versus")};
    words.removeAll(QString());
    return [scope = place().scope(), words,
            sketch = m_sketch->sketch()](Workspace &workspace, TableSink &sink, Progress &progress) {
        profile::profileTable(workspace, scope, words, progress).writeTo(sink);
        for (const QVariantList &row : sketch ? sketch->table().rows : QList<QVariantList>())
            sink.addRow(row.first(4) + QVariantList{"uses"});
    };
}

WordCompleter WordView::completer() const
{
    return [scope = place().scope()](Workspace &workspace, const QString &prefix, int count) {
        return profile::completeAnyWord(workspace, scope, prefix, count);
    };
}

void WordView::refresh()
{
    // When the second pass has found more, the user goes on reading the same evidence.
    if (sender() != &session()) {
        m_lacksEvidence = true;
        m_chosen = place().option("at");
        m_evidenceLoader.cancel();
    }
    loader().cancel();
    if (!place().word().trimmed().isEmpty()) {
        presentCards();
        return;
    }
    loader().load(
        [scope = place().scope()](Workspace &workspace, Progress &progress) {
            return profile::exampleWord(workspace, Scope::named(workspace, scope), progress);
        },
        [this](const QString &word) {
            if (word.isEmpty()) {
                showMissingData(
                    tr("What do your texts take for granted?"),
                    tr("Add texts, word vectors or a taxonomy. This page then shows all that they say of a word."));
                return;
            }
            settle(place().withPath({word}));
            presentCards();
        });
}

void WordView::presentCards()
{
    if (place().word().trimmed().isEmpty())
        return;
    const QString versus = place().option("versus").simplified();
    m_title->setText(place().word().simplified());
    m_secondTitle->setText(versus);
    m_secondTitle->setVisible(!versus.isEmpty());
    for (TextLabel *title : {m_title, m_secondTitle})
        static_cast<WordTitle *>(title)->setUnderlined(!versus.isEmpty());
    m_versus->setValue(versus);
    arrangeCards();
    showContent();

    loadTitle();
    m_sketch->present(place());
    for (ProfileCard *card : std::as_const(m_cards))
        card->present(place());
}

void WordView::loadTitle()
{
    m_subtitle->clear();
    m_titleLoader.load(
        [place = place()](Workspace &workspace, Progress &progress) {
            const QString headword = profile::headwordOf(workspace, place.word(), progress);
            return std::pair(headword == quantities::termOf(place.word()) ? QString() : headword,
                             PassState::of(Scope::named(workspace, place.scope())));
        },
        [this](const std::pair<QString, PassState> &found) {
            m_subtitle->setText(found.first.isEmpty() ? QString() : tr("a form of “%1”").arg(found.first));
            m_notice->setState(found.second, PassNotice::Needs::Trees);
        });
}

void WordView::adoptMarks(ProfileCard *card)
{
    for (Mark *mark : card->findChildren<Mark *>()) {
        if (mark->group())
            continue;
        m_marks->addButton(mark);
        connect(mark, &Mark::placeRequested, this, &WordView::go);
        if (mark->objectName() == m_chosen)
            select(mark);
    }
    if (m_lacksEvidence)
        chooseFirstMark();
}

/// As choose(), but not by the user: it is no part of the place, and evidence that is being read stays.
void WordView::select(Mark *mark)
{
    const QSignalBlocker blocker(m_marks);
    mark->setChecked(true);
    m_chosen = mark->objectName();
    // The focus has nowhere better to be if it was on a mark that is gone.
    if (hasFocus() || !QApplication::focusWidget())
        mark->setFocus();
    if (m_lacksEvidence)
        loadEvidence(mark->evidence());
}

/// Of the first card that has one, once that and those before it are there. A mark that the place names is
/// waited for.
void WordView::chooseFirstMark()
{
    const QList<ProfileCard *> cards = QList<ProfileCard *>{m_sketch} + m_cards;
    if (!m_chosen.isEmpty() && std::ranges::any_of(cards, &ProfileCard::isLoading))
        return;
    for (const ProfileCard *card : cards) {
        if (card->isLoading())
            return;
        if (Mark *first = card->findChild<Mark *>(); first && first->group()) {
            select(first);
            return;
        }
    }
}

void WordView::choose(Mark *mark)
{
    m_chosen = mark->objectName();
    settle(place().withOption("at", m_chosen));
    m_scroller->ensureWidgetVisible(mark, 0, 20);
    loadEvidence(mark->evidence());
}

void WordView::loadEvidence(const ItemSource &source)
{
    m_lacksEvidence = false;
    m_evidenceLoader.load(source, [this](const EvidenceList &evidence) { showEvidence(evidence); });
}

} // namespace semascope::word
