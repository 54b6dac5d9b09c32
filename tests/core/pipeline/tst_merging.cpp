#include "bookmarks.h"
#include "crowdstudy.h"
#include "datasetbuilder.h"
#include "doqstore.h"
#include "isagraph.h"
#include "labelscheme.h"
#include "leftout.h"
#include "maptraining.h"
#include "parserstore.h"
#include "patternset.h"
#include "quantityindex.h"
#include "repeatedevents.h"
#include "reportentry.h"
#include "sample.h"
#include "shardsupport.h"
#include "sharing.h"
#include "subcorpus.h"
#include "triggerstore.h"
#include "twospaces.h"

#include <QDir>

using namespace semascope;
using test::documentLine;
using test::MergeBench;

namespace {

using Files = QMap<QString, QByteArray>;

Files notes(const QString &text)
{
    return {{"notes.jsonl", documentLine("A note", text)}};
}

std::size_t countWeights(Workspace &workspace, const QString &word)
{
    return quantities::QuantityIndex(workspace, {})
        .distribution(word, quantities::Dimension::Mass)
        .observations.size();
}

void shareWithoutText(MergeBench &bench, const QString &name, ExcerptExtent extent = ExcerptExtent::Finding)
{
    Workspace workspace = bench.open(name);
    shareResults(workspace, bench.path(name + " shared"), extent, bench.progress);
}

/// Cuts the files at random places.
QList<Files> drawShards(const Files &files, std::mt19937 &random)
{
    QList<Files> shards;
    for (const auto &[name, contents] : files.asKeyValueRange()) {
        // No shard is without findings, as one of CoNLL-U alone would be.
        if (shards.isEmpty() || (name.endsWith("jsonl") && contents.size() > 500 && random() % 4 == 0))
            shards.emplace_back();
        shards.last().insert(name, contents);
    }
    return shards;
}

} // namespace

class TestMerging : public QObject
{
    Q_OBJECT

private slots:
    void givesWhatOneRunGives_data();
    void givesWhatOneRunGives();
    void takesCopiesOnce();
    void addsUpTables();
    void keepsApartWhatDiffers();
    void followsResourcesThatMove();
    void analysesAgainUnderOtherRules();
    void keepsTheUsersWork();
    void losesNothingAndLeavesNothing();
};

void TestMerging::givesWhatOneRunGives_data()
{
    QTest::addColumn<unsigned>("seed");
    for (const unsigned seed : {1U, 2U, 3U})
        QTest::addRow("seed %u", seed) << seed;
}

void TestMerging::givesWhatOneRunGives()
{
    QFETCH(unsigned, seed);
    std::mt19937 random(seed);
    MergeBench bench;
    const Files files = test::animalArticles(random);
    QVERIFY(PassState::of(bench.add("one", files, {.name = "animals"})).blocks > 2);
    const QStringList expected = bench.contents("one");
    for (const char *kind : {"measurement", "hypernym_matches", "trigger_occurrences", "pair_counts"})
        QVERIFY2(!expected.filter(kind).isEmpty(), kind);

    const QList<Files> shards = drawShards(files, random);
    QVERIFY(shards.size() > 2);
    const ExcerptExtent extent = seed % 2 == 0 ? ExcerptExtent::Sentence : ExcerptExtent::Finding;
    QStringList names;
    QStringList sharedNames;
    for (const Files &shard : shards) {
        names << QString("shard %1").arg(names.size());
        sharedNames << names.last() + " shared";
        bench.add(names.last(), shard, {.name = "animals"});
        shareWithoutText(bench, names.last(), extent);
    }
    bench.merge("flat", names);
    QCOMPARE(bench.contents("flat"), expected);

    const auto cut = qsizetype(1 + random() % (names.size() - 1));
    bench.merge("left", names.first(cut));
    bench.merge("right", names.sliced(cut));
    bench.merge("tree", {"left", "right"});
    QCOMPARE(bench.contents("tree"), expected);

    shareWithoutText(bench, "one", extent);
    bench.merge("without text", sharedNames);
    QCOMPARE(bench.contents("without text"), bench.contents("one shared"));

    names[cut] = "unparsed";
    bench.add("unparsed", shards[cut], {.name = "animals"}, MergeBench::Passes::First);
    QVERIFY(bench.merge("unfinished", names).contains("Not all of “animals” had been parsed"));
    Workspace unfinished = bench.open("unfinished");
    QVERIFY(!PassState::of(unfinished.require("animals")).isComplete());
    runSecondPass(unfinished, unfinished.resources(), bench.progress);
    QCOMPARE(test::contentsOfCorpus(unfinished), expected);
}

void TestMerging::takesCopiesOnce()
{
    MergeBench bench;
    const Files files = notes("An otter weighs 9 kg.");
    bench.add("a", files, {.licence = "CC0"}, MergeBench::Passes::First);
    bench.add("b", files, {.licence = "CC BY"});
    for (const QString name : {"a", "b"}) {
        bench.add(name, {{"pairs.tsv", "otter\tanimal\t3\nheron\tbird\t2\n"}});
        Workspace workspace = bench.open(name);
        DocumentInfo document = readDocument(workspace, 1, 0);
        document.metadata = {{name, "yes"}, {"reader", name}};
        writeDocuments(workspace, 1, {&document, 1});
    }
    const QString remarks = bench.merge("merged", {"a", "b"});
    QVERIFY(remarks.contains("taken once") && remarks.contains("disagree"));
    QCOMPARE(bench.listing("merged"), (QStringList{"notes: 1", "pairs: 2"}));
    Workspace merged = bench.open("merged");
    QCOMPARE(countWeights(merged, "otter"), 1U);
    QCOMPARE(merged.resource(1).licence, "CC BY; CC0");
    QCOMPARE(readDocument(merged, 1, 0).metadata.keys(), (QStringList{"a", "b", "reader"}));

    bench.add("c", files, {.origin = "another file"});
    QVERIFY(bench.merge("repeated", {"b", "c"}).contains("repeat a text"));
    QCOMPARE(bench.listing("repeated").first(), "notes: 2");
}

void TestMerging::addsUpTables()
{
    MergeBench bench;
    const QByteArrayList counts{"otter\tanimal\t3\nheron\tbird\t2\n", "toad\tanimal\t1\notter\tanimal\t4\n"};
    const QByteArrayList weights{"otter\t\tMASS\t9e3\t5e3\t7e3\t9e3\t11e3\t13e3\t2e3\n",
                                 "heron\t\tMASS\t2e3\t1e3\t1.5e3\t2e3\t2.5e3\t3e3\t5e2\n"};
    for (const int shard : {0, 1}) {
        bench.add(QString::number(shard), {{"counts.tsv", counts[shard]}});
        bench.add(QString::number(shard), {{"weights.tsv", weights[shard]}});
    }
    bench.add("one", {{"counts.tsv", counts.join()}});
    QCOMPARE(bench.merge("merged", {"0", "1"}), "");
    QCOMPARE(bench.listing("merged"), (QStringList{"counts: 3", "weights: 2"}));

    Workspace merged = bench.open("merged");
    Workspace one = bench.open("one");
    for (const char *blob : {"terms", "edges"})
        QCOMPARE(BlobStore(merged, 1).read(blob), BlobStore(one, 1).read(blob));
    QCOMPARE(quantities::readDoqWords(merged, merged.resource(2), quantities::Dimension::Mass).size(), 2);
}

void TestMerging::keepsApartWhatDiffers()
{
    MergeBench bench;
    for (const QString name : {"a", "b"}) {
        Workspace workspace = bench.open(name);
        PendingResource parser(workspace, {.name = "own", .kind = ParserKind});
        BlobStore(workspace, parser.id()).append("model", name.toStdString());
        parser.commit(1);
        bench.add(name, notes("Text of " + name), {.options = {{ParserOption, "own"}}},
                  MergeBench::Passes::First);
        saveSubcorpus(workspace, "all of " + name, {MetadataCondition::parse("corpus=notes")});
    }
    // Not through the bench, whose check would find that these are no real parsers.
    const MergedWorkspace made =
        mergeWorkspaces({bench.path("a"), bench.path("b")}, bench.path("parsers"), bench.progress);
    QVERIFY(made.notes.join('\n').contains("another parser"));
    QCOMPARE(bench.listing("parsers"),
             (QStringList{"own: 1", "notes: 1", "all of a: 1", "own 2: 1", "notes 2: 1", "all of b: 1"}));
    Workspace parsers = bench.open("parsers");
    QCOMPARE(parsers.require("notes 2").settings.value("options")[ParserOption], "own 2");
    QCOMPARE(Scope::named(parsers, "all of b").parts.at(0).corpus.name, "notes 2");

    bench.add("c", notes("An otter weighs 9 kg."));
    bench.add("d", notes("An otter weighs 11 kg."));
    shareWithoutText(bench, "c");
    bench.merge("mixed", {"c shared", "d"});
    Workspace mixed = bench.open("mixed");
    QCOMPARE(mixed.require("notes").kind, CorpusKind);
    QCOMPARE(mixed.require("notes 2").kind, ExcerptsKind);
    QCOMPARE(countWeights(mixed, "otter"), 2U);
}

void TestMerging::followsResourcesThatMove()
{
    using namespace presupposition;
    MergeBench bench;
    bench.add("a", {{"from.vec", "2 2\nx 1 0\ny 0 1\n"}});
    bench.add("a", {{"stories.jsonl", documentLine("First", "Nothing happened here.")}});

    const test::TwoSpaces spaces(0);
    const Resource stories = bench.add("b", {{"stories.jsonl", test::repeatedEvents(12)}});
    bench.add("b", {{"from.vec", spaces.source}});
    bench.add("b", {{"to.vec", spaces.target}});
    Workspace b = bench.open("b");
    mapping::trainMapping(b,
                          {.name = "map",
                           .from = "from",
                           .to = "to",
                           .pairs = bench.scratch.write("pairs.tsv", spaces.training),
                           .method = mapping::MapSettings(),
                           .retrieval = mapping::RetrievalSettings()},
                          bench.progress);
    const Resource dataset =
        makeDataset(b, {.scope = Scope::named(b, "stories"), .isSplit = false}, bench.progress).resource;
    saveSubcorpus(b, "whole", {MetadataCondition::parse("corpus=stories")});
    LeftOut::store(b, stories.id, {{0, Corpus(b, stories.id).sentenceSpan(0).end}});

    QVERIFY(bench.merge("merged", {"a", "b"}).contains("“from 2”"));
    Workspace merged = bench.open("merged");
    QCOMPARE(mapping::loadMapping(merged, "map")->from.name, "from 2");
    QCOMPARE(merged.require("whole").items, 13);
    QVERIFY(PassState::of(merged.require("stories")).isComplete());

    Corpora corpora(merged);
    const ResourceId joined = merged.require("stories").id;
    QCOMPARE(LeftOut::of(merged, joined)->entries().at(0).begin, corpora[joined].documentSpan(1).begin);
    const auto before = Dataset::of(b, dataset);
    const auto after = Dataset::of(merged, merged.require(dataset.name));
    QVERIFY(after->size() > 0 && after->size() == before->size());
    for (std::size_t index = 0; index < after->size(); ++index) {
        const ExampleInfo &was = before->info(index);
        const ExampleInfo &is = after->info(index);
        QCOMPARE(is.document, was.document + 1);
        QCOMPARE(is.triggerEnd - is.triggerBegin, was.triggerEnd - was.triggerBegin);
        QCOMPARE(corpora[is.corpus].anchor(is.governor, is.governor + 1).begin,
                 Corpus(b, was.corpus).anchor(was.governor, was.governor + 1).begin);
        QCOMPARE(after->governorLemma(index), before->governorLemma(index));
    }
}

void TestMerging::analysesAgainUnderOtherRules()
{
    MergeBench bench;
    const Files units{{"old.csv", "unit,dimension,size,after\nclove,mass,3.2,clove(s)\n"}};
    const Files triggers{{"own.csv", "trigger\nanew\n"}};
    const auto countAnew = [](Workspace &workspace) {
        return presupposition::TriggerTable::of(workspace, workspace.require("notes"))->rows.size();
    };
    bench.add("a", notes("An otter weighs 3 cloves. They began anew."));
    bench.add("b", units);
    bench.add("b", triggers);
    bench.add("b", notes("An otter weighs 4 cloves. We began anew."));
    QVERIFY(bench.merge("merged", {"a", "b"}).contains("analysed again"));
    Workspace merged = bench.open("merged");
    QCOMPARE(countWeights(merged, "otter"), 2U);
    QCOMPARE(countAnew(merged), 2U);

    bench.add("c", notes("You began anew."));
    bench.add("c", units);
    bench.add("c", triggers);
    QCOMPARE(bench.merge("alike", {"c", "b"}), "");
    Workspace alike = bench.open("alike");
    QCOMPARE(countAnew(alike), 2U);
}

void TestMerging::keepsTheUsersWork()
{
    MergeBench bench;
    const LabelTarget target{"term", "otter"};
    for (const QString name : {"a", "b"}) {
        Workspace workspace = bench.open(name);
        LabelStore(workspace).set({Label::verdict(target, Verdict::Right)}, {name, name});
        writeSchemes(workspace, {{.name = "error", .categories = {{"other"}, {name}}}});
        SampleStore(workspace).write({.name = "check", .description = name});
        Bookmarks{{{"Check", placeOfSample("check")}, {"Otter", "word/otter", "Seen by " + name}}}.write(
            workspace);
        ReportStore(workspace).write({.type = ReportEntry::Type::Sample, .sample = "check"});
        ReportStore(workspace).write(
            {.type = ReportEntry::Type::Table, .title = "Shared", .date = {2024, 1, 1}});
        crowd::setLeftOut(workspace, "error", {name}, true);
        taxonomy::setPatternText(workspace, taxonomy::builtInPatternText() + "\n# " + name);
    }
    const QString remarks = bench.merge("merged", {"a", "b"});
    QVERIFY(remarks.contains("“check 2”") && remarks.contains("patterns of b.semascope"));

    Workspace merged = bench.open("merged");
    QCOMPARE(LabelStore(merged).authoredLabels().size(), 2);
    QCOMPARE(requireScheme(merged, "error").describeChoices(), "other, a, b");
    QCOMPARE(SampleStore(merged).read("check 2").description, "b");
    QCOMPARE(Bookmarks::read(merged).list, (QList<Bookmark>{{"Check", placeOfSample("check")},
                                                            {"Otter", "word/otter", "Seen by a\n\nSeen by b"},
                                                            {"Check", placeOfSample("check 2")}}));
    const QList<ReportEntry> report = ReportStore(merged).entries();
    QCOMPARE(report.size(), 3);
    QCOMPARE(report.last().sample, "check 2");
    QCOMPARE(crowd::leftOutAnnotators(merged, "error"), (QStringList{"a", "b"}));
    QVERIFY(taxonomy::patternText(merged).endsWith("# a"));
}

void TestMerging::losesNothingAndLeavesNothing()
{
    MergeBench bench;
    bench.add("a", notes("One."), {}, MergeBench::Passes::First);
    bench.add("b", notes("Two."), {}, MergeBench::Passes::First);
    bench.add("damaged", notes("Three."), {}, MergeBench::Passes::First);
    bench.open("damaged").database().execute("UPDATE blobs SET data = x'00' WHERE name = 'column.0'");
    bench.scratch.write("text.semascope", QByteArray(2000, 'x'));
    const auto everyFile = [&bench] {
        Files files;
        for (const QFileInfo &file : QDir(bench.scratch.path({})).entryInfoList(QDir::Files))
            files.insert(file.fileName(), test::fileContents(file.filePath()));
        return files;
    };
    const Files before = everyFile();

    VERIFY_FAILS_WITH("exists already", bench.merge("a", {"a", "b"}));
    VERIFY_FAILS_WITH("missing.semascope", bench.merge("out", {"a", "missing"}));
    VERIFY_FAILS_WITH("not a Semascope workspace", bench.merge("out", {"a", "text"}));
    VERIFY_FAILS_WITH("damaged.semascope", bench.merge("out", {"a", "damaged"}));
    Progress cancelled;
    cancelled.cancel();
    QVERIFY_THROWS_EXCEPTION(Cancelled, mergeWorkspaces({bench.path("a")}, bench.path("out"), cancelled));
    QVERIFY(everyFile() == before);

    bench.scratch.write("out.semascope-merging", "What a killed merge left.");
    bench.merge("out", {"a", "b"});
    QVERIFY(QFile::remove(bench.path("out")));
    QVERIFY(everyFile() == before);
}

QTEST_GUILESS_MAIN(TestMerging)
#include "tst_merging.moc"
