#pragma once

#include "evidence.h"
#include "wordsketch.h"

namespace semascope::word {

/// What is needed to find the evidence of a sketch's lines.
struct SketchSource
{
    preferences::SketchRequest request;
    /// Empty for the newest, if there is one.
    QString model;
};

/// For each pair a card, which takes the verdict that it is plausible and has the model's reasons; and then
/// the sentences that have the pair, each of which takes the verdict that it does. A pair that has none is
/// followed by sentences of the pairs that the model's opinion rests on.
ItemSource
evidenceOfPairs(const SketchSource &source, preferences::Role role,
                const std::vector<std::pair<preferences::Dependency, preferences::WordSketch::Tally>> &pairs);

ItemSource evidenceOfLine(const SketchSource &source, const preferences::WordSketch &sketch,
                          const preferences::WordSketch::Column &column,
                          const preferences::WordSketch::Line &line);

/// "12 times in 3 documents; logDice 8.1, PMI 4.2"
QString describeTally(const preferences::WordSketch::Tally &tally);

} // namespace semascope::word
