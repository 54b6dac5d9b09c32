#include "mapsettings.h"

#include "packing.h"
#include "translate.h"

namespace semascope::mapping {
namespace {

template <typename Enum>
Enum storedChoice(const QJsonValue &key)
{
    const std::optional<Enum> value = fromKey<Enum>(key.toString());
    if (!value)
        throwDamaged();
    return *value;
}

} // namespace

template <>
Choices Choices::of<Method>()
{
    return {
        {"ridge", "max-margin", "intruders", "reverse-ridge", "procrustes", "whitened", "aligned", "matrix"},
        {Tr::tr("Ridge"), Tr::tr("Max-margin"), Tr::tr("Max-margin with intruders"), Tr::tr("Reverse ridge"),
         Tr::tr("Procrustes"), Tr::tr("Whitened (VecMap)"), Tr::tr("Already in one space"),
         Tr::tr("Imported matrix")}};
}

template <>
Choices Choices::of<Preparation>()
{
    return {{"none", "unit", "centred"}, {Tr::tr("as they are"), Tr::tr("unit length"), Tr::tr("centred")}};
}

template <>
Choices Choices::of<Retrieval>()
{
    return {
        {"cosine", "csls", "inverted-softmax", "global-correction", "mutual-proximity", "dot", "distance"},
        {Tr::tr("Cosine"), Tr::tr("CSLS"), Tr::tr("Inverted softmax"), Tr::tr("Global correction"),
         Tr::tr("Mutual proximity"), Tr::tr("Dot product"), Tr::tr("Distance")}};
}

MapSettings MapSettings::plain(Method method)
{
    MapSettings settings{.method = method};
    if (!settings.isTrained())
        settings.preparation = Preparation::None;
    if (method == Method::Whitened)
        settings.preparation = Preparation::Centred;
    return settings;
}

QJsonObject MapSettings::toJson() const
{
    return {{"method", keyOf(method)},
            {"preparation", keyOf(preparation)},
            {"lambda", lambda},
            {"targetWhitening", targetWhitening},
            {"reweighting", reweighting},
            {"chimeras", chimeras},
            {"margin", margin},
            {"negatives", negatives},
            {"rate", rate},
            {"epochs", epochs},
            {"seed", seed}};
}

MapSettings MapSettings::fromJson(const QJsonObject &json)
{
    return {storedChoice<Method>(json["method"]),
            storedChoice<Preparation>(json["preparation"]),
            json["lambda"].toDouble(),
            json["targetWhitening"].toDouble(),
            json["reweighting"].toDouble(),
            std::max(json["chimeras"].toInt(), 0),
            json["margin"].toDouble(),
            json["negatives"].toInt(),
            json["rate"].toDouble(),
            json["epochs"].toInt(),
            json["seed"].toInt()};
}

QString MapSettings::describe() const
{
    QStringList details;
    if (hasLambda())
        details << Tr::tr("λ = %L1").arg(lambda);
    if (method == Method::Whitened)
        details << Tr::tr("reweighting %L1").arg(reweighting);
    if (isRanking())
        details << Tr::tr("margin %L1").arg(margin);
    if (method == Method::MaxMargin)
        details << Tr::tr("%n negative(s)", nullptr, negatives);
    if (isRanking() && epochs > 0)
        details << Tr::tr("%n epoch(s)", nullptr, epochs);
    if (preparation != plain(method).preparation)
        details << titleOf(preparation);
    if (targetWhitening > 0)
        details << Tr::tr("targets whitened %L1%").arg(100 * targetWhitening);
    if (chimeras > 0)
        details << Tr::tr("chimeras of %L1").arg(chimeras);
    return details.isEmpty() ? titleOf(method) : Tr::tr("%1 (%2)").arg(titleOf(method), details.join(", "));
}

QJsonObject RetrievalSettings::toJson() const
{
    return {{"retrieval", keyOf(retrieval)},
            {"hubWeight", hubWeight},
            {"hubNeighbours", hubNeighbours},
            {"beta", beta},
            {"frequencyWeight", frequencyWeight},
            {"trainingPenalty", trainingPenalty},
            {"hidesTrainingLabels", hidesTrainingLabels}};
}

RetrievalSettings RetrievalSettings::fromJson(const QJsonObject &json)
{
    return {storedChoice<Retrieval>(json["retrieval"]), json["hubWeight"].toDouble(),
            std::max(json["hubNeighbours"].toInt(), 1), json["beta"].toDouble(),
            json["frequencyWeight"].toDouble(),         json["trainingPenalty"].toDouble(),
            json["hidesTrainingLabels"].toBool()};
}

QString RetrievalSettings::describe() const
{
    QStringList details;
    if (retrieval == Retrieval::Csls && hubWeight != 1)
        details << Tr::tr("hub weight %L1").arg(hubWeight);
    if (retrieval == Retrieval::Csls && hubNeighbours != RetrievalSettings().hubNeighbours)
        details << Tr::tr("%n neighbour(s)", nullptr, hubNeighbours);
    if (retrieval == Retrieval::InvertedSoftmax)
        details << Tr::tr("β = %L1").arg(beta);
    if (frequencyWeight > 0)
        details << Tr::tr("frequency weight %L1").arg(frequencyWeight);
    if (hidesTrainingLabels)
        details << Tr::tr("training labels hidden");
    else if (trainingPenalty > 0)
        details << Tr::tr("training labels lowered by %L1").arg(trainingPenalty, 0, 'g', 2);
    return details.isEmpty() ? titleOf(retrieval)
                             : Tr::tr("%1 (%2)").arg(titleOf(retrieval), details.join(", "));
}

} // namespace semascope::mapping
