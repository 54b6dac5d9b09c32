#pragma once

#include "assessment.h"

#include <QTextEdit>

namespace semascope::presupposition {

/// What is drawn on a text. Empty ranges are left out.
struct ProseMarks
{
    /// A proofreader's mark for a word to put in.
    struct Caret
    {
        int offset = 0;
        QString word;
        bool isFaint = false;
    };

    CharacterRange trigger;
    CharacterRange governor;
    CharacterRange antecedent;
    /// The text before this is paler, the antecedent aside.
    int focus = 0;
    Assessment::Shading shading = Assessment::Shading::None;
    std::vector<Assessment::Shade> shades;
    std::vector<Caret> carets;

    static ProseMarks of(const AssessedContext &context);
};

/// Text set for reading, with marks that leave the text itself alone, so it can be edited under them.
class ProseView : public QTextEdit
{
    Q_OBJECT

public:
    explicit ProseView(const QString &accessibleName, QWidget *parent = nullptr);

    void setProse(const QString &text);
    void setMarks(ProseMarks marks);
    const ProseMarks &marks() const { return m_marks; }
    /// Scrolls to a stretch, and while the text is read-only keeps it in sight.
    void reveal(CharacterRange range);

signals:
    /// By the user.
    void proseEdited();
    void clickedAt(int offset);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    class Ink;

    /// One for each line that the range touches, in the viewport.
    QList<QRectF> boxesOf(CharacterRange range) const;
    void paintShades(QPainter &painter) const;
    void paintAntecedent(QPainter &painter) const;
    void paintCarets(QPainter &painter) const;

    ProseMarks m_marks;
    CharacterRange m_revealed;
    /// Restyling counts as a change to the document, so edits are told by the text.
    QString m_text;
    Ink *m_ink;
};

} // namespace semascope::presupposition
