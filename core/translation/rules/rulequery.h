#pragma once

#include "rulenotation.h"

#include <QStringList>

#include <optional>

namespace semascope::translation {

/// A question to the rules, such as `adjective + noun`: what stands side by side on their source side. A term
/// is a word class or function by its English name, a label or relation as the rules write it, or a word, in
/// quotation marks if it is also one of the others. A word by itself is sought on the target side too.
class RuleQuery
{
public:
    /// The key of the order of a rule that gives one of the terms no place of its own.
    static constexpr auto OtherOrder = "other";

    explicit RuleQuery(const QString &text);

    /// Questions worth asking of any language.
    static QStringList examples();
    /// The English names of word classes and functions.
    static QStringList names();

    /// Whether it has two or three terms, none of them a word.
    bool asksForOrder() const;

    /// None if the rule does not match. Otherwise, with asksForOrder(), the key of the order in which the
    /// target side has the terms: "21" if the two are turned round, and "2-1" if other words also come
    /// between them.
    std::optional<std::string> match(std::string_view rule);
    /// Whether the rule that last matched has more on its source side than several terms ask for.
    bool hasContext() const { return m_terms.size() > 1 && m_leaves.size() > m_terms.size(); }
    /// As in "noun + adjective".
    QString describeOrder(const QString &key) const;

private:
    struct Term
    {
        QString name;
        /// A leaf must have one of the labels and one of the relations, if any are listed, or else be the
        /// word.
        std::vector<std::string> labels;
        std::vector<std::string> relations;
        std::string word;

        explicit Term(const QString &text);
        bool mayOccurIn(std::string_view source) const;
        bool accepts(const RuleLeaf &leaf) const;
    };

    bool hasTargetWord(std::string_view target) const;
    std::string orderOf(std::size_t firstLeaf, std::string_view target) const;

    std::vector<Term> m_terms;
    std::vector<RuleLeaf> m_leaves;
};

} // namespace semascope::translation
