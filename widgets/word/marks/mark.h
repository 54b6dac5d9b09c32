#pragma once

#include "evidence.h"
#include "labelstore.h"

#include <QAbstractButton>

namespace semascope::word {

/// Something on the page that has evidence behind it. All are in one button group, so one is chosen at a
/// time, and the arrow keys go from one to the next.
class Mark : public QAbstractButton
{
    Q_OBJECT

public:
    /// \a key names it in a place. \a description is its tool tip, and what a screen reader says.
    Mark(const QString &key, const QString &description, ItemSource evidence);

    virtual ItemSource evidence() const { return m_evidence; }

    /// Where Enter and a double click go.
    void setLink(const Place &place, const QString &title) { m_links.prepend({place, title}); }
    /// A further place, for its context menu.
    void addLink(const Place &place, const QString &title) { m_links.append({place, title}); }
    /// Links to another word's profile, and to the comparison with it.
    void linkToWord(const Place &place, const QString &word);

signals:
    void placeRequested(const semascope::Place &place);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

    /// Shows that it is chosen, focused or under the pointer. It goes on top of the rest.
    void paintState(QPainter &painter) const;

private:
    ItemSource m_evidence;
    QList<std::pair<Place, QString>> m_links;
};

/// A word, with a figure after it if there is one.
class WordChip : public Mark
{
    Q_OBJECT

public:
    /// What is inferred is outlined with dashes.
    enum class Style { Attested, Inferred };

    WordChip(const QString &key, const QString &word, const QString &description, ItemSource evidence);

    void setFigure(const QString &figure) { m_figure = figure; }
    void setLook(int colour, Style style = Style::Attested, Verdict verdict = Verdict::None);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_word;
    QString m_figure;
    int m_colour = 0;
    Style m_style = Style::Attested;
    Verdict m_verdict = Verdict::None;
};

/// The font of a word that the user has labelled: struck out if wrong, and bold if right.
QFont fontFor(Verdict verdict, QFont font);
/// For figures and captions.
QFont smallFont(QFont font);
/// A colour of theme::series(), pale enough to write on.
QColor tint(int colour, const QPalette &palette);

} // namespace semascope::word
