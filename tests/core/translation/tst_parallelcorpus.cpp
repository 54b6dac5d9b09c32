#include "alignedwords.h"
#include "blobstore.h"
#include "parallelreader.h"
#include "parallelstore.h"
#include "ruleextraction.h"
#include "rulesearch.h"
#include "testsupport.h"
#include "toyparallel.h"
#include "translationlabels.h"
#include "unicode.h"
#include "wordaligner.h"

using namespace semascope;
using namespace semascope::translation;

namespace {

using Options = QMap<QString, QString>;

/// The tokens and links of every pair.
QString contentsOf(const ParallelCorpus &corpus)
{
    QStringList pairs;
    for (std::uint32_t pair = 0; pair < corpus.size(); ++pair) {
        QStringList parts;
        for (const ParallelSide *side : {&corpus.source, &corpus.target}) {
            QStringList words;
            for (std::size_t word = 0; word < side->length(pair); ++word)
                words << toQString(side->form(pair, word));
            parts << words.join(' ');
        }
        if (!corpus.links[pair].empty())
            parts << toQString(linksText(corpus.links[pair]));
        pairs << parts.join(" = ");
    }
    return pairs.join(" / ");
}

QByteArray conllu(const QByteArray &id, const QByteArray &first, const QByteArray &second)
{
    return "# sent_id = " + id + "\n1\t" + first + "\t_\tADJ\t_\t_\t2\tamod\t_\t_\n2\t" + second +
           "\t_\tNOUN\t_\t_\t0\troot\t_\t_\n\n";
}

const QByteArray Memory =
    "<?xml version='1.0'?><!DOCTYPE tmx SYSTEM 'tmx14.dtd'><tmx><header srclang='en-GB'/><body>"
    "<tu><tuv xml:lang='fr'><seg>sel &amp; poivre</seg></tuv><tuv xml:lang='de'><seg>Salz</seg></tuv>"
    "<tuv xml:lang='EN-GB'><note>n</note><seg><bpt i='1'>&lt;b&gt;</bpt>salt<ept i='1'>&lt;/b&gt;</ept> <hi>too</hi></seg></tuv></tu>\n"
    "<tu><tuv lang='en'><seg>tea</seg></tuv><tuv lang='fr-CA'><seg>thé</seg></tuv></tu></body></tmx>";

} // namespace

class TestParallelCorpus : public QObject
{
    Q_OBJECT

    test::Scratch m_scratch;
    Progress m_progress;
    int m_workspaces = 0;

    ParallelReading read(const QByteArray &contents, const Options &options = {})
    {
        return readParallel({.path = m_scratch.write("pairs", contents), .options = options}, m_progress);
    }

    Workspace newWorkspace()
    {
        return Workspace(WorkspaceFile::create(m_scratch.path(QString::number(++m_workspaces))));
    }

    Resource add(Workspace &workspace, const QByteArray &contents, const Options &options = {})
    {
        return ParallelImporter()
            .add(workspace, {.path = m_scratch.write("toy.txt", contents), .options = options}, m_progress)
            .resource;
    }

private slots:
    void readsEveryLayout_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &contents, const QString &expected) {
            QTest::newRow(name) << contents << expected;
        };
        row("bars", "The water. ||| L’eau.\r\n\r\nYes ||| Oui\r\n", "The water . = L’ eau . / Yes = Oui");
        row("elision", "I don't\tqu'il\n", "I do n't = qu' il");
        row("links from 0", "a b. ||| c d ||| 0-1 1p0 0p1\n", "a b. = c d = 0-1 1p0");
        row("links from 1", "a b\tc d\t1-2 2?1\n", "a b = c d = 0-1 1p0");
        row("quotation marks", "\" a , b \"\t\" c \"\t0-0 4-2\n\"Go\tVa\t0-0\nnow.\"\tvite\"\t0-0\n",
            "\" a , b \" = \" c \" = 0-0 4-2 / \"Go = Va = 0-0 / now.\" = vite\" = 0-0");
        row("spreadsheet",
            "\xEF\xBB\xBF"
            "English\tFrench\n\"Yes, \"\"Al\"\"\"\tOui\n",
            "Yes , \" Al \" = Oui");
        row("broken cells", "a\tb\n\"c\nd\"\te\n\"f\tg\"\th\n", "a = b / c d = e / f g = h");
        row("csv", "id,target,source\n1,\"Oui, toi\",Yes\n2,Non,No\n", "Yes = Oui , toi / No = Non");
        row("numbered", "17\tYes\t90\tOui\n18\tNo\t91\tNon\n", "Yes = Oui / No = Non");
        row("chinese", "Tea?\t喝茶吗？\tcredit\n", "Tea ? = 喝 茶 吗 ？");
        row("segmented", "Green tea\t绿色 的 茶叶\n", "Green tea = 绿色 的 茶叶");
        row("katakana", "Coffee too\tコーヒーも\n", "Coffee too = コーヒー も");
        row("tmx", Memory, "salt too = sel & poivre / tea = thé");
    }

    void readsEveryLayout()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, expected);
        const ParallelReading reading = read(contents);
        QCOMPARE(contentsOf(reading.corpus), expected);
        QCOMPARE(reading.skipped.count, 0);
    }

    void followsTheOptions()
    {
        QCOMPARE(contentsOf(read("a b ||| c ||| 1-0\n", {{"swap", "yes"}}).corpus), "c = a b = 0-1");
        QCOMPARE(contentsOf(read("a b ||| c d ||| 1-1\n", {{"first-index", "1"}}).corpus), "a b = c d = 0-0");
        QCOMPARE(contentsOf(read("a. ||| l'b\n", {{"tokenised", "yes"}}).corpus), "a. = l'b");
        QCOMPARE(contentsOf(read("en\tfr\tde\nyes\toui\tja\n", {{"to", "de"}}).corpus), "yes = ja");
        const ParallelReading german = read(Memory, {{"to", "de"}});
        QCOMPARE(contentsOf(german.corpus), "salt too = Salz");
        QCOMPARE(german.skipped.count, 1);
        VERIFY_FAILS_WITH("fr, de, en-gb", read(Memory, {{"to", "ja"}}));
    }

    void keepsTwoFilesInStep()
    {
        const Options files{{"target", m_scratch.write("fr", "un\ndeux\ntrois\n\n")},
                            {"links", m_scratch.write("links", "0-0\n\n1-0\n")}};
        const ParallelReading reading = read("one\n\nnumber three", files);
        QCOMPARE(contentsOf(reading.corpus), "one = un = 0-0 / number three = trois = 1-0");
        QVERIFY(reading.skipped.summary().contains("line 2"));
        VERIFY_FAILS_WITH("line by line", read("one\ntwo\n", files));
        VERIFY_FAILS_WITH("links go on", read("a ||| b\n", {{"links", files["links"]}}));
        VERIFY_FAILS_WITH("links end",
                          read("a ||| b\nc ||| d\ne ||| f\ng ||| h\n", {{"links", files["links"]}}));
        VERIFY_FAILS_WITH("Links are written", read("a ||| b ||| 0:0\n"));
        VERIFY_FAILS_WITH("no two columns", read("One line\nAnother line\n"));
    }

    void countsUnusablePairs()
    {
        const ParallelReading reading = read("a ||| b ||| 0-0\nc ||| d ||| 0-7\ne ||| f ||| 0-x\ng\n" +
                                             QByteArray("w ").repeated(401) + "||| h ||| 0-0\n");
        QCOMPARE(reading.corpus.size(), 1U);
        QCOMPARE(reading.skipped.count, 4);
        QVERIFY(reading.skipped.reasons[0].contains("0-7"));
    }

    void matchesTreebanksByIdAndKeepsTheirTrees()
    {
        const Options french{{"target", m_scratch.write("fr.conllu", conllu("b", "vieux", "mur") +
                                                                         conllu("a", "petit", "pont"))},
                             {"links", m_scratch.write("links", "0-0 1-1\n0-0 1-1\n")}};
        Workspace workspace = newWorkspace();
        const Resource parallel =
            add(workspace, conllu("a", "small", "bridge") + conllu("b", "old", "wall"), french);
        QCOMPARE(contentsOf(*loadParallel(workspace, parallel, m_progress)),
                 "small bridge = petit pont = 0-0 1-1 / old wall = vieux mur = 0-0 1-1");
        QCOMPARE(parallel.settings["options"]["target"].toString(), "fr.conllu");
        const auto rules = loadRules(workspace, extractRules(workspace, parallel, {}, m_progress).id);
        QCOMPARE(rules->counts[rules->find("NP(x1:ADJ/amod x2:NOUN)\tx1 x2").value()].count, 2.0F);
    }

    void alignsWordsThatChangePlaces()
    {
        const ParallelCorpus gold = read(test::toyParallel(true)).corpus;
        const std::vector<Links> found = alignWords(read(test::toyParallel(false)).corpus, {}, m_progress);
        for (std::size_t pair = 0; pair < found.size(); ++pair)
            QCOMPARE(toQString(linksText(found[pair])), toQString(linksText(gold.links[pair])));
    }

    void findsThatJapaneseVerbsFollowTheirObjects()
    {
        REQUIRE_SHARED();
        const QString folder = test::sharedPath("data/treebanks") + '/';
        const ParallelCorpus corpus =
            readParallel({.path = folder + "en_pud-ud-test.conllu.xz",
                          .options = {{"target", folder + "ja_pud-ud-test.conllu.xz"}}},
                         m_progress)
                .corpus;
        const std::vector<Links> links = alignWords(corpus, {}, m_progress);
        int objectFirst = 0;
        int verbFirst = 0;
        for (std::uint32_t pair = 0; pair < corpus.size(); ++pair) {
            const std::vector<Word> words = corpus.givenTree(pair).words;
            for (std::size_t word = 0; word < words.size(); ++word) {
                if (words[word].relation != "obj")
                    continue;
                const WordPositions object = linkedTargets(links[pair], {std::uint16_t(word)});
                const WordPositions verb = linkedTargets(links[pair], {std::uint16_t(words[word].head)});
                if (!object.empty() && !verb.empty())
                    ++(object.front() < verb.front() ? objectFirst : verbFirst);
            }
        }
        QVERIFY(2 * objectFirst > 3 * verbFirst);
    }

    void scoresAsOchAndNey()
    {
        const std::vector<Links> gold{{{0, 0}, {1, 1}, {2, 2, false}}};
        const std::vector<Links> found{{{0, 0}, {2, 2}, {2, 3}, {3, 3}}};
        const AlignmentScore score = scoreAlignment(gold, found);
        QCOMPARE(score.precision, 0.5);
        QCOMPARE(score.recall, 0.5);
        QCOMPARE(score.errorRate, 0.5);
    }

    void alignsRealSentences()
    {
        REQUIRE_SHARED();
        const QString stem = test::sharedPath("data/corpora/parallel/enfr");
        const ParallelCorpus gold =
            readParallel({.path = stem + ".src-tgt", .options = {{"links", stem + ".gold"}}}, m_progress)
                .corpus;
        QCOMPARE(gold.size(), 447U);
        QVERIFY(scoreAlignment(gold.links, alignWords(gold, {}, m_progress)).errorRate < 0.2);
    }

    void searchesEitherLanguage()
    {
        const ParallelCorpus corpus = read(test::toyParallel(true)).corpus;
        QCOMPARE(searchPairs(corpus, "RED car", {}, m_progress).size(), 6U);
        QCOMPARE(searchPairs(corpus, "red|y*w c??", {}, m_progress).size(), 12U);
        QCOMPARE(searchPairs(corpus, "porte", Side::Source, m_progress).size(), 0U);
        QCOMPARE(equivalentOf(corpus, searchPairs(corpus, "porte rouge", {}, m_progress).at(0)), "red door");
        QCOMPARE(equivalentOf(corpus, searchPairs(corpus, "a red", {}, m_progress).at(0)), "une … rouge");
    }

    void joinsCharactersIntoWords()
    {
        Workspace workspace = newWorkspace();
        const QList<std::pair<QByteArray, QByteArray>> verbs{
            {"like", "喜欢"}, {"need", "需要"}, {"buy", "买"}};
        const QList<std::pair<QByteArray, QByteArray>> nouns{
            {"cars", "汽车"}, {"apples", "苹果"}, {"tea", "茶"}, {"coffee", "咖啡"}};
        QByteArray lines;
        for (const auto &verb : verbs) {
            for (const auto &noun : nouns) {
                lines += "I " + verb.first + ' ' + noun.first + ".\t我" + verb.second + noun.second + "。\n";
                lines +=
                    "You " + verb.first + ' ' + noun.first + "!\t你" + verb.second + noun.second + "！\n";
            }
        }
        const Resource parallel = add(workspace, lines);
        const std::vector<AlignedWords> pairs = countAlignedWords(workspace, parallel, m_progress);
        QCOMPARE(toQString(std::ranges::find(pairs, "apples", &AlignedWords::source)->target), "苹果");
        const auto corpus = loadParallel(workspace, parallel, m_progress);
        QCOMPARE(equivalentOf(*corpus, searchPairs(*corpus, "汽车", {}, m_progress).at(0)), "cars");
    }

    void storesRulesWithTheirUsesAndHeedsLabels()
    {
        Workspace workspace = newWorkspace();
        const Resource parallel = add(workspace, test::toyParallel(true));
        VERIFY_FAILS_WITH("No rules", searchRules(workspace, parallel, {}, m_progress));
        extractRules(workspace, parallel, {}, m_progress);
        const RuleMatches matches = searchRules(workspace, parallel, {"adjective + noun"}, m_progress);
        QCOMPARE(matches.orders.first().description, "noun + adjective");
        const std::string rule = "NP(x1:ADJ/amod x2:NOUN)\tx2 x1";
        QCOMPARE(matches.set->texts[matches.rules.front()], rule);
        const std::vector<RuleUse> uses = findRuleUses(workspace, parallel, rule, m_progress);
        QCOMPARE(uses.size(), 54U);
        QVERIFY(uses.front().begin == 3 && uses.front().end == 5);

        const auto corpus = loadParallel(workspace, parallel, m_progress);
        LabelStore(workspace).set({Label::verdict(pairTarget(*corpus, 1), Verdict::Wrong),
                                   Label::verdict(linkTarget(*corpus, 2, {3}, {4}), Verdict::Wrong),
                                   Label::verdict(ruleTarget(parallel.name, rule), Verdict::Right)},
                                  {"1", "Ann"});
        extractRules(workspace, parallel, {}, m_progress);
        QCOMPARE(workspace.resources(RulesKind).size(), 1);
        QCOMPARE(findRuleUses(workspace, parallel, rule, m_progress).size(), 52U);
        QCOMPARE(searchRules(workspace, parallel, {.marked = "right"}, m_progress).rules.size(), 1U);
    }

    void leavesNothingWhenCancelledAndRefusesDamage()
    {
        Workspace workspace = newWorkspace();
        const Resource parallel = add(workspace, test::toyParallel(true));
        loadParallel(workspace, parallel, m_progress);
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, extractRules(workspace, parallel, {}, cancelled));
        QCOMPARE(workspace.resources().size(), 1);

        BlobStore(workspace, parallel.id)
            .putPart("numbers", 0, packIntegers(std::vector<std::uint32_t>{1, 0, 9999}));
        Workspace reopened(WorkspaceFile::at(workspace.file().path));
        VERIFY_FAILS_WITH("damaged", loadParallel(reopened, parallel, m_progress));
    }
};

QTEST_GUILESS_MAIN(TestParallelCorpus)
#include "tst_parallelcorpus.moc"
