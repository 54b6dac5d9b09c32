#pragma once

#include "partialfile.h"

#include <optional>

namespace semascope {

/// Why a request did not bring the rest of the file.
struct Setback
{
    QString cause;
    /// Whether asking again might help.
    bool isPassing = false;
    /// How long the host has asked to be left alone.
    std::chrono::seconds retryAfter{0};
};

/// Asks once for what \a file lacks, following redirects, and appends what comes. Returns nothing if the file
/// is whole.
std::optional<Setback> transferRest(const Download &wanted, PartialFile &file, Progress &progress);

} // namespace semascope
