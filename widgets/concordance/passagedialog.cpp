#include "passagedialog.h"

#include "documentlink.h"
#include "evidencedelegate.h"
#include "evidencepanel.h"
#include "excerpts.h"
#include "filedialogs.h"
#include "kwic.h"
#include "missingtextdialog.h"
#include "parsedsentence.h"
#include "session.h"
#include "textlabels.h"
#include "theme.h"
#include "treewidget.h"
#include "unicode.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTextEdit>
#include <QVBoxLayout>

namespace semascope::concordance {

struct PassageDialog::Passage
{
    Evidence evidence;
    QString metadata;
    QUrl link;
    QList<ShownSentence> sentences;
    bool hasEarlier = false;
    bool hasLater = false;
};

PassageDialog::PassageDialog(Session &session, const TextSpan &span, QWidget *parent)
    : QDialog(parent), m_span(span), m_passageLoader(session), m_treeLoader(session),
      m_title(new TextLabel(TextLabel::Style::Heading)), m_metadata(new TextLabel(TextLabel::Style::Muted)),
      m_text(new QTextEdit), m_tree(new syntax::TreeWidget), m_treeLabels(new EvidencePanel(session)),
      m_earlier(new QPushButton(tr("More &Before"))), m_later(new QPushButton(tr("More &After")))
{
    setWindowTitle(tr("Context"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_text->setAccessibleName(tr("Passage"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->document()->setDocumentMargin(10);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_earlier, QDialogButtonBox::ResetRole);
    buttons->addButton(m_later, QDialogButtonBox::ResetRole);
    const QPushButton *exportTree = buttons->addButton(tr("&Export Tree…"), QDialogButtonBox::ActionRole);
    auto *halves = new QSplitter(Qt::Vertical);
    auto *top = new QSplitter;
    top->addWidget(m_text);
    top->addWidget(m_treeLabels);
    top->setSizes({720, 300});
    m_treeLabels->layout()->setContentsMargins(8, 0, 0, 0);
    halves->addWidget(top);
    halves->addWidget(m_tree);
    halves->setSizes({260, 320});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addWidget(m_metadata);
    layout->addWidget(halves, 1);
    layout->addWidget(new TextLabel(TextLabel::Style::Muted, tr("Click any sentence to see its tree.")));
    layout->addWidget(buttons);
    resize(1040, 680);

    for (const auto &[button, sentences] :
         {std::pair(m_earlier, &m_sentencesBefore), std::pair(m_later, &m_sentencesAfter)}) {
        connect(button, &QPushButton::clicked, this, [this, count = sentences] {
            *count *= 3;
            loadPassage();
        });
    }
    connect(exportTree, &QPushButton::clicked, this, [this, &session] {
        exportFigure(this, session, [this] { return m_tree->figure(); }, tr("tree"));
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_text, &QTextEdit::cursorPositionChanged, this, &PassageDialog::followCursor);
    addAction(tr("Undo"), QKeySequence::Undo, &session.undoStack(), &QUndoStack::undo);
    addAction(tr("Redo"), QKeySequence::Redo, &session.undoStack(), &QUndoStack::redo);
    connect(&session, &Session::opened, this, &QDialog::reject);
    loadPassage();
}

PassageDialog::Passage PassageDialog::read(Workspace &workspace, const TextSpan &span, int before, int after)
{
    Corpus corpus(workspace, span.corpus);
    const std::uint32_t document = corpus.documentAt(span.begin);
    const bool isExcerpt = excerptExtentOf(workspace.resource(span.corpus)).has_value();
    const TextSpan whole = isExcerpt ? corpus.sentenceSpan(span.begin) : corpus.documentSpan(document);
    const TextSpan shown = isExcerpt ? whole : sentencesAround(corpus, span, before, after);
    Passage passage{.evidence = evidenceInText(corpus, span, {}, {}, before, after),
                    .hasEarlier = shown.begin > whole.begin,
                    .hasLater = shown.end < whole.end};

    QStringList fields;
    DocumentInfo info = corpus.document(document);
    passage.link = linkOf(info);
    if (!passage.link.isEmpty())
        info.metadata.remove(LinkField);
    for (const auto &[name, value] : std::as_const(info.metadata).asKeyValueRange())
        fields << tr("%1: %2").arg(name, value.left(80));
    passage.metadata = fields.mid(0, 8).join(" · ");

    int offset = 0;
    for (Position position = shown.begin; position < shown.end;
         position = passage.sentences.last().span.end) {
        const TextSpan sentence = corpus.sentenceSpan(position);
        const int end = offset + int(toQString(corpus.text(sentence.begin, sentence.end)).size());
        passage.sentences.append({sentence, offset, end});
        offset = end + int(toQString(corpus.stringAt(Layer::Space, sentence.end - 1)).size());
    }
    return passage;
}

void PassageDialog::loadPassage()
{
    m_passageLoader.load(
        [span = m_span, before = m_sentencesBefore, after = m_sentencesAfter](
            Workspace &workspace, Progress &) { return read(workspace, span, before, after); },
        [this](const Passage &passage) { showPassage(passage); });
}

void PassageDialog::showPassage(const Passage &passage)
{
    if (m_title->text().isEmpty())
        addLinkButton(*findChild<QDialogButtonBox *>(), passage.link);
    m_title->setText(passage.evidence.source);
    m_metadata->setText(passage.metadata);
    m_metadata->setVisible(!passage.metadata.isEmpty());
    m_earlier->setEnabled(passage.hasEarlier);
    m_later->setEnabled(passage.hasLater);

    m_sentences.clear();
    m_current = {};
    // A carriage return before a line feed would be dropped, and shift all that follows.
    m_text->setPlainText(QString(passage.evidence.text).replace('\r', ' '));
    QTextCursor cursor(m_text->document());
    QTextBlockFormat paragraph;
    paragraph.setBottomMargin(6);
    cursor.select(QTextCursor::Document);
    cursor.mergeBlockFormat(paragraph);

    const Highlight &hit = passage.evidence.highlights.constLast();
    cursor.setPosition(hit.end);
    cursor.setPosition(hit.begin, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(highlightFormat(hit.role, palette()));
    cursor.clearSelection();
    m_sentences = passage.sentences;
    m_text->setTextCursor(cursor);
    QScrollBar *scroll = m_text->verticalScrollBar();
    scroll->setValue(scroll->value() + m_text->cursorRect().center().y() - m_text->viewport()->height() / 2);
    followCursor();
}

void PassageDialog::followCursor()
{
    const auto sentence =
        std::ranges::upper_bound(m_sentences, m_text->textCursor().position(), {}, &ShownSentence::begin);
    if (sentence == m_sentences.begin())
        return;
    const ShownSentence &chosen = *std::prev(sentence);
    if (chosen.span == std::exchange(m_current, chosen.span))
        return;

    QTextEdit::ExtraSelection tint{QTextCursor(m_text->document()), {}};
    tint.cursor.setPosition(chosen.begin);
    tint.cursor.setPosition(chosen.end, QTextCursor::KeepAnchor);
    tint.format.setForeground(theme::series(theme::Blue, palette()));
    m_text->setExtraSelections({tint});

    const auto describe = [span = m_current](Workspace &workspace, qint64, qint64) {
        Corpus corpus(workspace, span.corpus);
        Evidence tree = evidenceInText(corpus, span, "tree");
        tree.highlights.clear();
        tree.span.reset();
        tree.source.clear();
        return QList{tree};
    };
    m_treeLabels->setEvidence({.title = tr("Is this tree right?"), .count = 1, .fetch = describe});

    const auto parse = [span = m_current](Workspace &workspace, Progress &) {
        Corpus corpus(workspace, span.corpus);
        return parsedSentenceAt(corpus, span.begin);
    };
    m_treeLoader.load(parse, [this](Sentence parsed) {
        m_tree->setSentence(std::move(parsed));
        const auto inSentence = [this](Position position) {
            return int(std::clamp(position, m_current.begin, m_current.end) - m_current.begin);
        };
        if (inSentence(m_span.begin) < inSentence(m_span.end))
            m_tree->setMarkedWords(inSentence(m_span.begin), inSentence(m_span.end));
    });
}

} // namespace semascope::concordance
