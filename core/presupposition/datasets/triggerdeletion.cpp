#include "triggerdeletion.h"

#include "unicode.h"

#include <algorithm>

namespace semascope::presupposition {
namespace {

using Phrase = std::vector<std::string_view>;

/// The words that are only there because the trigger is.
struct Companion
{
    std::string_view trigger;
    Phrase before;
    Phrase after;
};

const std::vector<Companion> &companions()
{
    static const std::vector<Companion> all{
        {"again", {"over", "and", "over"}, {}},
        {"again", {"time", "and", "time"}, {}},
        {"again", {"every", "now", "and"}, {}},
        {"again", {"again", "and"}, {}},
        {"again", {"ever", "and"}, {}},
        {"again", {"now", "and"}, {}},
        {"again", {"time", "and"}, {}},
        {"again", {"all", "over"}, {}},
        {"again", {"once"}, {}},
        {"again", {"yet"}, {}},
        {"again", {}, {"and", "again"}},
        {"yet", {"as", "of"}, {}},
        {"yet", {"as"}, {}},
        {"yet", {"just"}, {}},
    };
    return all;
}

bool opensWithCapital(std::string_view form)
{
    const QString text = toQString(form);
    return !text.isEmpty() && text.front().isUpper();
}

/// Decides which words of a sentence go.
class DeletionPlan
{
public:
    explicit DeletionPlan(const Sentence &sentence) : m_isDeleted(sentence.words.size())
    {
        for (const Word &word : sentence.words)
            m_keys.push_back(foldedKey(word.form));
    }

    bool isDeleted(std::size_t word) const { return m_isDeleted[word]; }

    void remove(std::size_t first, std::size_t last)
    {
        const auto fits = [&](const Companion &companion) {
            return last == first + 1 && m_keys[first] == companion.trigger &&
                   companion.before.size() <= first &&
                   standsAt(companion.before, first - companion.before.size()) &&
                   standsAt(companion.after, last);
        };
        if (const auto companion = std::ranges::find_if(companions(), fits);
            companion != companions().end()) {
            first -= companion->before.size();
            last += companion->after.size();
        }
        for (std::size_t word = first; word < last; ++word)
            m_isDeleted[word] = true;
    }

    /// Call it once all the words are removed, as two triggers may stand side by side.
    void removeStrandedPunctuation()
    {
        for (std::size_t first = 0, last = 0; first < m_keys.size(); first = last + 1) {
            for (last = first; last < m_keys.size() && m_isDeleted[last];)
                ++last;
            if (last > first)
                mendGap(first, last);
        }
    }

private:
    bool standsAt(const Phrase &phrase, std::size_t first) const
    {
        return first + phrase.size() <= m_keys.size() &&
               std::ranges::equal(phrase, std::span(m_keys).subspan(first, phrase.size()));
    }

    void mendGap(std::size_t first, std::size_t last)
    {
        const std::string_view left = first > 0 ? std::string_view(m_keys[first - 1]) : "";
        const std::string_view right = last < m_keys.size() ? std::string_view(m_keys[last]) : "";
        if ((left == "and" || left == "but") && right == ",")
            m_isDeleted[last] = true;
        if (hasLetterOrDigit(left) || hasLetterOrDigit(right))
            return;
        // Punctuation, or the edge of the sentence, on both sides.
        const bool isPair = (left == "(" && right == ")") || (left == right && !left.empty());
        const bool leftGoes = isPair || left == "," || left == "--" || left == "—";
        if (leftGoes)
            m_isDeleted[first - 1] = true;
        if (isPair || (!leftGoes && right == ",") || (left.empty() && !right.empty()))
            m_isDeleted[last] = true;
    }

    std::vector<std::string> m_keys;
    std::vector<bool> m_isDeleted;
};

/// By spelling, with the commonest exceptions.
bool takesAn(const std::string &key)
{
    const auto startsWithOneOf = [&key](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&key](std::string_view start) { return key.starts_with(start); });
    };
    if (key == "one" || startsWithOneOf({"eu", "unio", "uniq", "unit", "univ", "unif", "use", "usu", "uti"}))
        return false;
    return startsWithOneOf({"a", "e", "i", "o", "u", "hour", "honest", "honor", "honour", "heir"});
}

std::string capitalised(const std::string &form)
{
    const QString text = toQString(form);
    return (text.left(1).toUpper() + text.mid(1)).toStdString();
}

/// The forms of the words that are kept.
std::vector<std::string> mendedForms(const Sentence &sentence, const DeletionPlan &plan)
{
    std::vector<std::string> forms;
    bool owesCapital = false;
    for (std::size_t i = 0; i < sentence.words.size(); ++i) {
        std::string form = sentence.words[i].form;
        if (plan.isDeleted(i)) {
            owesCapital = owesCapital || opensWithCapital(form);
            continue;
        }
        if (!forms.empty() && plan.isDeleted(i - 1)) {
            std::string &before = forms.back();
            if (const std::string key = foldedKey(before); key == "a" || key == "an")
                before = before.substr(0, 1) + (takesAn(foldedKey(form)) ? "n" : "");
        }
        if (owesCapital && hasLetterOrDigit(form)) {
            form = capitalised(form);
            owesCapital = false;
        }
        forms.push_back(std::move(form));
    }
    return forms;
}

} // namespace

std::size_t Deletion::indexOf(std::size_t source) const
{
    return std::size_t(std::ranges::lower_bound(sources, source) - sources.begin());
}

bool Deletion::keeps(std::size_t source) const
{
    return std::ranges::binary_search(sources, source);
}

Deletion deleteTriggers(const Sentence &sentence, std::span<const Occurrence> occurrences)
{
    DeletionPlan plan(sentence);
    for (const Occurrence &occurrence : occurrences) {
        if (occurrence.exclusion == Exclusion::None)
            plan.remove(occurrence.first, occurrence.last);
    }
    plan.removeStrandedPunctuation();

    const std::vector<Word> &words = sentence.words;
    const auto isSpacedAfter = [&words](std::size_t word) {
        return words[word + 1].begin != words[word].end;
    };
    const std::vector<std::string> forms = mendedForms(sentence, plan);
    Deletion deletion;
    std::string &text = deletion.sentence.text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (plan.isDeleted(i))
            continue;
        const std::string &form = forms[deletion.sources.size()];
        if (!deletion.sources.empty()) {
            // Across a gap, an opening bracket keeps to what follows it, and a full stop to what precedes it.
            const std::size_t before = deletion.sources.back();
            if (isSpacedAfter(i - 1) && (isSpacedAfter(before) || hasLetterOrDigit(words[before].form)))
                text += ' ';
        }
        deletion.sentence.words.push_back(
            {form, std::uint32_t(text.size()), std::uint32_t(text.size() + form.size())});
        text += form;
        deletion.sources.push_back(i);
    }
    return deletion;
}

} // namespace semascope::presupposition
