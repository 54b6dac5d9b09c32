#include "wikitemplates.h"

#include "markuptag.h"
#include "unicode.h"

#include <QRegularExpression>

#include <map>

namespace semascope {
namespace {

struct TemplateArguments
{
    /// From what follows the template's name and the first bar.
    explicit TemplateArguments(std::string_view text)
    {
        for (const std::string_view part : split(text, '|')) {
            const std::size_t equals = part.find('=');
            const std::string_view key = trimmed(part.substr(0, equals));
            const bool isNamed = equals != std::string_view::npos && key.find('<') == std::string_view::npos;
            const std::string value(trimmed(isNamed ? part.substr(equals + 1) : part));
            if (isNamed && !parseInteger(key))
                named[std::string(key)] = value;
            else
                unnamed.push_back(value);
        }
    }

    std::string at(std::size_t index) const
    {
        return index < unnamed.size() ? unnamed[index] : std::string();
    }
    std::string value(const std::string &key) const
    {
        return named.contains(key) ? named.at(key) : std::string();
    }

    std::string joined(std::string_view separator) const
    {
        std::string text;
        for (const std::string &part : unnamed)
            text.append(text.empty() ? "" : separator).append(part);
        return text;
    }

    std::vector<std::string> unnamed;
    std::map<std::string, std::string> named;
};

/// A unit as it is printed, from the code that {{convert}} has for it.
std::string printedUnit(const std::string &code)
{
    static const std::map<std::string, std::string> printed{{"C", "°C"},
                                                            {"F", "°F"},
                                                            {"C-change", "°C"},
                                                            {"F-change", "°F"},
                                                            {"sqmi", "sq mi"},
                                                            {"sqft", "sq ft"},
                                                            {"sqin", "sq in"},
                                                            {"sqyd", "sq yd"},
                                                            {"sqkm", "km²"},
                                                            {"sqm", "m²"},
                                                            {"cuft", "cu ft"},
                                                            {"cuin", "cu in"},
                                                            {"cuyd", "cu yd"},
                                                            {"cumi", "cu mi"},
                                                            {"acre", "acres"},
                                                            {"nmi", "nautical miles"},
                                                            {"kn", "knots"},
                                                            {"fathom", "fathoms"},
                                                            {"MT", "tonnes"},
                                                            {"LT", "long tons"},
                                                            {"ST", "short tons"},
                                                            {"USgal", "US gallons"},
                                                            {"usgal", "US gallons"},
                                                            {"impgal", "imperial gallons"},
                                                            {"oilbbl", "barrels"},
                                                            {"oilbbl/d", "barrels per day"},
                                                            {"carat", "carats"},
                                                            {"ly", "light-years"},
                                                            {"um", "µm"},
                                                            {"kph", "km/h"},
                                                            {"PD/sqmi", "per sq mi"},
                                                            {"PD/km2", "per km²"},
                                                            {"PD/sqkm", "per km²"}};
    static const QRegularExpression scaled(
        R"(^(?|(e3|e6|e9|e12)(?!e?\d)(.+)|([kMGT])((?:oilbbl|cuft|USgal|impgal).*))$)");
    static const QMap<QString, std::string> scales{{"e3", "thousand"},  {"k", "thousand"}, {"e6", "million"},
                                                   {"M", "million"},    {"e9", "billion"}, {"G", "billion"},
                                                   {"e12", "trillion"}, {"T", "trillion"}};

    if (const auto known = printed.find(code); known != printed.end())
        return known->second;
    if (const QRegularExpressionMatch found = scaled.match(toQString(code)); found.hasMatch())
        return scales[found.captured(1)] + ' ' + printedUnit(found.captured(2).toStdString());
    return toQString(code).replace('2', u'²').replace('3', u'³').toStdString();
}

/// "3|-|8|km|mi" gives "3–8 km", and "6|ft|2|in|m" gives "6 ft 2 in".
std::string renderConvert(const TemplateArguments &arguments)
{
    static const std::map<std::string, std::string> rangeWords{
        {"-", "–"},       {"–", "–"},          {"to", " to "}, {"to(-)", " to "}, {"to about", " to about "},
        {"and", " and "}, {"and(-)", " and "}, {"&", " and "}, {"or", " or "},    {"by", " by "},
        {"x", " × "},     {"×", " × "},        {"+/-", " ± "}, {"±", " ± "},      {",", ", "}};
    const auto isNumber = [](const std::string &text) {
        return text.find_first_of("0123456789") != std::string::npos &&
               text.find_first_not_of("0123456789.,+/") == std::string::npos;
    };
    const auto number = [&arguments](std::size_t index) {
        // "1+1/2" is one and a half.
        std::string text = arguments.at(index);
        if (const std::size_t plus = text.find('+', 1);
            plus != std::string::npos && text.find('/') != std::string::npos)
            text[plus] = ' ';
        return text;
    };

    std::string text = number(0);
    std::size_t next = 1;
    for (; rangeWords.contains(arguments.at(next)); next += 2)
        text += rangeWords.at(arguments.at(next)) + number(next + 1);
    text += ' ' + printedUnit(arguments.at(next));
    // A number with no unit after it is the precision.
    for (++next; isNumber(arguments.at(next)) && isListed(arguments.at(next + 1), " ft in lb oz ch yd ");
         next += 2)
        text += ' ' + number(next) + ' ' + arguments.at(next + 1);
    return text;
}

std::string renderValue(const TemplateArguments &arguments)
{
    std::string text = arguments.at(0);
    if (!arguments.value("e").empty())
        text += "×10" + raised(arguments.value("e"));
    if (const std::string unit = arguments.value("u") + arguments.value("ul"); !unit.empty())
        text += ' ' + printedUnit(unit);
    if (const std::string per = arguments.value("up") + arguments.value("upl"); !per.empty())
        text += '/' + printedUnit(per);
    return text;
}

std::string renderFraction(const TemplateArguments &arguments)
{
    switch (arguments.unnamed.size()) {
    case 1:
        return "1/" + arguments.at(0);
    case 2:
        return arguments.joined("/");
    default:
        return arguments.at(0) + ' ' + arguments.at(1) + '/' + arguments.at(2);
    }
}

std::string renderDate(const TemplateArguments &arguments)
{
    const qint64 month = parseInteger(arguments.at(1)).value_or(0);
    const std::string name =
        month >= 1 && month <= 12 ? QLocale::c().monthName(int(month)).toStdString() : arguments.at(1);
    return std::string(trimmed(arguments.at(2) + ' ' + name + ' ' + arguments.at(0)));
}

} // namespace

std::string renderWikiTemplate(std::string_view call)
{
    static const std::map<std::string, std::string> constants{
        {"nbsp", "\u00A0"}, {"spaces", " "},         {"ndash", "–"}, {"mdash", "—"},
        {"snd", " – "},     {"spaced ndash", " – "}, {"'", "’"},     {"'s", "’s"},
        {"·", " · "},       {"=", "&#61;"},          {"eqm", "⇌"}};
    const std::size_t nameEnd = std::min(call.find_first_of("|:"), call.size());
    const std::string name = toLower(trimmed(call.substr(0, nameEnd)));
    const auto arguments = [&] { return TemplateArguments(call.substr(std::min(nameEnd + 1, call.size()))); };

    if (name == "convert" || name == "cvt")
        return renderConvert(arguments());
    if (isListed(
            name,
            " formatnum nts nowrap nobr small smaller big sc smallcaps em strong abbr vanchor nihongo ill flag flagcountry ipa math mvar var keypress ") ||
        name.starts_with("lang-"))
        return arguments().at(0);
    if (isListed(name, " lang transl transliteration script "))
        return arguments().unnamed.empty() ? std::string() : arguments().unnamed.back();
    if (isListed(name, " quote blockquote cquote quotation bquote "))
        return "\n\n" + arguments().at(0) + arguments().value("text") + arguments().value("quote") + "\n\n";
    if (name == "val")
        return renderValue(arguments());
    if (name == "frac" || name == "sfrac")
        return renderFraction(arguments());
    if (name == "as of")
        return (arguments().value("lc").empty() ? "As of " : "as of ") + renderDate(arguments());
    if (name == "dts" || name.starts_with("birth date") || name.starts_with("death date") ||
        name == "start date")
        return renderDate(arguments());
    if (name == "chem")
        return arguments().joined("");
    if (name == "circa" || name == "c.")
        return "c. " + arguments().at(0);
    if (name == "us$" || name == "usd")
        return "US$" + arguments().at(0);
    if (name == "e")
        return "×10" + raised(arguments().at(0));
    if (name == "sup")
        return raised(arguments().at(0));
    if (name == "angbr" || name == "vr")
        return "⟨" + arguments().at(0) + "⟩";
    return constants.contains(name) ? constants.at(name) : std::string();
}

} // namespace semascope
