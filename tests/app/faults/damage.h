#pragma once

#include "failure.h"
#include "packing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <random>

namespace semascope::test {

/// Changes stored values as a stranger might, so that they get past the checksums.
class Damage
{
public:
    explicit Damage(unsigned seed) : m_random(seed) {}

    std::size_t below(std::size_t limit) { return m_random() % limit; }

    qint64 integer(qint64 old)
    {
        const auto bits = quint64(old);
        return oneOf<qint64>({0, -1, 1, qint64(bits + 1), qint64(bits - 1), qint64(bits * 2 + 7), 255, 65535,
                              2'000'000'000, 0xFFFFFFFF, qint64(1) << 62});
    }

    double real() { return oneOf<double>({0, -1, 1e-300, 1e30, -1e308, 1e308}); }

    std::string text(const std::string &old)
    {
        if (const std::optional<std::string> changed = jsonText(old))
            return *changed;
        return oneOf<std::string>(
            {"", "-1", "4000000000", "\x1f\x1f\x1f\xff", old + old, old.substr(0, old.size() / 2)});
    }

    /// Mostly beneath any layers of zstd, before which a count of planes or a signature may stand.
    std::string blob(const std::string &old)
    {
        constexpr std::size_t LongestPrefix = 32;
        if (const std::size_t start = old.find("\x28\xB5\x2F\xFD"); start <= LongestPrefix && below(12) > 0)
            return old.substr(0, start) + compress(blob(decompress(old.substr(start), std::size_t(1) << 28)));
        if (const std::optional<std::string> changed = jsonText(old))
            return *changed;
        return bytes(old);
    }

private:
    template <typename Value>
    Value oneOf(std::initializer_list<Value> values)
    {
        return values.begin()[below(values.size())];
    }

    std::string bytes(std::string value)
    {
        constexpr std::size_t Header = 64;
        if (value.size() < 4)
            return value + std::string(1 + below(8), char(m_random()));
        const auto somewhere = [&] {
            return below(below(4) == 0 ? std::min(Header, value.size()) : value.size());
        };
        // A short value gets one change, and a long one enough for some to be in what is then read.
        const std::size_t changes = 1 + below(1 + std::min<std::size_t>(value.size() / 16, 200));
        switch (below(8)) {
        case 0:
            return value.substr(0,
                                oneOf<std::size_t>({0, value.size() - 4, value.size() / 8 * 4, somewhere()}));
        case 1:
            // A list of strings stays well formed, and loses its end.
            return value.substr(0, value.rfind('\0', somewhere()) + 1);
        case 2:
            return below(2) == 0 ? value + value : std::string(value.size(), oneOf<char>({0, 1, 3, -1}));
        case 3:
        case 4:
            for (std::size_t change = 0; change < changes; ++change) {
                // The last two are a large float and not a number.
                const auto word =
                    oneOf<quint32>({0, 1, 200, 70'000, 2'000'000'000, ~0U, 0x7F000000, 0x7FC00000});
                value.replace(std::min(somewhere() / 4 * 4, value.size() - 4), 4,
                              reinterpret_cast<const char *>(&word), 4);
            }
            return value;
        case 5:
            for (std::size_t change = 0; change < changes; ++change)
                std::swap(value[somewhere()], value[somewhere()]);
            return value;
        default:
            for (std::size_t change = 0; change < changes; ++change) {
                char &byte = value[somewhere()];
                byte = oneOf<char>({0, -1, char(byte + 1), char(byte - 1), char(m_random())});
            }
            return value;
        }
    }

    std::optional<std::string> jsonText(const std::string &old)
    {
        const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(old));
        if (document.isNull())
            return std::nullopt;
        const QJsonValue changed =
            json(document.isArray() ? QJsonValue(document.array()) : document.object());
        return QJsonDocument(QJsonArray{changed})
            .toJson(QJsonDocument::Compact)
            .mid(1)
            .chopped(1)
            .toStdString();
    }

    QJsonValue json(const QJsonValue &old)
    {
        if (below(16) == 0)
            return oneOf<QJsonValue>({QJsonValue(), QJsonArray(), QJsonObject(), "x", -1});
        if (QJsonObject object = old.toObject(); !object.isEmpty()) {
            const QString key = object.keys().at(qsizetype(below(std::size_t(object.size()))));
            object[key] = json(object.value(key));
            return object;
        }
        if (QJsonArray array = old.toArray(); !array.isEmpty()) {
            const auto index = qsizetype(below(std::size_t(array.size())));
            below(6) == 0 ? array.removeAt(index) : array.replace(index, json(array.at(index)));
            return array;
        }
        if (old.isDouble())
            return below(4) == 0 ? QJsonValue(real()) : QJsonValue(integer(old.toInteger()));
        return old.isBool() ? QJsonValue(!old.toBool())
                            : QString::fromStdString(text(old.toString().toStdString()));
    }

    std::mt19937 m_random;
};

} // namespace semascope::test
