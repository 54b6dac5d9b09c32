#pragma once

#include "refinement.h"
#include "textdivision.h"

namespace semascope::fluency {

/// Of both models on one text. End marks count as tokens, and every unknown word is the one word Unknown.
struct Perplexity
{
    qint64 passages = 0;
    qint64 sentences = 0;
    qint64 tokens = 0;
    qint64 unknownTokens = 0;
    double base = 0;
    double refined = 0;
    /// The 95% interval of reduction(). It resamples passages, and allows for the error of Z.
    double low = 0;
    double high = 0;

    /// \a features may be null if there are no rounds.
    static Perplexity on(const HeldOutText &held, const BaseModel &base, const SentenceFeatures *features,
                         const Refinement &refinement, Progress &progress);

    double reduction() const { return tokens == 0 ? 0 : 1 - refined / base; }
};

} // namespace semascope::fluency
