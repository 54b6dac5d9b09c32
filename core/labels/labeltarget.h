#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

namespace semascope {

/// A stretch of text, named in a way that survives reparsing, and adding its corpus again.
struct TextAnchor
{
    QString documentHash;
    /// In code points from the start of the document; the end is exclusive.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    bool operator==(const TextAnchor &) const = default;
};

/// What a label is about.
struct LabelTarget
{
    /// Such as "measurement", "edge" or "trigger". Empty for something that cannot be labelled.
    QString kind;
    /// Unique within the kind.
    QString item;

    /// \a detail tells apart claims about one stretch of text, such as the nouns that a measurement is paired
    /// with.
    static LabelTarget inText(const QString &kind, const TextAnchor &anchor, const QString &detail = {});
    static LabelTarget ofTerms(const QString &kind, const QStringList &terms);

    bool isValid() const { return !kind.isEmpty(); }
    /// What the two functions above were given.
    std::optional<TextAnchor> anchor() const;
    QString detail() const;
    QStringList terms() const;

    bool operator==(const LabelTarget &) const = default;
};

} // namespace semascope
