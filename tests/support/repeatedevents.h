#pragma once

#include <QStringList>

#include <random>

namespace semascope::test {

/// JSON lines of made-up stories in which "again" marks an event that has just been told, and ", too," one
/// that somebody else has just done. The same sentences without a trigger follow an unrelated event.
inline QByteArray repeatedEvents(int documents)
{
    const QStringList people{"Anna", "Ben", "Clara", "David", "Emma", "Frank"};
    const QStringList deeds{"opened the gate", "painted the fence", "visited the farm",
                            "washed the cart", "counted the sheep", "crossed the bridge"};
    std::mt19937 random(1);
    QString lines;
    for (int document = 0; document < documents; ++document) {
        QString text;
        for (int story = 0; story < 12; ++story) {
            const auto person = qsizetype(random() % 6);
            const auto deed = qsizetype(random() % 6);
            const QString &other = people[(person + 1) % 6];
            const QString &otherDeed = deeds[(deed + 1 + qsizetype(random() % 5)) % 6];
            const QStringList sequels{"Later " + people[person] + ' ' + deeds[deed] + " again.",
                                      other + ", too, " + deeds[deed] + '.',
                                      "Later " + people[person] + ' ' + otherDeed + '.',
                                      other + ' ' + otherDeed + '.'};
            text += "On that day " + people[person] + ' ' + deeds[deed] + ". " + sequels[story % 4] + ' ' +
                    QString("The wind was cold and the sky was grey. ").repeated(5);
        }
        lines += QString("{\"title\": \"Story %1\", \"text\": \"%2\"}\n").arg(document).arg(text);
    }
    return lines.toUtf8();
}

} // namespace semascope::test
