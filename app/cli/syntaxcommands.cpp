#include "annotatedlines.h"
#include "commands.h"
#include "newworkspace.h"
#include "parserevaluation.h"
#include "parserstore.h"

#include <QFileInfo>

namespace semascope {
namespace {

QList<QCommandLineOption> parserChoiceOptions()
{
    return {{"parser",
             Tr::tr("A parser file, or with --workspace a parser's name, instead of the English one."),
             "PARSER"},
            {"workspace", Tr::tr("The workspace that holds the parser."), "WS"}};
}

std::shared_ptr<const Annotator> chosenAnnotator(const Invocation &call)
{
    if (call.isSet("workspace")) {
        Workspace workspace(WorkspaceFile::at(call.text("workspace")));
        return loadAnnotator(workspace, call.required("parser"));
    }
    if (!call.isSet("parser"))
        return Annotator::english();
    Input input(call.text("parser"));
    const std::string bytes = input.readAll();
    try {
        return Annotator::fromBytes(bytes);
    } catch (const Failure &) {
        throw Failure::inFile(input.name(),
                              Tr::tr("This is not a whole parser made by this version of Semascope."));
    }
}

void annotateFile(Invocation &call)
{
    const auto annotator = chosenAnnotator(call);
    Input input(call.argument(0));
    input.decodeText(call.text("encoding"));
    QFile output;
    const auto require = [&output](bool succeeded) {
        if (!succeeded)
            throw Failure(output.errorString());
    };
    require(output.open(stdout, QIODevice::WriteOnly));
    annotateAsConllu(input, *annotator, call.progress(), [&](std::string_view rows) {
        require(output.write(rows.data(), std::ssize(rows)) >= 0);
    });
    require(output.flush());
}

void trainSyntax(Invocation &call)
{
    const ParserRequest request{.name = call.isSet("name") ? call.text("name") : fileStem(call.argument(1)),
                                .licence = call.text("licence"),
                                .treebanks = call.argumentsFrom(1),
                                .texts = call.texts("text"),
                                .epochs = call.integer("epochs", 1),
                                .seed = unsigned(call.integer("seed"))};
    const QString target = call.argument(0);
    TrainedParser trained;
    if (fileSuffix(target) == "parser") {
        // Found out now rather than after the training.
        if (QSaveFile probe(target); !probe.open(QIODevice::WriteOnly))
            throw Failure::inFile(target, probe.errorString());
        trained = trainParser(request, call.progress());
        saveFile(target, trained.model);
    } else {
        addToWorkspaceAt(
            target, [&](Workspace &workspace) { trained = addParser(workspace, request, call.progress()); });
    }
    call.output().begin({"name", "sentences", "skipped", "bytes"});
    call.output().addRow({request.name, trained.sentences, trained.skipped, trained.model.size()});
}

void evaluateSyntax(Invocation &call)
{
    using Level = Annotator::Level;
    using syntax::Tokens;
    const auto annotator = chosenAnnotator(call);
    call.output().begin(
        {"treebank", "tokens", "level", "words", "sentences", "upos", "xpos", "lemmas", "uas", "las"});
    for (const QString &path : call.argumentsFrom(0)) {
        const auto gold = syntax::Treebank::read({path}, call.progress());
        if (gold.skipped > 0)
            printMessage(
                Tr::tr("%Ln sentence(s) without a complete tree skipped.", nullptr, int(gold.skipped)));
        call.progress().beginStage(Tr::tr("Parsing %1").arg(fileStem(path)));
        for (const auto &[tokens, tokensName] :
             {std::pair(Tokens::Gold, "gold"), {Tokens::FromRawText, "raw"}}) {
            for (const auto &[level, levelName] : {std::pair(Level::First, "first"),
                                                   {Level::SecondAlone, "second"},
                                                   {Level::Stacked, "stacked"}}) {
                call.progress().throwIfCancelled();
                const syntax::ParserScores s = syntax::evaluateParser(*annotator, gold, tokens, level);
                QVariantList row{fileStem(path), tokensName, levelName};
                for (const double score : {s.words, s.sentences, s.upos, s.xpos, s.lemmas, s.uas, s.las})
                    row << std::round(score * 100) / 100;
                call.output().addRow(row);
            }
        }
    }
}

} // namespace

QList<Command> syntaxCommands()
{
    const ParserRequest defaults;
    return {
        {"annotate", "FILE",
         Tr::tr("Prints CoNLL-U for text with a paragraph to a line, or for the tokens of a CoNLL-U file."),
         parserChoiceOptions() << QCommandLineOption("encoding",
                                                     Tr::tr("The file's encoding, if not Unicode."), "NAME"),
         annotateFile},
        {"syntax train",
         "WS TREEBANK...",
         Tr::tr(
             "Trains a tagger and parser on CoNLL-U files. For WS, a name ending in .parser saves it as a file."),
         {{"name", Tr::tr("The parser's name, instead of the first treebank's."), "NAME"},
          {"text", Tr::tr("A corpus in the same language to learn words from. May be repeated."), "FILE"},
          {"epochs", Tr::tr("Passes over the treebank."), "N", QString::number(defaults.epochs)},
          {"seed", Tr::tr("The seed of the random numbers."), "N", QString::number(defaults.seed)},
          {"licence", Tr::tr("The licence and credit to record."), "TEXT"}},
         trainSyntax},
        {"syntax eval", "TREEBANK...",
         Tr::tr(
             "Scores the tagger and each parser level on CoNLL-U files, from gold tokens and from raw text."),
         parserChoiceOptions(), evaluateSyntax},
    };
}

} // namespace semascope
