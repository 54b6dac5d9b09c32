#include "storedmodel.h"

#include "objective.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace semascope::presupposition {
namespace {

constexpr std::string_view TriggerModelSignature = "Semascope trigger model 1\n";

} // namespace

StoredModel StoredModel::fromBytes(QByteArrayView bytes)
{
    neural::ModelReader reader(bytes, TriggerModelSignature);
    const std::string_view json = reader.readBytes();
    const QJsonObject about =
        QJsonDocument::fromJson(QByteArray(json.data(), qsizetype(json.size()))).object();
    StoredModel model{about["triggers"].toVariant().toStringList()};
    const auto triggers = std::size_t(model.triggers.size());
    model.rates = SamplingRates::fromJson(about["rates"].toObject(), triggers);
    model.classifier = Classifier::read(reader);
    const Architecture &architecture = model.classifier->architecture();
    requireIntact(architecture.outputs == Objective(architecture.kind, triggers).outputs());
    return model;
}

QByteArray StoredModel::toBytes() const
{
    neural::ModelWriter writer;
    const QJsonObject about{{"triggers", QJsonArray::fromStringList(triggers)}, {"rates", rates.toJson()}};
    writer.writeBytes(QJsonDocument(about).toJson(QJsonDocument::Compact).toStdString());
    classifier->write(writer);
    return writer.finish(TriggerModelSignature);
}

} // namespace semascope::presupposition
