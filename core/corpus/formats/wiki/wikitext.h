#pragma once

#include <QStringList>

#include <string>
#include <string_view>

namespace semascope {

/// The running text of a page of MediaWiki markup, without tables, pictures, footnotes and the closing lists
/// of links. Links into \a namespaces, which are in lower case, show nothing. Throws if it is nested too
/// deep.
std::string renderWikiText(std::string_view source, const QStringList &namespaces);

/// Without HTML tags and comments, and without the content of footnotes, formulas and galleries.
std::string withoutWikiTags(std::string_view source);

} // namespace semascope
