#pragma once

#include "sentence.h"

#include <QString>

namespace semascope {

/// What each column of vertical text holds.
class VerticalColumns
{
public:
    using Row = std::vector<std::string_view>;

    /// From names such as "word tag lemma - upos"; a dash passes a column over.
    static VerticalColumns named(const QString &names);
    /// From what the first rows hold. The first column is the word.
    static VerticalColumns detected(const std::vector<Row> &rows);

    std::size_t count() const { return m_roles.size(); }
    Word wordFrom(const Row &row) const;

private:
    enum class Role { Ignored, Form, Lemma, LemmaWithSuffix, Tag, Upos, Features, Head, Relation };

    static Role roleOf(const std::vector<Row> &rows, std::size_t column);

    std::vector<Role> m_roles;
};

} // namespace semascope
