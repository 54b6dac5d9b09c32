#pragma once

#include <QMap>
#include <QRegularExpression>

namespace semascope {

/// Reads fields out of a title or file name: `{author}_{year}*` finds both in "austen_1813_v2". A star stands
/// for anything, and `{year}` for digits only.
class NamePattern
{
public:
    /// Throws a Failure that says what is wrong with the pattern.
    explicit NamePattern(const QString &pattern);

    const QStringList &fields() const { return m_fields; }

    /// Empty if the text does not fit.
    QMap<QString, QString> match(const QString &text) const;
    /// Matches the file's name, with or without its extension, and as many of its folders as the pattern has
    /// slashes.
    QMap<QString, QString> matchPath(const QString &path) const;

private:
    QStringList m_fields;
    QRegularExpression m_expression;
    int m_slashes;
};

} // namespace semascope
