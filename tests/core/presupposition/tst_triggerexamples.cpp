#include "annotator.h"
#include "sentencesplitter.h"
#include "testsupport.h"
#include "triggerdeletion.h"
#include "triggersuggestions.h"
#include "unicode.h"

using namespace semascope;
using namespace semascope::presupposition;

class TestTriggerExamples : public QObject
{
    Q_OBJECT

    static std::vector<Sentence> parsed(const QString &text)
    {
        std::vector<Sentence> sentences = splitIntoSentences(text.toStdString());
        Annotator::english()->annotate(sentences);
        return sentences;
    }

private slots:
    void deletionLeavesNoTrace_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("left");
        const auto row = [](const char *written, const char *left) {
            QTest::newRow(written) << written << left;
        };
        row("We also sell bread.", "We sell bread.");
        row("Mira came again.", "Mira came.");
        row("Mira, too, came home.", "Mira came home.");
        row("Mira came, too.", "Mira came.");
        row("Still, nobody came.", "Nobody came.");
        row("“Again she knocked,” he said.", "“She knocked,” he said.");
        row("It rained; also, it was cold.", "It rained; it was cold.");
        row("It rained, and also, it was cold.", "It rained, and it was cold.");
        row("The kea, also called a clown, is bold.", "The kea, called a clown, is bold.");
        row("The kea (also called a clown) is bold.", "The kea (called a clown) is bold.");
        row("He lost (again) at cards.", "He lost at cards.");
        row("He came again, and left.", "He came, and left.");
        row("It is a still open question.", "It is an open question.");
        row("It is an also common view.", "It is a common view.");
        row("It is a still useful map.", "It is a useful map.");
        row("Once again, it failed.", "It failed.");
        row("She read it again and again.", "She read it.");
        row("It failed yet again.", "It failed.");
        row("It is an as yet nameless moth.", "It is a nameless moth.");
        row("He is still here, too.", "He is here.");
        row("Again!", "");
    }

    void deletionLeavesNoTrace()
    {
        QFETCH(QString, written);
        QFETCH(QString, left);
        const Sentence sentence = splitIntoSentences(written.toStdString()).front();
        std::vector<Occurrence> occurrences;
        for (std::size_t i = 0; i < sentence.words.size(); ++i) {
            if (QStringList{"too", "again", "also", "still", "yet"}.contains(
                    toQString(sentence.words[i].form).toLower()))
                occurrences.push_back({.first = i, .last = i + 1});
        }
        const Deletion deletion = deleteTriggers(sentence, occurrences);
        QCOMPARE(toQString(deletion.sentence.text), left);
        QCOMPARE(deletion.sources.size(), deletion.sentence.words.size());
        QVERIFY(!deletion.sentence.isParsed());
    }

    void otherUsesStay()
    {
        const Sentence sentence = parsed("The tea is also too hot.").front();
        QCOMPARE(deleteTriggers(sentence, TriggerFinder().find(sentence)).sentence.text,
                 "The tea is too hot.");
    }

    void takesFiftyTokensAndTheRestOfTheSentence()
    {
        const Example example =
            makeExample(parsed(QString("The old dog slept. ").repeated(12) + "Then it woke up."), 2);
        QCOMPARE(example.governor, ContextTokens);
        QCOMPARE(example.text(example.sentenceStart(), example.tokens.size()), "Then it woke up.");
        QCOMPARE(example.tokens[example.governor].position, 62U);
        QCOMPARE(example.tokens[example.governor - 1].head, int(example.governor));
        QCOMPARE(example.text(0, 3), "dog slept.");

        const Example occluded = example.without(48, 51);
        QCOMPARE(occluded.text(occluded.sentenceStart(), occluded.tokens.size()), "woke up.");
        QCOMPARE(occluded.tokens.back().head, int(occluded.governor));
    }

    void anEditedContextKeepsItsPositions()
    {
        const Example example = exampleWithoutTriggers(parsed("Tom sings. Ann also sings well."), 2,
                                                       TriggerFinder(), *Annotator::english());
        QCOMPARE(example.text(0, example.tokens.size()), "Tom sings. Ann sings well.");
        QCOMPARE(example.governor, 4U);
        QCOMPARE(example.tokens[4].position, 5U);
        QCOMPARE(example.tokens[4].upos, "VERB");
    }
};

QTEST_GUILESS_MAIN(TestTriggerExamples)
#include "tst_triggerexamples.moc"
