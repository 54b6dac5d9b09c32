#pragma once

#include "basemodel.h"
#include "scope.h"

namespace semascope::fluency {

/// Sentences that a model is measured on.
struct HeldOutText
{
    SymbolText text;
    /// By sentence: its place, and the number of its passage, which is what intervals resample.
    std::vector<TextSpan> spans;
    Column passages;
};

/// A scope's text, dealt out at random for training, refining and testing. It is dealt in whole documents, or
/// in stretches of them where they are few or very long.
struct TextDivision
{
    /// With fewer sentences than this, nothing is held out.
    static constexpr std::size_t LeastSentences = 200;

    /// Takes about \a maxTokens if there are more.
    static TextDivision of(Workspace &workspace, const Scope &scope, qint64 maxTokens, Random &random,
                           Progress &progress);

    /// The words that occur more than once in the training text, the commonest first.
    Lexicon vocabulary;
    SymbolText training;
    HeldOutText development;
    HeldOutText test;
    qint64 tokensInScope = 0;
    qint64 tokensTaken = 0;
};

/// All of a scope, in the symbols of a finished model.
HeldOutText readAsHeldOut(Workspace &workspace, const Scope &scope, const BaseModel &model,
                          Progress &progress);

} // namespace semascope::fluency
