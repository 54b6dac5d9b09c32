#include "evidencedelegate.h"

#include "labelscheme.h"
#include "theme.h"
#include "wraptext.h"

#include <QAbstractItemView>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace semascope {
namespace {

constexpr int CardPadding = 10;
constexpr int ButtonSize = 22;
constexpr int PictureSize = 64;

int textIndent(const Evidence &evidence)
{
    return CardPadding + (evidence.picture.isNull() ? 0 : PictureSize + CardPadding);
}

} // namespace

QTextCharFormat highlightFormat(Highlight::Role role, const QPalette &palette)
{
    QTextCharFormat format;
    format.setBackground(theme::wash(role == Highlight::Role::Primary ? theme::Orange : theme::Sky, palette));
    if (role == Highlight::Role::Primary)
        format.setFontWeight(QFont::Bold);
    return format;
}

void paintVerdict(QPainter &painter, const QRect &rect, Verdict verdict, bool isSet, const QPalette &palette)
{
    QPainterPath mark;
    if (verdict == Verdict::Right) {
        mark.addPolygon(QList<QPointF>{{-4.5, 0.5}, {-1.5, 3.5}, {4.5, -3.5}});
    } else {
        mark.addPolygon(QList<QPointF>{{-3.5, -3.5}, {3.5, 3.5}});
        mark.addPolygon(QList<QPointF>{{-3.5, 3.5}, {3.5, -3.5}});
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect).center());
    painter.setPen(isSet ? QPen(Qt::NoPen) : QPen(theme::gridLine(palette)));
    painter.setBrush(isSet
                         ? theme::series(verdict == Verdict::Right ? theme::Green : theme::Vermilion, palette)
                         : palette.color(QPalette::Base));
    const double radius = std::min(rect.width(), rect.height()) / 2.0 - 1;
    painter.drawEllipse(QPointF(), radius, radius);
    painter.strokePath(mark, QPen(isSet ? palette.color(QPalette::Base) : theme::mutedText(palette), 1.7,
                                  Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

EvidenceDelegate::EvidenceDelegate(const EvidenceModel &model, QAbstractItemView *view)
    : QStyledItemDelegate(view), m_model(model), m_view(view)
{
}

int EvidenceDelegate::layOut(QTextLayout &layout, const EvidenceModel::Item &item,
                             const QStyleOptionViewItem &option) const
{
    const Evidence &evidence = item.evidence;
    QString text = evidence.text;
    QList<QTextLayout::FormatRange> formats;
    for (const Highlight &highlight : evidence.highlights)
        formats.append({highlight.begin, highlight.end - highlight.begin,
                        highlightFormat(highlight.role, option.palette)});

    const auto addLine = [&](const QString &line, const QColor &colour, bool isItalic) {
        if (line.isEmpty())
            return;
        QTextCharFormat format;
        format.setForeground(colour);
        format.setFontItalic(isItalic);
        formats.append({int(text.size()) + 1, int(line.size()), format});
        text += '\n' + line;
    };
    addLine(evidence.remark.isEmpty() ? evidence.claim : evidence.remark,
            theme::series(theme::Blue, option.palette), false);
    if (evidence.isGone)
        addLine(tr("This item is not in the workspace now. Its labels are kept."),
                theme::series(theme::Vermilion, option.palette), true);
    addLine(describeSchemeLabels(item.labels),
            theme::blend(theme::series(theme::Purple, option.palette), option.palette.color(QPalette::Text),
                         0.35),
            false);
    addLine(item.note, theme::mutedText(option.palette), true);

    layout.setText(text.replace('\n', QChar::LineSeparator));
    layout.setFont(option.font);
    layout.setFormats(formats);

    return wrapText(layout, m_view->viewport()->width() - textIndent(evidence) - CardPadding,
                    evidence.text.isRightToLeft());
}

QSize EvidenceDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const EvidenceModel::Item &item = m_model.item(index.row());
    QTextLayout layout;
    const bool hasFooter = item.evidence.target.isValid() || !item.evidence.source.isEmpty();
    const int height = layOut(layout, item, option) + (hasFooter ? ButtonSize : 0);
    return {m_view->viewport()->width(),
            std::max(height, item.evidence.picture.isNull() ? 0 : PictureSize) + 2 * CardPadding};
}

QRect EvidenceDelegate::buttonRect(const QRect &card, Verdict verdict)
{
    const int fromRight = CardPadding + (verdict == Verdict::Right ? 2 * ButtonSize + 4 : ButtonSize);
    return {card.right() - fromRight, card.bottom() - ButtonSize - CardPadding / 2, ButtonSize, ButtonSize};
}

void EvidenceDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                             const QModelIndex &index) const
{
    const EvidenceModel::Item &item = m_model.item(index.row());
    const Evidence &evidence = item.evidence;
    const QRect card = option.rect;
    const QPalette &palette = option.palette;
    painter->save();

    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(
            card, theme::blend(palette.color(QPalette::Base), palette.color(QPalette::Highlight), 0.08));
        painter->fillRect(card.left(), card.top(), 3, card.height(), palette.highlight());
    }
    painter->fillRect(card.left(), card.bottom(), card.width(), 1, theme::gridLine(palette));

    if (!evidence.picture.isNull()) {
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(
            QRect(card.topLeft() + QPoint(CardPadding, CardPadding),
                  evidence.picture.size().scaled(PictureSize, PictureSize, Qt::KeepAspectRatio)),
            evidence.picture);
    }
    QTextLayout layout;
    layOut(layout, item, option);
    painter->setPen(palette.color(QPalette::Text));
    layout.draw(painter, card.topLeft() + QPoint(textIndent(evidence), CardPadding));

    QRect footer = buttonRect(card, Verdict::Right);
    footer.setRight(evidence.target.isValid() ? footer.left() - 6 : card.right() - CardPadding);
    footer.setLeft(card.left() + textIndent(evidence));
    QFont small = option.font;
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter->setFont(small);
    painter->setPen(theme::mutedText(palette));
    painter->drawText(footer, Qt::AlignVCenter,
                      QFontMetrics(small).elidedText(evidence.source, Qt::ElideMiddle, footer.width()));
    if (evidence.target.isValid()) {
        for (const Verdict verdict : {Verdict::Right, Verdict::Wrong})
            paintVerdict(*painter, buttonRect(card, verdict), verdict, item.verdict == verdict, palette);
    }
    painter->restore();
}

bool EvidenceDelegate::editorEvent(QEvent *event, QAbstractItemModel *, const QStyleOptionViewItem &option,
                                   const QModelIndex &index)
{
    const EvidenceModel::Item &item = m_model.item(index.row());
    if (event->type() != QEvent::MouseButtonRelease || !item.evidence.target.isValid())
        return false;
    for (const Verdict verdict : {Verdict::Right, Verdict::Wrong}) {
        if (buttonRect(option.rect, verdict).contains(static_cast<QMouseEvent *>(event)->pos())) {
            emit verdictClicked(index.row(), item.verdict == verdict ? Verdict::None : verdict);
            return true;
        }
    }
    return false;
}

} // namespace semascope
