#include "triggerchips.h"

#include "theme.h"

#include <QPainter>

#include <numeric>

namespace semascope::presupposition {
namespace {

constexpr int ChipPadding = 11;
constexpr int ChipGap = 5;
/// Between a trigger and its count in a tab's text.
constexpr QChar CountSeparator = u'\u2002';

QFont chipFont(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

TriggerChips::TriggerChips(QWidget *parent) : QTabBar(parent)
{
    setAccessibleName(tr("Triggers"));
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    connect(this, &QTabBar::currentChanged, this,
            [this](int tab) { emit triggerChosen(tabData(tab).toString()); });
}

void TriggerChips::setTriggers(const QStringList &triggers, const QString &chosen,
                               const std::optional<QMap<QString, qint64>> &counts)
{
    const QSignalBlocker blocker(this);
    while (count() > triggers.size() + 1)
        removeTab(count() - 1);
    for (int tab = 0; tab <= triggers.size(); ++tab) {
        const QString trigger = triggers.value(tab - 1);
        QString text = tab == 0 ? tr("all") : trigger;
        if (counts)
            text += CountSeparator +
                    locale().toString(tab == 0 ? std::accumulate(counts->begin(), counts->end(), qint64(0))
                                               : counts->value(trigger));
        if (tab == count())
            addTab({});
        setTabText(tab, text);
        setTabData(tab, trigger);
    }
    setCurrentIndex(int(triggers.indexOf(chosen)) + 1);
}

QSize TriggerChips::tabSizeHint(int index) const
{
    const QFontMetrics metrics(chipFont(font()));
    return {metrics.horizontalAdvance(tabText(index)) + 2 * ChipPadding + ChipGap, metrics.height() + 10};
}

void TriggerChips::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = theme::series(theme::Vermilion, palette());
    const QColor paper = palette().color(QPalette::Base);
    for (int tab = 0; tab < count(); ++tab) {
        const bool isChosen = tab == currentIndex();
        const QRectF chip = QRectF(tabRect(tab)).adjusted(1, 1, -ChipGap, -1);
        painter.setPen(QPen(isChosen ? accent : theme::gridLine(palette()), isChosen && hasFocus() ? 2 : 1));
        painter.setBrush(isChosen ? theme::blend(paper, accent, 0.1) : paper);
        painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2);

        const QRectF inside = chip.adjusted(ChipPadding, 0, -ChipPadding, 0);
        painter.setFont(font());
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, tabText(tab).section(CountSeparator, 1));
        painter.setFont(chipFont(font()));
        painter.setPen(isChosen ? accent : palette().color(QPalette::Text));
        painter.drawText(inside, Qt::AlignVCenter | Qt::TextDontClip,
                         tabText(tab).section(CountSeparator, 0, 0));
    }
}

} // namespace semascope::presupposition
