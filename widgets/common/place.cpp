#include "place.h"

#include "placetext.h"

namespace semascope {
namespace {

QString unescapedPart(QString part)
{
    return part.replace("%26", "&")
        .replace("%3F", "?", Qt::CaseInsensitive)
        .replace("%2F", "/", Qt::CaseInsensitive)
        .replace("%20", " ")
        .replace("%25", "%");
}

} // namespace

Place Place::parse(const QString &text)
{
    Place place;
    for (const QString &part : text.section('?', 0, 0).split('/'))
        place.path << unescapedPart(part);
    place.view = place.path.takeFirst().trimmed().toLower();
    for (const QString &option : text.section('?', 1).split('&', Qt::SkipEmptyParts))
        place =
            place.withOption(unescapedPart(option.section('=', 0, 0)), unescapedPart(option.section('=', 1)));
    // Bookmarks may have it under this name.
    if (place.options.contains("page"))
        place.options[TabOption] = place.options.take("page");
    return place.withPath(place.path);
}

QString Place::toString() const
{
    QString text = view;
    for (const QString &part : path)
        text += '/' + escapedForPlace(part);
    QChar separator = '?';
    for (const auto &[key, value] : options.asKeyValueRange())
        text += std::exchange(separator, '&') + escapedForPlace(key) + '=' + escapedForPlace(value);
    return text;
}

Place Place::withPath(const QStringList &newPath) const
{
    Place place{view, newPath, options};
    while (!place.path.isEmpty() && place.path.last().isEmpty())
        place.path.removeLast();
    return place;
}

Place Place::withOption(const QString &key, const QString &value) const
{
    Place place = *this;
    if (value.isEmpty())
        place.options.remove(key);
    else
        place.options.insert(key, value);
    return place;
}

} // namespace semascope
