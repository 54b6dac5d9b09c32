#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace semascope::mapping {

enum class Method {
    Ridge,
    /// Ranking against random negatives, and against intruders.
    MaxMargin,
    Intruders,
    ReverseRidge,
    Procrustes,
    Whitened,
    /// Nothing is trained: the vectors are in one space already, or the user brings the matrix.
    Aligned,
    Matrix,
};

/// What is done to the vectors of both spaces first. Centred is unit length, centring, and unit length again.
enum class Preparation { None, Unit, Centred };

enum class Retrieval { Cosine, Csls, InvertedSoftmax, GlobalCorrection, MutualProximity, Dot, Distance };

/// The values of one of the enumerations above, in order.
struct Choices
{
    /// For the command line, places and stored settings.
    QStringList keys;
    QStringList titles;

    template <typename Enum>
    static Choices of();
};

template <>
Choices Choices::of<Method>();
template <>
Choices Choices::of<Preparation>();
template <>
Choices Choices::of<Retrieval>();

template <typename Enum>
QString keyOf(Enum value)
{
    return Choices::of<Enum>().keys[int(value)];
}

template <typename Enum>
QString titleOf(Enum value)
{
    return Choices::of<Enum>().titles[int(value)];
}

template <typename Enum>
std::optional<Enum> fromKey(const QString &key)
{
    const qsizetype index = Choices::of<Enum>().keys.indexOf(key);
    return index < 0 ? std::nullopt : std::optional(Enum(index));
}

/// How the map is learned. As they stand, these give each method in its textbook form.
struct MapSettings
{
    Method method = Method::Ridge;
    Preparation preparation = Preparation::Unit;
    double lambda = 1;
    /// Evens out the target space's directions before ridge or ranking: 0 not at all, 1 fully.
    double targetWhitening = 0;
    /// Whitened: the power of the canonical correlations that weights the axes on each side.
    double reweighting = 0.5;
    /// The number of training labels that a chimera is averaged from; 0 for no chimeras.
    int chimeras = 0;

    double margin = 0.4;
    int negatives = 10;
    double rate = 0.05;
    /// 0 leaves it to the validation split.
    int epochs = 0;
    int seed = 1;

    static MapSettings plain(Method method);
    bool isTrained() const { return method < Method::Aligned; }
    bool isRanking() const { return method == Method::MaxMargin || method == Method::Intruders; }
    bool hasLambda() const
    {
        return method == Method::Ridge || method == Method::ReverseRidge || method == Method::Whitened;
    }

    QJsonObject toJson() const;
    static MapSettings fromJson(const QJsonObject &json);
    QString describe() const;
};

/// How answers are ranked.
struct RetrievalSettings
{
    Retrieval retrieval = Retrieval::Cosine;
    /// CSLS: 1 is the published form, and more pushes hubs further away.
    double hubWeight = 1;
    /// CSLS: the number of nearest mapped sources that a candidate's crowding is measured on.
    int hubNeighbours = 10;
    /// The inverted softmax's inverse temperature.
    double beta = 30;
    /// Lowers answers that are rarer than the query, going by their places in the two files.
    double frequencyWeight = 0;
    /// Taken off the score of every training label.
    double trainingPenalty = 0;
    /// Leaves the training labels out altogether, which hides pollution and flatters every figure.
    bool hidesTrainingLabels = false;

    QJsonObject toJson() const;
    static RetrievalSettings fromJson(const QJsonObject &json);
    QString describe() const;
};

} // namespace semascope::mapping
