#include "triggerdialogs.h"

#include "cuephrases.h"
#include "datasetbuilder.h"
#include "datasetexport.h"
#include "filedialogs.h"
#include "formdialog.h"
#include "loader.h"
#include "predictionsimporter.h"
#include "translate.h"
#include "triggerlists.h"
#include "unicode.h"
#include "vectorstore.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace semascope::presupposition {
namespace {

QSpinBox *addNumberField(FormDialog *dialog, const QString &label, int least, int most, int value,
                         const QString &leastText = {})
{
    auto *field = dialog->add(label, new QSpinBox);
    field->setRange(least, most);
    field->setValue(value);
    field->setSpecialValueText(leastText);
    field->setGroupSeparatorShown(true);
    return field;
}

/// The first choice stands for an empty name.
QComboBox *addNameField(FormDialog *dialog, const QString &label, const QString &first,
                        const QStringList &names)
{
    auto *field = dialog->add(label, new QComboBox);
    field->addItem(first, QString());
    for (const QString &name : names)
        field->addItem(name, name);
    return field;
}

QStringList namesOfResources(const QList<Resource> &resources)
{
    QStringList names;
    for (const Resource &resource : resources)
        names << resource.name;
    return names;
}

} // namespace

void askForTrigger(QWidget *owner, Session &session, const QString &word, const NameTaker &done)
{
    auto *dialog =
        new FormDialog(Tr::tr("Study another trigger"),
                       Tr::tr("It is looked for in every corpus, and can be removed under Sources. "
                              "The words offered have rules ready; for several, add a list as data."),
                       owner);
    auto *words = dialog->add(Tr::tr("Word or phrase"), new QComboBox);
    words->setEditable(true);
    for (const Trigger &trigger : furtherTriggers())
        words->addItem(toQString(trigger.text));
    if (!word.isEmpty())
        words->setCurrentText(word);
    auto *kinds = dialog->add(Tr::tr("Takes for granted"), new QComboBox);
    kinds->addItems(
        {Tr::tr("what its rules say, if it has any"), Tr::tr("something comparable, as “too” does"),
         Tr::tr("an earlier time, as “again” does"), Tr::tr("an earlier state, as “still” does"),
         Tr::tr("an expected change, as “yet” does"), Tr::tr("a state that has ended, as “no longer” does"),
         Tr::tr("a change, as “already” does"), Tr::tr("likelier alternatives, as “even” does"),
         Tr::tr("the clause itself, as “only” does")});
    auto *readings = dialog->add(Tr::tr("Readings"), new QLineEdit);
    readings->setPlaceholderText(Tr::tr("optional, as in: temporal, concessive"));

    dialog->ask(Tr::tr("Find it"), [=, &session] {
        QJsonObject row{{"trigger", words->currentText()}};
        if (kinds->currentIndex() > 0)
            row["presupposes"] = presupposesNames()[kinds->currentIndex()];
        if (!readings->text().trimmed().isEmpty())
            row["readings"] = readings->text();
        const QString text = toQString(Trigger::fromRow(row).text);
        session.runJob(
            Tr::tr("Finding “%1”").arg(text), owner,
            [row](Workspace &workspace, Progress &progress) { studyTrigger(workspace, row, progress); },
            [done, text] { done(text); });
    });
}

void askForCues(QWidget *owner, Session &session)
{
    auto *dialog =
        new FormDialog(Tr::tr("Your cues"),
                       Tr::tr("One phrase to a line; a word matches as a form or a lemma. The line %1 "
                              "stands for an earlier use of the governor's lemma.")
                           .arg(RepeatedGovernorCue),
                       owner);
    auto *lines = dialog->add(Tr::tr("Cues"), new QPlainTextEdit);
    lines->setTabChangesFocus(true);
    const auto setTo = [](const QStringList &cues) {
        return [cues](Workspace &workspace) { setListedCues(workspace, cues); };
    };
    const auto ask = [=, &session](const QStringList &before) {
        lines->setPlainText(before.join('\n'));
        dialog->ask(Tr::tr("Save"), [=, &session] {
            session.edit(Tr::tr("Edit the Cues"), setTo(lines->toPlainText().split('\n')), setTo(before));
        });
    };
    (new Loader(session, dialog))
        ->load([](Workspace &workspace, Progress &) { return listedCues(workspace); }, ask);
}

void askForDataset(QWidget *owner, Session &session, const QString &scope, const QStringList &triggers,
                   const NameTaker &done)
{
    auto *dialog =
        new FormDialog(Tr::tr("Make a dataset"),
                       Tr::tr("Each use of a trigger is paired with a passage that has the same governor "
                              "and no trigger. Documents are split for training, development and test."),
                       owner);
    const DatasetRequest defaults;
    auto *name = dialog->add(Tr::tr("Name"), new QLineEdit(defaults.name));
    QComboBox *texts =
        addNameField(dialog, Tr::tr("Texts"), Tr::tr("all texts"),
                     namesOfResources(session.resources(CorpusKind) + session.resources(SubcorpusKind)));
    texts->setCurrentIndex(std::max(0, texts->findData(scope)));
    auto *chosen = dialog->add(Tr::tr("Triggers"), new QListWidget);
    chosen->setMaximumHeight(7 * chosen->fontMetrics().height());
    for (const QString &trigger : triggers)
        (new QListWidgetItem(trigger, chosen))->setCheckState(Qt::Checked);
    const QSpinBox *size =
        addNumberField(dialog, Tr::tr("Most examples"), 0, MaxDatasetExamples, defaults.size, Tr::tr("all"));
    const auto *equal = dialog->add(Tr::tr("Equal shares of the triggers"), new QCheckBox);
    const QSpinBox *seed = addNumberField(dialog, Tr::tr("Seed"), 0, 999'999, int(defaults.seed));

    dialog->ask(Tr::tr("Make"), [=, &session] {
        DatasetRequest request{.name = name->text().trimmed(),
                               .size = size->value(),
                               .equalShares = equal->isChecked(),
                               .seed = unsigned(seed->value())};
        for (int row = 0; row < chosen->count(); ++row) {
            if (chosen->item(row)->checkState() == Qt::Checked)
                request.triggers << chosen->item(row)->text();
        }
        if (request.triggers.isEmpty() || request.name.isEmpty())
            throw Failure(Tr::tr("Give a name, and choose at least one trigger."));
        // A text need not have them all.
        if (request.triggers == triggers)
            request.triggers.clear();
        if (namesOfResources(session.resources()).contains(request.name))
            throw Failure(Tr::tr("The name “%1” is taken.").arg(request.name));
        const auto make = [request, scopeName = texts->currentData().toString()](Workspace &workspace,
                                                                                 Progress &progress) {
            DatasetRequest scoped = request;
            scoped.scope = Scope::named(workspace, scopeName);
            return makeDataset(workspace, scoped, progress);
        };
        session.runJob(
            Tr::tr("Making “%1”").arg(request.name), owner, make,
            [done, &session](const DatasetResult &result) {
                emit session.notice(
                    Tr::tr("%Ln example(s) from %L1 uses. Uses left out for want of a negative: %L2.",
                           nullptr, int(result.resource.items))
                        .arg(result.uses)
                        .arg(result.unmatched));
                done(result.resource.name);
            });
    });
}

void askToExportDataset(QWidget *owner, Session &session, const Study &study)
{
    const QString path = askWhereToSave(owner, Tr::tr("Export the Dataset"), study.resource.name,
                                        {Tr::tr("CSV table (*.csv)")});
    if (path.isEmpty())
        return;
    const auto write = [dataset = study.dataset, path](Workspace &workspace, Progress &progress) {
        CsvWriter writer(path);
        writeDataset(workspace, *dataset, {}, std::nullopt, writer, progress);
        writer.commit();
    };
    session.runReadingJob(Tr::tr("Exporting"), &session, write,
                          [&session, path] { announceSaved(session, path); });
}

void askForPredictions(QWidget *owner, Session &session, const Resource &dataset, const NameTaker &done)
{
    const QString path =
        askForFile(owner, Tr::tr("Import Predictions: a Table of id, probability and Any weights"));
    if (path.isEmpty())
        return;
    const auto add = [path, datasetName = dataset.name](Workspace &workspace, Progress &progress) {
        return makePredictionsImporter()->add(
            workspace,
            {.path = path, .name = workspace.freeName(fileStem(path)), .options = {{"dataset", datasetName}}},
            progress);
    };
    session.runJob(Tr::tr("Importing predictions"), owner, add, [done, &session](const ImportResult &result) {
        if (result.skipped.count > 0)
            emit session.notice(result.skipped.summary().replace('\n', ' '));
        done(result.resource.name);
    });
}

void askForTraining(QWidget *owner, Session &session, const Study &study,
                    const std::function<void(const TrainingRequest &)> &start)
{
    auto *dialog =
        new FormDialog(Tr::tr("Train a model"),
                       Tr::tr("It learns from “%1”, and stops when it no longer improves. You can stop "
                              "it sooner and resume. A model of the same name is replaced.")
                           .arg(study.resource.name),
                       owner);
    const TrainingRequest defaults;
    auto *kind = dialog->add(Tr::tr("Kind"), new QComboBox);
    for (int index = 0; index < modelKindNames().size(); ++index)
        kind->addItem(describe(ModelKind(index)));
    const QComboBox *task =
        addNameField(dialog, Tr::tr("Task"), Tr::tr("any trigger"), study.dataset->triggers());
    auto *tags = dialog->add(Tr::tr("Use parts of speech"), new QCheckBox);
    tags->setChecked(defaults.usesTags);
    const QComboBox *vectors = addNameField(dialog, Tr::tr("Word vectors"), Tr::tr("the parser's"),
                                            namesOfResources(session.resources(VectorsKind)));
    const QSpinBox *units =
        addNumberField(dialog, Tr::tr("Units"), 0, 512, defaults.units, Tr::tr("as suits the kind"));
    const QSpinBox *epochs =
        addNumberField(dialog, Tr::tr("Most epochs"), 0, 1000, 0, Tr::tr("as suits the kind"));
    const QSpinBox *seed = addNumberField(dialog, Tr::tr("Seed"), 0, 999'999, int(defaults.seed));
    auto *name = dialog->add(Tr::tr("Name"), new QLineEdit);
    name->setPlaceholderText(Tr::tr("after its kind and task"));

    dialog->ask(Tr::tr("Train"), [=, dataset = study.resource.name] {
        start({.name = name->text().trimmed(),
               .dataset = dataset,
               .task = task->currentData().toString(),
               .kind = ModelKind(kind->currentIndex()),
               .usesTags = tags->isChecked(),
               .units = units->value(),
               .vectors = vectors->currentData().toString(),
               .epochs = epochs->value(),
               .seed = unsigned(seed->value())});
    });
}

} // namespace semascope::presupposition
