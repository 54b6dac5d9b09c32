#include "labelscheme.h"

#include "translate.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace semascope {
namespace {

constexpr auto SchemesKey = "labels/schemes";
constexpr int MostCategories = 60;
constexpr int WidestScale = 1'000'000;

QStringList schemeTypeNames()
{
    return {"one", "several", "scale"};
}

void checkCategories(const LabelScheme &scheme)
{
    if (scheme.categories.isEmpty() || scheme.categories.size() > MostCategories)
        throw Failure(Tr::tr("“%1” needs from 1 to %2 categories.").arg(scheme.name).arg(MostCategories));
    QSet<QString> names;
    QSet<QString> keys;
    for (const auto &[name, key, verdict] : scheme.categories) {
        if (name.isEmpty() || name != name.simplified() || name.contains(';'))
            throw Failure(
                Tr::tr("Each category of “%1” needs a name, without a semicolon.").arg(scheme.name));
        if (names.contains(name.toCaseFolded()))
            throw Failure(Tr::tr("“%1” has two categories called “%2”.").arg(scheme.name, name));
        names << name.toCaseFolded();
        if (key.isEmpty())
            continue;
        if (key.size() > 1 || !key.front().isLetterOrNumber())
            throw Failure(Tr::tr("The key of “%1” must be one letter or digit.").arg(name));
        if (QString(LabelScheme::ReservedKeys).contains(key, Qt::CaseInsensitive) ||
            keys.contains(key.toUpper()))
            throw Failure(Tr::tr("The key %1 is taken. Choose another for “%2”.").arg(key.toUpper(), name));
        keys << key.toUpper();
    }
}

} // namespace

QList<LabelScheme::Category> LabelScheme::choices() const
{
    if (!isScale())
        return categories;
    QList<Category> points;
    for (int point = least; least >= 0 && most <= 9 && point <= most; ++point)
        points << Category{QString::number(point), QString::number(point)};
    return points;
}

QString LabelScheme::describeChoices() const
{
    QStringList names;
    std::ranges::transform(categories, std::back_inserter(names), &Category::name);
    return isScale() ? Tr::tr("%1 to %2").arg(least).arg(most) : names.join(", ");
}

void LabelScheme::check() const
{
    // These would be misread in a LabelFilter, or clash with a column of an export.
    static const QRegularExpression unfit(R"([=<>]|^not |^(right|wrong|none|noted|labelled|verdict|note)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (name.isEmpty() || name != name.simplified())
        throw Failure(Tr::tr("A scheme needs a name."));
    if (const QRegularExpressionMatch match = unfit.match(name); match.hasMatch())
        throw Failure(Tr::tr("A scheme cannot be called “%1”, since “%2” has a meaning in filters.")
                          .arg(name, match.captured().trimmed()));
    if (!isScale())
        checkCategories(*this);
    else if (least >= most || least < -WidestScale || most > WidestScale)
        throw Failure(Tr::tr("The scale “%1” must run from a smaller to a greater number, within ±%L2.")
                          .arg(name)
                          .arg(WidestScale));
}

QString LabelScheme::checkedValue(const QString &typed) const
{
    if (isScale()) {
        bool isNumber = false;
        const int number = typed.trimmed().toInt(&isNumber);
        if (!isNumber || number < least || number > most)
            throw Failure(Tr::tr("“%1” takes a whole number from %2 to %3, not “%4”.")
                              .arg(name, QString::number(least), QString::number(most), typed));
        return QString::number(number);
    }
    const QStringList wanted = categoriesIn(typed);
    QStringList names;
    QStringList chosen;
    for (const Category &category : categories) {
        names << category.name;
        if (wanted.contains(category.name, Qt::CaseInsensitive))
            chosen << category.name;
    }
    for (const QString &category : wanted) {
        if (!chosen.contains(category, Qt::CaseInsensitive))
            throw Failure(
                Tr::tr("“%1” has no category “%2”. It has: %3.").arg(name, category, names.join(", ")));
    }
    if (type == Type::OneCategory && chosen.size() > 1)
        throw Failure(Tr::tr("“%1” takes one category for an item.").arg(name));
    return chosen.join(Separator);
}

QList<Label> LabelScheme::labelsFor(const LabelTarget &target, const QString &value,
                                    const QString &context) const
{
    const QStringList chosen = categoriesIn(value);
    // One error makes an item wrong, whatever else is said of it.
    Verdict implied = Verdict::None;
    for (const Category &category : categories) {
        if (chosen.contains(category.name))
            implied = std::max(implied, category.verdict);
    }
    QList<Label> labels{{target, field(), value, context}};
    if (implied != Verdict::None)
        labels << Label::verdict(target, implied, context);
    return labels;
}

QString LabelScheme::toggled(const QString &value, const QString &category) const
{
    QStringList chosen = categoriesIn(value);
    if (!chosen.removeOne(category))
        chosen << category;
    std::ranges::stable_sort(chosen, {}, [this](const QString &held) {
        return std::ranges::find(categories, held, &Category::name) - categories.begin();
    });
    return chosen.join(Separator);
}

QJsonObject LabelScheme::toJson() const
{
    QJsonObject json{{"name", name}, {"type", schemeTypeNames().at(int(type))}};
    if (isScale()) {
        json["least"] = least;
        json["most"] = most;
        return json;
    }
    QJsonArray list;
    for (const Category &category : categories)
        list << QJsonObject{{"name", category.name},
                            {"key", category.key},
                            {"verdict", Label::verdict({}, category.verdict).value}};
    json["categories"] = list;
    return json;
}

LabelScheme LabelScheme::fromJson(const QJsonObject &json)
{
    LabelScheme scheme{json["name"].toString(),
                       Type(std::max<qsizetype>(0, schemeTypeNames().indexOf(json["type"].toString())))};
    scheme.least = json["least"].toInt(scheme.least);
    scheme.most = json["most"].toInt(scheme.most);
    for (const QJsonValueConstRef entry : json["categories"].toArray()) {
        const QJsonObject category = entry.toObject();
        scheme.categories << Category{category["name"].toString(), category["key"].toString(),
                                      toVerdict(category["verdict"].toString())};
    }
    return scheme;
}

QList<LabelScheme> readSchemes(Workspace &workspace)
{
    QList<LabelScheme> schemes;
    for (const QJsonValueConstRef entry :
         QJsonDocument::fromJson(workspace.setting(SchemesKey).toUtf8()).array())
        schemes << LabelScheme::fromJson(entry.toObject());
    return schemes;
}

void writeSchemes(Workspace &workspace, const QList<LabelScheme> &schemes)
{
    checkSchemes(schemes);
    QJsonArray list;
    for (const LabelScheme &scheme : schemes)
        list << scheme.toJson();
    workspace.setSetting(SchemesKey, QString::fromUtf8(QJsonDocument(list).toJson(QJsonDocument::Compact)));
}

void checkSchemes(const QList<LabelScheme> &schemes)
{
    for (const LabelScheme &scheme : schemes) {
        scheme.check();
        if (std::ranges::count(schemes, scheme.name, &LabelScheme::name) > 1)
            throw Failure(Tr::tr("Two schemes are called “%1”.").arg(scheme.name));
    }
}

LabelScheme requireScheme(Workspace &workspace, const QString &name)
{
    QStringList names;
    for (const LabelScheme &scheme : readSchemes(workspace)) {
        if (scheme.name == name)
            return scheme;
        names << scheme.name;
    }
    throw Failure(names.isEmpty()
                      ? Tr::tr("There is no scheme called “%1”.").arg(name)
                      : Tr::tr("There is no scheme called “%1”. There are: %2.").arg(name, names.join(", ")));
}

void renameInLabels(Workspace &workspace, const QString &field, const QString &newField,
                    const QMap<QString, QString> &newCategoryNames)
{
    LabelStore(workspace).rewrite(field, newField, [&](const QString &value) {
        QStringList names = categoriesIn(value);
        for (QString &name : names)
            name = newCategoryNames.value(name, name);
        return names.join(LabelScheme::Separator);
    });
}

QString schemeOfField(const QString &field)
{
    const bool isOfScheme =
        field.startsWith(LabelScheme::CategoryPrefix) || field.startsWith(LabelScheme::ScalePrefix);
    return isOfScheme ? field.section(':', 1) : QString();
}

QStringList categoriesIn(const QString &value)
{
    QStringList names;
    for (const QString &part : value.split(';'))
        names << part.simplified();
    names.removeAll(QString());
    return names;
}

QVariant labelCell(const ItemLabels &labels, const QString &field)
{
    if (!labels.contains(field))
        return {};
    return field.startsWith(LabelScheme::ScalePrefix) ? QVariant(labels[field].toDouble()) : labels[field];
}

QString describeSchemeLabels(const ItemLabels &labels)
{
    QStringList parts;
    for (const auto &[field, value] : labels.asKeyValueRange()) {
        if (const QString scheme = schemeOfField(field); !scheme.isEmpty())
            parts << Tr::tr("%1: %2").arg(scheme, value);
    }
    return parts.join(" · ");
}

} // namespace semascope
