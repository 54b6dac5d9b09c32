#include "assessment.h"

#include "classifier.h"
#include "parsedsentence.h"
#include "triggerlists.h"
#include "triggersuggestions.h"
#include "unicode.h"

namespace semascope::presupposition {
namespace {

using Shading = Assessment::Shading;

std::vector<float> occlusionWeights(const TriggerModel &model, const Example &example, float probability)
{

    std::vector<float> weights;
    while (weights.size() < example.tokens.size()) {
        std::vector<Example> batch;
        for (std::size_t token = weights.size();
             token < example.tokens.size() && batch.size() < BatchExamples; ++token)
            batch.push_back(example.without(token, token + 1));
        for (const Prediction &prediction : model.predict(batch))
            weights.push_back(weights.size() == example.governor ? 0 : probability - prediction.probability);
    }
    return weights;
}

/// \a placeOf finds a token's word from its position.
template <typename PlaceOf>
void layOnText(Assessment &assessment, const Example &example, const std::vector<float> &weights,
               const Discourse &discourse, PlaceOf placeOf)
{
    if (const std::optional<WordPlace> first = placeOf(example.tokens.front().position))
        assessment.firstRead = discourse.rangeOf(*first).begin;
    for (std::size_t token = 0; token < std::min(weights.size(), example.tokens.size()); ++token) {
        if (const std::optional<WordPlace> place = placeOf(example.tokens[token].position))
            assessment.shades.push_back({discourse.rangeOf(*place), weights[token]});
    }
}

template <typename PlaceOf>
Assessment assessOnText(const TriggerModel &model, const Example &example, Shading shading,
                        const Discourse &discourse, PlaceOf placeOf)
{
    if (shading == Shading::Attention && !model.hasAttention())
        shading = Shading::Occlusion;
    const Prediction prediction =
        model
            .predict({&example, 1}, shading == Shading::Attention ? TriggerModel::Weights::With
                                                                  : TriggerModel::Weights::Without)
            .front();
    const Prediction corrected = model.inRunningText(example, prediction);
    Assessment assessment{.probability = prediction.probability,
                          .inRunningText = corrected.probability,
                          .likeliest = model.triggers().value(qsizetype(corrected.likeliestTrigger())),
                          .shading = shading};
    layOnText(assessment, example,
              shading == Shading::Occlusion ? occlusionWeights(model, example, prediction.probability)
                                            : prediction.weights,
              discourse, placeOf);
    return assessment;
}

/// A dataset outlives the list that its trigger came from.
Trigger triggerNamed(const TriggerInventory &inventory, const QString &text)
{
    const Trigger *listed = inventory.find(text.toStdString());
    return listed ? *listed : Trigger::fromRow({{"trigger", text}});
}

} // namespace

Shading Assessment::shadingNamed(const QString &name)
{
    if (name == "none")
        return Shading::None;
    return name == "attention" ? Shading::Attention : Shading::Occlusion;
}

Assessment Assessment::of(const TriggerModel &model, const Explanation &context, const Annotator &annotator,
                          Shading shading)
{
    std::vector<Trigger> hidden = standardTriggers();
    if (std::ranges::count(hidden, context.use.trigger.text, &Trigger::text) == 0 && context.isWritten())
        hidden.push_back(context.use.trigger);
    const std::span sentences =
        std::span(context.discourse.sentences).first(context.use.governor.sentence + 1);
    const auto placeOf = [sentences](Position position) -> std::optional<WordPlace> {
        for (int sentence = 0; sentence < std::ssize(sentences); ++sentence) {
            if (position < sentences[sentence].words.size())
                return WordPlace{sentence, int(position)};
            position -= Position(sentences[sentence].words.size());
        }
        return std::nullopt;
    };
    return assessOnText(
        model, exampleWithoutTriggers(sentences, context.use.governor.word, TriggerFinder(hidden), annotator),
        shading, context.discourse, placeOf);
}

AssessedContext AssessedContext::ofUse(Workspace &workspace, const TextSpan &hit, const QString &model,
                                       Shading shading)
{
    Corpus corpus(workspace, hit.corpus);
    AssessedContext context{Explanation::ofHit(corpus, hit)};
    const std::shared_ptr<const TriggerModel> judge = TriggerModel::named(workspace, model);
    if (context.exclusion == Exclusion::None &&
        judge->triggers().contains(toQString(context.use.trigger.text)))
        context.assessment =
            Assessment::of(*judge, context, *annotatorOf(workspace, workspace.resource(hit.corpus)), shading);
    return context;
}

AssessedContext AssessedContext::ofExample(Workspace &workspace, const Study &study, std::size_t example,
                                           Shading shading)
{
    const ExampleInfo &info = study.dataset->info(example);
    Corpus corpus(workspace, info.corpus);
    Discourse discourse = Discourse::upTo(corpus, info.governor);
    TriggerUse use{triggerNamed(TriggerInventory::of(workspace), study.triggerOf(example)),
                   *discourse.placeOf(info.governor)};
    if (info.isPositive) {
        const Position start = discourse.positions.back();
        requireIntact(info.triggerBegin >= start && discourse.placeOf(info.triggerEnd - 1));
        use.words = {int(info.triggerBegin - start), int(info.triggerEnd - start)};
    }
    AssessedContext context{Explanation::of(std::move(discourse), std::move(use))};

    const Example seen = study.dataset->example(example);
    const auto placeOf = [&context](Position position) { return context.discourse.placeOf(position); };
    if (study.model) {
        context.assessment = assessOnText(*study.model, seen, shading, context.discourse, placeOf);
    } else {
        const auto weights = study.predictions->weights.find(example);
        const bool isShaded = shading != Shading::None && weights != study.predictions->weights.end();
        context.assessment = {.probability = study.probability(example),
                              .shading = isShaded ? Shading::Attention : Shading::None};
        layOnText(*context.assessment, seen, isShaded ? weights->second : std::vector<float>(),
                  context.discourse, placeOf);
    }
    // Among examples, as in their lists, no trigger counts as rarer than another.
    context.assessment->likeliest = study.dataset->triggers().value(study.predictions->triggers[example]);
    return context;
}

AssessedContext AssessedContext::ofTyped(Workspace &workspace, Discourse discourse, WordPlace governor,
                                         const QString &trigger, const QString &model, Shading shading)
{
    const TriggerInventory inventory = TriggerInventory::of(workspace);
    const TriggerFinder finder(inventory.triggers);
    const std::shared_ptr<const TriggerModel> judge = TriggerModel::named(workspace, model);
    AssessedContext context{
        ofGovernor(std::move(discourse), governor, finder,
                   triggerNamed(inventory, trigger.isEmpty() ? judge->triggers().value(0) : trigger))};
    context.assessment = Assessment::of(*judge, context, *Annotator::english(), shading);
    if (trigger.isEmpty() && !context.isWritten())
        static_cast<Explanation &>(context) = Explanation::of(
            std::move(context.discourse), {triggerNamed(inventory, context.assessment->likeliest), governor});
    return context;
}

Table AssessedContext::weightTable() const
{
    Table table{{"token", "weight", "probability", "trigger", "gloss"}, {}};
    for (const Assessment::Shade &shade : assessment ? assessment->shades : std::vector<Assessment::Shade>())
        table.rows << QVariantList{discourse.text.mid(shade.range.begin, shade.range.end - shade.range.begin),
                                   shade.weight, assessment->probability, toQString(use.trigger.text), gloss};
    return table;
}

} // namespace semascope::presupposition
