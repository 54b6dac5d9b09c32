#include "contextcounter.h"
#include "neuralkernels.h"
#include "parserstore.h"
#include "sentencesplitter.h"
#include "testsupport.h"
#include "toytreebank.h"

#include <thread>

using namespace semascope;

class TestParserTraining : public QObject
{
    Q_OBJECT

    test::Scratch m_scratch;
    Progress m_progress;

    ParserRequest requestFor(const QByteArray &treebank, int epochs = 1)
    {
        return {.name = "toy", .treebanks = {m_scratch.write("toy.conllu", treebank)}, .epochs = epochs};
    }

private slots:
    void learnsAnotherLanguageAndStoresIt()
    {
        Workspace workspace(WorkspaceFile::create(m_scratch.path("a.semascope")));
        const QByteArray unparsed = "1\tsalve\t_\t_\t_\t_\t_\t_\t_\t_\n\n";
        const TrainedParser trained =
            addParser(workspace, requestFor(test::toyTreebank(60) + unparsed, 15), m_progress);
        QCOMPARE(trained.sentences, 60);
        QCOMPARE(trained.skipped, 1);
        QVERIFY(!workspace.require("toy").origin.contains('/'));

        std::vector<Sentence> sentences = splitIntoSentences("taurum asinus laudat");
        loadAnnotator(workspace, "toy")->annotate(sentences);
        const std::vector<Word> &words = sentences[0].words;
        QCOMPARE(words[0].lemma, "taurus");
        QCOMPARE(words[0].relation, "obj");
        QCOMPARE(words[1].relation, "nsubj");
        QCOMPARE(words[1].head, 2);
        QCOMPARE(words[2].upos, "VERB");
        QVERIFY(words[2].xpos.empty());

        QCOMPARE(loadAnnotator(workspace, "toy"), loadAnnotator(workspace, "toy"));
        QCOMPARE(loadAnnotator(workspace, {}), Annotator::english());
        VERIFY_FAILS_WITH("toy", loadAnnotator(workspace, "other"));
        VERIFY_FAILS_WITH("toy", addParser(workspace, requestFor(test::toyTreebank(60)), m_progress));
    }

    void repeatsItselfAndRefusesDamagedModels()
    {
        const ParserRequest request = requestFor(test::toyTreebank(10));
        QByteArray model = trainParser(request, m_progress).model;
        QCOMPARE(trainParser(request, m_progress).model, model);
        VERIFY_FAILS_WITH("damaged", Annotator::fromBytes(model.chopped(1)));
        VERIFY_FAILS_WITH("damaged", Annotator::fromBytes(model.replace(5000, 4, "oops")));
        VERIFY_FAILS_WITH("not a model", Annotator::fromBytes("hello"));
    }

    void refusesUnusableTreebanks()
    {
        VERIFY_FAILS_WITH("at least 10", trainParser(requestFor(test::toyTreebank(9)), m_progress));
        VERIFY_FAILS_WITH("No sentence", trainParser(requestFor(""), m_progress));
        VERIFY_FAILS_WITH("10 columns", trainParser(requestFor("Plain text.\n"), m_progress));
    }

    void leavesNothingWhenCancelled()
    {
        Workspace workspace(WorkspaceFile::create(m_scratch.path("b.semascope")));
        Progress progress;
        std::thread user([&] {
            while (!progress.state().stage.startsWith("Cross"))
                QThread::msleep(1);
            progress.cancel();
        });
        const auto join = qScopeGuard([&] { user.join(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 addParser(workspace, requestFor(test::toyTreebank(60), 100'000), progress));
        QVERIFY(workspace.resources().isEmpty());
    }

    void wordsInLikeContextsGetLikeVectors()
    {
        // Word n belongs to class n % 100, and each class is followed by the next.
        const auto word = [](unsigned n) { return std::string{char('a' + n % 26), char('a' + n / 26)}; };
        neural::Random random(1);
        syntax::ContextCounter counter;
        for (int i = 0; i < 3000; ++i) {
            Sentence sentence;
            for (unsigned wordClass = random() % 100; sentence.words.size() < 8; ++wordClass)
                sentence.words.push_back({word(wordClass % 100 + 100 * (random() % 2))});
            counter.add(sentence);
        }
        const syntax::ContextVectors vectors = counter.takeVectors(m_progress);
        const auto vectorOf = [&](unsigned n) {
            std::vector<float> vector(vectors.dimensions());
            vectors.copyVector(vectors.words().find(word(n)).value(), vector);
            return vector;
        };
        for (unsigned n = 0; n < 50; ++n)
            QVERIFY(neural::dot(vectorOf(n), vectorOf(n + 100)) >
                    2 * neural::dot(vectorOf(n), vectorOf(n + 50)));
    }
};

QTEST_GUILESS_MAIN(TestParserTraining)
#include "tst_parsertraining.moc"
