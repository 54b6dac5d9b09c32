#include "evidencepanel.h"

#include "evidencedelegate.h"
#include "textlabels.h"
#include "theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace semascope {

EvidencePanel::EvidencePanel(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_model(new EvidenceModel(session, this)),
      m_title(new TextLabel(TextLabel::Style::Heading)), m_summary(new TextLabel(TextLabel::Style::Muted)),
      m_list(new QListView), m_note(new QLineEdit)
{
    auto *delegate = new EvidenceDelegate(*m_model, m_list);
    m_list->setObjectName("evidenceList");
    m_list->setAccessibleName(tr("Evidence"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(delegate);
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
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addWidget(m_summary);
    layout->addWidget(m_list, 1);
    layout->addLayout(footer);
    setFocusProxy(m_list);
    setMinimumWidth(240);

    connect(delegate, &EvidenceDelegate::verdictClicked, this, &EvidencePanel::setVerdict);
    connect(m_list, &QListView::activated, this, &EvidencePanel::openCurrent);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &EvidencePanel::updateForCurrentItem);
    connect(m_note, &QLineEdit::editingFinished, this, &EvidencePanel::saveNote);
    connect(m_note, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_model, &EvidenceModel::rowsInserted, this, [this] {
        if (!currentItem())
            m_list->setCurrentIndex(m_model->index(0));
    });
    connect(m_model, &EvidenceModel::dataChanged, this, [this] {
        m_list->doItemsLayout();
        if (!m_note->isModified())
            updateForCurrentItem();
    });
    setEvidence({});
}

void EvidencePanel::makeActions()
{
    m_labelActions = {addAction(tr("Mark &Right"), QKeySequence(tr("R", "Mark Right")), this,
                                [this] { judgeAndMoveOn(Verdict::Right); }),
                      addAction(tr("Mark &Wrong"), QKeySequence(tr("W", "Mark Wrong")), this,
                                [this] { judgeAndMoveOn(Verdict::Wrong); }),
                      addAction(tr("&Unmark"), QKeySequence(tr("U", "Unmark")), this,
                                [this] { setVerdict(m_list->currentIndex().row(), Verdict::None); }),
                      addAction(tr("Write a &Note"), QKeySequence(tr("N", "Write a Note")), this,
                                [this] { m_note->setFocus(); })};
    m_open = addAction(theme::icon("context"), tr("Show in C&ontext"), QKeySequence(tr("Ctrl+T")), this,
                       &EvidencePanel::openCurrent);
    m_list->addActions(actions());

    QAction *copy = m_list->addAction(tr("&Copy"), QKeySequence::Copy, this, [this] {
        if (const EvidenceModel::Item *item = currentItem())
            QGuiApplication::clipboard()->setText(item->evidence.text + '\n' + item->evidence.source);
    });
    copy->setShortcutContext(Qt::WidgetShortcut);
}

void EvidencePanel::setEvidence(const EvidenceList &evidence)
{
    const bool isEmpty = evidence.title.isEmpty();
    m_title->setText(isEmpty ? tr("Evidence") : evidence.title);
    m_summary->setText(
        isEmpty ? tr("Choose any mark to read what lies behind it. R marks an item right and W wrong.")
                : evidence.summary);
    m_summary->setVisible(!m_summary->text().isEmpty());
    m_model->setList(evidence);
    updateForCurrentItem();
}

const EvidenceModel::Item *EvidencePanel::currentItem() const
{
    const QModelIndex index = m_list->currentIndex();
    return index.isValid() ? &m_model->item(index.row()) : nullptr;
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
}

void EvidencePanel::setVerdict(int row, Verdict verdict)
{
    const Evidence &evidence = m_model->item(row).evidence;
    const QStringList undoTexts{tr("Unmark"), tr("Mark Right"), tr("Mark Wrong")};
    m_session.setLabels(undoTexts[int(verdict)], {Label::verdict(evidence.target, verdict, evidence.text)});
}

void EvidencePanel::judgeAndMoveOn(Verdict verdict)
{
    const int row = m_list->currentIndex().row();
    setVerdict(row, verdict);
    if (row + 1 < m_model->rowCount())
        m_list->setCurrentIndex(m_model->index(row + 1));
    else if (const auto moveOn = m_model->list().moveOn; moveOn && !m_model->canFetchMore({}))
        moveOn();
}

void EvidencePanel::saveNote()
{
    if (!m_note->isModified())
        return;
    m_note->setModified(false);
    m_session.setLabels(tr("Write a Note"), {{m_noteSubject.target, Label::NoteField,
                                              m_note->text().trimmed(), m_noteSubject.text}});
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
    return [list = m_model->list()](Workspace &workspace, TableSink &sink, Progress &progress) {
        constexpr qint64 PageSize = 200;
        sink.begin({tr("Text"), tr("Marked"), tr("Reading"), tr("Source"), tr("Verdict"), tr("Note")});
        for (qint64 first = 0; first < list.count; first += PageSize) {
            progress.report(first, list.count);
            for (const auto &[evidence, verdict, note] :
                 EvidenceModel::fetchItems(workspace, list, first, PageSize)) {
                QStringList marked;
                for (const Highlight &highlight : evidence.highlights)
                    marked << evidence.text.mid(highlight.begin, highlight.end - highlight.begin);
                sink.addRow({evidence.text, marked, evidence.remark, evidence.source,
                             Label::verdict({}, verdict).value, note});
            }
        }
    };
}

} // namespace semascope
