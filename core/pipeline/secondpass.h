#pragma once

#include "parsedsentence.h"
#include "passstate.h"

namespace semascope {

/// The import option of a corpus that puts the second pass off until it is asked for.
constexpr auto NoParseOption = "no-parse";

/// Anew drops what the analyses found before, for when their rules have changed. Trees are kept.
enum class Extraction { Resume, Anew };

/// Tags, parses and extracts, going on from wherever an earlier run stopped. All the corpora are extracted
/// from before the remaining sentences of any are parsed. Each block is stored as it is done, so cancelling
/// loses nothing.
void runSecondPass(Workspace &workspace, const QList<Resource> &corpora, Progress &progress,
                   Extraction extraction = Extraction::Resume);

} // namespace semascope
