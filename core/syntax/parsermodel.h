#pragma once

#include "parsernetwork.h"
#include "stackedscorer.h"

namespace semascope::syntax {

/// All that training produces.
struct ParserModel
{
    Vocabulary vocabulary;
    Network network;
    StackedScorer stacking;
    /// See Lemmatiser::collectEntries().
    StringList lemmas;

    static ParserModel fromBytes(QByteArrayView bytes);
    QByteArray toBytes();
};

} // namespace semascope::syntax
