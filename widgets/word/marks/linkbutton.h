#pragma once

#include <QAbstractButton>

namespace semascope::word {

/// Text that leads somewhere, with a chevron after it. It is never taken for markup or a shortcut.
class LinkButton : public QAbstractButton
{
    Q_OBJECT

public:
    /// A heading is ruled off from what stands below it.
    enum class Style { Heading, Action };

    LinkButton(Style style, const QString &title, QWidget *parent = nullptr);

    /// At the far end of a heading.
    void setNote(const QString &note);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {1, sizeHint().height()}; }

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Style m_style;
    QString m_title;
    QString m_note;
};

} // namespace semascope::word
