#include "triggerdialogs.h"

#include "cuephrases.h"
#include "datasetbuilder.h"
#include "datasetexport.h"
#include "filedialogs.h"
#include "formdialog.h"
#include "formfields.h"
#include "loader.h"
#include "notices.h"
#include "predictionsimporter.h"
#include "resourcechoices.h"
#include "translate.h"
#include "triggerlists.h"
#include "unicode.h"
#include "vectorstore.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace semascope::presupposition {
namespace {

/// The first choice stands for an empty name.
QComboBox *addNameField(FormDialog *dialog, const QString &label, const QString &first,
                        const QStringList &names)
{
    return dialog->add(label, choiceField(OptionBox::Choices{{"", first}} + choicesOf(names)));
}

} // namespace

void askForTrigger(QWidget *owner, Session &session, const QString &word, const NameTaker &done)
{
    auto *dialog =
        new FormDialog(Tr::tr("Study Another Trigger"),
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

    dialog->ask(Tr::tr("Find It"), [=, &session] {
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
        new FormDialog(Tr::tr("Your Cues"),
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
        new FormDialog(Tr::tr("Make a Dataset"),
                       Tr::tr("Each use of a trigger is paired with a passage that has the same governor "
                              "and no trigger. Documents are split for training, development and test."),
                       owner);
    const DatasetRequest defaults;
    auto *name = dialog->add(Tr::tr("Name"), new QLineEdit(defaults.name));
    const QComboBox *texts = dialog->add(Tr::tr("Texts"), choiceField(scopeChoices(session), scope));
    const CheckList *chosen = dialog->add(Tr::tr("Triggers"), new CheckList(choicesOf(triggers), triggers));
    const QSpinBox *size = dialog->add(Tr::tr("Most examples"),
                                       numberField(0, MaxDatasetExamples, defaults.size, Tr::tr("all")));
    const auto *equal = dialog->add(Tr::tr("Equal shares of the triggers"), new QCheckBox);
    const QSpinBox *seed = dialog->add(Tr::tr("Seed"), numberField(0, 999'999, int(defaults.seed)));

    dialog->ask(Tr::tr("Make"), [=, &session] {
        DatasetRequest request{.name = name->text().trimmed(),
                               .size = size->value(),
                               .equalShares = equal->isChecked(),
                               .seed = unsigned(seed->value())};
        request.triggers = chosen->ticked();
        if (request.triggers.isEmpty() || request.name.isEmpty())
            throw Failure(Tr::tr("Give a name, and choose at least one trigger."));
        // A text need not have them all.
        if (request.triggers == triggers)
            request.triggers.clear();
        if (resourceNames(session.resources()).contains(request.name))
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
    session.runJob(Tr::tr("Importing predictions"), owner, add,
                   [done, &session, owner](const ImportResult &result) {
                       announceAdded(session, owner, result);
                       done(result.resource.name);
                   });
}

void askForTraining(QWidget *owner, Session &session, const Study &study,
                    const std::function<void(const TrainingRequest &)> &start)
{
    auto *dialog =
        new FormDialog(Tr::tr("Train a Model"),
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
                                            resourceNames(session.resources(VectorsKind)));
    const QSpinBox *units =
        dialog->add(Tr::tr("Units"), numberField(0, 512, defaults.units, Tr::tr("as suits the kind")));
    const QSpinBox *epochs =
        dialog->add(Tr::tr("Most epochs"), numberField(0, 1000, 0, Tr::tr("as suits the kind")));
    const QSpinBox *seed = dialog->add(Tr::tr("Seed"), numberField(0, 999'999, int(defaults.seed)));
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
