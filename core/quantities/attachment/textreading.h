#pragma once

#include "description.h"
#include "quantitylexicon.h"

namespace semascope {
class Progress;
}

namespace semascope::quantities {

struct FoundMeasurement
{
    qint64 line = 0;
    /// As written.
    std::string text;
    Measurement measurement;
    Description description;
};

/// Finds and attaches the measurements of plain text whose lines are paragraphs, without a workspace. "It"
/// and "males" stand for the \a subject, if there is one.
void readMeasurementsInText(Input &input, const QuantityLexicon &lexicon, const QString &subject,
                            Progress &progress, const std::function<void(const FoundMeasurement &)> &take);

} // namespace semascope::quantities
