#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

#include <random>

// Made-up corpora, as JSON Lines.

namespace semascope::test {

inline QByteArray documentLine(const QString &title, const QString &text)
{
    return QJsonDocument(QJsonObject{{"title", title}, {"text", text}}).toJson(QJsonDocument::Compact) + '\n';
}

/// Picks words at random.
class WordPicker
{
public:
    QString one(const QString &words)
    {
        const QStringList all = words.split(' ');
        return all[qsizetype(m_random() % all.size())];
    }

    QString several(const QString &words, int count)
    {
        QStringList picked;
        while (picked.size() < count)
            picked << one(words);
        return picked.join(' ');
    }

private:
    std::mt19937 m_random{7};
};

inline const QString ToyBoilerplate = "Please write to us again if you want more such notes.";
inline const QString ToyJunk = "Xq zzkv qqwj vvxz jjqk kkzx wwqv zxqj.";

/// A sentence's last word goes with its second, which is further than a trigram sees. Every tenth document
/// ends in ToyBoilerplate, and the fourth in ToyJunk.
inline QByteArray fieldNotes()
{
    WordPicker pick;
    QByteArray lines;
    for (int document = 0; document < 120; ++document) {
        QStringList sentences;
        while (sentences.size() < 15) {
            const QStringList pair =
                pick.one("otter-river heron-marsh mole-field bat-cave goat-cliff bee-hive").split('-');
            const QString manner = pick.one("often seldom slowly quietly always never gladly soon");
            const QString verb = pick.one("sleeps feeds hides waits rests plays hunts lives");
            sentences << QString("The %1 %2 %3 %4 the %5.")
                             .arg(pair[0], manner, verb, pick.one("in near by above behind"), pair[1]);
        }
        if (document % 10 == 0)
            sentences << ToyBoilerplate;
        if (document == 3)
            sentences << ToyJunk;
        lines += documentLine("Note " + QString::number(document), sentences.join('\n'));
    }
    return lines;
}

inline const QString ToyCommonWords =
    "the of and a in to is was it for on with as by at that from this had not";

/// Documents about an animal, a car, and nothing much, which all mention a jaguar.
inline QByteArray jaguarNotes()
{
    WordPicker pick;
    QByteArray lines;
    const auto add = [&](const QString &title, int count, const QString &words) {
        for (int number = 0; number < count; ++number) {
            const QString common = pick.several(ToyCommonWords, 20);
            lines += documentLine(title + ' ' + QString::number(number),
                                  QString("Jaguar %1 %2.").arg(common, pick.several(words, 8)));
        }
    };
    add("Cat", 16, "prey jungle spotted hunts cubs fur claws forest");
    add("Car", 6, "engine saloon wheels factory petrol gearbox chassis racing");
    add("Other", 18, ToyCommonWords);
    return lines;
}

inline QByteArray generalNotes()
{
    WordPicker pick;
    QByteArray lines;
    for (int number = 0; number < 40; ++number)
        lines += documentLine("General " + QString::number(number),
                              pick.several(ToyCommonWords + " weather", 200) + '.');
    return lines;
}

} // namespace semascope::test
