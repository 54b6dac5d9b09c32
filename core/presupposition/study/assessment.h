#pragma once

#include "annotator.h"
#include "explanation.h"
#include "study.h"

namespace semascope::presupposition {

/// What a model makes of a context, and which words moved it.
struct Assessment
{
    enum class Shading { Occlusion, Attention, None };

    struct Shade
    {
        CharacterRange range;
        /// By occlusion, how much the probability falls without the word. By attention, its share.
        float weight = 0;
    };

    /// That a trigger modifies the governor, where half of all examples have one.
    float probability = 0;
    /// Corrected for how rare triggers are. Imported predictions have none.
    std::optional<float> inRunningText;
    QString likeliest;
    /// Where in the text the model's reading begins.
    int firstRead = 0;
    /// What was asked for, unless the model can give only the other.
    Shading shading = Shading::None;
    std::vector<Shade> shades;

    /// From "attention" or "none"; anything else is occlusion.
    static Shading shadingNamed(const QString &name);

    /// The model is not shown the triggers of the governor's sentence.
    static Assessment of(const TriggerModel &model, const Explanation &context, const Annotator &annotator,
                         Shading shading);
};

/// All that is shown about one context.
struct AssessedContext : Explanation
{
    /// Absent for a use that is excluded, or whose trigger the model does not know.
    std::optional<Assessment> assessment;

    /// Of a trigger that selectTriggers() found.
    static AssessedContext ofUse(Workspace &workspace, const TextSpan &hit, const QString &model,
                                 Assessment::Shading shading);
    static AssessedContext ofExample(Workspace &workspace, const Study &study, std::size_t example,
                                     Assessment::Shading shading);
    /// Of a word in typed text. If no trigger is written with it, \a trigger is supposed, or with none the
    /// one that the model would put.
    static AssessedContext ofTyped(Workspace &workspace, Discourse discourse, WordPlace governor,
                                   const QString &trigger, const QString &model, Assessment::Shading shading);

    /// A row of `token, weight, probability, trigger, gloss` for each token that the model read.
    Table weightTable() const;
};

} // namespace semascope::presupposition
