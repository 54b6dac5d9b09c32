#include "tokenrules.h"

#include "oneof.h"
#include "unicode.h"

#include <array>
#include <unordered_set>

namespace semascope::tokenrules {
namespace {

using WordSet = std::unordered_set<std::string_view>;

bool isAsciiLetter(char byte)
{
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

} // namespace

bool takesFullStop(std::string_view word, std::string_view following)
{
    static const WordSet anywhere{"al",   "approx", "apr",    "aug",  "ave", "blvd", "bros", "ca",
                                  "capt", "cf",     "co",     "corp", "dec", "dept", "dr",   "esp",
                                  "esq",  "feb",    "inc",    "incl", "jan", "jr",   "lt",   "ltd",
                                  "mr",   "mrs",    "messrs", "mt",   "nov", "oct",  "pp",   "sept",
                                  "sgt",  "sp",     "spp",    "sr",   "st",  "v",    "viz",  "vs"};
    static const WordSet capitalised{"Adm", "Brig", "Cmdr",  "Col",   "Drs", "Fr",   "Fri", "Ft",
                                     "Gen", "Gov",  "Hon",   "Lieut", "Maj", "Mlle", "Mme", "Mon",
                                     "Ms",  "Pres", "Prof",  "Pvt",   "Rep", "Reps", "Rev", "Sen",
                                     "Ste", "Thur", "Thurs", "Tues",  "Wed"};
    static const WordSet beforeNumber{"art", "b",    "c",   "ch",  "d",   "ed",  "ext",
                                      "fig", "figs", "fl",  "mar", "no",  "nos", "op",
                                      "p",   "r",    "sec", "sep", "tel", "vol", "vols"};
    constexpr std::size_t Longest = 6;
    if (word.size() > Longest)
        return false;

    const std::string_view next = following.substr(following.starts_with(' ') ? 1 : 0);
    const bool isLast = next.empty() || next.front() == '\n' ||
                        isSentenceOpener({next.begin(), std::ranges::find_if_not(next, isAsciiLetter)});
    if (word.size() == 1 && word.front() >= 'A' && word.front() <= 'Z')
        return word != "I" &&
               (!isLast || next.substr(std::min<std::size_t>(1, next.size())).starts_with('.'));
    const std::string lower = toLower(word);
    if (lower == "etc")
        return !isLast;
    const bool numberFollows = !next.empty() && next.front() >= '0' && next.front() <= '9';
    return anywhere.contains(lower) || capitalised.contains(word) ||
           (numberFollows && beforeNumber.contains(lower));
}

bool isSentenceOpener(std::string_view word)
{
    static const WordSet openers{
        "A",       "After", "All",    "Although", "An",    "And",  "As",   "At",    "Because",
        "But",     "By",    "During", "For",      "From",  "He",   "Her",  "His",   "How",
        "However", "I",     "If",     "In",       "It",    "Its",  "Many", "Most",  "My",
        "On",      "Other", "Please", "She",      "Since", "So",   "Some", "Such",  "That",
        "The",     "Their", "Then",   "There",    "These", "They", "This", "Those", "Thus",
        "We",      "What",  "When",   "While",    "With",  "You"};
    return openers.contains(word);
}

bool isBoundPrefix(std::string_view word)
{
    return isOneOf(toLower(word),
                   {"anti", "co",   "counter", "e",   "ex",  "inter", "mid",  "mis", "multi", "neo",
                    "non",  "over", "post",    "pre", "pro", "re",    "semi", "sub", "un",    "vice"});
}

bool isAddressEnding(std::string_view part)
{
    return isOneOf(toLower(part), {"com", "org", "net",  "edu", "gov", "uk",  "doc", "docx", "xls", "xlsx",
                                   "pdf", "htm", "html", "txt", "jpg", "png", "gif", "ppt",  "zip", "exe"});
}

std::size_t fusedWordBoundary(std::string_view word)
{
    // Not "cant", "wont", "dont" or "im", which are words of their own in older English, French and German.
    static constexpr std::array<std::pair<std::string_view, std::size_t>, 17> Fused{{{"cannot", 3},
                                                                                     {"gonna", 3},
                                                                                     {"wanna", 3},
                                                                                     {"gotta", 3},
                                                                                     {"didnt", 3},
                                                                                     {"doesnt", 4},
                                                                                     {"isnt", 2},
                                                                                     {"wasnt", 3},
                                                                                     {"arent", 3},
                                                                                     {"havent", 4},
                                                                                     {"couldnt", 5},
                                                                                     {"wouldnt", 5},
                                                                                     {"shouldnt", 6},
                                                                                     {"thats", 4},
                                                                                     {"whats", 4},
                                                                                     {"theres", 5},
                                                                                     {"youre", 3}}};
    const auto matchesLower = [](char byte, char lower) { return (byte | 0x20) == lower; };
    if (word.size() < 4 || word.size() > 8)
        return 0;
    for (const auto &[fused, boundary] : Fused) {
        if (matchesLower(word.front(), fused.front()) && std::ranges::equal(word, fused, matchesLower))
            return boundary;
    }
    return 0;
}

bool isSpeechVerb(std::string_view word)
{
    return isOneOf(word, {"said", "says", "asked", "asks", "cried", "replied", "answered", "exclaimed",
                          "shouted", "whispered", "demanded", "inquired", "repeated"});
}

} // namespace semascope::tokenrules
