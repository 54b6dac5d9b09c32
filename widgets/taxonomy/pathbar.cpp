#include "pathbar.h"

#include "textlabels.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace semascope::taxonomy {

PathBar::PathBar(QWidget *parent) : QWidget(parent), m_layout(new QHBoxLayout(this))
{
    setAccessibleName(tr("Path to the root"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height() + 10);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
}

void PathBar::setPath(const Taxonomy &taxonomy, TermId term)
{
    constexpr qsizetype MaxSteps = 100;
    m_steps.clear();
    for (; taxonomy.isTerm(term) && m_steps.size() < MaxSteps; term = taxonomy.parent(term))
        m_steps.emplace_back(term, taxonomy.shortTitle(term).replace('&', "&&"));
    rebuild();
}

void PathBar::rebuild()
{
    // Later, since one of them may be in the middle of its click.
    while (const std::unique_ptr<QLayoutItem> item{m_layout->takeAt(0)}) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
    const auto prepend = [this](const QString &text) {
        if (m_layout->count() > 0)
            m_layout->insertWidget(0, new TextLabel(TextLabel::Style::Muted, "›"));
        auto *button = new QToolButton;
        button->setAutoRaise(true);
        button->setText(text);
        m_layout->insertWidget(0, button);
        return button;
    };

    constexpr int Padding = 26;
    int room = width() - 2 * Padding;
    QMenu *overflow = nullptr;
    for (const auto &[term, title] : std::as_const(m_steps)) {
        const auto choose = [this, term = term] { emit termChosen(term); };
        room -= fontMetrics().horizontalAdvance(title) + Padding;
        if (room >= 0 || m_layout->count() == 0) {
            connect(prepend(title), &QToolButton::clicked, this, choose);
            continue;
        }
        if (!overflow) {
            QToolButton *more = prepend("…");
            more->setAccessibleName(tr("Broader terms"));
            more->setPopupMode(QToolButton::InstantPopup);
            overflow = new QMenu(more);
            more->setMenu(overflow);
        }
        overflow->addAction(title, this, choose);
    }
    m_layout->addStretch();
}

} // namespace semascope::taxonomy
