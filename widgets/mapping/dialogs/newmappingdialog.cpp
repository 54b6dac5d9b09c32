#include "newmappingdialog.h"

#include "curvechart.h"
#include "filechoice.h"
#include "mappingcontrols.h"
#include "pairsimporter.h"
#include "resourcechoices.h"
#include "scope.h"
#include "textlabels.h"
#include "vectorstore.h"
#include "wordvectorsdialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace semascope::mapping {
namespace {

constexpr double HeldOutShare = 0.25;

} // namespace

NewMappingDialog::NewMappingDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session), m_job(session), m_fields(new QWidget),
      m_form(new QFormLayout(m_fields)), m_from(new QComboBox), m_to(new QComboBox), m_name(new QLineEdit),
      m_method(new QComboBox),
      m_pairs(new FileChoice(tr("Training pairs"), tr("Items with the same label in both"))),
      m_test(new FileChoice(tr("Test pairs"), tr("None"))),
      m_holdOut(new QCheckBox(tr("Keep a quarter of the pairs for testing"))),
      m_matrix(new FileChoice(tr("Matrix"), tr("An npy file or a table of numbers"))),
      m_trainingLabels(
          new FileChoice(tr("Training labels"), tr("What your model was trained on, one to a line"))),
      m_retrieval(new QComboBox), m_tune(new QCheckBox(tr("Choose its settings on validation pairs"))),
      m_preparation(new QComboBox), m_lambda(new QDoubleSpinBox), m_margin(new QDoubleSpinBox),
      m_negatives(new QSpinBox), m_chimeras(new QSpinBox), m_status(new TextLabel),
      m_curve(new Chart(tr("Learning curve")))
{
    setWindowTitle(tr("New Mapping"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_form->setContentsMargins({});
    addDataRows();
    addMethodRows();
    m_status->setObjectName("status");
    m_status->hide();
    m_curve->hide();
    m_curve->setMinimumHeight(240);
    m_fields->setMinimumWidth(520);
    m_curve->setMinimumWidth(520);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_train = buttons->addButton(tr("Make"), QDialogButtonBox::AcceptRole);

    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(m_fields);
    layout->addWidget(m_curve);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    m_train->setDefault(true);
    // Cancel gets the focus while Make is disabled, and must not take over Enter with it.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_from->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &NewMappingDialog::train);
    connect(buttons, &QDialogButtonBox::rejected, this, &NewMappingDialog::reject);
    connect(&session, &Session::resourcesChanged, this, &NewMappingDialog::listResources);
    connect(&m_job, &TrainingJob::runningChanged, this, &NewMappingDialog::showRunning);
    connect(&m_job, &TrainingJob::polled, this, [this](const QString &stage) {
        const LearningCurve curve = m_job.curve();
        m_status->setText(stage);
        m_status->show();
        m_curve->setVisible(!curve.points.isEmpty());
        m_fields->setVisible(curve.points.isEmpty());
        m_curve->setData(curveChart({curve}, CurveMeasure::Precision));
    });
    listResources();
}

void NewMappingDialog::addDataRows()
{
    auto *add = new QPushButton(tr("Add Vectors or Pictures…"));
    auto *build = new QPushButton(tr("Build from a Corpus…"));
    build->setEnabled(!m_session.resources(CorpusKind).isEmpty());
    connect(add, &QPushButton::clicked, &m_session, &Session::addDataRequested);
    connect(build, &QPushButton::clicked, this, [this] { askToBuildWordVectors(m_session, this); });
    auto *sources = new QHBoxLayout;
    for (QPushButton *button : {add, build}) {
        button->setAutoDefault(false);
        sources->addWidget(button);
    }
    sources->addStretch();

    m_from->setAccessibleName(tr("From"));
    m_to->setAccessibleName(tr("To"));
    m_name->setAccessibleName(tr("Name"));
    for (QComboBox *space : {m_from, m_to}) {
        makeShrinkable(*space);
        connect(space, &QComboBox::currentTextChanged, this, [this] {
            m_name->setPlaceholderText(tr("%1 to %2").arg(m_from->currentText(), m_to->currentText()));
        });
    }
    m_holdOut->setChecked(true);
    m_pairs->setToolTip(tr("A table of two columns, or a list of labels that both spaces have."));
    m_form->addRow(tr("&From"), m_from);
    m_form->addRow(tr("&To"), m_to);
    m_form->addRow(QString(), sources);
    m_form->addRow(tr("&Name"), m_name);
    m_form->addRow(tr("Training &pairs"), m_pairs);
    m_form->addRow(tr("T&est pairs"), m_test);
    m_form->addRow(QString(), m_holdOut);
    connect(m_test, &FileChoice::changed, this, &NewMappingDialog::showRelevantRows);
}

void NewMappingDialog::addMethodRows()
{
    const MapSettings usual;
    m_method->setAccessibleName(tr("Method"));
    m_method->addItem(tr("The best on validation pairs"), QString());
    addChoices(*m_method, Choices::of<Method>());
    m_retrieval->addItem({}, QString());
    addChoices(*m_retrieval, Choices::of<Retrieval>());
    addChoices(*m_preparation, Choices::of<Preparation>());
    m_lambda->setRange(0, 1e6);
    m_lambda->setValue(usual.lambda);
    m_margin->setRange(0, 2);
    m_margin->setSingleStep(0.1);
    m_margin->setValue(usual.margin);
    m_negatives->setRange(1, 1000);
    m_negatives->setValue(usual.negatives);
    m_chimeras->setSpecialValueText(tr("None"));
    m_chimeras->setPrefix(tr("each the mean of "));

    m_form->addRow(tr("&Method"), m_method);
    m_form->addRow(QString(), m_tune);
    m_form->addRow(tr("Matri&x"), m_matrix);
    m_form->addRow(tr("Training &labels"), m_trainingLabels);
    m_form->addRow(tr("&Vectors"), m_preparation);
    m_form->addRow(tr("Penalty λ"), m_lambda);
    m_form->addRow(tr("Mar&gin"), m_margin);
    m_form->addRow(tr("Negat&ives"), m_negatives);
    m_form->addRow(tr("&Chimeras"), m_chimeras);
    m_form->addRow(tr("&Retrieval"), m_retrieval);
    connect(m_tune, &QCheckBox::toggled, this, &NewMappingDialog::showRelevantRows);
    connect(m_method, &QComboBox::currentIndexChanged, this, [this] {
        m_preparation->setCurrentIndex(int(MapSettings::plain(method().value_or(Method::Ridge)).preparation));
        showRelevantRows();
    });
}

void NewMappingDialog::listResources()
{
    const QStringList spaces =
        resourceNames(m_session.resources(PicturesKind) + m_session.resources(VectorsKind));
    if (spaces.size() != m_from->count()) {
        const bool hadChoice = m_from->count() > 1;
        for (QComboBox *box : {m_from, m_to}) {
            const QString chosen = hadChoice ? box->currentText() : spaces.value(box == m_from ? 0 : 1);
            box->clear();
            box->addItems(spaces);
            box->setCurrentText(chosen);
        }
        if (spaces.size() == 1)
            m_method->setCurrentIndex(m_method->findData(keyOf(Method::Aligned)));
        else if (!hadChoice)
            m_method->setCurrentIndex(0);
    }
    for (FileChoice *pairs : {m_pairs, m_test})
        pairs->setSuggestions(resourceNames(m_session.resources(PairsKind)));
    showRelevantRows();
}

std::optional<Method> NewMappingDialog::method() const
{
    return fromKey<Method>(m_method->currentData().toString());
}

void NewMappingDialog::showRelevantRows()
{
    const std::optional<Method> chosen = method();
    const MapSettings settings{.method = chosen.value_or(Method::Ridge)};
    const bool isTuned = !chosen || (settings.isTrained() && m_tune->isChecked());
    m_form->setRowVisible(m_pairs, settings.isTrained());
    m_form->setRowVisible(m_holdOut, settings.isTrained() && m_test->text().isEmpty());
    m_form->setRowVisible(m_tune, chosen && settings.isTrained());
    m_form->setRowVisible(m_matrix, chosen == Method::Matrix);
    m_form->setRowVisible(m_trainingLabels, !settings.isTrained());
    m_form->setRowVisible(m_preparation, !isTuned);
    m_form->setRowVisible(m_lambda, !isTuned && settings.hasLambda());
    m_form->setRowVisible(m_margin, !isTuned && settings.isRanking());
    m_form->setRowVisible(m_negatives, !isTuned && chosen == Method::MaxMargin);
    m_form->setRowVisible(m_chimeras, chosen && settings.isTrained());
    m_retrieval->setItemText(0, isTuned ? tr("The best on validation pairs") : tr("Default: cosine"));
    if (m_train)
        m_train->setEnabled(m_from->count() > 0 && !m_job.isRunning());
}

void NewMappingDialog::showRunning(bool isRunning)
{
    m_fields->setDisabled(isRunning);
    m_fields->show();
    m_curve->hide();
    showRelevantRows();
}

TrainingRequest NewMappingDialog::request() const
{
    TrainingRequest request{.name = m_name->text().trimmed(),
                            .from = m_from->currentText(),
                            .to = m_to->currentText(),
                            .pairs = m_pairs->text(),
                            .testPairs = m_test->text(),
                            .heldOut = m_holdOut->isChecked() ? HeldOutShare : 0,
                            .isTuned = m_tune->isChecked(),
                            .matrixFile = m_matrix->text(),
                            .trainingLabelsFile = m_trainingLabels->text()};
    if (const std::optional<Method> chosen = method()) {
        request.method = {.method = *chosen,
                          .preparation = Preparation(m_preparation->currentIndex()),
                          .lambda = m_lambda->value(),
                          .chimeras = m_chimeras->isHidden() ? 0 : m_chimeras->value(),
                          .margin = m_margin->value(),
                          .negatives = m_negatives->value()};
    }
    if (const std::optional<Retrieval> retrieval = fromKey<Retrieval>(m_retrieval->currentData().toString()))
        request.retrieval = {.retrieval = *retrieval};
    return request;
}

void NewMappingDialog::train()
{
    m_status->hide();
    m_job.train(
        tr("Training a mapping"),
        [wanted = request(), usualName = m_name->placeholderText()](Workspace &workspace, Progress &progress,
                                                                    LiveCurve *curve) {
            TrainingRequest named = wanted;
            if (named.name.isEmpty())
                named.name = workspace.freeName(usualName);
            // What is wrong with the choices is said in the dialog, where they can be changed.
            try {
                return trainMapping(workspace, named, progress, curve);
            } catch (const Failure &failure) {
                return TrainingResult{.summary = failure.message()};
            }
        },
        [this](const TrainingResult &result) {
            m_status->setText(result.summary);
            m_status->show();
            if (result.resource.id == 0)
                return;
            emit trained(result.resource.name);
            emit m_session.notice(
                result.skipped.count == 0
                    ? result.summary
                    : tr("%1 %Ln row(s) could not be used, such as: %2", nullptr, int(result.skipped.count))
                          .arg(result.summary, result.skipped.reasons.first()));
            accept();
        });
}

void NewMappingDialog::reject()
{
    m_job.cancel();
    QDialog::reject();
}

} // namespace semascope::mapping
