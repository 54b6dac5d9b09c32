#pragma once

#include "labelscheme.h"

#include <QSet>

namespace semascope {

/// The option of a place, and of a command, that holds a filter's text.
constexpr auto LabelFilterOption = "marked";

/// Chooses items by their labels. Its text is `right`, `wrong`, `none` (neither), `noted`, `labelled` (in any
/// way), `SCHEME` (any value), `SCHEME=VALUE`, `SCHEME>=NUMBER` or `SCHEME<=NUMBER`; `not ` in front turns it
/// round. An empty text accepts everything.
class LabelFilter
{
public:
    LabelFilter() = default;
    /// Reads the labels once, of one \a kind of item or of all. Throws a Failure if \a text makes no sense.
    LabelFilter(Workspace &workspace, const QString &text, const QString &kind = {});

    bool isActive() const { return !m_acceptsUnlabelled || !m_exceptions.isEmpty(); }
    bool accepts(const LabelTarget &target) const;

    /// Where there are many items, looking up the few exceptions is quicker than naming every item.
    bool acceptsUnlabelled() const { return m_acceptsUnlabelled; }
    /// The items that are treated otherwise than an unlabelled one.
    QList<LabelTarget> exceptions() const;

    /// Texts and titles to choose from, the empty text first.
    static QList<std::pair<QString, QString>> choices(const QList<LabelScheme> &schemes);

private:
    bool m_acceptsUnlabelled = true;
    QSet<std::pair<QString, QString>> m_exceptions;
};

} // namespace semascope
