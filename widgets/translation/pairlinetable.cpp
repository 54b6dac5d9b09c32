#include "pairlinetable.h"

#include "evidencedelegate.h"
#include "resulttable.h"
#include "theme.h"
#include "unicode.h"

#include <QHeaderView>
#include <QPainter>

namespace semascope::translation {
namespace {

constexpr int LinePadding = 4;

} // namespace

class PairLineTable::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const std::shared_ptr<const PairLines> &lines() const { return m_lines; }

    void setLines(std::shared_ptr<const PairLines> lines)
    {
        beginResetModel();
        m_lines = std::move(lines);
        endResetModel();
    }

    void setVerdicts(LineVerdicts verdicts) { m_verdicts = std::move(verdicts); }

    Verdict verdict(int row) const
    {
        const LabelTarget target = m_lines->target(std::size_t(row));
        return m_verdicts.value(target.kind).value(target.item);
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_lines->hits.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole || !index.isValid())
            return {};
        const std::uint32_t pair = m_lines->hits[std::size_t(index.row())].pair;
        return QString(toQString(m_lines->corpus().source.text(pair)) + '\n' +
                       toQString(m_lines->corpus().target.text(pair)));
    }

private:
    std::shared_ptr<const PairLines> m_lines = std::make_shared<PairLines>();
    LineVerdicts m_verdicts;
};

class PairLineTable::Delegate : public QStyledItemDelegate
{
public:
    Delegate(const Model &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const PairLines &lines = *m_model.lines();
        const auto line = std::size_t(index.row());
        const QPalette &palette = option.palette;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme::blend(palette.color(QPalette::Base),
                                                        palette.color(QPalette::Highlight), 0.14));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                              palette.highlight());
        }
        const int gutter = option.fontMetrics.height() + 3 * LinePadding;
        QRect mark(0, 0, option.fontMetrics.height(), option.fontMetrics.height());
        mark.moveCenter({option.rect.left() + gutter / 2 + 1, option.rect.center().y()});
        if (const Verdict verdict = m_model.verdict(index.row()); verdict != Verdict::None) {
            paintVerdict(*painter, mark, verdict, true, palette);
        } else if (!lines.rule.empty() && !lines.uses[line].isInBestParse) {
            painter->setPen(theme::series(theme::Purple, palette));
            painter->drawText(mark, Qt::AlignCenter, "◆");
        }

        QRect area = option.rect.adjusted(gutter, LinePadding, -LinePadding, -LinePadding);
        painter->setClipRect(area.adjusted(0, -LinePadding, 0, LinePadding), Qt::IntersectClip);
        area.setHeight(area.height() / 2);
        const MarkedWords marked = lines.markedWords(line);
        const std::uint32_t pair = lines.hits[line].pair;
        const Sentences sentences{*painter, option, pair, !lines.hits[line].isWholePair()};
        sentences.paint(lines.corpus().source, marked.source, Highlight::Role::Primary, area);
        sentences.paint(lines.corpus().target, marked.target, Highlight::Role::Secondary,
                        area.translated(0, area.height()));
        painter->restore();
    }

private:
    struct Sentences
    {
        QPainter &painter;
        const QStyleOptionViewItem &option;
        std::uint32_t pair;
        bool isCentred;

        void paint(const ParallelSide &side, const WordPositions &marked, Highlight::Role role,
                   const QRect &area) const
        {
            const QList<Highlight> highlights = highlightsIn(side, pair, marked, role);
            QList<QTextLayout::FormatRange> formats;
            for (const Highlight &part : highlights)
                formats.append({part.begin, part.end - part.begin, highlightFormat(role, option.palette)});
            QTextLayout layout(toQString(side.text(pair)), option.font);
            const bool isRightToLeft = layout.text().isRightToLeft();
            QTextOption direction(Qt::AlignAbsolute | Qt::AlignLeft);
            direction.setTextDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
            layout.setTextOption(direction);
            layout.setFormats(formats);
            layout.beginLayout();
            const QTextLine line = layout.createLine();
            layout.endLayout();

            double left = isRightToLeft ? area.right() - line.naturalTextWidth() : area.left();
            if (!highlights.isEmpty()) {
                left =
                    area.center().x() -
                    (line.cursorToX(highlights.first().begin) + line.cursorToX(highlights.first().end)) / 2;
            } else if (isCentred) {
                left = area.center().x() - line.naturalTextWidth() / 2;
            }
            painter.setPen(role == Highlight::Role::Primary
                               ? option.palette.color(QPalette::Text)
                               : theme::blend(option.palette.color(QPalette::Text),
                                              theme::mutedText(option.palette), 0.6));
            layout.draw(&painter, {left, area.center().y() - line.height() / 2 + 1});
        }
    };

    const Model &m_model;
};

PairLineTable::PairLineTable(QWidget *parent) : QTableView(parent), m_model(new Model(this))
{
    setAccessibleName(tr("Sentence pairs"));
    setModel(m_model);
    styleTable(*this);
    setItemDelegate(new Delegate(*m_model, this));
    setSelectionMode(SingleSelection);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setDefaultSectionSize(2 * (fontMetrics().height() + 2) + 2 * LinePadding);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                if (current.isValid())
                    emit lineChosen(current.row());
            });
}

const std::shared_ptr<const PairLines> &PairLineTable::lines() const
{
    return m_model->lines();
}

void PairLineTable::setLines(std::shared_ptr<const PairLines> lines)
{
    m_model->setLines(std::move(lines));
}

void PairLineTable::setVerdicts(LineVerdicts verdicts)
{
    m_model->setVerdicts(std::move(verdicts));
    viewport()->update();
}

void PairLineTable::chooseLine(int line)
{
    if (const QModelIndex index = m_model->index(line); index.isValid())
        setCurrentIndex(index);
}

} // namespace semascope::translation
