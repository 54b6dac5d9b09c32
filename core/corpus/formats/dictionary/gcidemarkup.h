#pragma once

#include <QString>

#include <optional>

/// The conventions of the GNU Collaborative International Dictionary of English, as dictd lays it out.
namespace semascope::gcide {

/// Turns codes such as [ae], ['e] and [deg] into their characters.
QString withCharacters(const QString &text);

/// A paragraph on one line, without sense numbers, labels, braces, pronunciations and authors of quotations.
/// Empty for a bare list of synonyms.
QString toProse(QString paragraph);

enum class Source { Webster1913, Later };

struct SourceTag
{
    qsizetype begin = 0;
    qsizetype end = 0;
    Source source = Source::Later;
};

/// The tag, such as [1913 Webster], that credits the paragraphs since the one before.
std::optional<SourceTag> findSourceTag(const QString &line);

} // namespace semascope::gcide
