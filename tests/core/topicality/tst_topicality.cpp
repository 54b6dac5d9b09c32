#include "corpusimporter.h"
#include "leftout.h"
#include "loglikelihood.h"
#include "subcorpus.h"
#include "testsupport.h"
#include "topictables.h"
#include "toyprose.h"

using namespace semascope;
using namespace semascope::topicality;

namespace {

struct Archive
{
    Resource add(const QString &name, const QByteArray &contents)
    {
        return CorpusImporter().add(workspace, {scratch.write(name, contents)}, progress).resource;
    }

    Topic jaguar(const ClusteringSettings &settings = {})
    {
        if (workspace.resources().isEmpty()) {
            add("jaguars.jsonl", test::jaguarNotes());
            add("general.jsonl", test::generalNotes());
        }
        Topic topic{{.query = "jaguar"}, settings};
        topic.collection = Collection::of(workspace, topic.request, progress);
        topic.clustering = Clustering::of(*topic.collection, settings, progress);
        return topic;
    }

    /// The first words of the first titles, each once.
    QString leadingKinds(const Topic &topic, int count)
    {
        QStringList kinds;
        const Table table =
            documentTable(workspace, topic, Core(workspace, topic, 0), topic.clustering.order, progress);
        for (const QVariantList &row : table.rows.first(count))
            kinds << row.first().toString().section(' ', 0, 0);
        kinds.removeDuplicates();
        return kinds.join(' ');
    }

    test::Scratch scratch;
    Workspace workspace{WorkspaceFile::create(scratch.path("topics.semascope"))};
    Progress progress;
};

const Collection::WordTotals &totalsOf(const Collection &collection, const char *word)
{
    return collection.totals.at(collection.words.find(word).value());
}

} // namespace

class TopicalityTest : public QObject
{
    Q_OBJECT

private slots:
    void keywordsAreCountedAgainstTheRestOfTheReference()
    {
        Archive archive;
        const Resource own = archive.add("own.txt", "Otters eat fish. The otters swim, and otters dive.");
        archive.add("other.txt", "The moles dig and the moles eat the worms near otters.");
        const auto collection = Collection::of(archive.workspace, {"own"}, archive.progress);
        QCOMPARE(collection->length, 9);
        QCOMPARE(collection->referenceLength, 11);

        const Keyword first = findKeywords(*collection, {}).front();
        QVERIFY(collection->words[first.word] == "otters");
        QCOMPARE(first.ratio, (3.0 / 9) / (1.5 / 11));
        const double expected =
            2 * (3 * std::log(3 / 1.8) + 6 * std::log(6 / 7.2) + std::log(1 / 2.2) + 10 * std::log(10 / 8.8));
        QCOMPARE(first.logLikelihood, expected);
        QCOMPARE(signedLogLikelihood(1, 11, 3, 9), -expected);
        QCOMPARE(collection->occurrences(archive.workspace, first.word, archive.progress).size(), 3);
        QVERIFY(
            collection->words[findKeywords(*collection, {KeywordSettings::Order::Avoided}).front().word] ==
            "moles");

        LeftOut::store(archive.workspace, own.id, {{0, 4}});
        QCOMPARE(totalsOf(*Collection::of(archive.workspace, {"own"}, archive.progress), "otters").count, 2);
        QCOMPARE(Collection::of(archive.workspace, {"other"}, archive.progress)->referenceLength, 6);
    }

    void aCollectionOfHitsIsTheTextAroundThem()
    {
        Archive archive;
        archive.add("own.txt", "Rain fell. Then otters came. They ate fish. Rain stopped. Night fell.");
        const auto around = [&archive](int context) {
            return Collection::of(archive.workspace, {.query = "otters", .context = context},
                                  archive.progress);
        };
        QCOMPARE(around(0)->length, 2);
        QCOMPARE(around(1)->length, 7);
        QCOMPARE(totalsOf(*around(1), "rain").referenceCount, 1);
        VERIFY_FAILS_WITH("no text outside", around(CollectionRequest::WholeDocuments));
        VERIFY_FAILS_WITH("no text outside",
                          Collection::of(archive.workspace, {"own", "own"}, archive.progress));
        VERIFY_FAILS_WITH("number of sentences", CollectionRequest::parseContext("-2"));
    }

    void everyMethodFindsTheAnimalAndCanBeLedToTheCar()
    {
        Archive archive;
        for (const Method method : {Method::TopicAndBackground, Method::CoClustering, Method::Ratio}) {
            QCOMPARE(archive.leadingKinds(archive.jaguar({method}), 16), "Cat");
            QCOMPARE(archive.leadingKinds(archive.jaguar({.method = method, .towards = "Engine wheels"}), 6),
                     "Car");
        }
        QCOMPARE(archive.leadingKinds(archive.jaguar({.number = 2}), 6), "Car");
        const Topic topic = archive.jaguar();
        QCOMPARE(topic.clustering.suggestedCore, 16);
        QVERIFY(topic.clustering.isTopical[*topic.collection->words.find("jungle")]);
        QVERIFY(!topic.clustering.isTopical[*topic.collection->words.find("the")]);
        VERIFY_FAILS_WITH("not among", archive.jaguar({.towards = "zebra"}));
    }

    void theCoreFollowsLabelsAndIsSaved()
    {
        Archive archive;
        const Topic topic = archive.jaguar();
        Corpus corpus(archive.workspace, topic.collection->documents.front().corpus);
        const std::uint32_t best = topic.clustering.order.front();
        QVERIFY(!topic.sentencesOf(corpus, best).front().topicalWords.empty());
        LabelStore(archive.workspace)
            .set({Label::verdict(topic.targetOf(corpus, best), Verdict::Wrong)}, {"test", "Test"});
        QCOMPARE(listDocuments(archive.workspace, topic, "wrong"), Column{best});

        const Core core(archive.workspace, topic, Core::parseSize("40%", topic.clustering));
        QCOMPARE(core.save(archive.workspace, topic, "cats", Core::Side::Core).items, 15);
        QCOMPARE(core.save(archive.workspace, topic, "rest", Core::Side::Rest).items, 25);
        QVERIFY(Scope::named(archive.workspace, "rest")
                    .contains(corpus.id(), topic.collection->documents[best].number));
        VERIFY_FAILS_WITH("such as 30%", Core::parseSize("120%", topic.clustering));
    }

    void aPlantedCoreIsFound()
    {
        Archive archive;
        archive.jaguar();
        const Scope all = Scope::named(archive.workspace, {});
        Planting planting{Scope::matching(archive.workspace, {MetadataCondition::parse("title~Car")}), all,
                          all};
        planting.noise = Scope::named(archive.workspace, "general");
        const PlantingResult result = runPlanting(archive.workspace, planting, 2, 1, archive.progress);
        QCOMPARE(result.planted, 6);
        QCOMPARE(result.documents, 20);
        for (const std::vector<double> &precisions : result.precisions)
            QCOMPARE(precisions, (std::vector<double>{1, 1}));
        planting.noise = planting.core;
        VERIFY_FAILS_WITH("too few", runPlanting(archive.workspace, planting, 1, 1, archive.progress));
    }
};

QTEST_GUILESS_MAIN(TopicalityTest)
#include "tst_topicality.moc"
