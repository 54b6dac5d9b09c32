#include "completion.h"
#include "corpusimporter.h"
#include "corpuswriter.h"
#include "hitexport.h"
#include "hittables.h"
#include "lemmakeys.h"
#include "passstate.h"
#include "queryplan.h"
#include "scopefingerprint.h"
#include "search.h"
#include "sentencejoin.h"
#include "testsupport.h"
#include "unicode.h"

#include <random>

using namespace semascope;

namespace {

const QByteArray TaggedText = R"(1 The the DET DT _ 4 det _ _
2 big big ADJ JJ _ 4 amod _ _
3 old old ADJ JJ _ 4 amod _ _
4 lions lion NOUN NNS _ 5 nsubj _ _
5 slept sleep VERB VBD _ 0 root _ SpaceAfter=No
6 . . PUNCT . _ 5 punct _ _

1 Lions lion NOUN NNS _ 2 nsubj _ _
2 sleep sleep VERB VBP _ 0 root _ _
3-4 im _ _ _ _ _ _ _ _
3 in in ADP IN _ 5 case _ _
4 dem der DET DT _ 5 det _ _
5 duty-free duty-free NOUN NN _ 2 obl _ _
)";

/// A workspace to search in.
class Shelf
{
public:
    Resource add(const QList<Document> &documents)
    {
        return addCorpus(workspace, {.name = workspace.freeName("texts"), .kind = CorpusKind},
                         [&](ReadContext &context) {
                             for (Document document : documents)
                                 context.addDocument(std::move(document));
                         })
            .resource;
    }

    Resource addText(const std::string &text) { return add({{.title = "text", .text = text}}); }

    Resource addTagged()
    {
        return CorpusImporter()
            .add(workspace, {scratch.write("tagged.conllu", QByteArray(TaggedText).replace(' ', '\t'))},
                 progress)
            .resource;
    }

    Scope scope() { return Scope::named(workspace, {}); }
    Hits hits(const QString &query, bool matchCase = false)
    {
        return searchText(workspace, scope(), query, matchCase, progress);
    }

    QString shown(const Hits &found, QString KwicLine::*part = &KwicLine::match)
    {
        Corpora corpora(workspace);
        QStringList texts;
        for (const TextSpan &hit : found)
            texts << kwicLine(corpora[hit.corpus], hit).*part;
        return texts.join(" / ");
    }

    test::Scratch scratch;
    Workspace workspace{WorkspaceFile::create(scratch.path("w"))};
    Progress progress;
};

class Recorder : public TableSink
{
public:
    void begin(const QStringList &columns) override { table.columns = columns; }
    void addRow(const QVariantList &cells) override { table.rows << cells; }
    QVariant cell(int row, const QString &column) const
    {
        return table.rows[row][table.columns.indexOf(column)];
    }

    Table table;
};

} // namespace

class TestSearch : public QObject
{
    Q_OBJECT

private slots:
    void givesBackTheTextAsWritten()
    {
        Shelf shelf;
        std::string text;
        for (int paragraph = 0; paragraph < 3000; ++paragraph)
            text += "Löwe\u00A0" + std::to_string(paragraph) + " didn’t  roar.\tIt slept 🦁!\n\n";
        for (int word = 0; word < 2500; ++word)
            text += "on ";
        text += "end";
        Corpus corpus(shelf.workspace, shelf.addText(text).id);
        QVERIFY(corpus.blockCount() > 2);
        QCOMPARE(corpus.text(0, corpus.size()), text);
        QCOMPARE(corpus.sentenceAt(corpus.size() - 600).words.size(), Sentence::MaxWords);
    }

    void findsTypedWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("found");
        QTest::newRow("any case") << "Lion, lion, LIONS" << "lion" << "Lion / lion";
        QTest::newRow("phrase") << "a sea lion, the Sea  Lion, sea" << "sea lion" << "sea lion / Sea Lion";
        QTest::newRow("quoted phrase") << "a sea lion" << "\"sea lion\"" << "sea lion";
        QTest::newRow("wildcards") << "unable unstable table cat cut" << "un*able|c?t"
                                   << "unable / unstable / cat / cut";
        QTest::newRow("any word") << "as big as, as ever" << "as * as" << "as big as / as, as";
        QTest::newRow("contraction") << "I don’t, I do" << "don't" << "don’t";
        QTest::newRow("hyphen") << "a well-known well" << "well-known" << "well-known";
        QTest::newRow("accents") << "cafe\u0301 cafe" << "caf\u00E9" << "cafe\u0301";
        QTest::newRow("word joiner") << "again\u2060\u2014she said" << "again" << "again\u2060";
        QTest::newRow("clitic") << "Daisy\u2019s" << "daisy" << "Daisy";
        QTest::newRow("soft hyphen") << "ele\u00ADphant" << "elephant" << "ele\u00ADphant";
        QTest::newRow("Chinese") << "我看见狮子了" << "狮子" << "狮子";
        QTest::newRow("signs") << "50% (or $5)?" << "$5)" << "$5)";
        QTest::newRow("absent") << "lion" << "tiger lion" << "";
    }

    void findsTypedWords()
    {
        QFETCH(QString, text);
        QFETCH(QString, query);
        Shelf shelf;
        shelf.addText(text.toStdString());
        QTEST(shelf.shown(shelf.hits(query)), "found");
    }

    void findsCql_data()
    {
        QTest::addColumn<QString>("found");
        const auto row = [](const char *query, const char *found) { QTest::newRow(query) << found; };
        row("[lemma=\"lion\"]", "lions / Lions");
        row("\"lions\"", "lions");
        row("\"lions\"%c", "lions / Lions");
        row("[word=\"sle.*\"]", "slept / sleep");
        row("[pos=\"ADJ\"]+ [pos=\"NOUN\"]", "big old lions");
        row("[pos=\"ADJ\"]{2}", "big old");
        row("[tag=\"VB.*\" & !(word=\"slept\")] | [deprel=\"amod\" & word!=\"big\"]", "old / sleep");
        row("[lemma=\"lion\"] []{0,5} [lemma=\"sleep\"]", "lions slept / Lions sleep");
        row("\"slept\" []{1,3} \"sleep\"", "slept. Lions sleep");
        row("\"slept\" []{1,3} \"sleep\" within <s/>", "");
        row("<s> []", "The / Lions");
        row("[] </s>", ". / duty-free");
        row("(\"big\" | \"tiny\")? \"old\"", "big old");
        row("[word==\".\"]", ".");
        row("[lemma=“der”]", "im");
        row("im", "im");
        row("duty-free", "duty-free");
    }

    void findsCql()
    {
        Shelf shelf;
        shelf.addTagged();
        QTEST(shelf.shown(shelf.hits(QTest::currentDataTag())), "found");
    }

    void pointsAtWhatIsWrong_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("reason");
        QTest::newRow("[lema=\"a\"]") << "lema" << "An attribute";
        QTest::newRow("\"a\" [pos=\"X\"") << "[" << "never closed";
        QTest::newRow("[word=\"(a\"]") << "\"(a\"" << "regular expression is wrong";
        QTest::newRow("[word=lion]") << "lion]" << "quotation marks";
        QTest::newRow("\"a\" []{5,2}") << "{5,2}" << "smaller number";
        QTest::newRow("\"a\" lion") << "lion" << "square brackets";
        QTest::newRow("\"a\"?") << "\"a\"?" << "at least one token";
    }

    void pointsAtWhatIsWrong()
    {
        QFETCH(QString, reason);
        const QString query = QTest::currentDataTag();
        try {
            parseQuery(query);
            QFAIL("It was accepted");
        } catch (const QueryError &error) {
            QTEST(query.mid(error.begin(), error.length()), "place");
            QVERIFY2(error.message().contains(reason), error.what());
        }
    }

    /// Small segments, so that phrases cross them, and documents, which phrases must not cross.
    void agreesWithAPlainScan()
    {
        Shelf shelf;
        std::mt19937 random(7);
        const auto word = [&random] { return "w" + std::to_string(std::countr_zero(random() | 1U << 12)); };
        std::vector<std::vector<std::string>> documents(60);
        PendingResource pending(shelf.workspace, {.name = "random", .kind = CorpusKind});
        CorpusWriter writer(shelf.workspace, pending.id(), 3000);
        for (std::vector<std::string> &words : documents) {
            Document document;
            for (std::size_t count = 1 + random() % 1500; words.size() < count;)
                document.text += words.emplace_back(word()) + (random() % 20 == 0 ? "\n" : " ");
            writer.add(document);
        }
        writer.finish();
        pending.commit(60);

        for (int trial = 0; trial < 150; ++trial) {
            std::vector<std::string> phrase(1 + trial % 3);
            std::ranges::generate(
                phrase, [&] { return random() % 2 == 0 ? word() : "w" + std::to_string(random() % 13); });
            Hits expected;
            Position start = 0;
            for (const std::vector<std::string> &words : documents) {
                for (std::size_t at = 0; at + phrase.size() <= words.size(); ++at) {
                    if (std::ranges::equal(phrase, std::span(words).subspan(at, phrase.size())))
                        expected.push_back(
                            {pending.id(), start + Position(at), start + Position(at + phrase.size())});
                }
                start += Position(words.size());
            }
            QStringList typed;
            std::ranges::transform(phrase, std::back_inserter(typed), toQString);
            QCOMPARE(shelf.hits(typed.join(' ')), expected);
            QCOMPARE(shelf.hits('"' + typed.join("\" \"") + '"'), expected);
            QCOMPARE(shelf.hits("\"(" + typed.join(")\" \"(") + ")\""), expected);
            QCOMPARE(countHits(shelf.workspace, shelf.scope(), parseQuery(typed.join(' ')), shelf.progress),
                     std::ssize(expected));
        }
    }

    void findsRareAlternativesFromTheIndex()
    {
        Shelf shelf;
        std::string filler;
        for (int word = 0; word < 20000; ++word)
            filler += "so ";
        shelf.add({{"a", {}, "Tigers " + filler + "lion lioness"}, {"b", {}, "LION"}});
        QCOMPARE(shelf.shown(shelf.hits("lion*|tigers")), "Tigers / lion / lioness / LION");
        saveSubcorpus(shelf.workspace, "b", {MetadataCondition::parse("title=b")});
        QCOMPARE(countHits(shelf.workspace, Scope::named(shelf.workspace, "b"), parseQuery("lion*"),
                           shelf.progress),
                 1);
    }

    void matchesAlikeWhicheverWordsACorpusHas()
    {
        const QString query = "\"very\"+ | \"rather\" []{0,2} \"bad\"";
        Shelf shelf;
        shelf.addText("very very good");
        shelf.addText("very very good, rather so");
        QCOMPARE(shelf.shown(shelf.hits(query)), "very / very / very / very");
        shelf.addText("very very good, rather bad");
        QCOMPARE(shelf.hits(query).size(), 7U);
    }

    void findsLemmasFromTheIndex()
    {
        Shelf shelf;
        const QByteArray filler = "\n1 dust dust NOUN NN _ 0 root _ _\n";
        const QByteArray text =
            TaggedText + filler.repeated(9000) + "\n1 lions lions PROPN NNP _ 0 root _ _\n\n" + TaggedText;
        Resource corpus = CorpusImporter()
                              .add(shelf.workspace,
                                   {shelf.scratch.write("long.conllu", QByteArray(text).replace(' ', '\t'))},
                                   shelf.progress)
                              .resource;
        const QStringList queries{"[lemma=\"lion\"]", "[lemma_lc=\"SLEEP\"]",
                                  "[pos=\"ADJ\"] [lemma=\"lion.*\"]", "[lemma=\"der\"] []",
                                  "[lemma=\"otter\"]"};
        QList<Hits> scanned;
        for (const QString &query : queries)
            scanned << shelf.hits(query);

        Corpus reader(shelf.workspace, corpus.id);
        LemmaKeys::store(shelf.workspace, {corpus}, shelf.progress);
        QVERIFY(!LemmaKeys::of(reader));
        PassState{reader.blockCount(), reader.blockCount(), reader.blockCount()}.storeIn(corpus);
        shelf.workspace.updateSettings(corpus);
        LemmaKeys::store(shelf.workspace, {corpus}, shelf.progress);
        for (qsizetype index = 0; index < queries.size(); ++index) {
            QVERIFY(QueryPlan::make(reader, parseQuery(queries[index]).pattern).anchors);
            QVERIFY2(shelf.hits(queries[index]) == scanned[index], qPrintable(queries[index]));
        }
        QCOMPARE(shelf.shown(scanned.first()), "lions / Lions / lions / Lions");
    }

    void joinsPlacesToTheHitsInTheirSentences()
    {
        Shelf shelf;
        shelf.addText("A cat met an owl. The owl left. The cat slept. An owl and a cat and an owl woke.");
        const Hits owls = shelf.hits("owl");
        const Hits cats = shelf.hits("cat");
        SentenceJoin join(shelf.workspace, owls);
        QCOMPARE(join.firstBeside(cats[2]), &owls[2]);
        QCOMPARE(join.firstBeside(cats[1]), nullptr);
        QCOMPARE(join.firstBeside(cats[0]), owls.data());
    }

    void sortsFromTheHitOutwardAndExportsInThatOrder()
    {
        Shelf shelf;
        shelf.add({{"one", {{"year", "1900"}}, "a zebra ran far"},
                   {"two", {}, "the ant ran Öst"},
                   {"three", {}, "an Ant ran past"}});
        const auto sorted = [&shelf](const QString &order) {
            return sortHits(shelf.workspace, shelf.hits("ran"), order, shelf.progress);
        };
        QCOMPARE(shelf.shown(sorted("1L"), &KwicLine::before), "an Ant / the ant / a zebra");
        QCOMPARE(shelf.shown(sorted("1L,1R"), &KwicLine::before), "the ant / an Ant / a zebra");
        QCOMPARE(shelf.shown(sorted("1R"), &KwicLine::after), "far / Öst / past");
        QCOMPARE(shelf.shown(sorted("title"), &KwicLine::after), "far / past / Öst");

        Recorder exported;
        writeHits(shelf.workspace, shelf.scope(), sorted("1L"), LineLabelKind, exported, shelf.progress);
        QCOMPARE(exported.cell(0, "left"), "an Ant");
        QCOMPARE(exported.cell(2, "year"), "1900");
    }

    void anchorsInCodePointsThatSurviveAddingAgain()
    {
        Shelf shelf;
        const Resource first = shelf.addText("🦁 roars too");
        const TextSpan hit = shelf.hits("too").front();
        const TextAnchor anchor = Corpus(shelf.workspace, first.id).anchor(hit.begin, hit.end);
        QCOMPARE(std::pair(anchor.begin, anchor.end), std::pair(8U, 11U));
        LabelStore(shelf.workspace)
            .set({Label::verdict(LabelTarget::inText(LineLabelKind, anchor), Verdict::Wrong)}, {"1", "Ada"});

        shelf.workspace.remove(first);
        shelf.add({{.text = "Me too."}, {.text = "🦁 roars too"}});
        QCOMPARE(shelf.shown(shelf.hits("label:wrong"), &KwicLine::before), "🦁 roars");
        Hits unmarked = shelf.hits("too");
        filterByLabels(shelf.workspace, shelf.scope(), unmarked, LineLabelKind, "none");
        QCOMPARE(shelf.shown(unmarked, &KwicLine::before), "Me");
    }

    void countsByAttributeAndField()
    {
        Shelf shelf;
        shelf.add({{"a", {{"genre", "x"}}, "Big cat, big cat."},
                   {"b", {{"genre", "y"}}, "Big cat and old cat here"}});
        const auto counted = [&shelf](const QString &by) {
            const HitKey key = HitKey::parse(by);
            const HitGroups groups = HitGroups::make(shelf.workspace, shelf.hits("cat"), key, shelf.progress);
            return frequencyTable(groups,
                                  countGroups(shelf.workspace, shelf.scope(), shelf.hits("cat"), key, groups))
                .rows;
        };
        QCOMPARE(counted("1L"), (QList<QVariantList>{{"big", 3, 75.0, 3e5, 2}, {"old", 1, 25.0, 1e5, 1}}));
        QCOMPARE(counted("genre").first(), (QVariantList{"x", 2, 50.0, 5e5, 1}));
        QCOMPARE(completeWord(shelf.workspace, shelf.scope(), "B", 5), QStringList{"big"});

        saveSubcorpus(shelf.workspace, "ys", {MetadataCondition::parse("genre=Y")});
        QCOMPARE(countHits(shelf.workspace, Scope::named(shelf.workspace, "ys"), parseQuery("big"),
                           shelf.progress),
                 1);
    }

    void scoresCollocates()
    {
        Shelf shelf;
        shelf.addText("strong tea x x strong tea x x x weak tea x x strong x x x x x x");
        const auto found = findCollocates(shelf.workspace, shelf.scope(), shelf.hits("tea"),
                                          {.before = 1, .after = 0, .minimumCount = 2}, shelf.progress);
        QCOMPARE(found.size(), 1U);
        // 3 hits and so 3 window tokens; "strong" is 2 of them and 3 of all 20.
        QCOMPARE(found[0].logDice, 14 + std::log2(4.0 / 6));
        QCOMPARE(found[0].mutualInformation, std::log2(2 / 0.45));
        QCOMPARE(found[0].logLikelihood,
                 2 * (2 * std::log(2 / 0.45) + 2 * std::log(1 / 2.55) + 16 * std::log(16 / 14.45)));
    }

    void chartsByYearWithIntervals()
    {
        Shelf shelf;
        QList<Document> documents;
        for (int year = 1840; year < 1920; ++year)
            documents << Document{{},
                                  {{"year", QString::number(year)}},
                                  year < 1880 || year % 2 == 0 ? "a b c d" : "a b car d"};
        documents << Document{.text = "car"};
        shelf.add(documents);
        const std::vector<DocumentHits> spread =
            hitsByDocument(shelf.workspace, shelf.scope(), shelf.hits("car"));
        const Trend trend = Trend::make(spread, "year", shelf.progress);
        QCOMPARE(trend.leftOut, 1);
        QCOMPARE(trend.groups.front().label, "1840–1844");
        QCOMPARE(trend.groups.front().interval, std::pair(0.0, 0.0));
        const Trend::Group &last = trend.groups.back();
        QCOMPARE(last.rate(), 150000.0);
        QVERIFY(last.interval->first < last.rate() && last.rate() < last.interval->second);
        QCOMPARE(deviationOfProportions(spread), 240.0 / 321);
    }

    void givesManyDocumentsTheirTrueInterval()
    {
        // Every other document has a hit in its one word, so the rate is a half, give or take 1.96 / 2 /
        // sqrt(n).
        constexpr std::size_t Documents = 10'000;
        std::vector<DocumentHits> documents;
        documents.reserve(Documents);
        for (std::size_t index = 0; index < Documents; ++index)
            documents.push_back({.corpusName = "all", .words = 1, .hitCount = index % 2});
        Progress progress;
        const auto interval = Trend::make(documents, "corpus", progress).groups.front().interval;
        QVERIFY(interval);
        QVERIFY(std::abs(interval->first - 490'200) < 1500 && std::abs(interval->second - 509'800) < 1500);
    }

    void tellsScopesApart()
    {
        constexpr std::size_t Documents = 200;
        QSet<std::size_t> fingerprints;
        for (std::size_t document = 0; document < Documents; ++document) {
            Scope::Part part{.documents = std::vector<bool>(Documents)};
            part.documents[document] = true;
            fingerprints << fingerprintOf(Scope{.parts = {part}});
        }
        QCOMPARE(fingerprints.size(), qsizetype(Documents));
    }

    void reportsADamagedBlock()
    {
        Shelf shelf;
        shelf.addText("one two three");
        shelf.workspace.database().execute(
            "UPDATE blobs SET data = substr(data, 1, 12) WHERE name = 'column.0'");
        VERIFY_FAILS_WITH("damaged", shelf.shown(shelf.hits("two")));
    }
};

QTEST_GUILESS_MAIN(TestSearch)
#include "tst_search.moc"
