#pragma once

#include <QByteArray>
#include <QList>

namespace semascope::test {

/// Lines of `English ||| French`, in which adjectives follow their nouns, with or without their links.
inline QByteArray toyParallel(bool hasLinks)
{
    using Words = QList<std::pair<QByteArray, QByteArray>>;
    const Words subjects{{"She", "Elle"}, {"He", "Il"}};
    const Words verbs{{"buys", "achète"}, {"paints", "peint"}, {"sells", "vend"}};
    const Words adjectives{{"red", "rouge"}, {"yellow", "jaune"}, {"heavy", "lourde"}};
    const Words nouns{{"car", "voiture"}, {"door", "porte"}, {"chair", "chaise"}};
    QByteArray lines;
    const auto add = [&](const QByteArrayList &source, const QByteArrayList &target,
                         const QByteArray &links) {
        lines += source.join(' ') + " ||| " + target.join(' ') + (hasLinks ? " ||| " + links : QByteArray()) +
                 '\n';
    };
    for (const auto &subject : subjects) {
        for (const auto &verb : verbs) {
            for (const auto &noun : nouns) {
                add({subject.first, verb.first, "a", noun.first, "."},
                    {subject.second, verb.second, "une", noun.second, "."}, "0-0 1-1 2-2 3-3 4-4");
                for (const auto &adjective : adjectives) {
                    add({subject.first, verb.first, "a", adjective.first, noun.first, "."},
                        {subject.second, verb.second, "une", noun.second, adjective.second, "."},
                        "0-0 1-1 2-2 3-4 4-3 5-5");
                }
            }
        }
    }
    return lines;
}

} // namespace semascope::test
