#include "triggerprior.h"

#include "packing.h"
#include "unicode.h"

#include <QJsonArray>

#include <numeric>

namespace semascope::presupposition {
namespace {

QJsonArray ratesToJson(const std::vector<float> &rates)
{
    QJsonArray array;
    for (const float rate : rates)
        array << QString::number(rate, 'g', 4).toDouble();
    return array;
}

std::vector<float> ratesFromJson(const QJsonValue &json, std::size_t count)
{
    constexpr double Implausible = 1e6;
    std::vector<float> rates;
    for (const QJsonValueConstRef rate : json.toArray()) {
        requireIntact(rate.toDouble(-1) >= 0 && rate.toDouble() < Implausible);
        rates.push_back(float(rate.toDouble()));
    }
    requireIntact(rates.size() == count);
    return rates;
}

QJsonObject ratesToJson(const SamplingRates::NegativeRates &table)
{
    QJsonObject object;
    for (const auto &[key, rates] : table)
        object.insert(toQString(key), ratesToJson(rates));
    return object;
}

SamplingRates::NegativeRates negativeRatesFromJson(const QJsonObject &object, std::size_t count)
{
    SamplingRates::NegativeRates table;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        table[entry.key().toStdString()] = ratesFromJson(entry.value(), count);
    return table;
}

float summedRate(const SamplingRates::NegativeRates &table, std::string_view key)
{
    const auto entry = table.find(key);
    return entry == table.end() ? 0 : std::reduce(entry->second.begin(), entry->second.end());
}

SamplingRates::NegativeRates ratesOfTask(const SamplingRates::NegativeRates &table, std::size_t trigger)
{
    SamplingRates::NegativeRates kept;
    for (const auto &[key, rates] : table) {
        if (rates[trigger] > 0)
            kept[key] = {rates[trigger]};
    }
    return kept;
}

} // namespace

float SamplingRates::negativeRate(const ExampleToken &governor) const
{
    if (!ofTag.contains(governor.upos))
        return 0;
    const float ofWord = summedRate(ofGovernor, foldedKey(governor.form));
    return ofWord > 0 ? ofWord : summedRate(ofTag, governor.upos);
}

SamplingRates SamplingRates::ofTask(std::size_t trigger) const
{
    return {{1}, {ofTrigger[trigger]}, ratesOfTask(ofGovernor, trigger), ratesOfTask(ofTag, trigger)};
}

QJsonObject SamplingRates::toJson() const
{
    return {{"mix", ratesToJson(mix)},
            {"triggers", ratesToJson(ofTrigger)},
            {"governors", ratesToJson(ofGovernor)},
            {"tags", ratesToJson(ofTag)}};
}

SamplingRates SamplingRates::fromJson(const QJsonObject &json, std::size_t triggers)
{
    SamplingRates rates{ratesFromJson(json["mix"], triggers), ratesFromJson(json["triggers"], triggers),
                        negativeRatesFromJson(json["governors"].toObject(), triggers),
                        negativeRatesFromJson(json["tags"].toObject(), triggers)};
    requireIntact(std::ranges::count(rates.mix, 0.0F) + std::ranges::count(rates.ofTrigger, 0.0F) == 0);
    return rates;
}

} // namespace semascope::presupposition
