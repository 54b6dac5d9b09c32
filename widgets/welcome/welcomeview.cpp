#include "welcomeview.h"

#include "questioncard.h"
#include "textlabels.h"
#include "theme.h"

#include <QGridLayout>
#include <QPushButton>

namespace semascope::welcome {
namespace {

struct Question
{
    QString text;
    QString hint;
    QString place;
};

/// The starter's data is English, so the words stay English in every language.
QList<Question> questions()
{
    return {
        {WelcomeView::tr("How hot is an oven?"),
         WelcomeView::tr("Every temperature that the texts give for one."), "quantities/oven/temperature"},
        {WelcomeView::tr("How heavy is a tiger?"),
         WelcomeView::tr("Every weight that the texts give for one."), "quantities/tiger/mass"},
        {WelcomeView::tr("What kinds of metal are there?"),
         WelcomeView::tr("A taxonomy learnt from phrases like “metals such as iron”."), "taxonomy/metal"},
        {WelcomeView::tr("Which word does a picture land on?"),
         WelcomeView::tr("A mapping from pictures to words, with its hubs and errors."), "mapping"},
        {WelcomeView::tr("What does “again” take for granted?"),
         WelcomeView::tr("Triggers in context, and the passages that they look back to."),
         "presupposition/again?governor=look"},
        {WelcomeView::tr("What can be done with a horse?"),
         WelcomeView::tr("All that is known of one word, on one screen."), "word/horse"},
    };
}

} // namespace

WelcomeView::WelcomeView(Session &session) : View(session)
{
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(28, 24, 28, 24);
    layout->setSpacing(12);
    layout->addWidget(new TextLabel(TextLabel::Style::Title, tr("What does text take for granted?")));
    layout->addWidget(new TextLabel(TextLabel::Style::Muted,
                                    tr("Choose a question, or type a word in the search box above.")));
    layout->addLayout(makeQuestions());
    layout->addSpacing(12);
    layout->addWidget(new TextLabel(TextLabel::Style::Heading, tr("Your own data")));
    layout->addWidget(new TextLabel(
        TextLabel::Style::Muted,
        tr("Drop a file or a folder of texts on this window, or download a public corpus. Nothing of yours leaves this computer.")));
    layout->addLayout(makeButtons());
    layout->addStretch();
}

QLayout *WelcomeView::makeQuestions()
{
    constexpr int Columns = 2;
    auto *grid = new QGridLayout;
    for (const Question &question : questions()) {
        const Place place = Place::parse(question.place);
        auto *card = new QuestionCard(theme::icon(place.view), question.text, question.hint);
        connect(card, &QAbstractButton::clicked, this, [this, place] { go(place); });
        if (grid->isEmpty())
            setFocusProxy(card);
        grid->addWidget(card, grid->count() / Columns, grid->count() % Columns);
    }
    return grid;
}

QLayout *WelcomeView::makeButtons()
{
    auto *add = new QPushButton(theme::icon("add"), tr("Add &Data…"));
    auto *get = new QPushButton(tr("&Get Resources…"));
    connect(add, &QPushButton::clicked, &session(), &Session::addDataRequested);
    connect(get, &QPushButton::clicked, this, [this] { go(Place::parse("sources?get=simplewiki")); });

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(get);
    buttons->addStretch();
    return buttons;
}

void WelcomeView::refresh()
{
    showContent();
    showEvidence(EvidenceList::of(
        tr("How it works"),
        {{.text = tr("Click any bar, dot or line, and what lies behind it is listed here."),
          .source = tr("Evidence")},
         {.text = tr(
              "Press R if an item is right and W if it is wrong. Your labels are saved at once, and results leave out what you marked wrong."),
          .source = tr("Labels")},
         {.text = tr("Press F1 in any view for its page of the manual."), .source = tr("Help")}}));
}

} // namespace semascope::welcome
