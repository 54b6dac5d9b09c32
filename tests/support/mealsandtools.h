#pragma once

#include <QStringList>

namespace semascope::test {

/// A sentence in CoNLL-U from words written as `form/lemma/UPOS/XPOS/head/relation`.
inline QByteArray treeOf(const QString &words)
{
    QString lines;
    for (int number = 0; const QString &word : words.split(' ')) {
        const QStringList f = word.split('/');
        lines +=
            QStringList{QString::number(++number), f[0], f[1], f[2], f[3], "_", f[4], f[5], "_", "_"}.join(
                '\t') +
            '\n';
    }
    return lines.toUtf8() + '\n';
}

/// "Cooks eat ripe apples ."
inline QByteArray clauseOf(const QString &subject, const QString &verb, const QString &adjective,
                           const QString &object)
{
    return treeOf(
        QString("%1s/%1/NOUN/NNS/2/nsubj %2/%2/VERB/VBP/0/root %3/%3/ADJ/JJ/4/amod %4s/%4/NOUN/NNS/2/obj "
                "././PUNCT/./2/punct")
            .arg(subject, verb, adjective, object));
}

/// A parsed corpus in which cooks do six things to foods and smiths six things to tools, twice each, a
/// document for each verb. But nobody eats a fig, and a hammer is eaten once.
inline QByteArray mealsAndTools()
{
    const QStringList foods{"apple", "pear",  "plum",   "fig",   "bean",
                            "leek",  "onion", "carrot", "melon", "lemon"};
    const QStringList tools{"hammer", "chisel", "axe",    "drill",  "spade",
                            "rake",   "file",   "sickle", "mallet", "trowel"};
    QByteArray text;
    const auto addDocuments = [&text](const QString &subject, const QStringList &verbs,
                                      const QStringList &adjectives, const QStringList &objects) {
        for (const QString &verb : verbs) {
            text += "# newdoc id = " + verb.toUtf8() + '\n';
            for (const QString &object : objects) {
                for (const QString &adjective : verb == "eat" && object == "fig" ? QStringList() : adjectives)
                    text += clauseOf(subject, verb, adjective, object);
            }
        }
    };
    addDocuments("cook", {"eat", "peel", "boil", "chew", "slice", "serve"}, {"ripe", "fresh"}, foods);
    addDocuments("smith", {"forge", "swing", "mend", "grip", "sharpen", "oil"}, {"rusty", "blunt"}, tools);
    return text + "# newdoc id = oddity\n" + clauseOf("cook", "eat", "rusty", "hammer");
}

} // namespace semascope::test
