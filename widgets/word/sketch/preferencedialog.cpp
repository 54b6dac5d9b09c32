#include "preferencedialog.h"

#include "corpus.h"
#include "filedialogs.h"
#include "humanjudgements.h"
#include "preferencestore.h"
#include "pseudodisambiguation.h"
#include "resulttable.h"
#include "session.h"
#include "textlabels.h"
#include "vectorstore.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace semascope::word {

PreferenceDialog::PreferenceDialog(Session &session, QString scope, QWidget *parent)
    : QDialog(parent), m_session(session), m_scope(std::move(scope)), m_relation(new QComboBox),
      m_caption(new TextLabel(TextLabel::Style::Muted)), m_figures(new ResultTable(session, tr("Figures")))
{
    setWindowTitle(tr("Selectional Preferences"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(720, 520);
    const QList<Resource> models = session.resources(preferences::PreferencesKind);
    const bool hasTexts = !session.resources(CorpusKind).isEmpty();

    m_relation->setAccessibleName(tr("Relation to test"));
    m_relation->addItems({tr("objects"), tr("subjects"), tr("adjectives")});
    auto *heldOut = new QPushButton(tr("Test These Settings on &Held-out Pairs"));
    auto *rated = new QPushButton(tr("Test the Model on &Ratings…"));
    heldOut->setObjectName("heldOut");
    heldOut->setEnabled(hasTexts);
    rated->setEnabled(!models.isEmpty());
    rated->setToolTip(tr("A table of head, argument and rating"));
    auto *tests = new QHBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{m_relation, heldOut, rated})
        tests->addWidget(widget);
    tests->addStretch();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *trainButton = buttons->addButton(tr("&Train"), QDialogButtonBox::AcceptRole);
    trainButton->setObjectName("train");
    trainButton->setEnabled(hasTexts);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(new TextLabel(
        TextLabel::Style::Body,
        tr("For each verb and adjective, the model learns to tell the nouns that it occurs with from others that are as "
           "common. It can then judge pairs that never occurred. Pairs that you have marked right or wrong are examples too.")));
    if (!models.isEmpty())
        layout->addWidget(
            new TextLabel(TextLabel::Style::Muted,
                          tr("In use: “%1”, with %Ln classifier(s). %2.", nullptr, int(models.last().items))
                              .arg(models.last().name, models.last().origin)));
    layout->addLayout(makeSettings({}));
    layout->addLayout(tests);
    layout->addWidget(m_caption);
    layout->addWidget(m_figures, 1);
    layout->addWidget(buttons);
    trainButton->setDefault(true);

    connect(heldOut, &QPushButton::clicked, this, &PreferenceDialog::testOnHeldOutPairs);
    connect(rated, &QPushButton::clicked, this, &PreferenceDialog::testOnJudgements);
    connect(buttons, &QDialogButtonBox::accepted, this, &PreferenceDialog::train);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLayout *PreferenceDialog::makeSettings(const preferences::PreferenceSettings &settings)
{
    constexpr int PerRow = 3;
    auto *groups = new QGridLayout;
    for (int index = 0; index < int(preferences::FeatureGroupCount); ++index) {
        const auto group = preferences::FeatureGroup(index);
        auto *box = m_groups.emplace_back(new QCheckBox(titleOf(group)));
        box->setObjectName(preferences::featureGroupKeys().at(index));
        box->setChecked(settings.has(group));
        groups->addWidget(box, index / PerRow, index % PerRow);
    }
    m_space = new QComboBox;
    m_space->addItem(tr("only those made from the counts"));
    for (const Resource &space : m_session.resources(VectorsKind))
        m_space->addItem(tr("also “%1”").arg(space.name), space.name);
    m_leastCount = new QSpinBox;
    m_leastCount->setRange(1, 1000);
    m_leastCount->setValue(settings.leastCount);

    auto *form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("Learns from"),
                 new TextLabel(TextLabel::Style::Body, m_scope.isEmpty() ? tr("all texts") : m_scope));
    form->addRow(tr("Knows a noun by"), groups);
    form->addRow(tr("&Vectors"), m_space);
    form->addRow(tr("&Occurrences of an example"), m_leastCount);
    return form;
}

preferences::PreferenceRequest PreferenceDialog::request() const
{
    preferences::PreferenceRequest request{
        .scope = m_scope,
        .settings = {.leastCount = m_leastCount->value(), .space = m_space->currentData().toString()}};
    for (std::size_t group = 0; const QCheckBox *box : m_groups)
        request.settings.groups[group++] = box->isChecked();
    return request;
}

void PreferenceDialog::train()
{
    if (request().settings.groups.none()) {
        showFigures(tr("Choose at least one thing to know a noun by."), {});
        return;
    }
    m_session.runJob(
        tr("Training the preference model"), &m_session,
        [request = request()](Workspace &workspace, Progress &progress) {
            trainPreferences(workspace, request, progress);
        },
        [session = &m_session] { emit session->notice(tr("The preference model is ready.")); });
    accept();
}

void PreferenceDialog::testOnHeldOutPairs()
{
    m_caption->setText(tr("The figures will appear here when the job is done."));
    const preferences::PseudoTest test{{preferences::Relation(m_relation->currentIndex())}};
    m_session.runReadingJob(
        tr("Testing on held-out pairs"), this,
        [request = request(), test](Workspace &workspace, Progress &progress) {
            return pseudoDisambiguate(workspace, request, test, progress);
        },
        [this](Table figures) {
            showFigures(
                tr("How often a held-out pair beats one with a noun as common that never occurs there. Chance is 0.5."),
                std::move(figures));
        });
}

void PreferenceDialog::testOnJudgements()
{
    const QString path = askForFile(this, tr("Open a Table of Ratings"));
    if (path.isEmpty())
        return;
    const preferences::JudgementTest test{path, preferences::Relation(m_relation->currentIndex())};
    m_session.runReadingJob(
        tr("Testing on ratings"), this,
        [test](Workspace &workspace, Progress &progress) {
            const auto model =
                preferences::loadPreferenceModel(workspace, preferences::requirePreferenceModel(workspace));
            return evaluateOnJudgements(*model, test, progress);
        },
        [this](const preferences::JudgementEvaluation &evaluation) {
            const QString caption =
                tr("How well each measure agrees with people. Pairs without a value are ranked last.");
            showFigures(evaluation.skipped.count > 0 ? caption + '\n' + evaluation.skipped.summary()
                                                     : caption,
                        evaluation.figures);
        });
}

void PreferenceDialog::showFigures(const QString &caption, Table figures)
{
    const QHash<QString, QString> headings{
        {"relation", tr("Relation")},   {"least_count", tr("Seen at least")},
        {"pairs", tr("Pairs")},         {"coverage", tr("Coverage")},
        {"accuracy", tr("Accuracy")},   {"accuracy_score", tr("By score")},
        {"accuracy_pmi", tr("By PMI")}, {"accuracy_chi2", tr("By χ²")},
        {"precision", tr("Precision")}, {"recall", tr("Recall")},
        {"measure", tr("Measure")},     {"spearman", tr("Spearman’s ρ")}};
    for (QString &column : figures.columns)
        column = headings.value(column, column);
    m_caption->setText(caption);
    m_figures->setTable(std::move(figures));
}

} // namespace semascope::word
