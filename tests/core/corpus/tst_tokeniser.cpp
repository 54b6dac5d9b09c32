#include "sentencesplitter.h"

#include <QTest>

using namespace semascope;

class TestTokeniser : public QObject
{
    Q_OBJECT

private slots:
    /// A bar stands where tokens part without a space.
    void cutsWords_data()
    {
        QTest::addColumn<QString>("marked");
        for (const char *row :
             {"I ca|n't|, she|’s sure|; we can|not and are gon|na stay|.",
              "It is his wont|, dont il parle im Haus", "a well|-|known non-native co-author",
              "It weighs 1,192.5|kg (|100|-|200 lb|) at 8 °|C|.",
              "the 1990s|, the 21st century|, 500|-|1000 m|, 3/4 at 10:30",
              "Ring 555-123-4567 now :) or never|!?",
              "See https://example.org/a?b=c|, a.b_c@example.org or notes.v2.pdf|.",
              "Dr. J. A. Smith|, Ph.D.|, of AT&T in the U.S. and É. Zola",
              "It took 20 ms|. Ms. Lee said no|. See No. 5|, c. 1900|.",
              "It has vitamin C|. The rest is fat etc|.", "the end|.|Then _|very|_ file_name",
              "“|Ma'am|,|” said O'Brien|—|at five o'clock|...", "狮|子|。"})
            QTest::newRow(row) << QString(row);
    }

    void cutsWords()
    {
        QFETCH(QString, marked);
        const std::string text = QString(marked).remove('|').toStdString();
        QStringList words;
        for (const TokenSpan token : tokenise(text))
            words << QString::fromStdString(std::string(token.in(text)));
        QCOMPARE(words.join(' '), marked.replace('|', ' '));
    }

    /// A bar stands for the space between two sentences.
    void splitsSentences_data()
    {
        QTest::addColumn<QString>("marked");
        for (const char *row : {"Mr. Brown left.|He came back!|Why?|“Nobody knows.”|So be it.",
                                "She lives in the U.S.|The U.S. Senate does not, e.g. The Hague does.",
                                "Smith et al. found 3 lb. of it (see Fig. 2).|Nobody else did.",
                                "“Stop!” she cried.|“Why?” Tom asked.|Oh! my poor head.",
                                "Lions hunt at night.[12]|Cubs do not.", "1. Boil the water.|2. Add salt.",
                                "it was fine.|would i go again?|yes", "Well... perhaps.|Great! :)|Thanks"})
            QTest::newRow(row) << QString(row);
    }

    void splitsSentences()
    {
        QFETCH(QString, marked);
        QStringList sentences;
        for (const Sentence &sentence : splitIntoSentences(QString(marked).replace('|', ' ').toStdString()))
            sentences << QString::fromStdString(sentence.text);
        QCOMPARE(sentences.join('|'), marked);
    }

    void endsSentencesAtLinesAndAtTheLimit()
    {
        QCOMPARE(splitIntoSentences("A title\nand its text").size(), 2U);
        QVERIFY(splitIntoSentences(" \n ").empty());
        const auto parts = splitIntoSentences(QByteArray("word-").repeated(1250).toStdString());
        QCOMPARE(parts.size(), 3U);
        QCOMPARE(parts[0].words.size(), Sentence::MaxWords);
    }
};

QTEST_APPLESS_MAIN(TestTokeniser)
#include "tst_tokeniser.moc"
