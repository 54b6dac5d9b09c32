#pragma once

#include "itemcard.h"
#include "kwic.h"
#include "scope.h"

#include <functional>

namespace semascope {

/// The sentence around \a span, with that marked, and the \a secondary spans that fall within what is shown.
/// It has its source, and a target of \a labelKind that points at the span.
ItemCard cardInText(Corpus &corpus, const TextSpan &span, const QString &labelKind,
                    const QList<TextSpan> &secondary = {}, int sentencesBefore = 0, int sentencesAfter = 0);

/// Where the targets are within the scope, in the order of the text.
Hits locateTargets(Workspace &workspace, const Scope &scope, const QList<LabelTarget> &targets);

/// For Population::stratumAt. \a key is what HitKey::parse() reads.
std::function<QString(qint64)> strataOfHits(Workspace &workspace, const Hits &hits, const QString &key,
                                            Progress &progress);

} // namespace semascope
