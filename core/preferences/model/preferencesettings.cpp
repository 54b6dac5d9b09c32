#include "preferencesettings.h"

#include "failure.h"
#include "translate.h"

#include <QJsonArray>

namespace semascope::preferences {

QStringList featureGroupKeys()
{
    return {"predicates", "relations", "form", "clusters", "vectors"};
}

QString titleOf(FeatureGroup group)
{
    return QStringList{Tr::tr("Other predicates"), Tr::tr("Other relations"), Tr::tr("Spelling and names"),
                       Tr::tr("Word clusters"), Tr::tr("Word vectors")}
        .at(int(group));
}

QStringList PreferenceSettings::groupKeys() const
{
    QStringList keys;
    for (std::size_t group = 0; group < FeatureGroupCount; ++group) {
        if (groups[group])
            keys << featureGroupKeys().at(qsizetype(group));
    }
    return keys;
}

void PreferenceSettings::setGroups(const QStringList &keys)
{
    groups.reset();
    for (const QString &key : keys) {
        const qsizetype group = featureGroupKeys().indexOf(key.trimmed().toLower());
        if (group < 0)
            throw Failure(Tr::tr("There is no feature group “%1”. The groups are: %2.")
                              .arg(key, featureGroupKeys().join(", ")));
        groups.set(std::size_t(group));
    }
}

void PreferenceSettings::check() const
{
    constexpr int MaxNegatives = 20;
    constexpr double MaxCost = 1000;
    if (groups.none())
        throw Failure(Tr::tr("The model needs at least one feature group."));
    if (words < 1 || words > MaxWords || dimensions < 1 || dimensions > MaxDimensions)
        throw Failure(Tr::tr("A preference model may have %L1 words and %L2 dimensions at most.")
                          .arg(MaxWords)
                          .arg(MaxDimensions));
    if (negatives < 1 || negatives > MaxNegatives || !(cost > 0 && cost <= MaxCost))
        throw Failure(
            Tr::tr("There must be 1 to %1 negatives for each positive, and a cost above 0 and up to %L2.")
                .arg(MaxNegatives)
                .arg(MaxCost));
}

PreferenceSettings PreferenceSettings::fromJson(const QJsonObject &object)
{
    PreferenceSettings settings{.words = object["words"].toInt(),
                                .keep = object["keep"].toInt(),
                                .leastCount = object["leastCount"].toInt(),
                                .threshold = object["threshold"].toDouble(),
                                .negatives = object["negatives"].toInt(),
                                .cost = object["cost"].toDouble(),
                                .dimensions = object["dimensions"].toInt(),
                                .space = object["space"].toString(),
                                .seed = object["seed"].toInt()};
    settings.setGroups(object["features"].toVariant().toStringList());
    settings.check();
    return settings;
}

QJsonObject PreferenceSettings::toJson() const
{
    return {{"features", QJsonArray::fromStringList(groupKeys())},
            {"words", words},
            {"keep", keep},
            {"leastCount", leastCount},
            {"threshold", threshold},
            {"negatives", negatives},
            {"cost", cost},
            {"dimensions", dimensions},
            {"space", space},
            {"seed", seed}};
}

} // namespace semascope::preferences
