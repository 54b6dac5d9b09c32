#include "gloss.h"

#include "baserelation.h"
#include "linereader.h"
#include "oneof.h"
#include "translate.h"
#include "unicode.h"

#include <map>

namespace semascope::presupposition {
namespace {

constexpr int MaxGlossedWords = 12;

const std::map<std::string, std::string, std::less<>> &irregularParticiples()
{
    static const auto participles = [] {
        std::map<std::string, std::string, std::less<>> read;
        Input input(":/presupposition/participles.txt");
        for (LineReader lines(input); const std::optional<std::string_view> line = lines.next();) {
            if (line->starts_with('#'))
                continue;
            for (const std::string_view entry : splitAtBlanks(*line))
                read.emplace(split(entry, '=').front(), split(entry, '=').back());
        }
        return read;
    }();
    return participles;
}

/// In "has yet to win", it is "win" that is expected.
std::optional<int> infinitiveAfter(const Sentence &sentence, WordRange trigger)
{
    if (trigger.isEmpty() || trigger.last >= std::ssize(sentence.words))
        return std::nullopt;
    const Word &next = sentence.words[trigger.last];
    return next.xpos == "TO" && next.head > trigger.last ? std::optional(next.head) : std::nullopt;
}

int glossedPredicate(const Sentence &sentence, const TriggerUse &use)
{
    const int above = predicateAbove(sentence, use.governor.word);
    return use.trigger.presupposes == Presupposes::Expectation
               ? infinitiveAfter(sentence, use.words).value_or(above)
               : above;
}

/// Takes a clause apart, and puts it together in other tenses. What it makes is English, as the text is.
class GlossedClause
{
public:
    GlossedClause(const Sentence &sentence, const TriggerUse &use)
        : m_sentence(sentence), m_trigger(use.words), m_predicate(glossedPredicate(sentence, use)),
          m_subject(subjectOf(sentence, m_predicate)), m_range(phraseOf(sentence, m_predicate))
    {
        for (int index = 0; index < std::ssize(sentence.words); ++index) {
            const Word &word = sentence.words[index];
            if (word.head != m_predicate || m_trigger.contains(index))
                continue;
            m_isNegated |= isNegation(word);
            m_hasModal |= word.xpos == "MD";
            if (isOneOf(baseRelation(word), {"aux", "cop"}) && word.lemma == "be")
                m_be = index;
        }
    }

    bool isNegated() const { return m_isNegated; }
    bool hasModal() const { return m_hasModal; }
    bool isQuestion() const { return m_sentence.text.find('?') != std::string::npos; }

    /// Whether the clause has a plain subject and a predicate that can be inflected.
    bool canBeRephrased() const
    {
        return m_subject && *m_subject < m_predicate && (m_be || predicate().upos == "VERB") &&
               (!m_be || *m_be < m_predicate) && !dependentOf(m_sentence, m_predicate, "expl") &&
               !isOneOf(m_sentence.words[*m_subject].lemma,
                        {"who", "which", "that", "what", "nobody", "nothing", "none"}) &&
               phraseOf(m_sentence, *m_subject).first + MaxGlossedWords > *m_subject && !hasFrontedObject();
    }

    /// As written, without the trigger.
    QString quoted() const
    {
        const WordRange shown{std::max(m_range.first, m_predicate - MaxGlossedWords),
                              std::min(m_range.last, m_predicate + MaxGlossedWords)};
        if (m_subject && *m_subject < shown.first && shown.first == m_range.first &&
            !dependentOf(m_sentence, m_predicate, "nsubj"))
            return subject() + " … " + written(shown) + (shown.last < m_range.last ? " …" : "");
        return (shown.first > m_range.first ? "… " : "") + written(shown) +
               (shown.last < m_range.last ? " …" : "");
    }

    /// Whether the trigger adds the subject to others: "we, too, left", "Peter sings too".
    bool addsSubject() const
    {
        if (!m_subject || m_trigger.isEmpty() || *m_subject > m_trigger.first)
            return false;
        const bool isFinal = m_trigger.first > m_predicate;
        return m_sentence.words[m_trigger.first].lemma != "also" &&
               (isFinal ? predicate().upos == "VERB" && complements().isEmpty()
                        : written({phraseOf(m_sentence, *m_subject).last, m_trigger.first}).isEmpty());
    }

    QString subject() const
    {
        static const QMap<QString, QString> nominatives{
            {"me", "I"}, {"him", "he"}, {"her", "she"}, {"us", "we"}, {"them", "they"}};
        WordRange range = phraseOf(m_sentence, *m_subject);
        if (range.last > std::min(*m_subject + MaxGlossedWords / 2, m_predicate))
            range.last = *m_subject + 1;
        // A noun that stands for "who" brings its preposition and its own verb along.
        for (int word = range.first; word < *m_subject; ++word) {
            if (m_sentence.words[word].head == *m_subject &&
                isOneOf(baseRelation(m_sentence.words[word]), {"case", "cop", "nsubj", "aux", "mark"}))
                range.first = word + 1;
        }
        const QString text = written(range);
        return nominatives.value(text, text);
    }

    /// "Mary has tried the door"
    QString inPerfect(bool keepsNegation) const
    {
        const QString have = isPast() ? "had" : isThirdSingular() ? "has" : "have";
        const QString verb = m_be ? "been " + afterBe() : toQString(participle());
        return joined({subject(), have, keepsNegation && m_isNegated ? "not" : "", verb, complements()});
    }

    /// "Mary is expected to arrive"
    QString asExpected() const
    {
        const bool isFirst = m_sentence.words[*m_subject].lemma == "I" && subject() == "I";
        const QString be = isPast()  ? (isThirdSingular() || isFirst ? "was" : "were")
                           : isFirst ? "am"
                                     : (isThirdSingular() ? "is" : "are");
        const QString verb = m_be ? "be " + afterBe() : toQString(toLower(predicate().lemma));
        return joined({subject(), be, "expected to", verb, complements()});
    }

private:
    const Word &predicate() const { return m_sentence.words[m_predicate]; }

    static QString joined(QStringList parts)
    {
        parts.removeAll("");
        QString text = parts.join(' ');
        return text.replace(0, 1, text.left(1).toUpper());
    }

    /// The text's own spelling is safer than one made from a lemma.
    std::string participle() const
    {
        const std::string form = toLower(predicate().form);
        return form.ends_with("ed") && isOneOf(predicate().xpos, {"VBD", "VBN"})
                   ? form
                   : pastParticiple(toLower(predicate().lemma));
    }

    bool hasFrontedObject() const
    {
        const std::optional<int> object = dependentOf(m_sentence, m_predicate, "obj");
        return object && *object < m_predicate;
    }

    bool isPast() const
    {
        int verb = m_predicate;
        for (std::size_t steps = 0; verb >= 0 && steps < m_sentence.words.size(); ++steps) {
            const int finite = dependentOf(m_sentence, verb, "aux")
                                   .value_or(dependentOf(m_sentence, verb, "cop").value_or(verb));
            if (isOneOf(m_sentence.words[finite].xpos, {"VBD", "VBZ", "VBP", "MD"}))
                return m_sentence.words[finite].xpos == "VBD";
            verb = m_sentence.words[verb].head;
        }
        return false;
    }

    bool isThirdSingular() const
    {
        const Word &word = m_sentence.words[*m_subject];
        return !isOneOf(word.xpos, {"NNS", "NNPS"}) && !dependentOf(m_sentence, *m_subject, "conj") &&
               !isOneOf(toLower(word.form), {"i", "me", "you", "we", "us", "they", "them", "these", "those",
                                             "many", "some", "both", "few"});
    }

    /// Without the trigger, its commas, and any punctuation that this leaves at an end.
    QString written(WordRange range, bool isRephrased = false) const
    {
        QString text;
        qsizetype endOfLastWord = 0;
        for (int index = range.first; index < range.last; ++index) {
            const Word &word = m_sentence.words[index];
            const bool isTriggersComma =
                word.form == "," && (m_trigger.contains(index - 1) || m_trigger.contains(index + 1));
            const bool leadsTrigger =
                m_trigger.contains(index + 1) && isOneOf(word.lemma, {"once", "yet", "as", "over"});
            const bool isDropped =
                leadsTrigger ||
                (isRephrased && word.head == m_predicate &&
                 (isNegation(word) || isOneOf(word.lemma, {"however", "ever", "then", "now"})));
            if (m_trigger.contains(index) || isTriggersComma || isDropped ||
                (text.isEmpty() && word.upos == "PUNCT"))
                continue;
            if (!text.isEmpty() &&
                (m_sentence.words[index - 1].end < word.begin || m_trigger.contains(index - 1)))
                text += ' ';
            text += toQString(word.form);
            const bool closesQuote = isOneOf(word.form, {"\"", "”"}) && text.count('"') % 2 == 0 &&
                                     text.count(u'“') == text.count(u'”');
            if (word.upos != "PUNCT" || closesQuote || isOneOf(word.form, {")", "%"}))
                endOfLastWord = text.size();
        }
        return text.left(endOfLastWord);
    }

    QString afterBe() const
    {
        return written({std::max(*m_be, std::min(*m_subject, m_predicate - 1)) + 1, m_predicate + 1}, true);
    }

    /// What follows the predicate, in whole phrases for as long as they are short.
    QString complements() const
    {
        int last = m_predicate + 1;
        for (int word = m_predicate + 1; word < m_range.last; ++word) {
            if (m_sentence.words[word].head != m_predicate || m_sentence.words[word].upos == "PUNCT")
                continue;
            const int end = std::min(phraseOf(m_sentence, word).last, m_range.last);
            const bool isNeeded = isOneOf(baseRelation(m_sentence.words[word]), {"obj", "xcomp", "ccomp"});
            const bool isAfterTrigger = m_trigger.first > m_predicate && word >= m_trigger.last;
            if (!isNeeded && isAfterTrigger)
                break;
            if (end > m_predicate + MaxGlossedWords)
                return isNeeded ? written({m_predicate + 1, m_predicate + MaxGlossedWords}, true) + " …"
                                : written({m_predicate + 1, last}, true);
            last = std::max(last, end);
        }
        return written({m_predicate + 1, last}, true);
    }

    const Sentence &m_sentence;
    WordRange m_trigger;
    int m_predicate;
    std::optional<int> m_subject;
    WordRange m_range;
    std::optional<int> m_be;
    bool m_isNegated = false;
    bool m_hasModal = false;
};

} // namespace

std::string pastParticiple(std::string_view lemma)
{
    const auto &irregular = irregularParticiples();
    for (const std::string_view prefix : {"", "re", "un", "over", "under", "out", "mis", "fore", "with"}) {
        if (!lemma.starts_with(prefix))
            continue;
        if (const auto found = irregular.find(lemma.substr(prefix.size())); found != irregular.end())
            return std::string(prefix) + found->second;
    }
    constexpr std::string_view Vowels = "aeiou";
    const auto isVowel = [Vowels](char letter) { return Vowels.find(letter) != std::string_view::npos; };
    std::string stem(lemma);
    const std::size_t size = stem.size();
    if (stem.ends_with('e'))
        return stem + 'd';
    if (size > 1 && stem.ends_with('y') && !isVowel(stem[size - 2]))
        return stem.substr(0, size - 1) + "ied";
    const bool isShortSyllable = size > 2 && stem.find_first_of(Vowels) == size - 2 && !isVowel(stem.back());
    if (isShortSyllable && !isOneOf(stem.substr(size - 1), {"w", "x", "y"}))
        stem += stem.back();
    return stem + "ed";
}

QString glossOf(const Sentence &sentence, const TriggerUse &use)
{
    const GlossedClause clause(sentence, use);
    const QString quoted = clause.quoted();
    const bool isPlain = clause.canBeRephrased();
    if (!use.trigger.gloss.isEmpty())
        return QString(use.trigger.gloss).replace("…", quoted);

    switch (use.trigger.presupposes) {
    case Presupposes::Addition:
        return clause.addsSubject()
                   ? Tr::tr("Someone or something besides “%1” does or is the same.").arg(clause.subject())
                   : Tr::tr("Something comparable is true besides “%1”.").arg(quoted);
    case Presupposes::Repetition:
        if (use.reading == "restitutive")
            return Tr::tr("The state that “%1” brings about has held before.").arg(quoted);
        return isPlain ? QString("%1 before.").arg(clause.inPerfect(false))
                       : Tr::tr("“%1” speaks of something that has happened before.").arg(quoted);
    case Presupposes::Continuation:
        if (use.isConcessive(sentence))
            return Tr::tr("Something that has been said speaks against “%1”.").arg(quoted);
        return isPlain && !clause.hasModal() ? QString("%1 up to this point.").arg(clause.inPerfect(true))
                                             : Tr::tr("“%1” was already true earlier.").arg(quoted);
    case Presupposes::Expectation:
        return isPlain && (clause.isNegated() || clause.isQuestion() || infinitiveAfter(sentence, use.words))
                   ? QString("%1 at some point.")
                         .arg(clause.asExpected()
                                  .replace(" any ", " some ")
                                  .replace(" anything", " something"))
                   : Tr::tr("“%1” has held so far, and may change.").arg(quoted);
    case Presupposes::Cessation:
        return isPlain && !clause.hasModal()
                   ? QString("%1 in the past.").arg(clause.inPerfect(false))
                   : Tr::tr("“%1” speaks of something that used to be so.").arg(quoted);
    case Presupposes::Change:
        return Tr::tr("“%1” was not true earlier, and might have been expected only later.").arg(quoted);
    case Presupposes::Scale:
        return Tr::tr("“%1” is less to be expected than its alternatives.").arg(quoted);
    case Presupposes::Exclusion:
        return Tr::tr("At least this is true: “%1”.").arg(quoted);
    case Presupposes::Unknown:
        break;
    }
    return Tr::tr("Something about “%1”. The list does not say what this trigger presupposes.").arg(quoted);
}

} // namespace semascope::presupposition
