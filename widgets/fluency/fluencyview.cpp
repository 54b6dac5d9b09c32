#include "fluencyview.h"

#include "fluencymodel.h"
#include "formdialog.h"
#include "formfields.h"
#include "optionbox.h"
#include "owntextpage.h"
#include "resourcechoices.h"
#include "roundspage.h"
#include "sentencespage.h"
#include "textlabels.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::fluency {

FluencyView::FluencyView(Session &session)
    : TabbedView(session, tr("Ways of looking at fluency")), m_title(new TextLabel(TextLabel::Style::Title)),
      m_allSentences(new QPushButton(tr("Without the W&ord")))
{
    auto *train = new QPushButton(tr("&Train…"));
    train->setObjectName("train");
    m_allSentences->setObjectName("allSentences");
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_allSentences);
    m_models = new OptionBox("model", tr("Model"), {}, heading);
    m_models->setMaximumWidth(30 * fontMetrics().averageCharWidth());
    heading->addWidget(train);
    header().addLayout(heading);
    addPage("", tr("Sentences"), new SentencesPage(session));
    addPage("rounds", tr("Rounds"), new RoundsPage(session));
    addPage("text", tr("Your text"), new OwnTextPage(session));

    connect(train, &QPushButton::clicked, this, &FluencyView::askToTrain);
    connect(m_allSentences, &QPushButton::clicked, this, [this] { go(place().withPath({})); });
    connect(m_models, &OptionBox::placeChosen, this, &FluencyView::go);
}

void FluencyView::refresh()
{
    const QList<Resource> models = session().resources(ModelKind);
    if (models.isEmpty() && session().resources(CorpusKind).isEmpty()) {
        showMissingData(tr("There is no text to learn from yet"),
                        tr("Add a corpus. A model of its language then finds its boilerplate and its junk."));
        return;
    }
    if (models.isEmpty()) {
        showMessage(
            tr("There is no language model yet"),
            tr("A model of your own text shades each word by how surprising it is, and finds boilerplate and junk. Training takes less than a minute."),
            tr("Train a Model…"), [this] { askToTrain(); });
        return;
    }
    if (!chooseModel(models, place().option("model"), {}))
        settle(place().withOption("model", {}));

    m_models->setChoices(choicesOf(models));
    m_models->reflect(
        place().withOption("model", chooseModel(models, place().option("model"), place().scope())->name));
    const bool isNarrowed = !place().path.isEmpty() && place().option("tab").isEmpty();
    m_title->setText(isNarrowed ? tr("With “%1”").arg(place().path.join('/')) : tr("Fluency"));
    m_allSentences->setVisible(isNarrowed);
    showPage();
}

void FluencyView::askToTrain()
{
    const TrainingRequest usual;
    auto *dialog = new FormDialog(
        tr("Train a Language Model"),
        tr("Up to a fifth of the text is held out, to refine the model and to test it. Of more tokens than you allow, a random sample is taken. An earlier model of the same text is replaced."),
        this);
    const QComboBox *text = dialog->add(tr("Text"), choiceField(scopeChoices(session()), place().scope()));
    const QSpinBox *tokens =
        dialog->add(tr("Most tokens"), numberField(TrainingRequest::MinTokens, TrainingRequest::MaxTokens,
                                                   int(usual.maxTokens)));
    const QSpinBox *rounds =
        dialog->add(tr("Most rounds"), numberField(0, Refinement::MaxRounds, usual.maxRounds));

    dialog->ask(tr("Train"), [this, text, tokens, rounds] {
        const TrainingRequest request{{}, text->currentData().toString(), tokens->value(), rounds->value()};
        session().runJob(
            tr("Training a language model"), this,
            [request](Workspace &workspace, Progress &progress) {
                return trainModel(workspace, request, progress);
            },
            [this](const Resource &model) { go(place().withOption("model", model.name)); });
    });
}

} // namespace semascope::fluency
