#pragma once

#include "sentence.h"

#include <QCoreApplication>
#include <QFont>
#include <QPalette>
#include <QRectF>

class QPainter;

namespace semascope::syntax {

/// Whether the parser's first level proposed another head or relation than the word has.
bool levelsDiffer(const Word &word);

/// A sentence laid out on one line, with its tree as labelled arcs above it and, wherever the first level
/// proposed something else, that arc dashed below it.
class TreeDrawing
{
    Q_DECLARE_TR_FUNCTIONS(semascope::syntax::TreeDrawing)

public:
    struct Emphasis
    {
        /// From this word up to, and without, that one.
        int firstMarked = 0;
        int lastMarked = 0;
        /// The word whose arcs stand out; -1 for none.
        int current = -1;
    };

    TreeDrawing() = default;
    TreeDrawing(const Sentence &sentence, const QFont &font);

    QSize size() const { return m_size; }
    QRectF wordBox(int word) const { return m_columns[word].box; }
    /// -1 if there is none above or below \a position.
    int wordAt(QPointF position) const;

    void paint(QPainter &painter, const QPalette &palette, const Emphasis &emphasis) const;

private:
    struct Column
    {
        QString form;
        QString lemma;
        QString tags;
        QRectF box;
    };

    struct Arc
    {
        int head = Word::Root;
        int dependant = 0;
        QString label;
        bool isRevised = false;
        bool isFirstLevel = false;
        /// Counted away from the words, from 1.
        int level = 0;

        int left() const { return head == Word::Root ? dependant : std::min(head, dependant); }
        int right() const { return std::max(head, dependant); }
    };

    void addArc(const Arc &arc);
    int stackArcs(bool firstLevel);
    void placeColumns(double top);
    double labelWidth(const Arc &arc) const;
    double levelHeight() const;
    QStringList legend() const;

    void paintColumn(QPainter &painter, const QPalette &palette, const Column &column) const;
    void paintLine(QPainter &painter, const Arc &arc, const QPen &pen) const;
    QLineF crossbar(const Arc &arc) const;
    void paintLegend(QPainter &painter, const QPalette &palette) const;

    QFont m_font;
    QFont m_smallFont;
    std::vector<Column> m_columns;
    std::vector<Arc> m_arcs;
    QSize m_size;
};

} // namespace semascope::syntax
