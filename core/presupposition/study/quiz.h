#pragma once

#include "confusion.h"
#include "discourse.h"

namespace semascope::presupposition {

/// The label field of a person's guess, "yes" or "no", at what the writer did. Whether a trigger could occur
/// is the verdict on the same item.
constexpr auto DidOccurField = "category:did occur";

/// An example just as a model sees it.
struct QuizQuestion
{
    std::size_t example = 0;
    QString text;
    CharacterRange governor;
    LabelTarget target;

    static QuizQuestion of(Workspace &workspace, const Study &study, std::size_t example);
    QList<Label> labelsFor(bool didOccur, bool couldOccur) const;
};

/// One person against a model, on the examples that they have answered.
struct Quiz
{
    /// Whether the person guessed right what the writer did, by whether the model did.
    JudgeComparison didOccur;
    /// Whether the person accepts a trigger, by whether the writer put one.
    FourCells couldOccur;
    /// On how many of those the model says what the person accepts.
    qint64 modelAgreesOnCould = 0;
    /// Pairs of guesses at one example, this person's and another's, and those that agree.
    qint64 pairsWithOthers = 0;
    qint64 agreeingPairs = 0;
    /// In the order of answering.
    StudiedExamples answered;
    /// In an order that is the same for everyone, and gives nothing away.
    StudiedExamples open;

    static Quiz of(Workspace &workspace, const Study &study, const StudiedExamples &examples,
                   const QString &authorId);

    /// One row, with shares in percent.
    Table table() const;
};

} // namespace semascope::presupposition
