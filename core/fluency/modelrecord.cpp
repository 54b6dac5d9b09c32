#include "modelrecord.h"

#include "translate.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace semascope::fluency {
namespace {

constexpr std::string_view RecordBlob = "record";

QJsonArray numbersToJson(const auto &numbers)
{
    QJsonArray array;
    for (const double number : numbers)
        array << number;
    return array;
}

template <typename Number, std::size_t Size>
void readNumbers(const QJsonValue &value, std::array<Number, Size> &numbers)
{
    const QJsonArray array = value.toArray();
    requireIntact(array.size() == qsizetype(Size));
    for (std::size_t index = 0; index < Size; ++index) {
        numbers[index] = Number(array[qsizetype(index)].toDouble());
        requireIntact(std::isfinite(numbers[index]));
    }
}

QJsonObject roundToJson(const Round &round, const std::vector<TextAnchor> &doubted)
{
    QJsonArray anchors;
    for (const TextAnchor &anchor : doubted)
        anchors << QJsonArray{anchor.documentHash, qint64(anchor.begin), qint64(anchor.end)};
    return {{"weights", numbersToJson(round.classifier.weights)},
            {"threshold", round.classifier.threshold},
            {"samplesCalledFalse", round.samplesCalledFalse},
            {"realCalledFalse", round.realCalledFalse},
            {"cueShares", numbersToJson(round.cueShares)},
            {"falseSamples", QJsonArray::fromStringList(round.falseSamples)},
            {"doubted", anchors}};
}

void readRound(const QJsonValue &json, ModelRecord &record)
{
    Round &round = record.refinement.rounds.emplace_back();
    readNumbers(json["weights"], round.classifier.weights);
    readNumbers(json["cueShares"], round.cueShares);
    round.classifier.threshold = float(json["threshold"].toDouble());
    round.samplesCalledFalse = json["samplesCalledFalse"].toDouble();
    round.realCalledFalse = json["realCalledFalse"].toDouble();
    requireIntact(round.realCalledFalse >= 0 && round.realCalledFalse < round.samplesCalledFalse);
    round.falseSamples = json["falseSamples"].toVariant().toStringList();

    std::vector<TextAnchor> &anchors = record.doubted.emplace_back();
    for (const QJsonValue anchor : json["doubted"].toArray())
        anchors.push_back({anchor[0].toString(), std::uint32_t(anchor[1].toInteger()),
                           std::uint32_t(anchor[2].toInteger())});
}

} // namespace

ModelRecord ModelRecord::of(Workspace &workspace, ResourceId model)
{
    const QJsonDocument json =
        QJsonDocument::fromJson(QByteArray::fromStdString(BlobStore(workspace, model).read(RecordBlob)));
    ModelRecord record{json["tokensInScope"].toInteger(), json["tokensTaken"].toInteger()};
    readNumbers(json["mixture"], record.mixture);
    for (const QJsonValue round : json["rounds"].toArray())
        readRound(round, record);

    Refinement &refinement = record.refinement;
    refinement.z = json["z"].toDouble();
    refinement.zError = json["zError"].toDouble();
    refinement.zSamples = json["zSamples"].toInteger();
    requireIntact(refinement.z > 0 && refinement.z <= 1 && std::ranges::min(record.mixture) > 0 &&
                  std::ssize(refinement.rounds) <= Refinement::MaxRounds);

    const QJsonValue test = json["test"];
    record.test = {test["passages"].toInteger(), test["sentences"].toInteger(),
                   test["tokens"].toInteger(),   test["unknownTokens"].toInteger(),
                   test["base"].toDouble(),      test["refined"].toDouble(),
                   test["low"].toDouble(),       test["high"].toDouble()};
    return record;
}

void ModelRecord::store(Workspace &workspace, ResourceId model) const
{
    QJsonArray rounds;
    for (std::size_t index = 0; index < refinement.rounds.size(); ++index)
        rounds << roundToJson(refinement.rounds[index], doubted[index]);
    const QJsonObject figures{{"passages", test.passages}, {"sentences", test.sentences},
                              {"tokens", test.tokens},     {"unknownTokens", test.unknownTokens},
                              {"base", test.base},         {"refined", test.refined},
                              {"low", test.low},           {"high", test.high}};
    const QJsonObject json{{"tokensInScope", tokensInScope},
                           {"tokensTaken", tokensTaken},
                           {"mixture", numbersToJson(mixture)},
                           {"rounds", rounds},
                           {"z", refinement.z},
                           {"zError", refinement.zError},
                           {"zSamples", refinement.zSamples},
                           {"test", figures}};
    BlobStore(workspace, model).append(RecordBlob, QJsonDocument(json).toJson().toStdString());
}

QString ModelRecord::describeText() const
{
    return tokensTaken < tokensInScope
               ? Tr::tr("The model was made from a random sample: %L1 of %L2 tokens.")
                     .arg(tokensTaken)
                     .arg(tokensInScope)
               : Tr::tr("The model was made from %Ln token(s).", nullptr, int(tokensTaken));
}

} // namespace semascope::fluency
