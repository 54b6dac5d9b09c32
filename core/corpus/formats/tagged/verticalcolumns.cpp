#include "verticalcolumns.h"

#include "entities.h"
#include "tokencollector.h"
#include "translate.h"
#include "unicode.h"

#include <QRegularExpression>

namespace semascope {
namespace {

/// Sketch Engine writes a letter for the part of speech after the lemma: "child-n".
bool hasLemmaSuffix(std::string_view cell)
{
    return cell.size() > 2 && cell[cell.size() - 2] == '-';
}

} // namespace

VerticalColumns VerticalColumns::named(const QString &names)
{
    static const QMap<QString, Role> roles{{"-", Role::Ignored},
                                           {"word", Role::Form},
                                           {"form", Role::Form},
                                           {"lemma", Role::Lemma},
                                           {"lempos", Role::LemmaWithSuffix},
                                           {"tag", Role::Tag},
                                           {"pos", Role::Tag},
                                           {"xpos", Role::Tag},
                                           {"upos", Role::Upos},
                                           {"feats", Role::Features},
                                           {"head", Role::Head},
                                           {"deprel", Role::Relation}};
    static const QRegularExpression separator(R"([\s,;]+)");
    VerticalColumns columns;
    for (const QString &name : names.toLower().split(separator, Qt::SkipEmptyParts)) {
        if (!roles.contains(name))
            throw Failure(
                Tr::tr("“%1” is not the name of a column. Use: %2.").arg(name, roles.keys().join(' ')));
        columns.m_roles.push_back(roles[name]);
    }
    if (std::ranges::count(columns.m_roles, Role::Form) != 1)
        throw Failure(Tr::tr("Exactly one of the columns must be “word”."));
    return columns;
}

VerticalColumns::Role VerticalColumns::roleOf(const std::vector<Row> &rows, std::size_t column)
{
    const auto share = [&](const auto &test) {
        const auto passes = [&](const Row &row) { return column < row.size() && test(row[column], row[0]); };
        return double(std::ranges::count_if(rows, passes)) / double(rows.size());
    };
    using Cell = std::string_view;
    if (share([](Cell cell, Cell) { return isUniversalTag(cell); }) >= 0.9)
        return Role::Upos;
    if (share([](Cell cell, Cell) { return cell.size() > 1 && cell.find('=') != Cell::npos; }) >= 0.3)
        return Role::Features;
    if (share([](Cell cell, Cell form) { return hasLemmaSuffix(cell) && cell != form; }) >= 0.8)
        return Role::LemmaWithSuffix;

    // A word and its lemma nearly always begin alike, even in a language of many endings.
    const auto beginsAlike = [](Cell cell, Cell form) {
        return toQString(cell).left(2).compare(toQString(form).left(2), Qt::CaseInsensitive) == 0;
    };
    if (share(beginsAlike) >= 0.5 &&
        share([](Cell cell, Cell form) { return toLower(cell) == toLower(form); }) >= 0.25 &&
        share([](Cell cell, Cell form) { return toQString(cell).isUpper() && !toQString(form).isUpper(); }) <
            0.2)
        return Role::Lemma;
    if (share([](Cell cell, Cell) { return !cell.empty() && cell[0] >= 'A' && cell[0] <= 'Z'; }) >= 0.5)
        return Role::Tag;
    return Role::Ignored;
}

VerticalColumns VerticalColumns::detected(const std::vector<Row> &rows)
{
    VerticalColumns columns;
    columns.m_roles = {Role::Form};
    for (std::size_t column = 1; !rows.empty() && column < rows.front().size(); ++column) {
        const Role role = roleOf(rows, column);
        columns.m_roles.push_back(std::ranges::count(columns.m_roles, role) == 0 ? role : Role::Ignored);
    }
    return columns;
}

Word VerticalColumns::wordFrom(const Row &row) const
{
    Word word;
    for (std::size_t column = 0; column < std::min(row.size(), m_roles.size()); ++column) {
        const std::string cell = decodeEntities(trimmed(row[column]));
        if (m_roles[column] != Role::Form && (cell == "_" || cell == "<unknown>"))
            continue;
        switch (m_roles[column]) {
        case Role::Ignored:
            break;
        case Role::Form:
            word.form = cell;
            break;
        case Role::Lemma:
            word.lemma = cell;
            break;
        case Role::LemmaWithSuffix:
            word.lemma = cell.substr(0, cell.size() - (hasLemmaSuffix(cell) ? 2 : 0));
            break;
        case Role::Tag:
            word.xpos = cell;
            break;
        case Role::Upos:
            word.upos = cell;
            break;
        case Role::Features:
            word.features = cell;
            break;
        case Role::Relation:
            word.relation = cell;
            break;
        case Role::Head:
            word.head = int(std::clamp<qint64>(parseInteger(cell).value_or(-1), -1,
                                               std::numeric_limits<int>::max())) -
                        1;
            break;
        }
    }
    return word;
}

} // namespace semascope
