#include "view.h"

#include "completion.h"
#include "textlabels.h"

#include <QPushButton>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace semascope {

TableSource sourceOf(Table table)
{
    return [table = std::move(table)](Workspace &, TableSink &sink, Progress &) { table.writeTo(sink); };
}

View::View(Session &session)
    : m_session(session), m_loader(session), m_pages(new QStackedLayout(this)), m_content(new QWidget),
      m_messageTitle(new TextLabel(TextLabel::Style::Title)),
      m_messageText(new TextLabel(TextLabel::Style::Muted)), m_messageButton(new QPushButton)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(80, 20, 80, 80);
    layout->setSpacing(12);
    layout->addStretch();
    for (TextLabel *label : {m_messageTitle, m_messageText}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addWidget(m_messageButton, 0, Qt::AlignCenter);
    layout->addStretch();
    m_messageButton->setObjectName("messageButton");
    m_pages->addWidget(m_content);
    m_pages->addWidget(page);

    connect(m_messageButton, &QPushButton::clicked, this, [this] {
        // A copy, since the action may replace itself.
        const std::function<void()> action = m_messageAction;
        action();
    });
    connect(&m_loader, &Loader::failed, this, &View::showFailure);
    // A hidden view catches up when it is next given a place.
    connect(&session, &Session::resourcesChanged, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(&session, &Session::labelsChanged, this, [this] {
        if (isVisible())
            applyLabels();
    });
}

void View::setPlace(const Place &place)
{
    adopt(place);
    refresh();
}

void View::settle(const Place &place)
{
    adopt(place);
    emit placeSettled(place);
}

void View::adopt(const Place &place)
{
    m_place = place;
    for (OptionBox *box : std::as_const(m_options))
        box->reflect(place);
}

void View::go(const Place &place)
{
    // A control may be used before it has been given its first place.
    if (!place.view.isEmpty())
        emit placeRequested(place);
}

OptionBox *View::addOption(QBoxLayout *row, const QString &key, const QString &label,
                           const OptionBox::Choices &choices)
{
    auto *box = new OptionBox(key, label, choices, row);
    m_options << box;
    connect(box, &OptionBox::placeChosen, this, &View::go);
    return box;
}

WordCompleter View::completer() const
{
    return [scope = m_place.scope()](Workspace &workspace, const QString &prefix, int count) {
        return completeWord(workspace, Scope::named(workspace, scope), prefix, count);
    };
}

QString View::message() const
{
    return m_pages->currentWidget() == m_content ? QString()
                                                 : m_messageTitle->text() + '\n' + m_messageText->text();
}

void View::showContent()
{
    m_pages->setCurrentWidget(m_content);
}

void View::showMessage(const QString &title, const QString &text, const QString &button,
                       std::function<void()> action)
{
    m_messageTitle->setText(title);
    m_messageText->setText(text);
    m_messageButton->setText(button);
    m_messageButton->setVisible(bool(action));
    m_messageAction = std::move(action);
    m_pages->setCurrentIndex(1);
    showEvidence({});
}

void View::showFailure(const QString &error)
{
    const Place bare = Place{m_place.view}.withOption(TabOption, m_place.tab());
    const Place plain = bare.withPath({m_place.word()}).withOption("in", m_place.scope());
    if (m_place == bare)
        showMessage(tr("This cannot be shown"), error);
    else
        showMessage(tr("This cannot be shown"), error, tr("Start Over"),
                    [this, next = m_place == plain ? bare : plain] { go(next); });
}

void View::showMissingData(const QString &title, const QString &whatToAdd)
{
    showMessage(title, whatToAdd, tr("Add Data…"), [this] { emit m_session.addDataRequested(); });
}

} // namespace semascope
