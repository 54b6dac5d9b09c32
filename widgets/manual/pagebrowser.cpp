#include "pagebrowser.h"

#include "manualpages.h"
#include "theme.h"

#include <QImageReader>
#include <QTextBlock>
#include <QTextTable>

namespace semascope::manual {
namespace {

constexpr int PageMargin = 24;

} // namespace

PageBrowser::PageBrowser(QWidget *parent) : QTextBrowser(parent)
{
    setAccessibleName(tr("Page"));
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
}

void PageBrowser::doSetSource(const QUrl &url, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(url, type);
    document()->setDocumentMargin(PageMargin);
    QTextCursor change(document());
    change.beginEditBlock();
    setParagraphs();
    setTables();
    change.endEditBlock();
    fitPictures();
    scrollToAnchor(url.fragment());
}

void PageBrowser::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void PageBrowser::setParagraphs()
{
    const int line = fontMetrics().height();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block.position() == 0 ? 0 : line);
            format.setBottomMargin(line / 2.0);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOfHeading(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(theme::blend(palette().base().color(), palette().text().color(), 0.06));
            format.setNonBreakableLines(false);
        } else if (!cursor.currentTable()) {
            format.setBottomMargin(block.textList() ? line / 4.0 : line * 0.6);
            format.setLineHeight(line / 5.0, QTextBlockFormat::LineDistanceHeight);
        }
        cursor.setBlockFormat(format);
    }
}

void PageBrowser::setTables()
{
    QTextTableCellFormat ruled;
    ruled.setBottomBorder(1);
    ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    ruled.setBottomBorderBrush(theme::gridLine(palette()));
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        auto *table = qobject_cast<QTextTable *>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorder(0);
        format.setCellPadding(5);
        format.setBottomMargin(fontMetrics().height());
        table->setFormat(format);
        for (int cell = 0; cell < table->rows() * table->columns(); ++cell)
            table->cellAt(cell / table->columns(), cell % table->columns()).setFormat(ruled);
    }
}

void PageBrowser::fitPictures()
{
    const int room = viewport()->width() - 2 * PageMargin;
    for (QTextCursor cursor(document());
         !(cursor = document()->find(QString(QChar::ObjectReplacementCharacter), cursor)).isNull();) {
        QTextImageFormat picture = cursor.charFormat().toImageFormat();
        const int width = QImageReader(':' + source().resolved(QUrl(picture.name())).path()).size().width();
        picture.setWidth(std::min(width, room));
        cursor.setCharFormat(picture);
    }
}

void PageBrowser::markAll(const QString &text)
{
    QList<ExtraSelection> marks;
    QTextCharFormat format;
    format.setBackground(theme::wash(theme::Orange, palette()));
    for (QTextCursor cursor(document()); !(cursor = document()->find(text, cursor)).isNull();)
        marks.append({cursor, format});
    setExtraSelections(marks);
}

} // namespace semascope::manual
