#include "cues.h"

#include <algorithm>
#include <array>

namespace semascope::quantities {
namespace {

constexpr auto CueNames = std::to_array<std::string_view>(
    {"article",     "and",           "or",           "of",         "by",         "minus",
     "point",       "between",       "from",         "range link", "times",      "plus or minus",
     "per",         "each",          "rate noun",    "periodic",   "square",     "cubic",
     "squared",     "cubed",         "hedge",        "at most",    "at least",   "or less",
     "or more",     "below zero",    "extent",       "lead",       "counted",    "idiom",
     "negation",    "near negation", "clause break", "change",     "difference", "comparative",
     "position",    "morning",       "afternoon",    "night",      "o'clock",    "past",
     "before hour", "time lead",     "time zone",    "noon",       "midnight"});
static_assert(CueNames.size() == std::size_t(Cue::Midnight) + 1);

constexpr auto RoleNames = std::to_array<std::string_view>({"attribute noun",
                                                            "attribute adjective",
                                                            "attribute verb",
                                                            "linking verb",
                                                            "linking noun",
                                                            "owning verb",
                                                            "owning preposition",
                                                            "reporting verb",
                                                            "pronoun",
                                                            "definite",
                                                            "member",
                                                            "sex",
                                                            "stage",
                                                            "part",
                                                            "kin",
                                                            "record",
                                                            "direction",
                                                            "season",
                                                            "circumstance",
                                                            "plain",
                                                            "usual kind",
                                                            "high pole",
                                                            "low pole"});
static_assert(RoleNames.size() == std::size_t(Role::LowPole) + 1);

template <typename Enum>
std::optional<Enum> enumNamed(const auto &names, std::string_view name)
{
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(Enum(found - names.begin()));
}

} // namespace

std::optional<Cue> findCue(std::string_view name)
{
    return enumNamed<Cue>(CueNames, name);
}

std::optional<Role> findRole(std::string_view name)
{
    return enumNamed<Role>(RoleNames, name);
}

} // namespace semascope::quantities
