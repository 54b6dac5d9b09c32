#include "parserevaluation.h"
#include "sentencesplitter.h"
#include "testsupport.h"

#include <thread>

using namespace semascope;

namespace {

Sentence tokenised(std::string_view text)
{
    return splitIntoSentences(text).front();
}

Sentence annotated(Sentence sentence)
{
    Annotator::english()->annotate({&sentence, 1});
    return sentence;
}

QString column(const Sentence &sentence, std::string Word::*field)
{
    QStringList values;
    for (const Word &word : sentence.words)
        values << QString::fromStdString(word.*field);
    return values.join(' ');
}

} // namespace

class TestAnnotator : public QObject
{
    Q_OBJECT

private slots:
    void fillsEveryLayer()
    {
        const Sentence sentence = annotated(tokenised("The children didn’t open their presents."));
        QCOMPARE(column(sentence, &Word::lemma), "the child do not open their present .");
        QCOMPARE(column(sentence, &Word::upos), "DET NOUN AUX PART VERB PRON NOUN PUNCT");
        QCOMPARE(column(sentence, &Word::xpos), "DT NNS VBD RB VB PRP$ NNS .");
        QCOMPARE(column(sentence, &Word::relation), "det nsubj aux advmod root nmod:poss obj punct");
        QCOMPARE(column(sentence, &Word::firstLevelRelation), column(sentence, &Word::relation));
        QCOMPARE(sentence.words[1].head, 4);
        QCOMPARE(sentence.words[1].firstLevelHead, 4);
        QCOMPARE(sentence.words[4].head, Word::Root);
    }

    void lemmatisesNounsThatTheTreebankLacks()
    {
        const QString pairs =
            "geese=goose leopards=leopard cellos=cello species=species ostriches=ostrich "
            "butterflies=butterfly giraffes=giraffe lynxes=lynx wolves=wolf larvae=larva "
            "antelopes=antelope donkeys=donkey trombones=trombone grasses=grass sheep=sheep "
            "fishermen=fisherman cheeses=cheese zebras=zebra niches=niche thrushes=thrush";
        for (const QString &pair : pairs.split(' ')) {
            const QString text = QString("These %1 are found in many places.").arg(pair.section('=', 0, 0));
            QCOMPARE(column(annotated(tokenised(text.toStdString())), &Word::lemma).section(' ', 1, 1),
                     pair.section('=', 1));
        }
    }

    void keepsWhatTheCorpusBrought()
    {
        Sentence sentence = tokenised("We saw her duck.");
        sentence.words[0].lemma = "WE";
        sentence.words[1].xpos = "VVD";
        sentence.words[3].upos = "VERB";
        sentence.words[1].head = 0;
        sentence.words[4].relation = "stop";
        sentence = annotated(sentence);
        QCOMPARE(sentence.words[0].lemma, "WE");
        QCOMPARE(sentence.words[1].xpos, "VVD");
        QCOMPARE(sentence.words[1].lemma, "see");
        QVERIFY(sentence.words[3].xpos.starts_with("VB"));
        QCOMPARE(sentence.words[1].head, 0);
        QVERIFY(sentence.words[0].head != 1);
        QCOMPARE(sentence.words[4].relation, "stop");
    }

    void takesEmptyAndLongestSentences()
    {
        std::vector<Sentence> sentences(2);
        sentences[1].words.assign(Sentence::MaxWords, {.form = "buffalo"});
        Annotator::english()->annotate(sentences);
        QCOMPARE(std::ranges::count(sentences[1].words, Word::Root, &Word::head), 1);
        QCOMPARE(std::ranges::count(sentences[1].words, Word::Root, &Word::firstLevelHead), 1);
        sentences[1].words.push_back({.form = "buffalo"});
        VERIFY_FAILS_WITH("more than", Annotator::english()->annotate(sentences));
    }

    void givesTheSameInAnyBatchOnAnyThread()
    {
        std::vector<Sentence> batch =
            splitIntoSentences("Yes. Old men and women saw the boy with a telescope. "
                               "Time flies like an arrow, or so they say.");
        const Sentence alone = annotated(batch[1]);
        std::thread([&] { Annotator::english()->annotate(batch); }).join();
        QCOMPARE(syntax::compareAnnotation({&alone, 1}, {&batch[1], 1}).las, 100.0);
    }

    void scoresWordsByTheirPlace()
    {
        const Sentence gold = annotated(tokenised("Cats sleep all day"));
        Sentence other = gold;
        other.words[0].relation += ":pass";
        other.words[2].end = other.words[3].end;
        other.words[2].head = 1;
        other.words.pop_back();
        const syntax::ParserScores scores = syntax::compareAnnotation({&gold, 1}, {&other, 1});
        QCOMPARE(scores.sentences, 100.0);
        QCOMPARE(scores.words, 400.0 / 7);
        QCOMPARE(scores.las, 400.0 / 7);
    }

    void stackingBeatsEitherLevelOnDevelopmentData()
    {
        REQUIRE_SHARED();
        Progress progress;
        const auto gold =
            syntax::Treebank::read({test::sharedPath("data/treebanks/en_ewt-ud-dev.conllu.xz")}, progress);
        const auto at = [&](Annotator::Level level) {
            return syntax::evaluateParser(*Annotator::english(), gold, syntax::Tokens::Gold, level);
        };
        const syntax::ParserScores stacked = at(Annotator::Level::Stacked);
        QVERIFY(stacked.upos > 95 && stacked.lemmas > 97 && stacked.las > 84);
        QVERIFY(stacked.las > at(Annotator::Level::First).las);
        QVERIFY(stacked.las > at(Annotator::Level::SecondAlone).las);
    }
};

QTEST_APPLESS_MAIN(TestAnnotator)
#include "tst_annotator.moc"
