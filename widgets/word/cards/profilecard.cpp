#include "profilecard.h"

#include "flowlayout.h"
#include "linkbutton.h"
#include "mark.h"
#include "session.h"
#include "textlabels.h"

#include <QVBoxLayout>

namespace semascope::word {

ProfileCard::ProfileCard(Session &session, const QString &title) : m_session(session), m_loader(session)
{
    setAccessibleName(title);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    if (!title.isEmpty()) {
        m_heading = new LinkButton(LinkButton::Style::Heading, title);
        layout->addWidget(m_heading);
        connect(m_heading, &LinkButton::clicked, this, [this] { emit placeRequested(fullView()); });
    }
    emptyBody();

    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(150));
    connect(&m_patience, &QTimer::timeout, this, [this] {
        emptyBody();
        addRemark(m_body, waitingText());
        m_body->addStretch();
    });
    connect(&m_loader, &Loader::failed, this,
            [this](const QString &error) { fill([&] { addRemark(m_body, error); }); });
}

void ProfileCard::present(const Place &place)
{
    if (std::exchange(m_place, place).withOption("at", {}) != place.withOption("at", {}))
        m_patience.start();
    m_isLoading = true;
    m_loader.cancel();
    refresh();
}

QStringList ProfileCard::words() const
{
    QStringList all{m_place.word().simplified(), m_place.option("versus").simplified()};
    all.removeAll(QString());
    return all;
}

Place ProfileCard::placeIn(const QString &view, const QStringList &path) const
{
    return Place{view, path, {}}.withOption("in", m_place.scope());
}

void ProfileCard::emptyBody()
{
    if (m_body)
        delete m_body->parentWidget();
    auto *holder = new QWidget;
    m_body = new QVBoxLayout(holder);
    m_body->setContentsMargins({});
    m_body->setSpacing(3);
    layout()->addWidget(holder);
    setNote({});
}

void ProfileCard::fill(const std::function<void()> &addContent)
{
    m_patience.stop();
    emptyBody();
    addContent();
    m_body->addStretch();
    // Now rather than at the next turn of the event loop, so that a mark can take the focus.
    m_body->parentWidget()->show();
    m_isLoading = false;
    emit filled();
}

void ProfileCard::setNote(const QString &note)
{
    if (m_heading)
        m_heading->setNote(note);
}

void ProfileCard::addRemark(QBoxLayout *layout, const QString &text)
{
    auto *label = new TextLabel(TextLabel::Style::Muted, text);
    label->setFont(smallFont(label->font()));
    layout->addWidget(label);
}

void ProfileCard::addLink(QBoxLayout *layout, const QString &title, const std::function<void()> &action)
{
    auto *link = new LinkButton(LinkButton::Style::Action, title);
    // Queued, since the action may have the link deleted.
    connect(link, &LinkButton::clicked, this, action, Qt::QueuedConnection);
    layout->addWidget(link, 0, Qt::AlignLeft);
}

void ProfileCard::addMissing(const QString &text)
{
    addRemark(m_body, text);
    addLink(m_body, tr("Add data"), [this] { emit m_session.addDataRequested(); });
}

QLayout *ProfileCard::addChipRow(QBoxLayout *layout, const QString &lead)
{
    auto *row = new FlowLayout;
    layout->addLayout(row);
    if (!lead.isEmpty()) {
        auto *label = new TextLabel(TextLabel::Style::Muted, lead);
        label->setFont(smallFont(label->font()));
        label->setWordWrap(false);
        row->addWidget(label);
    }
    return row;
}

} // namespace semascope::word
