#include "evidencepanel.h"

#include "copying.h"
#include "currentauthor.h"
#include "evidencedelegate.h"
#include "missingtext.h"
#include "schemebar.h"
#include "textlabels.h"
#include "theme.h"
#include "undotrail.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace semascope {
namespace {

QString contextOf(const Evidence &evidence)
{
    return ItemCard{.text = evidence.text, .claim = evidence.claim}.context();
}

} // namespace

EvidencePanel::EvidencePanel(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_filterLoader(session), m_model(new EvidenceModel(session, this)),
      m_undoTrail(new UndoTrail(session.undoStack(), this)),
      m_title(new TextLabel(TextLabel::Style::Heading)), m_summary(new TextLabel(TextLabel::Style::Muted)),
      m_list(new QListView), m_schemes(new SchemeBar(session)), m_note(new QLineEdit)
{
    auto *delegate = new EvidenceDelegate(*m_model, m_list);
    m_list->setObjectName("evidenceList");
    m_list->setAccessibleName(tr("Evidence"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(delegate);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->verticalScrollBar()->setSingleStep(20);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_note->setObjectName("evidenceNote");
    m_note->setAccessibleName(tr("Note on this item"));
    m_note->setPlaceholderText(tr("Note on this item"));
    makeActions();

    auto *openButton = new QToolButton;
    openButton->setDefaultAction(m_open);
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_note);
    footer->addWidget(openButton);
    auto *getText = new QPushButton(tr("Get the Text…"));
    getText->hide();
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addWidget(m_summary);
    layout->addWidget(m_list, 1);
    layout->addWidget(getText);
    layout->addWidget(m_schemes);
    layout->addLayout(footer);
    setFocusProxy(m_list);
    setMinimumWidth(240);

    connect(delegate, &EvidenceDelegate::verdictClicked, this, &EvidencePanel::setVerdict);
    connect(m_schemes, &SchemeBar::valueChosen, this, &EvidencePanel::setSchemeValue);
    connect(&m_filterLoader, &Loader::failed, m_summary, &QLabel::setText);
    connect(m_list, &QListView::activated, this, &EvidencePanel::openCurrent);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &EvidencePanel::updateForCurrentItem);
    const auto offerText = [this, getText] {
        getText->setVisible(currentItem() && lacksText(m_session, currentItem()->evidence));
    };
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, offerText);
    connect(m_model, &EvidenceModel::modelReset, getText, &QWidget::hide);
    connect(getText, &QPushButton::clicked, this, &EvidencePanel::openCurrent);
    connect(m_note, &QLineEdit::editingFinished, this, &EvidencePanel::saveNote);
    connect(m_note, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_model, &EvidenceModel::rowsInserted, this, [this] {
        if (!currentItem())
            chooseRow(0);
    });
    connect(m_model, &EvidenceModel::dataChanged, this, [this] {
        m_list->doItemsLayout();
        if (!m_note->isModified())
            updateForCurrentItem();
    });
    setEvidence({});
}

EvidencePanel::~EvidencePanel()
{
    // Losing the focus finishes an edit, by when this is only a QWidget.
    m_note->disconnect(this);
}

void EvidencePanel::makeActions()
{
    m_labelActions = {addAction(tr("Mark &Right"), QKeySequence(tr("R", "Mark Right")), this,
                                [this] { judgeAndMoveOn(Verdict::Right); }),
                      addAction(tr("Mark &Wrong"), QKeySequence(tr("W", "Mark Wrong")), this,
                                [this] { judgeAndMoveOn(Verdict::Wrong); }),
                      addAction(tr("&Unmark"), QKeySequence(tr("U", "Unmark")), this, &EvidencePanel::unmark),
                      addAction(tr("Write a &Note"), QKeySequence(tr("N", "Write a Note")), this,
                                [this] { m_note->setFocus(); })};
    // A key held a moment too long must not label items unread.
    for (QAction *action : std::as_const(m_labelActions))
        action->setAutoRepeat(false);
    m_open = addAction(theme::icon("context"), tr("Show in C&ontext"), QKeySequence(tr("Ctrl+T")), this,
                       &EvidencePanel::openCurrent);
    m_list->addActions(actions());

    QAction *copy = m_list->addAction(tr("&Copy"), QKeySequence::Copy, this, [this] {
        QStringList texts;
        for (const Evidence &evidence : chosenItems())
            texts << evidence.text + '\n' + evidence.source;
        if (!texts.isEmpty())
            QGuiApplication::clipboard()->setText(texts.join("\n\n"));
    });
    copy->setShortcutContext(Qt::WidgetShortcut);

    const QStringList titles{tr("Copy as Numbered &Examples"), tr("Copy as Examples for &gb4e"),
                             tr("Copy as Examples for lingue&x")};
    for (int style = 0; style < titles.size(); ++style) {
        addAction(titles[style], this, [this, style] {
            QList<ItemCard> cards;
            std::ranges::transform(chosenItems(), std::back_inserter(cards), cardOf);
            if (cards.isEmpty())
                emit m_session.notice(tr("Select one or more items of the evidence first."));
            else
                copyAsExamples(m_session, cards, ExampleStyle(style));
        })->setObjectName(exampleStyleNames().at(style));
        m_list->addAction(actions().constLast());
    }
}

void EvidencePanel::setEvidence(const EvidenceList &evidence, const QString &filter)
{
    m_filterLoader.cancel();
    if (filter.isEmpty() || evidence.count == 0) {
        showList(evidence);
        return;
    }
    showList({evidence.title, tr("Filtering by label…")});
    m_filterLoader.load(
        [evidence, filter](Workspace &workspace, Progress &progress) {
            return filteredEvidence(workspace, evidence, filter, progress);
        },
        [this](const EvidenceList &filtered) { showList(filtered); });
}

void EvidencePanel::showList(const EvidenceList &evidence)
{
    const bool isEmpty = evidence.title.isEmpty();
    m_title->setText(isEmpty ? tr("Evidence") : evidence.title);
    m_summary->setText(
        isEmpty ? tr("Choose any mark to read what lies behind it. R marks an item right and W wrong.")
                : evidence.summary);
    m_summary->setVisible(!m_summary->text().isEmpty());
    m_undoTrail->forget();
    m_model->setList(evidence);
    updateForCurrentItem();
}

const EvidenceModel::Item *EvidencePanel::currentItem() const
{
    const QModelIndex index = m_list->currentIndex();
    return index.isValid() ? &m_model->item(index.row()) : nullptr;
}

QList<Evidence> EvidencePanel::chosenItems() const
{
    QModelIndexList selected = m_list->selectionModel()->selectedIndexes();
    std::sort(selected.begin(), selected.end());
    QList<Evidence> items;
    for (const QModelIndex &index : std::as_const(selected))
        items << m_model->item(index.row()).evidence;
    return items;
}

void EvidencePanel::updateForCurrentItem()
{
    saveNote();
    const EvidenceModel::Item item = currentItem() ? *currentItem() : EvidenceModel::Item();
    m_noteSubject = item.evidence;
    m_note->setText(item.note);
    m_note->setEnabled(item.evidence.target.isValid());
    for (QAction *action : std::as_const(m_labelActions))
        action->setEnabled(item.evidence.target.isValid());
    m_open->setEnabled(item.evidence.span || item.evidence.link);
    m_schemes->showLabels(item.labels, item.evidence.target.isValid());

    // The next page is there before the keys reach it.
    constexpr int ItemsAhead = 10;
    if (currentItem() && m_list->currentIndex().row() + ItemsAhead >= m_model->rowCount())
        m_model->fetchMore({});
}

void EvidencePanel::setVerdict(int row, Verdict verdict)
{
    const Evidence &evidence = m_model->item(row).evidence;
    const QStringList undoTexts{tr("Unmark"), tr("Mark Right"), tr("Mark Wrong")};
    m_session.setLabels(undoTexts[int(verdict)],
                        {Label::verdict(evidence.target, verdict, contextOf(evidence))});
}

void EvidencePanel::judgeAndMoveOn(Verdict verdict)
{
    setVerdict(m_list->currentIndex().row(), verdict);
    moveOn();
}

void EvidencePanel::setSchemeValue(const LabelScheme &scheme, const QString &value)
{
    const LabelTarget target = currentItem()->evidence.target;
    const QString context = contextOf(currentItem()->evidence);
    const QString undoText = tr("Label as “%1”").arg(value);
    if (scheme.type != LabelScheme::Type::SeveralCategories) {
        m_session.setLabels(undoText, scheme.labelsFor(target, value, context));
        moveOn();
        return;
    }
    m_session.deriveLabels(undoText, [scheme, value, target, context](Workspace &workspace) {
        const QString held = LabelStore(workspace).labelsOf(target, currentAuthor().id).value(scheme.field());
        return scheme.labelsFor(target, scheme.toggled(held, value), context);
    });
}

void EvidencePanel::unmark()
{
    const LabelTarget &target = currentItem()->evidence.target;
    QList<Label> labels{Label::verdict(target, Verdict::None)};
    if (const std::optional<LabelScheme> scheme = m_schemes->scheme())
        labels << Label{target, scheme->field()};
    m_session.setLabels(tr("Unmark"), labels);
}

void EvidencePanel::moveOn()
{
    const int row = m_list->currentIndex().row();
    if (row + 1 < m_model->rowCount()) {
        m_undoTrail->remember([this, row] { chooseRow(row); });
        chooseRow(row + 1);
    } else if (const auto toNextMark = m_model->list().moveOn; toNextMark && !m_model->canFetchMore({})) {
        toNextMark();
    }
}

void EvidencePanel::chooseRow(int row)
{
    m_list->selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::ClearAndSelect);
}

void EvidencePanel::saveNote()
{
    if (!m_note->isModified())
        return;
    m_note->setModified(false);
    m_session.setLabels(tr("Write a Note"), {{m_noteSubject.target, Label::NoteField,
                                              m_note->text().trimmed(), contextOf(m_noteSubject)}});
}

void EvidencePanel::openCurrent()
{
    if (const EvidenceModel::Item *item = currentItem(); item && m_open->isEnabled())
        emit opened(Evidence(item->evidence));
}

TableSource EvidencePanel::table() const
{
    if (m_model->list().count == 0)
        return {};
    return [list = m_model->list(), schemes = m_session.schemes()](Workspace &workspace, TableSink &sink,
                                                                   Progress &progress) {
        constexpr qint64 PageSize = 200;
        QStringList columns{tr("Text"), tr("Marked"), tr("Reading"), tr("Source"), tr("Verdict"), tr("Note")};
        for (const LabelScheme &scheme : schemes)
            columns << scheme.name;
        sink.begin(columns);
        for (qint64 first = 0; first < list.count; first += PageSize) {
            progress.report(first, list.count);
            for (const auto &[evidence, verdict, note, labels] :
                 EvidenceModel::fetchItems(workspace, list, first, PageSize)) {
                QStringList marked;
                for (const Highlight &highlight : evidence.highlights)
                    marked << evidence.text.mid(highlight.begin, highlight.end - highlight.begin);
                QVariantList cells{evidence.text,
                                   marked,
                                   evidence.remark,
                                   evidence.source,
                                   Label::verdict({}, verdict).value,
                                   note};
                for (const LabelScheme &scheme : schemes)
                    cells << labelCell(labels, scheme.field());
                sink.addRow(cells);
            }
        }
    };
}

} // namespace semascope
