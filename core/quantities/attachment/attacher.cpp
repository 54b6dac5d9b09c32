#include "attacher.h"

#include "referents.h"

namespace semascope::quantities {
namespace {

class Attacher
{
public:
    Attacher(const MeasuredTree &tree, const Measurement &measurement)
        : m_tree(tree), m_measurement(measurement), m_dimension(measurement.unit.dimension)
    {
    }

    Description run()
    {
        const int next = attach();
        addCircumstances(next);
        // "It took an hour" and "it was noon" have no "it" behind them.
        if (m_dimension == Dimension::Time ||
            (m_dimension == Dimension::Duration && m_description.attribute.empty()))
            m_description.meansDocumentSubject = false;
        return std::move(m_description);
    }

private:
    static constexpr int None = MeasuredTree::None;

    /// Gives the word after the measurement and its attribute.
    int attach()
    {
        const int next = readAttributeAfter();
        if (!attachToPortion(next) && !isDistance(next) && !attachToMeasuredSubject() &&
            !attachToModified(next) && !continuePrevious()) {
            climb(topWord());
            if (const int verb = m_tree.measuringVerbOf(m_measurement); !isAttached() && verb != None)
                attachTo(subjectBefore(m_tree, verb));
        }
        return next;
    }

    /// Of the measurement, the word that links it to the rest of the sentence.
    int topWord() const
    {
        int top = m_measurement.last - 1;
        for (int word = m_measurement.first; word < m_measurement.last; ++word) {
            const int head = m_tree.head(word);
            if ((head < m_measurement.first || head >= m_measurement.reach) &&
                !m_tree.hasRelation(word, {"punct", "case"}))
                top = word;
        }
        return top;
    }

    void setAttribute(std::optional<std::string_view> attribute)
    {
        if (attribute && m_description.attribute.empty())
            m_description.attribute = *attribute;
    }

    /// Takes "long" or "in body length", and gives the word after.
    int readAttributeAfter()
    {
        int next = m_measurement.reach;
        next += m_tree[next].form == "-" ? 1 : 0;
        if (const auto attribute = m_tree.valueOf(Role::AttributeAdjective, next)) {
            setAttribute(attribute);
            return next + 1;
        }
        constexpr int LongestPhrase = 3;
        for (int word = next + 1; m_tree[next].upos == "ADP" && word <= next + LongestPhrase; ++word) {
            if (const auto attribute = m_tree.valueOf(Role::AttributeNoun, word)) {
                setAttribute(attribute);
                return word + 1;
            }
            if (!m_tree.plays(Role::Plain, word))
                break;
        }
        return next;
    }

    /// The head of the noun phrase that starts at \a word.
    int nounFrom(int word) const
    {
        while (m_tree.isTagged(word, "ADJ") || m_tree.isMeasure(word) || m_tree.hasRelation(word, {"amod"}) ||
               (m_tree.isNoun(word) && m_tree.isNoun(word + 1) && m_tree.head(word) > word) ||
               (m_tree[word].form == "-" || m_tree[word + 1].form == "-"))
            ++word;
        return m_tree.isNoun(word) ? word : None;
    }

    /// "30 kg of meat"
    bool attachToPortion(int next)
    {
        if (m_tree.valueOf(Role::OwningPreposition, next) != "portion" || !m_description.attribute.empty() ||
            m_dimension == Dimension::Time)
            return false;
        const bool isDefinite = m_tree[next + 1].upos == "DET" || m_tree[next + 1].upos == "PRON";
        const int noun = nounFrom(next + (isDefinite ? 2 : 1));
        if (m_tree.plays(Role::AttributeNoun, noun))
            return false;
        m_description.attribute = AmountAttribute;
        addReferent(m_tree, noun, m_description);
        m_description.meansDocumentSubject = false;
        addVerb(m_tree.head(topWord()));
        return true;
    }

    bool isAttached() const { return !m_description.object.empty() || m_description.meansDocumentSubject; }

    /// "Males weigh about 190 kg", "prey weighing 50 kg"
    bool attachToMeasuredSubject()
    {
        const int verb = m_tree.measuringVerbOf(m_measurement);
        if (!m_tree.isTagged(verb, "VERB"))
            return false;
        addVerb(verb);
        setAttribute(m_tree.valueOf(Role::AttributeVerb, verb));
        const bool isTrusted = m_tree[verb].upos == "VERB";
        const bool isParticiple = m_tree[verb].xpos == "VBG" || m_tree[verb].form.ends_with("ing");
        int subject = isTrusted ? subjectOf(m_tree, verb) : None;
        if (isParticiple && m_tree.isNoun(verb - 1) && m_tree.child(verb, {"nsubj"}) == None)
            subject = verb - 1;
        else if (const int before = subjectBefore(m_tree, verb);
                 before != None && (!isTrusted || m_tree.child(verb, {"nsubj"}) == None))
            subject = before;
        subject = subject == None ? subjectOf(m_tree, verb) : subject;
        attachTo(subject == verb - 1 && !isParticiple ? outOfRelativeClause(m_tree, subject) : subject);
        return true;
    }

    /// "weigh 90 kg in males and 60 kg in females, with a range of 40-120 kg" is all about one thing.
    bool continuePrevious()
    {
        constexpr int LongestGap = 7;
        const Measurement *previous = m_tree.measurementBefore(m_measurement.first);
        if (!previous || previous->unit.dimension != m_dimension ||
            m_measurement.first - previous->reach > LongestGap)
            return false;
        // "Camels weigh 600 kg and llamas 150 kg"
        if (const int subject = subjectBefore(m_tree, m_measurement.first);
            subject == m_measurement.first - 1 && m_tree.isTagged(subject - 1, "CCONJ")) {
            setAttribute(m_tree.valueOf(Role::AttributeVerb, m_tree.measuringVerbOf(*previous)));
            if (!m_tree.plays(Role::Sex, subject) && !m_tree.plays(Role::Stage, subject))
                return attachTo(subject) == None;
        }
        Description own;
        for (int word = previous->reach; word < m_measurement.first; ++word) {
            const bool isFacet = m_tree.plays(Role::Sex, word) || m_tree.plays(Role::Stage, word) ||
                                 m_tree.plays(Role::Season, word);
            if (m_tree.isTagged(word, "VERB") || m_tree.isTagged(word, "AUX") ||
                m_tree.isTagged(word, "PROPN") ||
                (m_tree.isNoun(word) && !isFacet && !m_tree.plays(Role::LinkingNoun, word)))
                return false;
            // Those before "and" belong to the previous measurement.
            if (m_tree.isTagged(word, "CCONJ"))
                own = {};
            addFacets(m_tree, word, own);
        }
        const std::string attribute = m_description.attribute;
        Attacher earlier(m_tree, *previous);
        earlier.attach();
        m_description = std::move(earlier.m_description);
        if (!attribute.empty())
            m_description.attribute = attribute;
        if (own.sex != Sex::Unstated)
            m_description.sex = own.sex;
        if (own.stage != Stage::Unstated)
            m_description.stage = own.stage;
        return true;
    }

    /// "a 40-acre farm", and in a recipe "2 cups flour"
    bool attachToModified(int next)
    {
        if (m_tree.plays(Role::Direction, next) || m_tree.isMeasure(next) || m_tree[next].form == "-")
            return false;
        // "the 3 m and 135 kg whale"
        const bool isFirstOfTwo = m_tree.isTagged(next, "CCONJ") && m_tree.isMeasure(next + 1) &&
                                  m_tree.isTagged(m_measurement.first - 1, "DET");
        const int noun = nounFrom(isFirstOfTwo ? next + 1 : next);
        const int before = m_measurement.first - 1;
        const int head = m_tree.head(topWord());
        const bool isIntroduced =
            m_tree[before].upos == "DET" || m_tree.hasRelation(before, {"nmod:poss", "amod"});
        const bool modifies =
            isIntroduced || (head >= next && head <= noun) || before < 0 || m_dimension == Dimension::Mass;
        if (noun == None || !modifies)
            return false;
        if (m_tree.plays(Role::AttributeNoun, noun) || m_tree.plays(Role::LinkingNoun, noun)) {
            if (!passThrough(noun))
                climb(noun);
        } else {
            addReferent(m_tree, noun, m_description);
        }
        return true;
    }

    /// "5 km north of the town" says where something is.
    bool isDistance(int next)
    {
        if (m_dimension != Dimension::Length || !m_tree.plays(Role::Direction, next) ||
            !m_description.attribute.empty())
            return false;
        const auto attribute = m_tree.valueOf(Role::Direction, next);
        const int governor = m_tree.head(topWord());
        if (attribute == "elevation" || m_tree.plays(Role::AttributeVerb, governor)) {
            if (attribute == "elevation")
                setAttribute(attribute);
            return false;
        }
        setAttribute("distance");
        addVerb(governor);
        return true;
    }

    /// Takes "weight" or "average" on the way up. Says whether the noun names its own owner.
    bool passThrough(int noun)
    {
        setAttribute(m_tree.valueOf(Role::AttributeNoun, noun));
        addFacets(m_tree, noun, m_description);
        const int owner = ownerOf(m_tree, noun);
        const bool isOnlyFacet =
            owner == noun - 1 && (m_tree.plays(Role::Stage, owner) || m_tree.plays(Role::Sex, owner) ||
                                  m_tree.plays(Role::AttributeNoun, owner));
        if (isOnlyFacet)
            setAttribute(m_tree.valueOf(Role::AttributeNoun, owner));
        if (owner == None || isOnlyFacet)
            return false;
        addReferent(m_tree, owner, m_description);
        return true;
    }

    void climb(int word)
    {
        // A user's own trees may hold cycles.
        for (int step = 0; step < m_tree.size() && word != None; ++step)
            word = climbFrom(word);
    }

    /// Attaches the measurement, or gives the word from which to go on.
    int climbFrom(int word)
    {
        if (m_tree.child(word, {"nsubj"}) != None || m_tree.hasRelation(word, {"acl"}))
            return attachTo(subjectOf(m_tree, word));
        const int head = m_tree.head(word);
        // In "a length of 2 m, a tail of 1 m and a weight of 9 kg", the others in the list own nothing.
        if (m_tree.plays(Role::AttributeNoun, word) && m_tree.hasRelation(word, {"conj"}) &&
            m_tree.isNoun(head)) {
            int first = head;
            while (m_tree.hasRelation(first, {"conj"}) && m_tree.head(first) < first &&
                   m_tree.isNoun(m_tree.head(first)))
                first = m_tree.head(first);
            return first;
        }
        // "Males weigh 5 kg, and females 3 kg"
        if (const int before = wordBeforeModifiers(word);
            m_tree.plays(Role::Sex, before) || m_tree.plays(Role::Stage, before))
            return attachTo(before);
        if (head == None) {
            m_description.meansDocumentSubject = !m_description.attribute.empty();
            return None;
        }
        if (m_tree.isMeasure(head))
            return head;
        if (m_tree.plays(Role::AttributeAdjective, head)) {
            setAttribute(m_tree.valueOf(Role::AttributeAdjective, head));
            return head;
        }
        if (m_tree.isTagged(head, "VERB") || m_tree.isTagged(head, "AUX"))
            return attachThroughVerb(word, head);
        if (m_tree.plays(Role::AttributeNoun, head) || m_tree.plays(Role::LinkingNoun, head))
            return passThrough(head) ? None : head;
        if (!m_tree.isNoun(head) && !m_tree.plays(Role::Member, head))
            return m_tree.isTagged(head, "PRON") ? None : head;
        // "a mountain with a height of 900 m" is the mountain's, "a mountain within 900 m" is not.
        const int preposition = m_tree.child(word, {"case"});
        return m_tree.plays(Role::Direction, preposition) && !m_tree.isMeasure(word + 1) &&
                       m_description.attribute.empty()
                   ? None
                   : attachTo(head);
    }

    int wordBeforeModifiers(int word) const
    {
        if (word < m_measurement.first || word >= m_measurement.reach)
            return None;
        int before = m_measurement.first - 1;
        while (m_tree[before].upos == "ADV" || m_tree[before].upos == "ADP")
            --before;
        return before;
    }

    int attachThroughVerb(int word, int verb)
    {
        addVerb(verb);
        const auto attribute = m_tree.valueOf(Role::AttributeVerb, verb);
        const int object = m_tree.child(verb, {"obj"});
        const bool isSize = m_dimension <= Dimension::Mass;
        if (attribute || m_tree.plays(Role::LinkingVerb, verb)) {
            setAttribute(attribute);
            // "reach a weight of", "reach the summit at"
            if (m_tree.plays(Role::AttributeNoun, object) && passThrough(object))
                return None;
            return attachTo(subjectOf(m_tree, verb));
        }
        if (m_tree.plays(Role::ReportingVerb, verb)) {
            const bool isAbout = m_tree.isNoun(object) && object != word;
            const bool isPassive =
                m_tree.child(verb, {"nsubj:pass"}) != None || m_tree.hasRelation(verb, {"acl"});
            if (isAbout || isPassive)
                return attachTo(isAbout ? object : subjectOf(m_tree, verb));
        }
        // What a lion eats is not what it weighs; but "born with a weight of" is.
        if (isSize) {
            const bool isOwn = !m_description.attribute.empty() && m_description.attribute != "distance" &&
                               !m_tree.hasRelation(word, {"obj"}) && object == None;
            return isOwn || m_tree.plays(Role::OwningVerb, verb) ? attachTo(subjectOf(m_tree, verb)) : None;
        }
        const bool affectsObject = m_dimension == Dimension::Currency ||
                                   m_dimension == Dimension::Temperature || m_dimension == Dimension::Time;
        if (affectsObject && m_tree.isNoun(object) && object != word)
            return attachTo(object);
        // Whoever pays five pounds is not worth them.
        if (m_dimension == Dimension::Currency && m_tree.hasRelation(word, {"obj"}))
            return None;
        if (m_dimension == Dimension::Duration)
            setAttribute(m_tree.lemma(verb));
        return attachTo(subjectOf(m_tree, verb));
    }

    int attachTo(int word)
    {
        addReferent(m_tree, word, m_description);
        return None;
    }

    void addVerb(int word)
    {
        if (m_tree.isTagged(word, "VERB"))
            m_description.terms.push_back(m_tree.termOfWord(word, WordClass::Verb));
    }

    /// "1,500 kg for bulls", "at birth", and the season of "30 °C in summer"
    void addCircumstances(int next)
    {
        if (const int noun = m_tree[next].upos == "ADP" ? nounFrom(next + 1) : None; noun != None) {
            Description after;
            addFacets(m_tree, noun, after);
            const bool isBoth = m_tree.plays(Role::Sex, noun + 2);
            if (after.sex != Sex::Unstated && !isBoth)
                m_description.sex = after.sex;
            if (after.stage != Stage::Unstated)
                m_description.stage = after.stage;
            // A place has no males: "those in the Kalahari average 190 kg in males".
            const auto isCommonNoun = [this](const Term &term) { return m_tree.isTagged(term.word, "NOUN"); };
            if (after.sex != Sex::Unstated && m_dimension <= Dimension::Mass &&
                !m_description.meansDocumentSubject && m_description.attribute != AmountAttribute &&
                !m_description.object.empty() && std::ranges::none_of(m_description.terms, isCommonNoun))
                m_description.meansDocumentSubject = true;
            const bool isOpen = m_description.object.empty() && m_tree.plays(Role::OwningPreposition, next) &&
                                !m_description.attribute.empty() &&
                                m_description.attribute != AmountAttribute;
            if (m_tree.plays(Role::Season, noun) && m_dimension == Dimension::Temperature) {
                m_description.terms.push_back(m_tree.termOfWord(noun, WordClass::Noun));
            } else if (isOpen) {
                m_description.meansDocumentSubject = false;
                addReferent(m_tree, noun, m_description);
            }
        }
        for (int word = 0; word < m_tree.size() && m_dimension <= Dimension::Mass; ++word) {
            if (m_tree.plays(Role::Circumstance, word) && m_description.stage == Stage::Unstated)
                m_description.stage = Stage::Young;
        }
    }

    const MeasuredTree &m_tree;
    const Measurement &m_measurement;
    Dimension m_dimension;
    Description m_description;
};

} // namespace

Description describe(const MeasuredTree &tree, const Measurement &measurement)
{
    return Attacher(tree, measurement).run();
}

std::vector<Term> allTerms(const MeasuredTree &tree)
{
    std::vector<Term> terms;
    for (int word = 0; word < tree.size(); ++word) {
        if (tree.isNoun(word))
            std::ranges::move(tree.termsOfNoun(word), std::back_inserter(terms));
        else if (tree.isTagged(word, "ADJ"))
            terms.push_back(tree.termOfWord(word, WordClass::Adjective));
        else if (tree.isTagged(word, "VERB"))
            terms.push_back(tree.termOfWord(word, WordClass::Verb));
    }
    return terms;
}

} // namespace semascope::quantities
