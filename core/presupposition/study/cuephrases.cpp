#include "cuephrases.h"

#include "tokeniser.h"
#include "unicode.h"

namespace semascope::presupposition {
namespace {

constexpr auto CuesSetting = "presupposition/cues";

} // namespace

QStringList listedCues(Workspace &workspace)
{
    const QString stored = workspace.setting(CuesSetting);
    return stored.isEmpty() ? QStringList{RepeatedGovernorCue, "continue", "remain", "not", "never", "but"}
                            : stored.split('\n', Qt::SkipEmptyParts);
}

void setListedCues(Workspace &workspace, const QStringList &cues)
{
    QStringList tidy;
    for (const QString &cue : cues)
        tidy << cue.simplified();
    tidy.removeDuplicates();
    // The last line end tells an empty list from none.
    workspace.setSetting(CuesSetting, tidy.join('\n') + '\n');
}

void mergeListedCues(Workspace &from, Workspace &to)
{
    if (!from.setting(CuesSetting).isEmpty())
        setListedCues(to, to.setting(CuesSetting).split('\n', Qt::SkipEmptyParts) + listedCues(from));
}

CueText::CueText(Example whole, CueReach reach)
    : example(std::move(whole)), first(reach == CueReach::Sentence ? int(example.sentenceStart()) : 0),
      forms(example.tokens.size())
{
    for (std::size_t token = first; token < forms.size(); ++token)
        forms[token] = foldedKey(example.tokens[token].form);
}

CuePhrase::CuePhrase(const QString &text) : m_isRepetition(text == RepeatedGovernorCue)
{
    const std::string written = text.toStdString();
    for (const TokenSpan &token : tokenise(written))
        m_words.push_back(foldedKey(token.in(written)));
}

std::vector<WordRange> CuePhrase::findIn(const CueText &text) const
{
    const std::vector<ExampleToken> &tokens = text.example.tokens;
    std::vector<WordRange> found;
    if (m_isRepetition) {
        for (int token = 0; token < int(text.example.governor); ++token) {
            if (tokens[token].lemma == tokens[text.example.governor].lemma)
                found.push_back({token, token + 1});
        }
        return found;
    }
    const int length = int(m_words.size());
    for (int first = text.first; length > 0 && first + length <= std::ssize(tokens); ++first) {
        int matched = 0;
        while (matched < length && (text.forms[first + matched] == m_words[matched] ||
                                    tokens[first + matched].lemma == m_words[matched]))
            ++matched;
        if (matched == length && (found.empty() || found.back().last <= first))
            found.push_back({first, first + length});
    }
    return found;
}

} // namespace semascope::presupposition
