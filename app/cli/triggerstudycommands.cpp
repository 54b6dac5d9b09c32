#include "triggerstudycommands.h"

#include "assessment.h"
#include "cueranking.h"
#include "currentauthor.h"
#include "quiz.h"
#include "studytables.h"
#include "unicode.h"

namespace semascope {
namespace {

using presupposition::StudiedExamples;
using presupposition::Study;
using presupposition::StudyFilter;

QCommandLineOption studiedModelOption()
{
    return {"model", Tr::tr("A trained model or imported predictions; otherwise the built-in model."),
            "NAME"};
}

QList<QCommandLineOption> studyOptions()
{
    return {scopeOption(),
            studiedModelOption(),
            {"dataset", Tr::tr("A dataset, or “sample”; otherwise the model's own or the newest."), "NAME"},
            {"governor", Tr::tr("Only examples with this governor."), "LEMMA"},
            {"with", Tr::tr("Only those in a sentence that matches this query."), "QUERY"},
            labelFilterOption(),
            {"confidence", Tr::tr("Only those that the model is at least so sure of."), "PERCENT", "50"},
            {"cue", Tr::tr("Only those with this cue phrase."), "PHRASE"},
            {"whole-context", Tr::tr("Look for cues before the governor's sentence too.")}};
}

Study openStudy(Invocation &call)
{
    const Study study = Study::open(
        call.workspace(), {call.text("dataset"), call.text("model"), call.text("in")}, call.progress());
    if (study.dataset->size() == 0)
        throw Failure(Tr::tr(
            "There are no examples: one needs a trigger, and the same governor in a sentence without one."));
    if (const QString trigger = call.argument(1).toLower();
        !trigger.isEmpty() && !study.dataset->triggers().contains(trigger))
        throw Failure(Tr::tr("These examples have no “%1”. They have: %2.")
                          .arg(trigger, study.dataset->triggers().join(", ")));
    return study;
}

StudyFilter filterOfStudy(Invocation &call)
{
    const int confidence = call.integer("confidence", 50);
    if (confidence > 100)
        throw UsageError(Tr::tr("--confidence is a percentage from 50 to 100."));
    return {call.argument(1),
            call.text("governor"),
            call.text("with"),
            call.text("marked"),
            confidence / 100.0,
            call.text("cue"),
            call.isSet("whole-context") ? presupposition::CueReach::Context
                                        : presupposition::CueReach::Sentence};
}

StudiedExamples studiedExamples(Invocation &call, const Study &study)
{
    return filterExamples(call.workspace(), study, study.heldOut, filterOfStudy(call), call.progress());
}

void showConfusion(Invocation &call)
{
    using presupposition::Confusion;
    const Study study = openStudy(call);
    const Confusion confusion = Confusion::of(call.workspace(), study, studiedExamples(call, study),
                                              Confusion::Truth(call.choice("truth", {"did", "could"})));
    if (call.isSet("cell"))
        writeStudiedExamples(call.workspace(), study,
                             confusion.cells[call.choice("cell", Confusion::cellNames())], call.output(),
                             call.progress());
    else
        confusion.table().writeTo(call.output());
}

void compareTriggerModels(Invocation &call)
{
    using presupposition::JudgeComparison;
    const QString other = call.required("against");
    const Study first = openStudy(call);
    const Study second = first.withModel(call.workspace(), other, call.progress());
    const JudgeComparison comparison = JudgeComparison::of(first, second, studiedExamples(call, first));
    if (call.isSet("cell"))
        writeStudiedExamples(call.workspace(), first,
                             comparison.cells[call.choice("cell", JudgeComparison::cellNames())],
                             call.output(), call.progress(), &second);
    else
        comparison.table().writeTo(call.output());
}

void rankTriggerCues(Invocation &call)
{
    const Study study = openStudy(call);
    if (call.isSet("list"))
        presupposition::setListedCues(call.workspace(), call.text("list").split(','));
    presupposition::CueRanking::of(call.workspace(), study, filterOfStudy(call), call.progress())
        .table.writeTo(call.output());
}

void listPlacesForTriggers(Invocation &call)
{
    const Study study = openStudy(call);
    writeStudiedExamples(call.workspace(), study,
                         findPlacesForTriggers(call.workspace(), study, filterOfStudy(call), call.progress()),
                         call.output(), call.progress());
}

void runTriggerQuiz(Invocation &call)
{
    using presupposition::QuizQuestion;
    const Study study = openStudy(call);
    const StudiedExamples examples = studiedExamples(call, study);
    if (call.isSet("answer")) {
        const auto example = std::size_t(call.integer("answer"));
        if (std::ranges::count(examples, example) == 0)
            throw Failure(Tr::tr("There is no question %1 among these examples.").arg(example));
        const QList<Label> labels =
            QuizQuestion::of(call.workspace(), study, example)
                .labelsFor(call.choice("did", {"no", "yes"}) == 1, call.choice("could", {"no", "yes"}) == 1);
        LabelStore(call.workspace()).set(labels, currentAuthor());
    }
    const auto quiz = presupposition::Quiz::of(call.workspace(), study, examples, currentAuthor().id);
    if (!call.isSet("ask")) {
        quiz.table().writeTo(call.output());
        return;
    }
    const std::size_t count = std::min(quiz.open.size(), std::size_t(call.integer("ask", 1)));
    call.output().begin({"id", "text"});
    for (const std::size_t example : std::span(quiz.open).first(count)) {
        QuizQuestion question = QuizQuestion::of(call.workspace(), study, example);
        call.output().addRow(
            {qint64(example),
             question.text.insert(question.governor.end, ']').insert(question.governor.begin, '[')});
    }
}

void weighContextWords(Invocation &call)
{
    using presupposition::Assessment;
    Input input(call.argument(1));
    input.decodeText();
    auto discourse = presupposition::Discourse::typed(toQString(input.readAll()), call.progress());
    const std::optional<presupposition::WordPlace> governor = discourse.findLast(call.argument(2));
    if (!governor)
        throw Failure::inFile(input.name(),
                              Tr::tr("The text does not have the word “%1”.").arg(call.argument(2)));
    presupposition::AssessedContext::ofTyped(
        call.workspace(), std::move(discourse), *governor, {}, call.text("model"),
        Assessment::Shading(call.choice("by", {"occlusion", "attention"})))
        .weightTable()
        .writeTo(call.output());
}

} // namespace

QList<Command> triggerStudyCommands()
{
    using Option = QCommandLineOption;
    return {
        {"triggers errors", "WS [TRIGGER]",
         Tr::tr("Shows a trigger model's confusion matrix, or one cell's examples."),
         studyOptions() << Option("cell", Tr::tr("List the examples of tp, fn, fp or tn."), "CELL")
                        << Option("truth",
                                  Tr::tr("Score against what did occur, or what you marked as could."),
                                  "did|could", "did"),
         showConfusion},
        {"triggers cues", "WS [TRIGGER]",
         Tr::tr("Ranks cue phrases, with the model's accuracy with and without each."),
         studyOptions() << Option("list", Tr::tr("Store these, between commas, as the cues always shown."),
                                  "CUES"),
         rankTriggerCues},
        {"triggers places", "WS [TRIGGER]",
         Tr::tr("Lists where the model would put a trigger that the writer did not."), studyOptions(),
         listPlacesForTriggers},
        {"triggers compare", "WS [TRIGGER]", Tr::tr("Compares two trigger models with McNemar's test."),
         studyOptions() << Option("against", Tr::tr("The second model."), "NAME")
                        << Option("cell",
                                  Tr::tr("List the examples that both, first, second or neither gets right."),
                                  "CELL"),
         compareTriggerModels},
        {"triggers quiz", "WS [TRIGGER]",
         Tr::tr("Asks blind questions, takes your answers, and scores you against a model."),
         studyOptions() << Option("ask", Tr::tr("Print the next so many questions."), "N")
                        << Option("answer", Tr::tr("Answer this question, with --did and --could."), "ID")
                        << Option("did", Tr::tr("Whether you think that the writer put a trigger."), "yes|no")
                        << Option("could", Tr::tr("Whether one could stand there."), "yes|no"),
         runTriggerQuiz},
        {"triggers weigh",
         "WS FILE WORD",
         Tr::tr("Predicts a trigger for the last WORD of a text, and weighs each word's part in it."),
         {studiedModelOption(), {"by", Tr::tr("occlusion or attention."), "WAY", "occlusion"}},
         weighContextWords},
    };
}

} // namespace semascope
