#include "treefeatures.h"

#include "clauses.h"
#include "neuralkernels.h"
#include "oneof.h"
#include "tokenshape.h"

#include <bit>

namespace semascope::presupposition {
namespace {

/// So many of the commonest words get a learnt vector beside their fixed one.
constexpr std::uint32_t WordsWithOwnFeature = 4000;
/// Without tags, these commonest words count as function words.
constexpr std::uint32_t FunctionWords = 100;
constexpr int LongestClimb = 4;
constexpr std::size_t NoToken = ~std::size_t(0);

/// 0, 1, 2, 3, and then ever wider classes.
FeatureHash distanceClass(std::size_t distance)
{
    return distance < 4 ? distance
                        : 2 * std::bit_width(distance) - 2 + (distance >> (std::bit_width(distance) - 2) & 1);
}

class TreeReading
{
public:
    TreeReading(const Example &example, const WordTable &table, bool usesTags)
        : m_example(example), m_table(table), m_governor(example.governor), m_start(example.sentenceStart()),
          m_nodes(example.tokens.size())
    {
        for (std::size_t i = 0; i < m_nodes.size(); ++i)
            readToken(i, usesTags);
        for (std::size_t i = m_governor, back = 0; i-- > 0;) {
            back += example.tokens[i + 1].startsSentence ? 1 : 0;
            m_nodes[i].sentencesBack = std::min<std::size_t>(back, 3);
        }
        for (std::size_t at = m_governor, up = 0; at != NoToken && up < LongestClimb; at = m_nodes[at].head)
            m_nodes[at].aboveGovernor = std::min(m_nodes[at].aboveGovernor, up++);
        findEchoes();
    }

    TreeFeatures features()
    {
        for (std::size_t i = 0; i < m_nodes.size(); ++i) {
            m_features.words.push_back(m_nodes[i].word);
            m_features.ofTokens.push_back(tokenFeatures(i));
        }
        describeNeighbours();
        describeClause();
        describeEarlierMention();
        compareWithEarlierClause();
        return std::move(m_features);
    }

private:
    struct Node
    {
        std::uint32_t word = 0;
        FeatureHash form = 0;
        FeatureHash lemma = 0;
        FeatureHash wordClass = 0;
        FeatureHash tag = 0;
        FeatureHash relation = 0;
        std::size_t head = NoToken;
        bool isContent = false;
        bool isSubject = false;
        bool isRoot = false;
        std::size_t sentencesBack = 0;
        /// How many arcs it is above the governor.
        std::size_t aboveGovernor = NoToken;
        /// The nearest earlier token with its lemma, and whether the governor's sentence has a later one.
        std::size_t earlier = NoToken;
        bool isEchoed = false;
    };

    void readToken(std::size_t i, bool usesTags)
    {
        const ExampleToken &token = m_example.tokens[i];
        Node &node = m_nodes[i];
        node.word = m_table.wordOf(token);
        node.form = featureHash(token.form);
        node.lemma = node.form;
        node.isContent = node.word > FunctionWords || node.word == WordTable::Unknown;
        if (!usesTags)
            return;
        node.lemma = featureHash(token.lemma);
        node.wordClass = featureHash(token.upos);
        node.tag = featureHash(finestTag(token));
        node.relation = featureHash(token.relation);
        node.head = token.head >= 0 ? std::size_t(token.head) : NoToken;
        node.isContent = isOneOf(token.upos, {"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"});
        node.isSubject = token.relation.starts_with("nsubj");
        node.isRoot = token.head == Word::Root;
    }

    void findEchoes()
    {
        for (std::size_t i = m_start; i < std::min(m_nodes.size(), m_governor + ContextTokens); ++i) {
            for (std::size_t before = 0; before < i; ++before) {
                if (m_nodes[before].lemma == m_nodes[i].lemma) {
                    m_nodes[before].isEchoed = true;
                    m_nodes[i].earlier = before;
                }
            }
        }
    }

    FeatureHash headLemma(std::size_t i) const
    {
        return m_nodes[i].head == NoToken ? 0 : m_nodes[m_nodes[i].head].lemma;
    }

    /// Of the two words' vectors, which all have one length; in tenths.
    FeatureHash similarity(std::size_t first, std::size_t second) const
    {
        if (m_nodes[first].word == WordTable::Unknown || m_nodes[second].word == WordTable::Unknown)
            return 11;
        const auto one = m_table.vectors.table.value.row(m_nodes[first].word);
        const auto other = m_table.vectors.table.value.row(m_nodes[second].word);
        return FeatureHash(
            std::clamp(10 * neural::dot(one, other) / (neural::dot(one, one) + 1e-6F) + 0.5F, 0.0F, 10.0F));
    }

    /// How the token is reached from the governor, or in another sentence from the root.
    FeatureHash pathTo(std::size_t i) const
    {
        std::size_t down = 0;
        std::size_t branch = i;
        std::size_t at = i;
        for (; m_nodes[at].aboveGovernor == NoToken && m_nodes[at].head != NoToken && down < LongestClimb;
             ++down)
            at = m_nodes[branch = at].head;
        return featureHash("path", m_nodes[at].aboveGovernor, std::min<std::size_t>(down, 2),
                           m_nodes[branch].relation, i < m_governor);
    }

    /// Whether the token repeats an earlier one, and in the same role.
    FeatureHash echoOf(std::size_t i) const
    {
        const Node &node = m_nodes[i];
        if (node.earlier == NoToken)
            return featureHash(node.isEchoed);
        const Node &earlier = m_nodes[node.earlier];
        return featureHash(std::min<std::size_t>(earlier.sentencesBack, 2), earlier.relation == node.relation,
                           headLemma(node.earlier) == headLemma(i));
    }

    std::array<FeatureHash, TreeFeatures::PerToken> tokenFeatures(std::size_t i) const
    {
        const Node &node = m_nodes[i];
        const ExampleToken &token = m_example.tokens[i];
        const std::size_t distance = std::max(i, m_governor) - std::min(i, m_governor);
        const bool isLikeGovernor = node.lemma == m_nodes[m_governor].lemma;
        return {featureHash("word", node.word < WordsWithOwnFeature ? node.word : 0),
                featureHash("tag", node.tag, tokenShape(token.form) == 'A' && !token.startsSentence,
                            node.relation),
                featureHash("place", node.sentencesBack, token.startsSentence, i < m_governor,
                            node.sentencesBack == 0 ? distanceClass(std::min<std::size_t>(distance, 16)) : 0),
                pathTo(i),
                featureHash("echo", node.isContent, node.isContent ? 0 : node.wordClass, echoOf(i)),
                featureHash("like", i == m_governor, isLikeGovernor, node.tag == m_nodes[m_governor].tag,
                            node.isContent ? similarity(i, m_governor) + 1 : 0)};
    }

    template <typename... Parts>
    void add(const Parts &...parts)
    {
        m_features.ofExample.push_back(featureHash(parts...));
    }

    /// The commonest words as themselves, and the rest as their tags, since rare pairs would only be learnt
    /// by heart.
    FeatureHash commonForm(std::size_t i) const
    {
        if (i >= m_nodes.size())
            return 0;
        const Node &node = m_nodes[i];
        return node.word != WordTable::Unknown && node.word < WordsWithOwnFeature / 4 ? node.form : node.tag;
    }

    void describeNeighbours()
    {
        const Node &governor = m_nodes[m_governor];
        const FeatureHash self = commonForm(m_governor);
        add("self", self, governor.relation);
        add("left", self, commonForm(m_governor - 1));
        add("right", self, commonForm(m_governor + 1));
        add("two left", governor.tag, commonForm(m_governor - 1), commonForm(m_governor - 2));
        add("opening", commonForm(m_start), commonForm(m_start + 1));
        add("place", distanceClass(m_governor - m_start), distanceClass(m_nodes.size() - m_governor),
            governor.isRoot);
        add("context", distanceClass(m_governor));
    }

    /// The auxiliaries, negation and conjunctions of a predicate: its aspect and polarity.
    FeatureHash aspectOf(std::size_t predicate) const
    {
        FeatureHash aspect = m_nodes[predicate].tag;
        for (std::size_t i = 0; i < m_nodes.size(); ++i) {
            const ExampleToken &token = m_example.tokens[i];
            if (m_nodes[i].head == predicate &&
                (isOneOf(token.upos, {"AUX", "PART"}) || isOneOf(token.lemma, {"never", "no"})))
                aspect = featureHash(aspect, m_nodes[i].lemma, m_nodes[i].tag);
        }
        return aspect;
    }

    void describeClause()
    {
        const Node &governor = m_nodes[m_governor];
        const FeatureHash self = commonForm(m_governor);
        add("aspect", aspectOf(m_governor), governor.relation);
        FeatureHash frame = governor.wordClass;
        for (std::size_t i = m_start; i < m_nodes.size(); ++i) {
            const Node &node = m_nodes[i];
            if (node.head != m_governor)
                continue;
            add("dependent", node.relation, commonForm(i), i < m_governor);
            add("dependent of", self, node.relation, i < m_governor);
            add("given", node.relation, node.wordClass, echoOf(i));
            frame = i > m_governor ? featureHash(frame, node.relation) : frame;
        }
        add("frame", frame);
        if (governor.head != NoToken) {
            add("head", commonForm(governor.head), governor.relation);
            add("head aspect", aspectOf(governor.head), governor.relation, governor.head < m_governor);
        }
    }

    std::size_t subjectToken(std::size_t predicate) const
    {
        const auto subject = std::ranges::find_if(
            m_nodes, [predicate](const Node &node) { return node.head == predicate && node.isSubject; });
        return subject == m_nodes.end() ? NoToken : std::size_t(subject - m_nodes.begin());
    }

    /// Whether two predicates have the same subject, tense and other dependents.
    void addParallel(std::string_view name, std::size_t other)
    {
        const std::size_t mine = subjectToken(m_governor);
        const std::size_t theirs = subjectToken(other);
        const bool haveSubjects = mine != NoToken && theirs != NoToken;
        const FeatureHash subjects = haveSubjects
                                         ? featureHash(m_nodes[mine].lemma == m_nodes[theirs].lemma,
                                                       m_nodes[mine].wordClass, m_nodes[theirs].wordClass)
                                         : featureHash(mine == NoToken, theirs == NoToken);
        add(name, "subjects", subjects, m_nodes[other].sentencesBack);
        add(name, "aspect", aspectOf(other) == aspectOf(m_governor), m_nodes[other].tag,
            m_nodes[m_governor].tag);
        add(name, "likeness", similarity(other, m_governor), m_nodes[other].sentencesBack);
    }

    void describeEarlierMention()
    {
        const Node &governor = m_nodes[m_governor];
        add("mentioned", governor.earlier != NoToken, commonForm(m_governor));
        if (governor.earlier != NoToken) {
            add("mention", distanceClass(m_governor - governor.earlier), governor.wordClass,
                echoOf(m_governor));
            addParallel("mention", governor.earlier);
        }
        std::size_t content = 0;
        std::size_t repeated = 0;
        for (const Node &node : std::span(m_nodes).subspan(m_start)) {
            content += node.isContent ? 1 : 0;
            repeated += node.isContent && node.earlier < m_start ? 1 : 0;
        }
        add("overlap", distanceClass(content), distanceClass(repeated));
    }

    void compareWithEarlierClause()
    {
        const std::size_t head = m_nodes[m_governor].head;
        if (head < m_governor)
            addParallel("head", head);
        for (std::size_t i = m_start; i-- > 0;) {
            if (m_nodes[i].isRoot) {
                add("before", commonForm(i));
                add("aspect before", aspectOf(i));
                addParallel("before", i);
                return;
            }
        }
    }

    const Example &m_example;
    const WordTable &m_table;
    std::size_t m_governor;
    std::size_t m_start;
    std::vector<Node> m_nodes;
    TreeFeatures m_features;
};

} // namespace

TreeFeatures TreeFeatures::of(const Example &example, const WordTable &table, bool usesTags)
{
    return TreeReading(example, table, usesTags).features();
}

} // namespace semascope::presupposition
