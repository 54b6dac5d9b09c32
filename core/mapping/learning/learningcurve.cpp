#include "learningcurve.h"

#include <QJsonArray>

namespace semascope::mapping {

QJsonObject LearningCurve::toJson() const
{
    QJsonArray rows;
    for (const Point &point : points)
        rows << QJsonArray{point.at, point.precision, point.pollution, point.loss};
    return {{"name", name}, {"byEpoch", isByEpoch}, {"points", rows}};
}

LearningCurve LearningCurve::fromJson(const QJsonObject &json)
{
    LearningCurve curve{json["name"].toString(), json["byEpoch"].toBool()};
    for (const QJsonValue row : json["points"].toArray())
        curve.points << Point{row[0].toDouble(), row[1].toDouble(), row[2].toDouble(), row[3].toDouble()};
    return curve;
}

} // namespace semascope::mapping
