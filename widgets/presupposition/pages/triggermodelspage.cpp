#include "triggermodelspage.h"

#include "chart.h"
#include "confusion.h"
#include "resulttable.h"
#include "textlabels.h"
#include "theme.h"
#include "triggerdialogs.h"
#include "triggerevidence.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::presupposition {

TriggerModelsPage::TriggerModelsPage(Session &session)
    : TriggerPage(session), m_mistakes(session), m_training(session), m_resume(new QPushButton(tr("Resume"))),
      m_stop(new QPushButton(tr("Stop"))), m_summary(new TextLabel(TextLabel::Style::Muted)),
      m_curveTitle(new TextLabel(TextLabel::Style::Heading)),
      m_table(new ResultTable(session, tr("Accuracy by trigger"))), m_chart(new Chart(tr("Training curve")))
{
    addButtons();
    m_resume->setObjectName("resume");
    m_stop->setObjectName("stop");
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    body().addWidget(m_summary);
    body().addWidget(m_table, 2);
    QHBoxLayout *caption = addRow();
    caption->addWidget(m_curveTitle, 1);
    caption->addWidget(m_resume);
    caption->addWidget(m_stop);
    body().addWidget(m_chart, 3);
    QSizePolicy policy = m_chart->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_chart->setSizePolicy(policy);
    m_resume->hide();
    m_stop->hide();
    setFocusProxy(m_table);

    connect(m_table, &ResultTable::rowChosen, this, &TriggerModelsPage::showModel);
    connect(m_table, &ResultTable::rowActivated, this, [this](int row) {
        go(place().withOption("tab", "errors").withOption("model", m_accuracies.rows[row][0].toString()));
    });
    connect(m_resume, &QPushButton::clicked, this, [this] {
        if (const std::optional<Resource> model = trainedModel(m_table->chosenRow()))
            train(model->name,
                  [model](Workspace &workspace, Progress &progress, const CurveCallback &onCurve) {
                      return resumeTraining(workspace, *model, progress, onCurve);
                  });
    });
    connect(m_stop, &QPushButton::clicked, &m_training, &WatchedJob::cancel);
    connect(&m_training, &WatchedJob::runningChanged, this, &TriggerModelsPage::showTraining);
    connect(&m_training, &WatchedJob::polled, this, [this] {
        const std::scoped_lock lock(m_curve->mutex);
        showCurve(tr("Training “%1”").arg(m_trainedName), m_curve->points);
    });
}

void TriggerModelsPage::addButtons()
{
    QHBoxLayout *row = addRow();
    m_datasets = addDatasetOption(row);
    const auto addButton = [this, row](const char *name, const QString &text, const auto &action) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    const auto showResource = [this](const char *key) {
        return
            [this, key](const QString &name) { go(place().withOption("model", {}).withOption(key, name)); };
    };
    addButton("makeDataset", tr("Make a Dataset…"), [=, this] {
        askForDataset(this, session(), place().scope(), triggers(), showResource("dataset"));
    });
    m_export =
        addButton("exportDataset", tr("Export…"), [this] { askToExportDataset(this, session(), m_study); });
    row->addStretch();
    m_import = addButton("importPredictions", tr("Import Predictions…"), [=, this] {
        askForPredictions(this, session(), m_study.resource, showResource("model"));
    });
    m_train = addButton("train", tr("Train a Model…"), [this] {
        askForTraining(this, session(), m_study, [this](TrainingRequest request) {
            if (request.name.isEmpty())
                request.name = request.defaultName();
            train(request.name,
                  [request](Workspace &workspace, Progress &progress, const CurveCallback &onCurve) {
                      return trainModel(workspace, request, progress, onCurve);
                  });
        });
    });
    for (QPushButton *button : {m_export, m_import, m_train})
        button->setEnabled(false);
}

Figure TriggerModelsPage::figure()
{
    return m_chart->isHidden() ? Figure::of(m_table) : m_chart->figure();
}

void TriggerModelsPage::refresh()
{
    if (lacksCorpus())
        return;
    m_summary->setText(tr("Working…"));
    const auto measure = [source = StudySource{place().option("dataset"), {}, place().scope()}](
                             Workspace &workspace, Progress &progress) {
        const Study study = Study::open(workspace, source, progress);
        return std::pair(study, accuracyByTrigger(workspace, study, progress));
    };
    loader().load(measure, [this](const std::pair<Study, Table> &measured) {
        showModels(measured.first, measured.second);
    });
}

void TriggerModelsPage::showModels(const Study &study, const Table &accuracies)
{
    m_study = study;
    m_accuracies = accuracies;
    showDataset(m_datasets, study.resource.name);
    m_export->setEnabled(!study.isSample());
    m_import->setEnabled(!study.isSample());
    m_train->setEnabled(!study.isSample() && !m_training.isRunning());
    m_summary->setText(
        study.isSample()
            ? tr("Accuracy in percent on a sample of %1; chance is 50. To train a model or bring your own, make a dataset.")
                  .arg(describeExamples(study, study.heldOut))
            : tr("Accuracy in percent on the test split, %1; chance is 50. The dataset has %L2 in all.")
                  .arg(describeExamples(study, study.heldOut))
                  .arg(study.dataset->size()));

    Table shown = accuracies;
    shown.columns[0] = tr("Model");
    shown.columns[1] = tr("all");
    shown.columns.insert(1, tr("Kind"));
    const QString wanted = m_training.isRunning() || m_trainedName.isEmpty()
                               ? place().option("model")
                               : std::exchange(m_trainedName, {});
    int chosen = 0;
    for (int row = 0; row < shown.rows.size(); ++row) {
        QString kind = row == 0 ? tr("comes with Semascope") : tr("imported predictions");
        if (const std::optional<Resource> model = trainedModel(row)) {
            const TrainingRecord record = TrainingRecord::of(*model);
            kind = record.request.usesTags ? describe(record.request.kind)
                                           : tr("%1, no tags").arg(describe(record.request.kind));
            kind = record.isFinished ? kind : tr("%1 (stopped)").arg(kind);
        }
        if (shown.rows[row][0] == wanted)
            chosen = row;
        shown.rows[row].insert(1, kind);
    }
    showContent();
    m_table->setTable(shown);
    m_table->chooseRow(chosen);
}

std::optional<Resource> TriggerModelsPage::trainedModel(int row) const
{
    const QList<Resource> models = session().resources(TriggerModelKind);
    const auto model =
        std::ranges::find(models, m_accuracies.rows.value(row).value(0).toString(), &Resource::name);
    return model == models.end() ? std::nullopt : std::optional(*model);
}

void TriggerModelsPage::showModel(int row)
{
    const QString name = m_accuracies.rows[row][0].toString();
    const auto listMistakes = [study = m_study, name](Workspace &workspace, Progress &progress) {
        const Study answered = study.withModel(workspace, name, progress);
        StudiedExamples wrong = filterExamples(workspace, answered, answered.heldOut, {}, progress);
        std::erase_if(wrong, [&answered](std::size_t example) { return answered.isRight(example); });
        sortByConfidence(answered, wrong);
        return evidenceOfExamples(tr("Mistakes of “%1”").arg(name), answered, wrong);
    };
    m_mistakes.load(listMistakes, [this](const EvidenceList &mistakes) { showEvidence(mistakes); });
    if (m_training.isRunning())
        return;
    settle(place().withOption("model", row == 0 ? QString() : name));
    const std::optional<Resource> model = trainedModel(row);
    const TrainingRecord record = model ? TrainingRecord::of(*model) : TrainingRecord();
    m_resume->setVisible(model && !record.isFinished);
    showCurve(model ? tr("How “%1” was trained").arg(name) : QString(), record.curve);
}

void TriggerModelsPage::showCurve(const QString &title, const TrainingCurve &curve)
{
    ChartData::Series accuracy{tr("Accuracy"), theme::Blue};
    for (const CurvePoint &point : curve) {
        accuracy.line << QPointF(point.epoch, 100 * point.accuracy);
        accuracy.dots << ChartData::Dot{accuracy.line.last(), tr("%L1% right; loss %L2, and %L3 in training")
                                                                  .arg(100 * point.accuracy, 0, 'f', 1)
                                                                  .arg(point.loss, 0, 'f', 3)
                                                                  .arg(point.trainingLoss, 0, 'f', 3)};
    }
    m_curveTitle->setText(title);
    m_chart->setVisible(!curve.isEmpty());
    if (!curve.isEmpty() && m_chart->data().series.value(0).line != accuracy.line)
        m_chart->setData({{tr("Epoch")}, {tr("Development accuracy, %")}, {accuracy}});
}

void TriggerModelsPage::train(const QString &name, const Trainer &trainer)
{
    m_curve = std::make_shared<GrowingCurve>();
    const auto work = [trainer, curve = m_curve](Workspace &workspace, Progress &progress) {
        trainer(workspace, progress, [&curve](const TrainingCurve &points) {
            const std::scoped_lock lock(curve->mutex);
            curve->points = points;
        });
    };
    m_trainedName = name;
    m_training.start(tr("Training “%1”").arg(name), work, [] {});
}

void TriggerModelsPage::showTraining(bool isRunning)
{
    m_stop->setVisible(isRunning);
    if (isRunning) {
        m_train->setEnabled(false);
        m_resume->hide();
        showCurve(tr("Training “%1”").arg(m_trainedName), {});
    } else if (isVisible()) {
        // Stopped training leaves a model too.
        refresh();
    }
}

} // namespace semascope::presupposition
