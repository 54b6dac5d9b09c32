#include "referents.h"

#include <algorithm>

namespace semascope::quantities {
namespace {

constexpr int None = MeasuredTree::None;
/// A user's own trees may hold cycles.
constexpr int MaxSteps = 12;

bool isRelativePronoun(const MeasuredTree &tree, int word)
{
    return tree[word].xpos.starts_with('W') || tree[word].features.find("PronType=Rel") != std::string::npos;
}

class ReferentFinder
{
public:
    ReferentFinder(const MeasuredTree &tree, Description &description)
        : m_tree(tree), m_description(description)
    {
    }

    void follow(int word)
    {
        if (word == None || std::ranges::find(m_visited, word) != m_visited.end())
            return;
        m_visited.push_back(word);
        addFacets(m_tree, word, m_description);

        if (const auto attribute = m_tree.valueOf(Role::AttributeNoun, word))
            followAttribute(word, *attribute);
        else if (m_tree.plays(Role::LinkingNoun, word))
            followAttribute(word, {});
        else if (m_tree.plays(Role::Pronoun, word))
            followPronoun(word);
        else if (m_tree.plays(Role::Part, word) && m_tree.isNoun(word))
            followPart(word);
        else if (isMember(word))
            followMember(word);
        else if (m_tree.isNoun(word))
            addThing(word);
    }

private:
    bool isMember(int word) const
    {
        return m_tree.plays(Role::Member, word) || m_tree.plays(Role::Sex, word) ||
               m_tree.plays(Role::Stage, word) || (m_tree.plays(Role::Record, word) && !m_tree.isNoun(word));
    }

    void followOwner(int owner)
    {
        if (owner == None)
            m_description.meansDocumentSubject = true;
        follow(owner);
    }

    void followAttribute(int noun, std::string_view attribute)
    {
        if (m_description.attribute.empty())
            m_description.attribute = attribute;
        const int owner = ownerOf(m_tree, noun);
        // "The total was 5 tons" is not about the document's subject, as "The weight is 5 tons" is.
        if (owner != None || !attribute.empty())
            followOwner(owner);
    }

    /// The subject of the nearest earlier clause.
    int antecedentOf(int word) const
    {
        for (int other = word - 1; other >= 0; --other) {
            const bool isThing = m_tree.isNoun(other) && !m_tree.plays(Role::AttributeNoun, other);
            const bool isCandidate =
                m_tree.hasRelation(other, {"nsubj"}) && (isThing || m_tree.plays(Role::Pronoun, other));
            const int verb = m_tree.head(other);
            // In "its tail is short, and it weighs", both pronouns mean the same.
            const bool isPossessed = m_tree.plays(Role::Pronoun, m_tree.child(other, {"nmod:poss"}));
            if (isCandidate && !isPossessed && !m_tree.plays(Role::ReportingVerb, verb) &&
                !m_tree.hasRelation(verb, {"acl"}))
                return other;
        }
        return None;
    }

    void followPronoun(int pronoun)
    {
        int antecedent = antecedentOf(pronoun);
        // "Although it is slow, the sloth ..."
        if (antecedent == None && m_tree.hasRelation(m_tree.head(pronoun), {"advcl"}))
            antecedent = subjectOf(m_tree, m_tree.head(m_tree.head(pronoun)));
        if (!m_tree.isNoun(antecedent) || m_tree.isPlural(antecedent) != m_tree.isPlural(pronoun))
            antecedent = None;
        if (antecedent == None)
            m_description.openPronoun =
                m_tree.isPlural(pronoun) ? OpenPronoun::Plural : OpenPronoun::Singular;
        followOwner(antecedent);
    }

    void followPart(int noun)
    {
        const int owner = ownerOf(m_tree, noun);
        // "Head and body length" is that of the whole.
        const bool isWhole = !m_tree.isNoun(noun + 1) &&
                             (m_tree.plays(Role::Plain, noun + 2) ||
                              (m_tree[noun + 1].form == "-" && m_tree.plays(Role::Plain, noun + 4))) &&
                             !m_tree.isTagged(noun + 1, "VERB") && !m_tree.isTagged(noun + 1, "AUX");
        if (m_description.part.empty() && !isWhole) {
            m_description.part = m_tree.lemma(noun);
            addTerms(noun, true);
        }
        followOwner(owner == None ? possessorInClause(noun) : owner);
    }

    /// "The lion has a tail", "a lion with a tail"
    int possessorInClause(int noun) const
    {
        while (m_tree.hasRelation(noun, {"conj"}) && m_tree.head(noun) < noun)
            noun = m_tree.head(noun);
        const int head = m_tree.head(noun);
        if (m_tree.plays(Role::OwningVerb, head) && m_tree.hasRelation(noun, {"obj"}))
            return subjectOf(m_tree, head);
        if (!m_tree.plays(Role::OwningVerb, m_tree.child(noun, {"case"})))
            return None;
        return m_tree.isNoun(head) ? head : subjectOf(m_tree, head);
    }

    void followMember(int word)
    {
        // A calf is a thing of its own too, where "most" and "individuals" are not.
        if (!m_tree.plays(Role::Member, word) && m_tree.isNoun(word))
            addTerms(word, true);
        int owner = ownerOf(m_tree, word);
        if (owner == None && m_tree.child(word, {"cop"}) != None)
            owner = subjectOf(m_tree, word);
        // "the largest species, the red fox", "the red fox, the largest species", "the largest is the red
        // fox"
        if (const int other = m_tree.child(word, {"appos"});
            owner == None && m_tree.isNoun(other) && !isMember(other))
            owner = other;
        const int head = m_tree.head(word);
        const bool isIdentified = m_tree.hasRelation(word, {"nsubj"}) &&
                                  m_tree.plays(Role::Definite, m_tree.child(head, {"det"})) &&
                                  m_tree.isNoun(head);
        if (owner == None &&
            (m_tree.hasRelation(word, {"appos"}) || (isIdentified && m_tree.child(word, {"det"}) != None)))
            owner = head;
        if (const int antecedent = antecedentOf(word);
            owner == None && m_tree.isNoun(antecedent) && m_tree.isPlural(antecedent) &&
            m_tree.head(m_tree.head(antecedent)) == None && !isMember(antecedent))
            owner = antecedent;
        followOwner(owner);
    }

    void addThing(int noun)
    {
        addTerms(noun, false);
        const bool isBare = m_tree.children(noun, {"amod", "compound", "nmod", "flat"}).empty();
        if (m_tree.plays(Role::Kin, noun) && isBare &&
            m_tree.plays(Role::Definite, m_tree.child(noun, {"det"})))
            m_description.meansDocumentSubject = true;

        // Other names of the same thing: "K2, a mountain", "K2 is a mountain".
        for (const int other : m_tree.children(noun, {"appos"})) {
            if (m_tree.isNoun(other))
                addTerms(other, false);
        }
        const int head = m_tree.head(noun);
        if (m_tree.child(noun, {"cop"}) != None && m_tree.child(noun, {"case"}) == None)
            follow(subjectOf(m_tree, noun));
        else if (m_tree.hasRelation(noun, {"appos"}) && m_tree.isNoun(head))
            addTerms(head, false);
        if (m_tree.hasRelation(noun, {"nsubj"})) {
            for (const int other : m_tree.children(noun, {"conj"}))
                follow(other);
        }
    }

    void addTerms(int noun, bool isFacet)
    {
        if (m_description.object.empty() || (!isFacet && m_objectIsMember))
            m_description.object = m_tree.lemma(noun);
        m_objectIsMember = isFacet && m_description.part.empty();
        std::vector<Term> terms = m_tree.termsOfNoun(noun);
        for (const int adjective : m_tree.children(noun, {"amod"})) {
            if (m_tree.isTagged(adjective, "ADJ") && !m_tree.isMeasure(adjective - 1) &&
                !m_tree.isMeasure(adjective - 2))
                terms.push_back(m_tree.termOfWord(adjective, WordClass::Adjective));
        }
        for (Term &term : terms) {
            term.isFacet = isFacet;
            m_description.terms.push_back(std::move(term));
        }
    }

    const MeasuredTree &m_tree;
    Description &m_description;
    std::vector<int> m_visited;
    /// The object of "lion cubs" is the lion, that of "a lion's tail" the tail.
    bool m_objectIsMember = false;
};

} // namespace

int subjectOf(const MeasuredTree &tree, int predicate)
{
    for (int step = 0; step < MaxSteps && predicate != None; ++step) {
        const int subject = tree.child(predicate, {"nsubj"});
        const int head = tree.head(predicate);
        if (subject != None && !isRelativePronoun(tree, subject))
            return subject;
        if (tree.hasRelation(predicate, {"acl", "amod", "appos"}) && !tree.isMeasure(head))
            return head;
        if (const int object = tree.child(head, {"obj"});
            tree.hasRelation(predicate, {"xcomp"}) && tree.isNoun(object))
            return object;
        predicate = head;
    }
    return None;
}

int subjectBefore(const MeasuredTree &tree, int verb)
{
    const auto isHead = [&](int word) {
        return tree.isNoun(word) || tree.plays(Role::Member, word) || tree.plays(Role::Pronoun, word);
    };
    int subject = verb - 1;
    while (!isHead(subject) && (tree.isTagged(subject, "AUX") || tree.isTagged(subject, "ADV")))
        --subject;
    if (!isHead(subject))
        return None;
    // Back over "in the Pacific" and "made by lions".
    for (int word = subject; word >= 0; --word) {
        if (tree.isTagged(word, "ADP")) {
            word -= tree.isTagged(word - 1, "VERB") ? 1 : 0;
            if (!isHead(word - 1))
                break;
            subject = word - 1;
        } else if (!isHead(word) && !tree.isTagged(word, "ADJ") && !tree.isTagged(word, "DET") &&
                   !tree.isTagged(word, "NUM") && !tree.isTagged(word, "PART") && tree[word].form != "-") {
            break;
        }
    }
    return subject;
}

int outOfRelativeClause(const MeasuredTree &tree, int noun)
{
    int verb = noun - 1;
    while (tree.isNoun(verb) || tree.isMeasure(verb) || tree.isTagged(verb, "ADJ") ||
           tree.isTagged(verb, "DET"))
        --verb;
    const bool isObject = tree.isTagged(verb, "VERB") && !tree.plays(Role::ReportingVerb, verb);
    return isObject && isRelativePronoun(tree, verb - 1) && tree.isNoun(verb - 2) ? verb - 2 : noun;
}

int ownerOf(const MeasuredTree &tree, int noun)
{
    const auto isThing = [&](int word) { return tree.isNoun(word) || tree.plays(Role::Pronoun, word); };

    if (const int modifier = noun - 1; tree.isNoun(modifier) && tree.hasRelation(modifier, {"compound"}) &&
                                       !tree.plays(Role::Plain, modifier) &&
                                       !tree.plays(Role::Record, modifier) &&
                                       (tree.isTagged(modifier, "NOUN") || !tree.plays(Role::Sex, noun)))
        return modifier;
    if (const int possessor = tree.child(noun, {"nmod:poss"}); possessor != None)
        return possessor;
    for (const int modifier : tree.children(noun, {"nmod"})) {
        if (isThing(modifier) && tree.plays(Role::OwningPreposition, tree.child(modifier, {"case"})))
            return modifier;
    }
    return None;
}

void addReferent(const MeasuredTree &tree, int word, Description &description)
{
    ReferentFinder(tree, description).follow(word);
}

void addFacets(const MeasuredTree &tree, int word, Description &description)
{
    std::vector<int> words = tree.children(word, {"amod", "compound"});
    words.push_back(word);
    for (const int each : words) {
        if (const auto sex = tree.valueOf(Role::Sex, each); sex && description.sex == Sex::Unstated)
            description.sex = *sex == "female" ? Sex::Female : Sex::Male;
        if (const auto stage = tree.valueOf(Role::Stage, each); stage && description.stage != Stage::Young)
            description.stage = *stage == "adult" ? Stage::Adult : Stage::Young;
        description.isRecord = description.isRecord || tree.plays(Role::Record, each);
    }
}

} // namespace semascope::quantities
