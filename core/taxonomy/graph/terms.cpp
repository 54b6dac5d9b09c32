#include "terms.h"

#include "translate.h"
#include "unicode.h"

namespace semascope::taxonomy {

std::string normalisedTerm(std::string_view text)
{
    std::string term;
    const std::string key = foldedKey(text);
    for (std::size_t at = 0; at < key.size(); ++at) {
        const bool joinsWords =
            key[at] == '_' && at > 0 && at + 1 < key.size() && key[at - 1] != '_' && key[at + 1] != '_';
        if (!joinsWords && static_cast<unsigned char>(key[at]) > ' ')
            term += key[at];
        else if (!term.empty() && term.back() != ' ')
            term += ' ';
    }
    if (term.ends_with(' '))
        term.pop_back();
    return term;
}

std::string normalisedTerm(const QString &text)
{
    return normalisedTerm(std::string_view(text.toStdString()));
}

std::string_view withoutSense(std::string_view term)
{
    return term.ends_with(')') ? term.substr(0, term.find(" (")) : term;
}

std::string_view shorterPhrase(std::string_view phrase)
{
    if (const std::string_view bare = withoutSense(phrase); bare != phrase)
        return bare;
    if (phrase.find(' ') == std::string_view::npos)
        return {};
    for (const std::string_view link : {" of ", " in ", " for ", " with ", " on ", " from "}) {
        if (const std::size_t at = phrase.find(link); at != std::string_view::npos)
            return phrase.substr(0, at);
    }
    return phrase.substr(phrase.find(' ') + 1);
}

bool isHeadedBy(std::string_view phrase, std::string_view head)
{
    while (phrase.size() > head.size()) {
        phrase = shorterPhrase(phrase);
        if (phrase == head)
            return true;
    }
    return false;
}

QString isASentence(std::string_view hyponym, std::string_view hypernym)
{
    const bool startsWithVowel = hypernym.find_first_of("aeiou") == 0 && !hypernym.starts_with("uni") &&
                                 !hypernym.starts_with("eu") && !hypernym.starts_with("use");
    return (startsWithVowel ? Tr::tr("%1 is an %2") : Tr::tr("%1 is a %2"))
        .arg(toQString(hyponym), toQString(hypernym));
}

} // namespace semascope::taxonomy
