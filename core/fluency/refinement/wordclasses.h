#pragma once

#include "symboltext.h"

namespace semascope::fluency {

/// The class of each symbol, by Kneser and Ney's exchange algorithm: words that stand in like places share a
/// class. The marks keep their own numbers, and no class is numbered higher than a symbol.
std::vector<Symbol> findWordClasses(const SymbolText &text, Symbol symbolCount, Symbol classCount,
                                    Progress &progress);

} // namespace semascope::fluency
