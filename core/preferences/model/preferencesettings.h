#pragma once

#include <QJsonObject>
#include <QStringList>

#include <bitset>

namespace semascope::preferences {

/// What the model may know of a noun.
enum class FeatureGroup : std::uint8_t {
    /// The other predicates that take it in the same relation.
    Predicates,
    /// The words that it stands with in the other relations.
    Relations,
    /// Its spelling, and whether it is a name.
    Form,
    Clusters,
    Vectors,
};
constexpr std::size_t FeatureGroupCount = 5;

/// As on the command line.
QStringList featureGroupKeys();
QString titleOf(FeatureGroup group);

struct PreferenceSettings
{
    static constexpr int MaxWords = 1'000'000;
    static constexpr int MaxDimensions = 1000;

    std::bitset<FeatureGroupCount> groups = std::bitset<FeatureGroupCount>().set();
    /// The commonest are taken.
    int words = 60'000;
    /// Rarer pairs are forgotten, which makes a model small.
    int keep = 1;
    /// How often a pair must occur to be a positive example, unless its predicate then has too few.
    int leastCount = 2;
    /// The PMI, in bits, that it must exceed.
    double threshold = 0;
    /// For each positive.
    int negatives = 2;
    /// The C of the support vector machines.
    double cost = 0.1;
    /// Of the vectors that are made from the counts.
    int dimensions = 100;
    /// A space of word vectors to use beside those; it may be empty.
    QString space;
    int seed = 1;

    bool has(FeatureGroup group) const { return groups[std::size_t(group)]; }
    QStringList groupKeys() const;
    /// Throws a Failure for a name that is none of featureGroupKeys().
    void setGroups(const QStringList &keys);

    /// Throws a Failure that names what is out of range.
    void check() const;

    static PreferenceSettings fromJson(const QJsonObject &object);
    QJsonObject toJson() const;
};

} // namespace semascope::preferences
