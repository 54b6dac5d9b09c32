#include "taxonomydialogs.h"

#include "filedialogs.h"
#include "formfields.h"
#include "hypernymimporter.h"
#include "notices.h"
#include "patternset.h"
#include "review.h"
#include "session.h"
#include "taxonomyevaluation.h"
#include "taxonomyexport.h"
#include "termfield.h"
#include "training.h"
#include "translate.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStyle>

namespace semascope::taxonomy {
namespace {

CheckList *evidenceField(const Session &session, const QStringList &sources, const QString &scope)
{
    OptionBox::Choices choices;
    QStringList ticked{TextSourceName};
    if (sources.contains(TextSourceName))
        choices.emplace_back(TextSourceName, sourceTitle(TextSourceName));
    for (const Resource &table : session.resources(HypernymsKind)) {
        choices.emplace_back(table.name, sourceTitle(table.name));
        if (isDefaultEvidence(table, scope))
            ticked << table.name;
    }
    return new CheckList(choices, ticked);
}

} // namespace

void askToTrain(Session &session, QWidget *owner, const Place &place, const QStringList &sources,
                const std::function<void(const QString &)> &done)
{
    const TrainingRequest usual;
    auto *dialog =
        new FormDialog(Tr::tr("Train a Taxonomy"),
                       Tr::tr("Training scores every edge, infers missing ones and drops those that the "
                              "rest speak against. Your edits are kept."),
                       owner);
    const auto *evidence = dialog->add(Tr::tr("Learn from"), evidenceField(session, sources, place.scope()));
    const auto *name = dialog->add(Tr::tr("Name"), new QLineEdit(usual.name));
    auto *root = dialog->add(Tr::tr("Only under"), new QLineEdit);
    root->setPlaceholderText(Tr::tr("All terms"));
    auto *loss = dialog->add(Tr::tr("Loss of the cones"), new QComboBox);
    loss->addItems({Tr::tr("Logistic"), Tr::tr("Margin, as in the paper")});
    const auto *dimensions =
        dialog->add(Tr::tr("Dimensions"), numberField(2, MaxEmbeddingDimensions, usual.embedding.dimensions));
    const auto *epochs = dialog->add(Tr::tr("Epochs"), numberField(1, 100'000, usual.embedding.epochs));
    const auto *rank = dialog->add(Tr::tr("Rank of the SVDs"), numberField(1, MaxSvdRank, usual.rank));
    const auto *patterns =
        dialog->add(Tr::tr("Patterns needed for a pair"), numberField(1, 10, usual.leastPatterns));
    const auto *seed = dialog->add(Tr::tr("Seed"), numberField(0, 1'000'000, int(usual.embedding.seed)));
    dialog->ask(Tr::tr("Train"), [=, &session] {
        TrainingRequest request{.name = name->text().trimmed(),
                                .scope = place.scope(),
                                .root = root->text().trimmed(),
                                .loss = ConeLoss(loss->currentIndex()),
                                .embedding = {.dimensions = dimensions->value(),
                                              .epochs = epochs->value(),
                                              .seed = std::uint64_t(seed->value())},
                                .rank = rank->value(),
                                .leastPatterns = patterns->value()};
        request.from = evidence->ticked();
        if (request.from.isEmpty())
            throw Failure(Tr::tr("Tick at least one source to learn from."));
        session.runJob(
            Tr::tr("Training %1").arg(request.name), owner,
            [request](Workspace &workspace, Progress &progress) {
                return train(workspace, request, progress).name;
            },
            done);
    });
}

void askForLimit(QWidget *owner, const Place &place, const std::shared_ptr<const Taxonomy> &taxonomy,
                 const std::function<void(const Place &)> &done)
{
    auto *dialog =
        new FormDialog(Tr::tr("Limit the Taxonomy"),
                       Tr::tr("It is induced anew from these terms alone. Leave both empty for all terms. "
                              "The list beside the search box limits it to a sub-corpus."),
                       owner);
    const auto *root = addTerm(dialog, Tr::tr("Root"), taxonomy, place.option("root", place.word()));
    auto *terms =
        dialog->add(Tr::tr("Terms"), new QPlainTextEdit(place.option("terms").replace(TermSeparator, '\n')));
    terms->setPlaceholderText(Tr::tr("Optional: type or paste terms, one to a line"));
    terms->setTabChangesFocus(true);
    dialog->ask(Tr::tr("Apply"), [=] {
        const QString rootName = root->text().trimmed();
        const QStringList listed = terms->toPlainText().trimmed().split('\n', Qt::SkipEmptyParts);
        if (!rootName.isEmpty() && listed.isEmpty() &&
            taxonomy->source().termsOf(normalisedTerm(rootName)).empty())
            taxonomy->require(rootName);
        done(place.withPath({rootName})
                 .withOption("root", rootName)
                 .withOption("terms", listed.join(TermSeparator)));
    });
}

void askForPatterns(Session &session, QWidget *owner, const QString &current)
{
    auto *dialog = new FormDialog(
        Tr::tr("Hearst Patterns"),
        Tr::tr("The patterns belong to this workspace. Changing them reads its corpora anew."), owner);
    auto *text = dialog->add({}, new QPlainTextEdit(current));
    text->setAccessibleName(Tr::tr("Patterns"));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setTabChangesFocus(true);
    text->setMinimumSize(860, 460);
    auto *reset = dialog->add({}, new QPushButton(Tr::tr("Restore the Built-in Patterns")));
    reset->setAutoDefault(false);
    reset->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QObject::connect(reset, &QPushButton::clicked, text,
                     [text] { text->setPlainText(builtInPatternText()); });
    dialog->ask(Tr::tr("Apply"), [=, &session] {
        const QString wanted = text->toPlainText();
        PatternSet::parse(wanted, Tr::tr("Patterns"));
        if (wanted != current)
            session.runJob(
                Tr::tr("Saving the patterns"), &session,
                [wanted](Workspace &workspace, Progress &) { setPatternText(workspace, wanted); },
                [&session] { session.extractAgain(); });
    });
}

void askToExport(Session &session, QWidget *owner, const std::shared_ptr<const Taxonomy> &taxonomy)
{
    auto *dialog = new FormDialog(Tr::tr("Export the Taxonomy"),
                                  Tr::tr("It is saved with your edits and its present limits."), owner);
    auto *format = dialog->add(Tr::tr("Format"), new QComboBox);
    format->addItem(Tr::tr("Edge list"), "tsv");
    format->addItem(Tr::tr("Table with counts and scores"), "csv");
    format->addItem(Tr::tr("SKOS, as Turtle"), "ttl");
    format->addItem(Tr::tr("SKOS, as RDF/XML"), "rdf");
    auto *edges = dialog->add(Tr::tr("Edges"), new QComboBox);
    edges->addItems({Tr::tr("The tree: one parent for each term"), Tr::tr("All that are kept")});
    dialog->ask(Tr::tr("Choose a File…"), [=, &session] {
        const QString path = askWhereToSave(
            dialog, Tr::tr("Export the Taxonomy"), "taxonomy",
            {QString("%1 (*.%2)").arg(format->currentText(), format->currentData().toString())});
        if (!path.isEmpty())
            session.runReadingJob(
                Tr::tr("Exporting the taxonomy"), &session,
                [taxonomy, path, which = ExportedEdges(edges->currentIndex())](Workspace &, Progress &) {
                    saveTaxonomy(*taxonomy, which, path);
                },
                [&session, path] { announceSaved(session, path); });
    });
}

void askToEvaluate(Session &session, QWidget *owner, const Place &place,
                   const std::shared_ptr<const Taxonomy> &taxonomy)
{
    auto *dialog =
        new FormDialog(Tr::tr("Evaluate"),
                       Tr::tr("Give a benchmark (a table with the columns word1, word2 and label, or a .taxo "
                              "file), a term of the gold taxonomy, or both."),
                       owner);
    auto *model = dialog->add(Tr::tr("Model"), new QComboBox);
    for (const Model available : taxonomy->source().models.available())
        model->addItem(modelTitle(available), int(available));
    auto *path = dialog->add(Tr::tr("Benchmark file or folder"), new QLineEdit);
    const QAction *browse =
        path->addAction(dialog->style()->standardIcon(QStyle::SP_DirOpenIcon), QLineEdit::TrailingPosition);
    QObject::connect(browse, &QAction::triggered, path, [=] {
        if (const QString chosen = askForFile(dialog, Tr::tr("Choose a Benchmark")); !chosen.isEmpty())
            path->setText(chosen);
    });
    const auto *root = addTerm(dialog, Tr::tr("Reconstruct gold under"), taxonomy);
    dialog->ask(Tr::tr("Evaluate"), [=, &session] {
        if (path->text().isEmpty() && root->text().isEmpty())
            throw Failure(Tr::tr("Name a benchmark or a term."));
        session.runReadingJob(
            Tr::tr("Evaluating"), owner,
            [place, name = taxonomy->source().resource.name, chosen = Model(model->currentData().toInt()),
             file = path->text(), term = root->text()](Workspace &workspace, Progress &progress) {
                const auto source = openSource(workspace, name, place.scope(), progress);
                EvaluationFigures figures;
                if (!file.isEmpty())
                    figures << evaluateFiles(source, chosen, file, "test", progress);
                if (!term.isEmpty())
                    figures << evaluateReconstruction(source->models, chosen,
                                                      *openGold(workspace, place.option("gold"), progress),
                                                      term, progress);
                return figures;
            },
            [&session, owner](const EvaluationFigures &figures) {
                showFigures(session, owner, Tr::tr("Ctrl+C copies the selected rows."), toTable(figures));
            });
    });
}

} // namespace semascope::taxonomy
