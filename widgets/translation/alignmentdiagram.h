#pragma once

#include "figure.h"
#include "parallelsearch.h"

#include <QAbstractScrollArea>

namespace semascope::translation {

/// A sentence above its translation, with a line for each link. A click or the arrow keys pick a word.
class AlignmentDiagram : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit AlignmentDiagram(QWidget *parent = nullptr);

    /// Scrolls to the marked words.
    void setPair(std::shared_ptr<const ParallelCorpus> corpus, std::uint32_t pair, const MarkedWords &marked);
    /// The pair's other links are drawn as wrong.
    void setTrustedLinks(Links links);
    const Links &trustedLinks() const { return m_trusted; }

    /// In the viewport.
    QPoint positionOf(Side side, int word) const;
    /// The whole pair, however little of it is on screen.
    Figure figure() const;

signals:
    void wordChosen(const semascope::translation::ParallelHit &word);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    struct Row
    {
        QStringList words;
        QList<QRectF> boxes;
        WordPositions marked;
        bool isRightToLeft = false;
    };

    Row &row(Side side) { return m_rows[std::size_t(side)]; }
    const Row &row(Side side) const { return m_rows[std::size_t(side)]; }
    bool isCurrent(Side side, int word) const
    {
        return m_current && m_current->side == side && m_current->begin == word;
    }

    void layOut();
    void placeWords(Row &words, double top) const;
    QPoint origin() const;
    void scrollToFocus();
    void choose(Side side, int word);
    void chooseNearest(Side side, double x);
    void paint(QPainter &painter) const;
    void paintLink(QPainter &painter, const Link &link) const;

    std::shared_ptr<const ParallelCorpus> m_corpus;
    std::uint32_t m_pair = 0;
    std::array<Row, 2> m_rows;
    Links m_trusted;
    std::optional<ParallelHit> m_current;
    QSize m_size;
};

} // namespace semascope::translation
