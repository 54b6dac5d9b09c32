#pragma once

#include <QMap>
#include <QTabBar>

#include <optional>

namespace semascope::presupposition {

/// The triggers in a row, one of them or all chosen.
class TriggerChips : public QTabBar
{
    Q_OBJECT

public:
    explicit TriggerChips(QWidget *parent = nullptr);

    /// An empty \a chosen stands for all. Without \a counts none are shown.
    void setTriggers(const QStringList &triggers, const QString &chosen,
                     const std::optional<QMap<QString, qint64>> &counts = std::nullopt);

signals:
    void triggerChosen(const QString &trigger);

protected:
    QSize tabSizeHint(int index) const override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace semascope::presupposition
