#include "labeltarget.h"

namespace semascope {
namespace {

/// The unit separator, which no term holds.
constexpr QChar ItemSeparator = u'\x1F';

} // namespace

LabelTarget LabelTarget::inText(const QString &kind, const TextAnchor &anchor, const QString &detail)
{
    return ofTerms(kind,
                   {anchor.documentHash, QString::number(anchor.begin), QString::number(anchor.end), detail});
}

LabelTarget LabelTarget::ofTerms(const QString &kind, const QStringList &terms)
{
    return {kind, terms.join(ItemSeparator)};
}

std::optional<TextAnchor> LabelTarget::anchor() const
{
    const QStringList parts = terms();
    if (parts.size() < 4)
        return std::nullopt;
    return TextAnchor{parts[0], parts[1].toUInt(), parts[2].toUInt()};
}

QString LabelTarget::detail() const
{
    return item.section(ItemSeparator, 3);
}

QStringList LabelTarget::terms() const
{
    return item.split(ItemSeparator);
}

} // namespace semascope
