#include "corpusimporter.h"
#include "humanjudgements.h"
#include "leftout.h"
#include "mealsandtools.h"
#include "modelopinion.h"
#include "pairoccurrences.h"
#include "passstate.h"
#include "preferencestore.h"
#include "pseudodisambiguation.h"
#include "testsupport.h"

using namespace semascope;
using namespace semascope::preferences;

class TestPreferences : public QObject
{
    Q_OBJECT

    test::Scratch m_scratch;
    Progress m_progress;

    Workspace newWorkspace()
    {
        return Workspace(
            WorkspaceFile::create(m_scratch.path(QString(QTest::currentTestFunction()) + ".semascope")));
    }

    /// As the second pass leaves a corpus that brought its own trees.
    Resource addParsed(Workspace &workspace, const QByteArray &text)
    {
        Resource corpus = CorpusImporter()
                              .add(workspace, {m_scratch.write("trees.conllu", text), "trees"}, m_progress)
                              .resource;
        PassState state = PassState::of(corpus);
        state.extracted = state.parsed = state.blocks;
        state.storeIn(corpus);
        workspace.updateSettings(corpus);
        return corpus;
    }

    /// "obj apple 2" for each pair.
    QStringList linesOf(Workspace &workspace, const SketchRequest &request)
    {
        QStringList lines;
        for (const QVariantList &row : WordSketch::make(workspace, request, m_progress).table().rows)
            lines << row[1].toString() + ' ' + row[2].toString() + ' ' + row[3].toString();
        return lines;
    }

    std::shared_ptr<const PreferenceModel> trained(Workspace &workspace,
                                                   const PreferenceSettings &settings = {})
    {
        return loadPreferenceModel(workspace,
                                   trainPreferences(workspace, {.settings = settings}, m_progress));
    }

    double marginOf(const PreferenceModel &model, const Dependency &pair)
    {
        return model.judge({&pair, 1}, m_progress).front().value().margin.value();
    }

private slots:
    void measuresAssociation()
    {
        // The table 10, 20 / 30, 940.
        const Association attracted{10, 30, 40, 1000};
        QCOMPARE(*attracted.pmi(), std::log2(10.0 * 1000 / (30 * 40)));
        QCOMPARE(*attracted.chiSquared(), 1000 * std::pow(10 * 940 - 20 * 30, 2) / (30.0 * 970 * 40 * 960));
        QCOMPARE(attracted.logDice(), 14 + std::log2(20.0 / 70));
        const Association repelled{0, 300, 400, 1000};
        QVERIFY(!repelled.pmi() && *repelled.chiSquared() < 0);
    }

    void readsRelationsThroughPassivesAndLists()
    {
        Workspace workspace = newWorkspace();
        addParsed(
            workspace,
            test::treeOf("Plums/Plum/NOUN/NNS/5/nsubj:pass and/and/CCONJ/CC/3/cc figs/fig/NOUN/NNS/1/conj "
                         "were/be/AUX/VBD/5/aux:pass picked/pick/VERB/VBN/0/root early/early/ADV/RB/5/advmod "
                         "by/by/ADP/IN/9/case farm/farm/NOUN/NN/9/compound boys/boy/NOUN/NNS/5/obl:agent") +
                test::treeOf(
                    "She/she/PRON/PRP/2/nsubj likes/like/VERB/VBZ/0/root picked/pick/VERB/VBN/4/amod "
                    "figs/fig/NOUN/NNS/2/obj"));
        QCOMPARE(linesOf(workspace, {.word = "PICK", .order = SketchOrder::Count}),
                 QStringList({"obj fig 2", "obj plum 1", "nsubj boy 1", "advmod early 1"}));
        QCOMPARE(linesOf(workspace, {"plum"}), QStringList({"obj-of pick 1", "noun-and fig 1"}));
        QCOMPARE(linesOf(workspace, {"like"}), QStringList{"obj fig 1"});
        QCOMPARE(linesOf(workspace, {"farm"}), QStringList{"compound-of boy 1"});
        QCOMPARE(linesOf(workspace, {"she"}), QStringList());
    }

    void storedCountsEqualFreshOnesAndTheirEvidence()
    {
        Workspace workspace = newWorkspace();
        const Resource corpus = addParsed(workspace, test::mealsAndTools());
        const WordSketch fresh = WordSketch::make(workspace, {"hammer"}, m_progress);
        QVERIFY(fresh.lacksStoredCounts);
        storePairCounts(workspace, {corpus}, m_progress);

        Workspace reopened(WorkspaceFile::at(workspace.file().path));
        const WordSketch stored = WordSketch::make(reopened, {"hammer"}, m_progress);
        QVERIFY(!stored.lacksStoredCounts);
        QCOMPARE(stored.table().rows, fresh.table().rows);
        QCOMPARE(stored.table().rows.size(), 9);
        for (const WordSketch::Column &column : stored.columns) {
            for (const WordSketch::Line &line : column.lines)
                QCOMPARE(std::ssize(occurrencesOf(reopened, Scope::named(reopened, {}),
                                                  stored.pairOf(column, line), m_progress)),
                         line.tallies[0].count);
        }
        const WordSketch::Line &rusty = stored.columns[2].lines.front();
        QVERIFY(rusty.partner == "rusty" && rusty.tallies[0].count == 7 && rusty.tallies[0].documents == 7);

        PairOccurrences inPages(reopened, Scope::named(reopened, {}), stored.pairOf(stored.columns[2], rusty),
                                m_progress);
        const std::vector<PairOccurrence> middle = inPages.range(reopened, 2, 2, m_progress);
        const std::vector<PairOccurrence> all = inPages.range(reopened, 0, 100, m_progress);
        QCOMPARE(std::ssize(all), inPages.size());
        QVERIFY(middle.size() == 2 && middle[0].head == all[2].head && middle[1].head == all[3].head);
        QVERIFY(std::ranges::adjacent_find(all, std::greater_equal(), &PairOccurrence::head) == all.end());

        workspace.database().run("UPDATE pair_counts SET data = x'01' WHERE part > 0");
        Workspace damaged(WorkspaceFile::at(workspace.file().path));
        VERIFY_FAILS_WITH("damaged", WordSketch::make(damaged, {"hammer"}, m_progress));
    }

    void followsScopeLabelsAndSentencesLeftOut()
    {
        Workspace workspace = newWorkspace();
        const Resource resource = addParsed(workspace, test::mealsAndTools());
        storePairCounts(workspace, {resource}, m_progress);
        saveSubcorpus(workspace, "odd", {MetadataCondition::parse("title=oddity")});
        QCOMPARE(linesOf(workspace, {.word = "hammer", .scope = "odd"}),
                 QStringList({"obj-of eat 1", "amod rusty 1"}));

        const Dependency pair{Relation::Object, "eat", "hammer"};
        Corpus corpus(workspace, resource.id);
        const PairOccurrence found =
            occurrencesOf(workspace, Scope::named(workspace, {}), pair, m_progress).front();
        const QList<Label> undo = LabelStore(workspace).set(
            {Label::verdict(found.labelTarget(corpus, pair), Verdict::Wrong)}, {"a", "A"});
        QVERIFY(!linesOf(workspace, {"hammer"}).contains("obj-of eat 1"));
        QVERIFY(!linesOf(workspace, {"eat"}).contains("obj hammer 1"));
        QCOMPARE(linesOf(workspace, {.word = "hammer", .marked = "wrong"}), QStringList{"obj-of eat 1"});
        LabelStore(workspace).set(undo, {"a", "A"});
        QVERIFY(linesOf(workspace, {"hammer"}).contains("obj-of eat 1"));

        const TextSpan sentence = corpus.sentenceSpan(found.head.begin);
        LeftOut::store(workspace, resource.id, {{sentence.begin, sentence.end}});
        QVERIFY(!linesOf(workspace, {"hammer"}).contains("obj-of eat 1"));
        QVERIFY(linesOf(workspace, {"hammer"}).contains("amod rusty 6"));
        QVERIFY(occurrencesOf(workspace, Scope::named(workspace, {}), pair, m_progress).empty());
    }

    void comparesTwoWords()
    {
        Workspace workspace = newWorkspace();
        addParsed(workspace, test::mealsAndTools());
        const WordSketch sketch = WordSketch::make(workspace, {"apple", "hammer"}, m_progress);
        const auto lines = sketch.mainLines(sketch.columns.front(), 3);
        QVERIFY(lines[0]->tallies[0].count == 2 && lines[0]->tallies[1].count == 0);
        QVERIFY(lines[1]->partner == "eat" || lines[1]->tallies[1].count == 0);
        QVERIFY(lines[2]->tallies[0].count == 0 && lines[2]->tallies[1].count == 2);
        QCOMPARE(std::ranges::count(lines, "eat", &WordSketch::Line::partner), 1);
    }

    void acceptsTheUnseenAndDoubtsTheOdd()
    {
        Workspace workspace = newWorkspace();
        const Resource corpus = addParsed(workspace, test::mealsAndTools());
        const auto model = trained(workspace);
        const auto opinions = ModelOpinion::on(workspace, WordSketch::make(workspace, {"eat"}, m_progress),
                                               *model, 5, {}, m_progress);
        QVERIFY(opinions[0].unseen.size() == 1 && opinions[0].unseen[0].partner == "fig");
        QVERIFY(opinions[0].odd.size() == 1 && opinions[0].odd[0].partner == "hammer");

        const Dependency pair{Relation::Object, "eat", "fig"};
        const Explanation why = model->explain(pair);
        QVERIFY(!why.contextsFor.empty() && std::ranges::count(why.likeExamples, "hammer") == 0);
        QCOMPARE(std::ranges::count(why.contextsFor, "eat", &Explanation::Context::word), 0);
        QVERIFY(describe(why, pair, true).contains("object of"));

        // From the noun's side the sums are made in another order.
        const Role role = Role::ofNounIn(Relation::Object);
        for (const std::string noun : {"fig", "apple", "hammer"}) {
            const double fromNoun =
                *model->judge(role, *model->find(role, noun), Column{*model->find(role.opposite(), "eat")})[0]
                     .margin;
            QVERIFY(std::abs(fromNoun - marginOf(*model, {Relation::Object, "eat", noun})) < 1e-4);
        }
        QVERIFY(marginOf(*model, {Relation::Adjective, "apple", "ripe"}) >
                marginOf(*model, {Relation::Adjective, "axe", "ripe"}));
        QVERIFY(!model->judge(std::vector<Dependency>{{Relation::Object, "eat", "unicorn"}}, m_progress)[0]);

        // It outlives its corpus, and scores as it did before it was stored.
        const PreferenceModel unstored = learnPreferences(
            workspace, countsToLearnFrom(workspace, {}, m_progress), {},
            [](Relation, std::uint32_t) { return true; }, m_progress);
        workspace.remove(corpus);
        Workspace reopened(WorkspaceFile::at(workspace.file().path));
        QCOMPARE(marginOf(*loadPreferenceModel(reopened, requirePreferenceModel(reopened)), pair),
                 marginOf(unstored, pair));
        QVERIFY(linesOf(reopened, {.word = "hammer", .countsOf = countsSource(reopened, {})})
                    .contains("amod rusty 7"));
    }

    void switchesFeatureGroups()
    {
        Workspace workspace = newWorkspace();
        addParsed(workspace, test::mealsAndTools());
        for (std::size_t group = 0; group < FeatureGroupCount; ++group) {
            PreferenceSettings settings;
            settings.groups.reset().set(group);
            const Explanation why = trained(workspace, settings)->explain({Relation::Object, "eat", "fig"});
            for (std::size_t other = 0; other < FeatureGroupCount; ++other)
                QVERIFY(other == group || why.byGroup[other] == 0);
            if (FeatureGroup(group) != FeatureGroup::Form && FeatureGroup(group) != FeatureGroup::Clusters)
                QVERIFY(why.byGroup[group] > 0);
        }
        VERIFY_FAILS_WITH("at least one", trained(workspace, {.groups = {}}));
    }

    void learnsFromVerdictsOnPairs()
    {
        Workspace workspace = newWorkspace();
        addParsed(workspace, test::mealsAndTools());
        const Dependency probe{Relation::Object, "peel", "axe"};
        const double before = marginOf(*trained(workspace), probe);
        LabelStore(workspace).set(
            {Label::verdict(labelTargetOf({Relation::Object, "peel", "spade"}), Verdict::Right)}, {"a", "A"});
        QVERIFY(marginOf(*trained(workspace), probe) > before);
    }

    void evaluates()
    {
        Workspace workspace = newWorkspace();
        VERIFY_FAILS_WITH("no word pairs", trained(workspace));
        addParsed(workspace, test::mealsAndTools());
        const auto model = trained(workspace);

        const JudgementEvaluation rated = evaluateOnJudgements(
            *model,
            {m_scratch.write(
                "rated.csv",
                "verb,object,rating\neat,apple,9\nEat,fig,8\neat,axe,2\neat,unicorn,1\neat,pear\n")},
            m_progress);
        QCOMPARE(rated.figures.rows[0], QVariantList({"score", 4, 0.75, 1.0}));
        QCOMPARE(rated.figures.rows[2][2].toDouble(), 0.25);
        QCOMPARE(rated.skipped.count, 1);
        const JudgementTest reordered{m_scratch.write(
            "reordered.csv",
            "no.,Rating,Noun,Verb\n1,9,apple,eat\n2,8,fig,Eat\n3,2,axe,eat\n4,1,unicorn,eat\n")};
        QCOMPARE(evaluateOnJudgements(*model, reordered, m_progress).figures.rows, rated.figures.rows);
        const JudgementTest triples{.path = m_scratch.write("yes.txt", "cook eat fig\nsmith oil axe\n"),
                                    .implausiblePath =
                                        m_scratch.write("no.txt", "cook oil fig\nsmith peel rake\n")};
        QCOMPARE(evaluateOnJudgements(*model, triples, m_progress).figures.rows[0][3].toDouble(), 1.0);
        VERIFY_FAILS_WITH(
            "a rating", evaluateOnJudgements(*model, {m_scratch.write("bare.txt", "eat fig\n")}, m_progress));

        // A held-out pair has no PMI, so PMI does no better than a coin.
        const Table pseudo = pseudoDisambiguate(workspace, {}, {{Relation::Object}}, m_progress);
        QVERIFY(pseudo.rows[0][2].toInt() > 0);
        QCOMPARE(pseudo.rows[0][4].toDouble(), 1.0);
        QCOMPARE(pseudo.rows[0][6].toDouble(), 0.5);
    }
};

QTEST_GUILESS_MAIN(TestPreferences)
#include "tst_preferences.moc"
