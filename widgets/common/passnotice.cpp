#include "passnotice.h"

#include "session.h"
#include "textlabels.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace semascope {

PassNotice::PassNotice(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_text(new TextLabel), m_button(new QPushButton)
{
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 6, 4);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_button);
    connect(m_button, &QPushButton::clicked, this,
            [this] { m_session.isParsing() ? m_session.catchUp() : m_session.resumeParsing(); });
    connect(&session, &Session::jobStarted, this, &PassNotice::nameButton, Qt::QueuedConnection);
    hide();
}

void PassNotice::setState(const PassState &state, Needs needs)
{
    const std::uint32_t done = needs == Needs::Findings ? state.extracted : state.parsed;
    setVisible(done < state.blocks);
    if (done >= state.blocks)
        return;
    const QString text =
        needs == Needs::Findings
            ? tr("%1% of the text has been analysed so far, so these results are incomplete.")
            : tr("%1% of the text has been parsed so far, so lemmas and tags are incomplete.");
    m_text->setText(text.arg(100 * qint64(done) / state.blocks));
    nameButton();
}

void PassNotice::nameButton()
{
    m_button->setText(m_session.isParsing() ? tr("Show What Is New") : tr("Go On"));
}

} // namespace semascope
