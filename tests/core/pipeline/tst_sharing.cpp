#include "analyses.h"
#include "documentlink.h"
#include "labelstore.h"
#include "matchstore.h"
#include "quantityindex.h"
#include "secondpass.h"
#include "sharing.h"
#include "testsupport.h"
#include "workspacereport.h"

#include <QJsonDocument>

using namespace semascope;

namespace {

QByteArray articles()
{
    const QList<QJsonObject> documents{
        {{"title", "Prologue"}, {"text", "Nothing is measured in this prologue."}},
        {{"title", "Löwe & Co"},
         {"url", "https://example.org/{title}"},
         {"summary", QString("confidential ").repeated(10)},
         {"text", "Zürich keeps a menagerie. A lion weighs 190 kg, whispered the zookeeper.\n"
                  "Visitors adore metals such as copper and tin."}},
        {{"title", "Kitchen"}, {"text", "Grandmother insisted. The lion weighs 150 kg."}}};
    QByteArray lines;
    for (const QJsonObject &document : documents)
        lines += QJsonDocument(document).toJson(QJsonDocument::Compact) + '\n';
    return lines;
}

struct SharingFixture
{
    SharingFixture() { addArticles(original, "articles", true); }

    void addArticles(Workspace &workspace, const QString &name, bool isAnalysed)
    {
        const QString path = scratch.write("articles.jsonl", articles());
        const Resource corpus = detectImporter(path)
                                    .add(workspace, {.path = path, .name = name, .licence = "CC0"}, progress)
                                    .resource;
        if (isAnalysed)
            runSecondPass(workspace, {corpus}, progress);
    }

    WorkspaceFile share(Workspace &workspace, const QString &name, ExcerptExtent extent)
    {
        outcomes = shareResults(workspace, scratch.path(name), extent, progress);
        return WorkspaceFile::at(scratch.path(name));
    }

    test::Scratch scratch;
    Progress progress;
    Workspace original{WorkspaceFile::create(scratch.path("original.semascope"))};
    QList<SharingOutcome> outcomes;
};

std::vector<quantities::Observation> lionWeights(Workspace &workspace)
{
    return quantities::QuantityIndex(workspace, {})
        .distribution("lion", quantities::Dimension::Mass)
        .observations;
}

std::vector<taxonomy::StoredMatch> tinMatches(Workspace &workspace)
{
    return taxonomy::matchesOf(workspace, Scope::named(workspace, {}), "tin", "metal");
}

std::string sentenceAround(Workspace &workspace, const TextSpan &span)
{
    return Corpus(workspace, span.corpus).sentenceAt(span.begin).text;
}

TextAnchor anchorIn(Workspace &workspace, const TextSpan &span)
{
    return Corpus(workspace, span.corpus).anchor(span.begin, span.end);
}

/// The file, and what its compressed blobs hold.
QByteArray everythingStored(Workspace &workspace)
{
    QByteArray all = test::fileContents(workspace.file().path);
    for (const char *query : {"SELECT data FROM blobs", "SELECT names FROM measurement_batch"}) {
        for (Statement row = workspace.database().query(query); row.next();)
            test::failureOf([&] { all += QByteArray::fromStdString(decompress(row.bytes(0), 1 << 20)); });
    }
    return all.toLower();
}

} // namespace

class TestSharing : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheResults();
    void keepsNoOtherWord();
    void keepsLabelsInForce();
    void countsNothingTwiceBesideTheOriginal();
    void keepsEvidenceSentences();
    void takesSentencesBackFromTheCorpus();
    void saysWhatIsLeftOut();
    void linksOnlyToTheWeb();
};

void TestSharing::keepsTheResults()
{
    SharingFixture fixture;
    Workspace shared(fixture.share(fixture.original, "shared", ExcerptExtent::Finding));
    checkWorkspace(shared, fixture.progress);
    QVERIFY(shared.resources(CorpusKind).isEmpty());
    const Resource excerpts = shared.require("articles", ExcerptsKind);
    QCOMPARE(excerpts.items, 2);
    QCOMPARE(excerpts.licence, "CC0");

    const std::vector<quantities::Observation> weights = lionWeights(shared);
    QCOMPARE(weights.size(), 2U);
    QCOMPARE(weights[1].value, 190.0);
    QCOMPARE(sentenceAround(shared, weights[1].span), "190 kg");
    const DocumentInfo document = Corpus(shared, excerpts.id).document(weights[1].document);
    QCOMPARE(linkOf(document).toEncoded(), "https://example.org/L%C3%B6we%20%26%20Co");

    const std::vector<taxonomy::StoredMatch> matches = tinMatches(shared);
    QCOMPARE(matches.size(), 1U);
    QCOMPARE(matches[0].pattern, tinMatches(fixture.original).at(0).pattern);
    QCOMPARE(sentenceAround(shared, matches[0].hypernymSpan), "metals");
}

void TestSharing::keepsNoOtherWord()
{
    SharingFixture fixture;
    const LabelTarget target =
        LabelTarget::inText("line", anchorIn(fixture.original, lionWeights(fixture.original).at(0).span));
    LabelStore(fixture.original)
        .set({Label::verdict(target, Verdict::Right, "Grandmother insisted.")}, {"1", "Ann"});
    Workspace shared(fixture.share(fixture.original, "shared", ExcerptExtent::Finding));
    fixture.original.database().execute("PRAGMA wal_checkpoint");

    const QByteArray before = everythingStored(fixture.original);
    const QByteArray after = everythingStored(shared);
    QVERIFY(after.contains("copper"));
    for (const char *word :
         {"menagerie", "whisper", "zookeeper", "visitor", "grandmother", "confidential", "prologue"}) {
        QVERIFY2(before.contains(word), word);
        QVERIFY2(!after.contains(word), word);
    }
}

void TestSharing::keepsLabelsInForce()
{
    SharingFixture fixture;
    const TextAnchor anchor = anchorIn(fixture.original, lionWeights(fixture.original).at(1).span);
    LabelStore(fixture.original)
        .set({Label::verdict(LabelTarget::inText(quantities::MeasurementLabel, anchor, "lion"),
                             Verdict::Wrong)},
             {"1", "Ann"});
    Workspace shared(fixture.share(fixture.original, "shared", ExcerptExtent::Finding));
    QCOMPARE(lionWeights(shared).size(), 1U);
    QCOMPARE(lionWeights(shared).at(0).value, 150.0);
    QCOMPARE(anchorIn(shared, tinMatches(shared).at(0).hyponymSpan),
             anchorIn(fixture.original, tinMatches(fixture.original).at(0).hyponymSpan));
}

void TestSharing::countsNothingTwiceBesideTheOriginal()
{
    SharingFixture fixture;
    Workspace shared(fixture.share(fixture.original, "shared", ExcerptExtent::Finding));
    fixture.addArticles(shared, "waiting", false);
    QCOMPARE(tinMatches(shared).size(), 1U);
    fixture.addArticles(shared, "full", true);
    QCOMPARE(tinMatches(shared).size(), 1U);
    QCOMPARE(tinMatches(shared).at(0).hyponymSpan.corpus, shared.require("full").id);
    QCOMPARE(lionWeights(shared).size(), 2U);
}

void TestSharing::keepsEvidenceSentences()
{
    SharingFixture fixture;
    Workspace shared(fixture.share(fixture.original, "shared", ExcerptExtent::Sentence));
    QCOMPARE(excerptExtentOf(shared.require("articles")), ExcerptExtent::Sentence);
    QCOMPARE(sentenceAround(shared, lionWeights(shared).at(0).span), "The lion weighs 150 kg.");
    QVERIFY(!everythingStored(shared).contains("menagerie"));
}

void TestSharing::takesSentencesBackFromTheCorpus()
{
    SharingFixture fixture;
    Workspace bare(fixture.share(fixture.original, "bare", ExcerptExtent::Finding));
    QCOMPARE(excerptExtentOf(
                 Workspace(fixture.share(bare, "still bare", ExcerptExtent::Sentence)).require("articles")),
             ExcerptExtent::Finding);

    fixture.addArticles(bare, "text", false);
    Workspace rich(fixture.share(bare, "rich", ExcerptExtent::Sentence));
    QCOMPARE(excerptExtentOf(rich.require("articles")), ExcerptExtent::Sentence);
    const taxonomy::StoredMatch match = tinMatches(rich).at(0);
    QCOMPARE(sentenceAround(rich, match.hyponymSpan), "Visitors adore metals such as copper and tin.");
    QCOMPARE(Corpus(rich, match.hyponymSpan.corpus).text(match.hyponymSpan.begin, match.hyponymSpan.end),
             "tin");
    QCOMPARE(anchorIn(rich, lionWeights(rich).at(1).span),
             anchorIn(fixture.original, lionWeights(fixture.original).at(1).span));
}

void TestSharing::saysWhatIsLeftOut()
{
    using enum SharingOutcome::Fate;
    SharingFixture fixture;
    fixture.addArticles(fixture.original, "waiting", false);
    PendingResource(fixture.original, {.name = "novelty", .kind = "not yet invented"}).commit(1);
    const QString vectors = fixture.scratch.write("space.vec", "2 2\nlion 1 0\ntiger 0 1\n");
    detectImporter(vectors).add(fixture.original, {.path = vectors}, fixture.progress);

    Workspace shared(fixture.share(fixture.original, "shared", ExcerptExtent::Finding));
    QList<SharingOutcome::Fate> fates;
    for (const SharingOutcome &outcome : std::as_const(fixture.outcomes))
        fates << outcome.fate;
    QCOMPARE(fates, (QList{Excerpted, NotAnalysed, HoldsText, Copied}));
    QCOMPARE(shared.resources().size(), 2);
    QCOMPARE(shared.require("space"), fixture.original.require("space"));
    QCOMPARE(QDir(fixture.scratch.path({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList());

    VERIFY_FAILS_WITH("another name",
                      fixture.share(fixture.original, "original.semascope", ExcerptExtent::Finding));
    Workspace empty(WorkspaceFile::create(fixture.scratch.path("empty")));
    VERIFY_FAILS_WITH("no results", fixture.share(empty, "nothing", ExcerptExtent::Finding));
    QVERIFY(!QFileInfo::exists(fixture.scratch.path("nothing")));
}

void TestSharing::linksOnlyToTheWeb()
{
    for (const char *address : {"file:///etc/passwd", "calc.exe", "javascript:alert(1)", ""})
        QVERIFY(linkOf({.metadata = {{LinkField, address}}}).isEmpty());
}

QTEST_GUILESS_MAIN(TestSharing)
#include "tst_sharing.moc"
