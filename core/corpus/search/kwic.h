#pragma once

#include "corpus.h"

namespace semascope {

/// Places in text, in the order in which they are shown.
using Hits = std::vector<TextSpan>;

/// A key word in context. "Before" and "after" follow the text, whichever way it is written.
struct KwicLine
{
    DocumentInfo document;
    QString before;
    QString match;
    QString after;
};

constexpr int DefaultKwicTokens = 12;

/// Up to \a tokens on each side, within the document, with line ends as spaces.
KwicLine kwicLine(Corpus &corpus, const TextSpan &hit, int tokens = DefaultKwicTokens);

/// The whole sentences that \a span touches, and up to \a before and \a after more within its document.
TextSpan sentencesAround(Corpus &corpus, const TextSpan &span, int before = 0, int after = 0);

/// From how many documents the hits come.
qint64 countDocuments(Workspace &workspace, const Hits &hits);

} // namespace semascope
