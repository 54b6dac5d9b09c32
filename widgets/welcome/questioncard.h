#pragma once

#include <QAbstractButton>

namespace semascope::welcome {

/// A large button with a question, and below it where the answer comes from.
class QuestionCard : public QAbstractButton
{
    Q_OBJECT

public:
    QuestionCard(const QIcon &icon, const QString &question, const QString &hint, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace semascope::welcome
