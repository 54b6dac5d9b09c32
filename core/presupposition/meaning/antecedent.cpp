#include "antecedent.h"

#include "baserelation.h"
#include "linereader.h"
#include "oneof.h"
#include "translate.h"
#include "unicode.h"

#include <map>
#include <set>

namespace semascope::presupposition {
namespace {

using Link = Antecedent::Link;

/// The groups of related-words.txt.
class RelatedWords
{
public:
    RelatedWords()
    {
        Input input(":/presupposition/related-words.txt");
        for (LineReader lines(input); const std::optional<std::string_view> line = lines.next();) {
            if (line->starts_with('#'))
                continue;
            qint64 group = 2 * lines.lineNumber();
            for (const std::string_view word : splitAtBlanks(*line)) {
                if (word == "|")
                    ++group;
                else
                    m_groups.emplace(word, group);
            }
        }
    }

    std::optional<Link> link(const std::string &first, const std::string &second) const
    {
        std::optional<Link> found;
        for (auto [one, oneEnd] = m_groups.equal_range(first); one != oneEnd; ++one) {
            for (auto [other, otherEnd] = m_groups.equal_range(second); other != otherEnd; ++other) {
                if (one->second == other->second)
                    return Link::RelatedWord;
                if (one->second / 2 == other->second / 2)
                    found = Link::Opposite;
            }
        }
        return found;
    }

private:
    /// A group and its opposite differ in the last bit.
    std::multimap<std::string, qint64> m_groups;
};

bool isLightWord(std::string_view lemma)
{
    return isOneOf(lemma, {"be",   "have", "do",   "get",   "go",   "come",  "make",  "take",
                           "say",  "see",  "know", "think", "seem", "thing", "other", "more",
                           "many", "much", "time", "mr",    "mrs",  "mr.",   "mrs."});
}

bool isContentWord(const Word &word)
{
    return isOneOf(word.upos, {"NOUN", "PROPN", "VERB", "ADJ"});
}

/// "Attack" and "attacker", "marry" and "marriage".
bool shareStem(std::string_view first, std::string_view second)
{
    const auto common = std::size_t(std::ranges::mismatch(first, second).in1 - first.begin());
    const std::size_t shorter = std::min(first.size(), second.size());
    return common >= 4 && common + (shorter > 4 ? 1 : 0) >= shorter;
}

/// A clause, as far as it is compared with others.
struct ClauseProfile
{
    int predicate = 0;
    std::string subject;
    /// Content words, with their lemmas in lower case.
    std::vector<std::pair<int, std::string>> words;

    ClauseProfile(const Sentence &sentence, int head) : predicate(head)
    {
        if (const std::optional<int> found = subjectOf(sentence, head))
            subject = toLower(sentence.words[*found].lemma);
    }
};

std::vector<ClauseProfile> profileClauses(const Sentence &sentence)
{
    std::vector<ClauseProfile> clauses;
    for (int index = 0; index < std::ssize(sentence.words); ++index) {
        const int predicate = predicateAbove(sentence, index);
        auto clause = std::ranges::find(clauses, predicate, &ClauseProfile::predicate);
        if (clause == clauses.end())
            clause = clauses.insert(clause, {sentence, predicate});
        if (index == predicate || isContentWord(sentence.words[index]))
            clause->words.emplace_back(index, toLower(sentence.words[index].lemma));
    }
    return clauses;
}

class AntecedentSearch
{
public:
    AntecedentSearch(const Discourse &discourse, const TriggerUse &use)
        : m_discourse(discourse), m_use(use), m_sentence(discourse.sentences[use.governor.sentence]),
          m_clauses(profileClauses(m_sentence)),
          m_target(*std::ranges::find(m_clauses, predicateAbove(m_sentence, use.governor.word),
                                      &ClauseProfile::predicate)),
          m_lemma(toLower(m_sentence.words[m_target.predicate].lemma)),
          m_isConcessive(use.isConcessive(m_sentence))
    {
    }

    std::optional<Antecedent> run()
    {
        const int last = m_use.governor.sentence;
        if (const std::optional<int> head = phraseAddedTo())
            return Antecedent{{last, *head}, phraseBeforeTrigger(*head), Link::Parallel};
        for (const ClauseProfile &clause : m_clauses) {
            if (precedesTarget(clause))
                consider(last, clause);
        }
        for (int sentence = last - 1; sentence >= std::max(0, last - Discourse::Reach); --sentence) {
            for (const ClauseProfile &clause : profileClauses(m_discourse.sentences[sentence]))
                consider(sentence, clause);
        }
        return m_best;
    }

private:
    struct Match
    {
        double strength = 0;
        int word = 0;
        Link link = Link::SharedWords;
    };

    /// Where what is added is less than a clause: "not only tea but also milk", "Ann, also called Nan".
    std::optional<int> phraseAddedTo() const
    {
        const int governor = m_use.governor.word;
        const Word &word = m_sentence.words[governor];
        if (m_use.trigger.presupposes != Presupposes::Addition || m_use.words.isEmpty())
            return std::nullopt;
        for (int index = m_use.words.first - 3; index >= 0; --index) {
            if (m_sentence.words[index].lemma == "not" &&
                isOneOf(m_sentence.words[index + 1].lemma, {"only", "just", "merely"}))
                return std::clamp(m_sentence.words[index + 1].head, index + 2, m_use.words.first - 1);
        }
        const bool namesAnew =
            word.relation == "acl" && isOneOf(word.lemma, {"know", "call", "name", "spell"});
        const bool isConjoined = word.relation == "conj" && !isPredicate(m_sentence, governor);
        if ((namesAnew || isConjoined) && word.head >= 0 && word.head < m_use.words.first)
            return word.head;
        return std::nullopt;
    }

    WordRange phraseBeforeTrigger(int head) const
    {
        WordRange range = phraseOf(m_sentence, head);
        range.last = std::min(range.last, m_use.words.first);
        while (range.last > head + 1 && isOneOf(m_sentence.words[range.last - 1].upos, {"PUNCT", "CCONJ"}))
            --range.last;
        return range;
    }

    /// A clause that merely holds the trigger's, as "he said" does, is no antecedent; a first conjunct is.
    bool precedesTarget(const ClauseProfile &clause) const
    {
        return clause.predicate < m_target.predicate && clause.predicate < m_use.governor.word &&
               (m_use.words.isEmpty() || clause.predicate < m_use.words.first) &&
               (!isWithin(m_sentence, m_target.predicate, clause.predicate) || isFirstConjunct(clause) ||
                m_isConcessive);
    }

    bool isFirstConjunct(const ClauseProfile &clause) const
    {
        int word = m_target.predicate;
        for (std::size_t steps = 0; word >= 0 && word != clause.predicate && steps < m_sentence.words.size();
             ++steps) {
            if (isOneOf(baseRelation(m_sentence.words[word]), {"conj", "parataxis"}))
                return true;
            word = m_sentence.words[word].head;
        }
        return false;
    }

    /// How well the clause mentions the trigger's own event or state.
    Match mentionIn(const ClauseProfile &clause) const
    {
        static const RelatedWords related;
        Match best{0, clause.predicate};
        for (const auto &[word, lemma] : clause.words) {
            Match match{0, word};
            const std::optional<Link> link = related.link(m_lemma, lemma);
            if (lemma == m_lemma)
                match = {isOneOf(lemma, {"be", "have", "do"}) ? 0.2
                         : isLightWord(lemma)                 ? 0.75
                                                              : 1,
                         word, Link::SameWord};
            else if (shareStem(lemma, m_lemma))
                match = {0.85, word, Link::RelatedWord};
            else if (link == Link::RelatedWord ||
                     (link && m_use.trigger.presupposes == Presupposes::Repetition))
                match = {0.6, word, *link};
            if (match.strength > best.strength)
                best = match;
        }
        return best;
    }

    /// How many of the content words of the trigger's clause, its predicate aside, pass the test; at most 3.
    template <typename Test>
    int countWordsThat(Test test) const
    {
        std::set<std::string_view> shared;
        for (const auto &[word, lemma] : m_target.words) {
            if (lemma != m_lemma && !isLightWord(lemma) && test(lemma))
                shared.insert(lemma);
        }
        return std::min(int(shared.size()), 3);
    }

    void consider(int sentence, const ClauseProfile &clause)
    {
        const Sentence &holder = m_discourse.sentences[sentence];
        const int distance = m_use.governor.sentence - sentence;
        Match match = mentionIn(clause);
        const double shared = countWordsThat([&](const std::string &lemma) {
            return lemma != m_target.subject && std::ranges::any_of(clause.words, [&lemma](const auto &word) {
                       return word.second == lemma;
                   });
        });
        const double sharedInSentence =
            distance == 0 ? shared : countWordsThat([&holder](const std::string &lemma) {
                return std::ranges::any_of(
                    holder.words, [&lemma](const Word &word) { return toLower(word.lemma) == lemma; });
            });
        const double sameSubject = !clause.subject.empty() && clause.subject == m_target.subject ? 1 : 0;
        const double isMain = holder.words[clause.predicate].head < 0 ? 1 : 0;

        double score = 0;
        if (m_isConcessive) {
            // What is conceded has just been said.
            score = distance > 1 ? 0 : 1.2 + 0.1 * isMain - 0.15 * distance;
            match = {0, clause.predicate, Link::Contrast};
        } else if (m_use.trigger.presupposes == Presupposes::Addition) {
            // What is added to is nearly always near, and need share no word.
            const double nearness = distance == 0 ? 1.15 : distance == 1 ? 1.0 : 0.72 - 0.04 * distance;
            score = nearness + 0.45 * match.strength + 0.1 * shared + 0.04 * sharedInSentence +
                    0.25 * sameSubject + 0.05 * isMain;
            if (match.strength < 0.5)
                match = {0, clause.predicate, shared > 0 ? Link::SharedWords : Link::Parallel};
        } else {
            // The same verb about other things, some way back, is no mention; and what is only expected has
            // seldom been mentioned at all.
            const bool isExpected = m_use.trigger.presupposes == Presupposes::Expectation;
            score = (isExpected ? 0.2 : 0.45) + 0.7 * match.strength + 0.1 * shared +
                    0.22 * sharedInSentence + 0.2 * sameSubject - 0.04 * distance;
            if (match.strength < 0.5)
                match = {0, clause.predicate, Link::SharedWords};
        }
        // A heading or a number says nothing.
        if (score <= m_bestScore || (match.strength == 0 && !isPredicate(holder, clause.predicate)))
            return;
        m_bestScore = score;
        WordRange range = phraseOf(holder, clause.predicate);
        range = {std::min(range.first, match.word), std::max(range.last, match.word + 1)};
        if (distance == 0)
            range.last = std::max(std::min(range.last, phraseOf(holder, m_target.predicate).first),
                                  std::max(match.word, clause.predicate) + 1);
        m_best = {{sentence, match.word}, range, match.link};
    }

    const Discourse &m_discourse;
    const TriggerUse &m_use;
    const Sentence &m_sentence;
    std::vector<ClauseProfile> m_clauses;
    const ClauseProfile &m_target;
    std::string m_lemma;
    bool m_isConcessive;

    std::optional<Antecedent> m_best;
    /// Scores are scaled so that below 1 it is better to say that none was found.
    double m_bestScore = 0.999;
};

} // namespace

QString describe(Antecedent::Link link)
{
    switch (link) {
    case Link::SameWord:
        return Tr::tr("the same word");
    case Link::RelatedWord:
        return Tr::tr("a related word");
    case Link::Opposite:
        return Tr::tr("the change that is undone");
    case Link::SharedWords:
        return Tr::tr("shared words");
    case Link::Parallel:
        return Tr::tr("the statement that is added to");
    case Link::Contrast:
        return Tr::tr("what is conceded");
    }
    return {};
}

std::optional<Antecedent> findAntecedent(const Discourse &discourse, const TriggerUse &use)
{
    // These are about alternatives, which need not have been mentioned.
    if (use.trigger.presupposes == Presupposes::Scale || use.trigger.presupposes == Presupposes::Exclusion)
        return std::nullopt;
    return AntecedentSearch(discourse, use).run();
}

} // namespace semascope::presupposition
