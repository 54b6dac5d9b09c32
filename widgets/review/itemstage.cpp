#include "itemstage.h"

#include "evidencedelegate.h"
#include "theme.h"

#include <QEvent>

namespace semascope::review {

ItemStage::ItemStage(QWidget *parent) : QTextEdit(parent)
{
    setAccessibleName(tr("Item under review"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    document()->setDocumentMargin(16);
}

void ItemStage::setCard(const ItemCard &card)
{
    m_card = card;
    typeset();
}

void ItemStage::changeEvent(QEvent *event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        typeset();
}

void ItemStage::typeset()
{
    constexpr double Enlargement = 1.35;
    clear();
    QTextCursor cursor(document());
    if (const QImage picture = evidenceOfCard(m_card).picture; !picture.isNull()) {
        cursor.insertImage(picture);
        cursor.insertBlock();
    }
    for (const auto &[text, role] : m_card.stretches()) {
        QTextCharFormat format = role ? highlightFormat(*role, palette()) : QTextCharFormat();
        format.setFontPointSize(Enlargement * fontInfo().pointSizeF());
        cursor.insertText(text, format);
    }
    const auto addLine = [&cursor](const QString &text, const QColor &colour) {
        if (text.isEmpty())
            return;
        QTextBlockFormat paragraph;
        paragraph.setTopMargin(8);
        QTextCharFormat format;
        format.setForeground(colour);
        cursor.insertBlock(paragraph, format);
        cursor.insertText(text, format);
    };
    addLine(m_card.remark.isEmpty() ? m_card.claim : m_card.remark, theme::series(theme::Blue, palette()));
    addLine(m_card.source, theme::mutedText(palette()));
    moveCursor(QTextCursor::Start);
}

} // namespace semascope::review
