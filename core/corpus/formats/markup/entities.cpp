#include "entities.h"

#include "unicode.h"

#include <QHash>

namespace semascope {
namespace {

QHash<QString, QChar> entityTable()
{
    QHash<QString, QChar> table;
    const auto add = [&table](const QString &names, const auto &characterAt) {
        int index = 0;
        for (const QString &name : names.split(' '))
            table.insert(name, characterAt(index++));
    };
    add("nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 "
        "sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc "
        "Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve "
        "Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute "
        "acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde "
        "ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml",
        [](int index) { return QChar(u'\u00A0' + index); });
    add("amp lt gt quot apos OElig oelig Scaron scaron Yuml ndash mdash lsquo rsquo sbquo ldquo rdquo bdquo "
        "dagger Dagger bull hellip permil prime Prime lsaquo rsaquo frasl euro trade larr uarr rarr darr "
        "harr rArr hArr minus radic infin asymp ne equiv le ge sdot sum sim lang rang",
        [](int index) { return QStringView(u"&<>\"'ŒœŠšŸ–—‘’‚“”„†‡•…‰′″‹›⁄€™←↑→↓↔⇒⇔−√∞≈≠≡≤≥⋅∑∼⟨⟩")[index]; });
    add("ensp emsp thinsp hairsp zwnj zwj lrm rlm",
        [](int index) { return QStringView(u"\u2002\u2003\u2009\u200A\u200C\u200D\u200E\u200F")[index]; });
    return table;
}

QString numberedCharacter(QStringView digits)
{
    const bool isHexadecimal = digits.startsWith('x', Qt::CaseInsensitive);
    const char32_t code = isHexadecimal ? digits.mid(1).toUInt(nullptr, 16) : digits.toUInt();
    // HTML reads these numbers as Windows-1252.
    if (code >= 0x80 && code < 0xA0)
        return QStringView(u"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ")[code - 0x80];
    return code == 0 || code > QChar::LastValidCodePoint || QChar::isSurrogate(code)
               ? QString()
               : QString::fromUcs4(&code, 1);
}

} // namespace

QString greekLetter(const QString &name)
{
    static const QStringList names =
        QString("alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
                "sigmaf sigma tau upsilon phi chi psi omega")
            .split(' ');
    const qsizetype index = names.indexOf(name.toLower());
    if (index < 0)
        return {};
    const QChar letter(u'α' + int(index));
    return name.front().isUpper() ? letter.toUpper() : letter;
}

QString entityCharacter(const QString &name)
{
    static const QHash<QString, QChar> table = entityTable();
    if (name.startsWith('#'))
        return numberedCharacter(QStringView(name).mid(1));
    return table.contains(name) ? QString(table[name]) : greekLetter(name);
}

std::string decodeEntities(std::string_view text)
{
    constexpr std::size_t LongestEntity = 12;
    std::string decoded;
    for (std::size_t at = text.find('&'); at != std::string_view::npos; at = text.find('&')) {
        const std::size_t length = text.substr(at + 1, LongestEntity).find(';');
        const QString character = length == std::string_view::npos
                                      ? QString()
                                      : entityCharacter(toQString(text.substr(at + 1, length)));
        decoded += text.substr(0, at);
        decoded += character.isEmpty() ? "&" : character.toStdString();
        text.remove_prefix(at + (character.isEmpty() ? 1 : length + 2));
    }
    return decoded += text;
}

} // namespace semascope
