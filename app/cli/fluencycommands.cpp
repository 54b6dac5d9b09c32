#include "commands.h"

#include "fluencytables.h"
#include "labelfilter.h"
#include "secondpass.h"

namespace semascope {
namespace {

QCommandLineOption fluencyModelOption()
{
    return {"model", Tr::tr("The fluency model, if it is not the newest."), "NAME"};
}

QCommandLineOption fluencySeedOption()
{
    return {"seed", Tr::tr("The seed of the random choices."), "N", "1"};
}

QList<QCommandLineOption> withScreeningOptions(const QList<QCommandLineOption> &own)
{
    const fluency::ScreeningRule usual;
    return own +
           QList<QCommandLineOption>{
               scopeOption(),
               fluencyModelOption(),
               {"copies", Tr::tr("Boilerplate has at least this many copies; 0 for no such test."), "N",
                QString::number(usual.copies)},
               {"fluent", Tr::tr("Boilerplate has less than this share of the median surprisal."), "X",
                QString::number(usual.fluent)},
               {"junk", Tr::tr("Junk has more than this multiple of the median surprisal; 0 for no junk."),
                "X", QString::number(usual.junk)},
               {"shortest", Tr::tr("Sentences of fewer tokens are neither listed nor left out."), "N",
                QString::number(usual.shortest)}};
}

std::shared_ptr<const fluency::RefinedModel> loadRefinedModel(Invocation &call)
{
    return fluency::RefinedModel::of(
        call.workspace(), fluency::requireModel(call.workspace(), call.text("model")), call.progress());
}

fluency::Screening screenSentences(Invocation &call)
{
    QMap<QString, QString> options;
    for (const char *key : {"copies", "fluent", "junk", "shortest"})
        options[key] = call.text(key);
    fluency::ScreeningRule rule;
    try {
        rule = fluency::ScreeningRule::from(options);
    } catch (const Failure &failure) {
        throw UsageError(failure.message());
    }
    return {call.workspace(), fluency::requireModel(call.workspace(), call.text("model"), call.text("in")),
            call.scope(), rule, call.progress()};
}

void printFluencyRecord(Invocation &call, const Resource &model)
{
    const fluency::ModelRecord record = fluency::ModelRecord::of(call.workspace(), model.id);
    printMessage(record.describeText());
    if (record.test.tokens == 0)
        printMessage(
            Tr::tr("That is too little to hold any out, so the model is neither refined nor tested."));
    fluency::perplexityTable(record.test, record.refinement).writeTo(call.output());
}

void trainFluency(Invocation &call)
{
    const fluency::TrainingRequest request{call.text("name"), call.text("in"),
                                           call.integer("max-tokens", fluency::TrainingRequest::MinTokens),
                                           call.integer("rounds"), call.integer("seed")};
    printFluencyRecord(call, fluency::trainModel(call.workspace(), request, call.progress()));
}

void scoreFluency(Invocation &call)
{
    Input input(call.argument(1));
    if (call.isSet("encoding"))
        input.decodeText(call.text("encoding"));
    const auto model = loadRefinedModel(call);
    if (call.isSet("tokens"))
        fluency::writeTokenScores(model->base(), input, call.output(), call.progress());
    else
        fluency::writeLineScores(*model, input, call.output(), call.progress());
}

void evaluateFluency(Invocation &call)
{
    const Resource resource = fluency::requireModel(call.workspace(), call.text("model"));
    if (!call.isSet("on")) {
        printFluencyRecord(call, resource);
        return;
    }
    const Scope scope = Scope::named(call.workspace(), call.text("on"));
    const auto model = loadRefinedModel(call);
    const fluency::HeldOutText text =
        fluency::readAsHeldOut(call.workspace(), scope, model->base(), call.progress());
    fluency::perplexityTable(model->perplexity(text, call.progress()),
                             fluency::ModelRecord::of(call.workspace(), resource.id).refinement)
        .writeTo(call.output());
}

void listFluencyRounds(Invocation &call)
{
    const Resource model = fluency::requireModel(call.workspace(), call.text("model"));
    fluency::roundsTable(fluency::ModelRecord::of(call.workspace(), model.id).refinement)
        .writeTo(call.output());
}

void sampleFluency(Invocation &call)
{
    const int count = call.integer("count", 1);
    fluency::Random random(call.integer("seed"));
    const auto model = loadRefinedModel(call);
    call.output().begin({"text"});
    for (int drawn = 0; drawn < count; ++drawn)
        call.output().addRow({model->base().wording(model->draw(random, call.progress()))});
}

void rankSentences(Invocation &call)
{
    const auto limit = std::size_t(call.integer("limit"));
    const fluency::Screening::Selection selection{
        fluency::Screening::Listing(call.choice("show", fluency::Screening::listingNames())),
        call.argument(1), call.text(LabelFilterOption)};
    const fluency::Screening screening = screenSentences(call);
    Column wordings = screening.select(call.workspace(), selection, call.progress());
    if (limit > 0 && wordings.size() > limit) {
        printMessage(Tr::tr("These are the first %L1 of %Ln sentence(s). --limit 0 lists all.", nullptr,
                            int(wordings.size()))
                         .arg(limit));
        wordings.resize(limit);
    }
    fluency::writeSentences(call.workspace(), screening, wordings, call.output(), call.progress());
}

/// Corpora that were finished are brought up to date. The others are left for `parse`.
void changeLeftOut(Invocation &call, fluency::LeftOutLists lists)
{
    QList<Resource> finished = call.workspace().resources(CorpusKind);
    finished.removeIf([&lists](const Resource &corpus) {
        const bool isComplete = PassState::of(corpus).isComplete();
        if (lists.contains(corpus.id) && !isComplete)
            printMessage(Tr::tr("The findings of “%1” will follow when it is parsed.").arg(corpus.name));
        return !isComplete;
    });
    fluency::storeLeftOut(call.workspace(), std::move(lists));
    runSecondPass(call.workspace(), finished, call.progress());
}

void leaveOutSentences(Invocation &call)
{
    const fluency::Screening screening = screenSentences(call);
    if (!call.isSet("dry-run"))
        changeLeftOut(call, screening.listsLeavingOut(call.workspace()));
    call.output().begin({"sort", "sentences", "tokens", "share"});
    for (const fluency::Sort sort : {fluency::Sort::Boilerplate, fluency::Sort::Junk, fluency::Sort::Prose}) {
        const fluency::Screening::Amount amount = screening.amount(sort);
        call.output().addRow(
            {fluency::nameOf(sort), amount.sentences, amount.tokens,
             double(amount.tokens) / double(std::max<qint64>(1, screening.ranking().tokens))});
    }
}

void putBackSentences(Invocation &call)
{
    const Scope before = call.scope();
    changeLeftOut(call, fluency::listsPuttingBack(call.workspace(), before));
    call.output().begin({"corpus", "put_back", "left_out"});
    for (const Scope::Part &part : before.parts) {
        const qint64 now = LeftOut::sentenceCount(call.workspace().resource(part.corpus.id));
        call.output().addRow({part.corpus.name, LeftOut::sentenceCount(part.corpus) - now, now});
    }
}

} // namespace

QList<Command> fluencyCommands()
{
    const fluency::TrainingRequest usual;
    return {
        {"fluency train",
         "WS",
         Tr::tr("Trains a trigram model, refines it against its own samples, and tests it on held-out text."),
         {scopeOption(),
          {"name", Tr::tr("The model's name. One of the same name is replaced."), "NAME"},
          {"max-tokens", Tr::tr("Of more text than this, a random sample is taken."), "N",
           QString::number(usual.maxTokens)},
          {"rounds", Tr::tr("The most rounds of refinement; 0 for the plain trigram."), "N",
           QString::number(usual.maxRounds)},
          fluencySeedOption()},
         trainFluency},
        {"fluency score",
         "WS FILE",
         Tr::tr("Gives the natural logarithm of each line's probability."),
         {fluencyModelOption(),
          {"tokens", Tr::tr("Give each token's surprisal instead.")},
          {"encoding", Tr::tr("The file's encoding, if it is not Unicode."), "NAME"}},
         scoreFluency},
        {"fluency eval",
         "WS",
         Tr::tr("Gives the perplexity of the trigram and of the refined model on held-out text."),
         {fluencyModelOption(), {"on", Tr::tr("Measure on this corpus or sub-corpus instead."), "NAME"}},
         evaluateFluency},
        {"fluency rounds",
         "WS",
         Tr::tr("Shows what each round of refinement learnt."),
         {fluencyModelOption()},
         listFluencyRounds},
        {"fluency sample",
         "WS",
         Tr::tr("Draws sentences from the refined model."),
         {fluencyModelOption(), {"count", Tr::tr("How many."), "N", "10"}, fluencySeedOption()},
         sampleFluency},
        {"fluency rank", "WS [QUERY]",
         Tr::tr("Ranks the sentences, or those with a hit, by their surprisal."),
         withScreeningOptions(
             {{"show", Tr::tr("Which: %1.").arg(fluency::Screening::listingNames().join(", ")), "LIST",
               "surprising"},
              {"limit", Tr::tr("The most rows; 0 for all."), "N", "100"},
              {LabelFilterOption, Tr::tr("Only those labelled so, such as right or wrong."), "FILTER"}}),
         rankSentences},
        {"fluency leave-out", "WS", Tr::tr("Has the other analyses pass over boilerplate and junk."),
         withScreeningOptions({{"dry-run", Tr::tr("Only say how much it would be.")}}), leaveOutSentences},
        {"fluency put-back",
         "WS",
         Tr::tr("Has the analyses read what was left out."),
         {scopeOption()},
         putBackSentences},
    };
}

} // namespace semascope
