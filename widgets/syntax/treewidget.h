#pragma once

#include "figure.h"
#include "treedrawing.h"

#include <QAbstractScrollArea>

namespace semascope::syntax {

/// Shows a sentence's dependency tree, and scrolls by itself. A click or the arrow keys pick a word and bring
/// out its arcs.
class TreeWidget : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TreeWidget(QWidget *parent = nullptr);

    void setSentence(Sentence sentence);
    const Sentence &sentence() const { return m_sentence; }
    /// Marks the words from \a first up to, and without, \a last, and scrolls to them.
    void setMarkedWords(int first, int last);

    /// -1 if no word is picked.
    int currentWord() const { return m_emphasis.current; }
    /// A word's analysis in a few lines, as its tool tip gives it.
    QString describe(int word) const;

    /// The whole tree, however little of it is on screen.
    Figure figure() const;

protected:
    QSize viewportSizeHint() const override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void layOut();
    void updateScrollBars();
    void setCurrentWord(int word);
    void scrollToFocus();
    QPoint origin() const;

    Sentence m_sentence;
    TreeDrawing m_drawing;
    TreeDrawing::Emphasis m_emphasis;
};

} // namespace semascope::syntax
