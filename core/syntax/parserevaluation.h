#pragma once

#include "annotator.h"
#include "treebank.h"

namespace semascope::syntax {

/// F1 scores in percent, as in the CoNLL 2018 shared task: punctuation counts, and subtypes of relations do
/// not. With gold tokens they are accuracies.
struct ParserScores
{
    double words = 0;
    double sentences = 0;
    double upos = 0;
    double xpos = 0;
    double lemmas = 0;
    double uas = 0;
    double las = 0;
};

enum class Tokens { Gold, FromRawText };

/// Both must hold the same text, white space apart. Words are matched by their place in it.
ParserScores compareAnnotation(std::span<const Sentence> gold, std::span<const Sentence> predicted);

/// Annotates the treebank's tokens, or its text with a line to each paragraph, and scores the result.
ParserScores evaluateParser(const Annotator &annotator, const Treebank &gold, Tokens tokens,
                            Annotator::Level level = Annotator::Level::Stacked);

} // namespace semascope::syntax
