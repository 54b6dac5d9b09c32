#pragma once

#include <QUrl>

namespace semascope::manual {

struct Page
{
    QString title;
    QUrl url;
    /// Its Markdown.
    QString text;
};

/// In the order of the README's table.
QList<Page> pages();

/// Of docs/NAME.md.
QUrl urlOfPage(const QString &name);

/// The fragment that links to a heading, as GitHub makes it.
QString anchorOfHeading(const QString &heading);

} // namespace semascope::manual
