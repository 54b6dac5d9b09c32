#include "explanation.h"
#include "gloss.h"
#include "testsupport.h"
#include "triggeraccuracy.h"
#include "triggerslot.h"
#include "unicode.h"

using namespace semascope;
using namespace semascope::presupposition;

class TestTriggerMeaning : public QObject
{
    Q_OBJECT

    static Discourse parsed(const QString &text)
    {
        Progress progress;
        return Discourse::typed(text, progress);
    }

    static TriggerFinder finderOfAll()
    {
        std::vector<Trigger> triggers = standardTriggers();
        triggers.insert(triggers.end(), furtherTriggers().begin(), furtherTriggers().end());
        return TriggerFinder(triggers);
    }

    /// Of the last trigger in the text.
    static Explanation explained(const QString &text, const QString &reading = {})
    {
        const Discourse discourse = parsed(text);
        const TriggerFinder finder = finderOfAll();
        const Occurrence found = finder.find(discourse.sentences.back()).back();
        return Explanation::of(discourse,
                               {finder.triggers()[found.trigger],
                                {int(discourse.sentences.size()) - 1, std::max(found.governor, 0)},
                                {int(found.first), int(found.last)},
                                reading},
                               found.exclusion);
    }

    static QList<QJsonObject> rowsOf(const QByteArray &list, SkippedRows &skipped)
    {
        Input input = Input::fromBytes("list.csv", list);
        return readTriggerRows(input, skipped);
    }

private slots:
    void tellsUsesApart_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("governor");
        QTest::addRow("additive") << "They, too, will need a boat." << "" << "need";
        QTest::addRow("copula") << "The ferry is still the best way." << "" << "way";
        QTest::addRow("two words") << "The ferry no longer runs." << "" << "runs";
        QTest::addRow("degree") << "The tea was really too bitter." << "degree" << "";
        QTest::addRow("comparative") << "We found a still larger cave." << "degree" << "";
        QTest::addRow("manner") << "The hare lay perfectly still." << "manner" << "";
        QTest::addRow("conjunction") << "It was a plain yet costly coat." << "conjunction" << "";
        QTest::addRow("connective") << "Yet, nobody came." << "conjunction" << "";
    }

    void tellsUsesApart()
    {
        QFETCH(QString, text);
        const Explanation use = explained(text);
        QTEST(exclusionNames()[int(use.exclusion)], "reason");
        QTEST(use.gloss.isEmpty() ? QString("") : toQString(use.discourse.word(use.use.governor).form),
              "governor");
    }

    void glosses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("gloss");
        QTest::addRow("again") << "Ida rang the bell again." << "Ida had rung the bell before.";
        QTest::addRow("negation projects") << "We will not try again." << "We have tried before.";
        QTest::addRow("understood subject")
            << "She rose and knocked once again." << "She had knocked before.";
        QTest::addRow("still") << "The baker is still asleep."
                               << "The baker has been asleep up to this point.";
        QTest::addRow("concessive") << "Still, the boat sailed."
                                    << "Something that has been said speaks against “the boat sailed”.";
        QTest::addRow("yet") << "The letters have not arrived yet."
                             << "The letters are expected to arrive at some point.";
        QTest::addRow("too") << "The miller laughed, too."
                             << "Someone or something besides “The miller” does or is the same.";
        QTest::addRow("also") << "Ida also keeps bees."
                              << "Something comparable is true besides “Ida keeps bees”.";
        QTest::addRow("no longer") << "Ida no longer keeps bees." << "Ida has kept bees in the past.";
    }

    void glosses()
    {
        QFETCH(QString, text);
        QTEST(explained(text).gloss, "gloss");
    }

    void glossesAsLabelled()
    {
        QCOMPARE(explained("Ida opened the gate again.", "restitutive").gloss,
                 "The state that “Ida opened the gate” brings about has held before.");
    }

    void formsParticiples()
    {
        for (const auto &[lemma, participle] :
             std::initializer_list<std::pair<const char *, const char *>>{{"stop", "stopped"},
                                                                          {"open", "opened"},
                                                                          {"carry", "carried"},
                                                                          {"play", "played"},
                                                                          {"rewrite", "rewritten"},
                                                                          {"reach", "reached"},
                                                                          {"put", "put"}})
            QCOMPARE(toQString(pastParticiple(lemma)), participle);
    }

    void findsAntecedents_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("antecedent");
        QTest::addRow("same verb") << "Ida knocked. The lane was empty. A dog barked. She knocked again."
                                   << "Ida knocked";
        QTest::addRow("undone") << "Ida closed the gate. It rained. Ida opened the gate again."
                                << "Ida closed the gate";
        QTest::addRow("added to") << "It rained. Ida keeps bees. She also brews cider." << "Ida keeps bees";
        QTest::addRow("conceded") << "Ida left. The wind was cruel. Still, the boat sailed."
                                  << "The wind was cruel";
        QTest::addRow("none") << "The lane was empty. A dog barked. She knocked again." << "";
        QTest::addRow("out of reach")
            << "Ida knocked. " + QString("It rained. ").repeated(Discourse::Reach) + "Ida knocked again."
            << "";
    }

    void findsAntecedents()
    {
        QFETCH(QString, text);
        QTEST(explained(text).antecedentText(), "antecedent");
    }

    void putsATriggerWhereItBelongs_data()
    {
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("governor");
        QTest::addRow("again") << "🔔 Ida rang the bell| and waited." << "rang";
        QTest::addRow("also") << "Ida| keeps bees." << "keeps";
        QTest::addRow("still") << "The baker is| asleep." << "asleep";
        QTest::addRow("yet") << "The letters have not| arrived." << "arrived";
    }

    void putsATriggerWhereItBelongs()
    {
        QFETCH(QString, marked);
        QFETCH(QString, governor);
        const Discourse discourse = parsed(QString(marked).remove('|'));
        const Trigger trigger = Trigger::fromRow({{"trigger", QTest::currentDataTag()}});
        QCOMPARE(offsetOfSlot(discourse, *discourse.findLast(governor), trigger), marked.indexOf('|'));
    }

    void survivesATreeWithACycle()
    {
        Discourse discourse = parsed("Ida rose and knocked again.");
        for (Word &word : discourse.sentences[0].words)
            word.head = word.head == Word::Root ? 3 : word.head;
        const TriggerFinder finder = finderOfAll();
        for (const Trigger &trigger : finder.triggers())
            QVERIFY(!Explanation::of(discourse, {trigger, {0, 3}, {4, 5}}).gloss.isEmpty());
    }

    void readsAUsersList()
    {
        SkippedRows skipped;
        const QList<QJsonObject> rows = rowsOf(
            "Gloss,Trigger,presupposes\n,No Longer,\nOnce: ...,anew,repetition\n,quite,nonsense\n,?,\n",
            skipped);
        QCOMPARE(rows.size(), 2);
        QCOMPARE(Trigger::fromRow(rows[0]).presupposes, Presupposes::Cessation);
        QCOMPARE(glossOf(parsed("She began anew.").sentences[0], {Trigger::fromRow(rows[1]), {0, 1}, {2, 3}}),
                 "Once: She began");
        QCOMPARE(skipped.count, 2);
        QVERIFY(skipped.reasons[0].contains("list.csv") && skipped.reasons[0].contains("nonsense"));
        QCOMPARE(rowsOf("even\nno longer\n", skipped).size(), 2);
        skipped = {};
        VERIFY_FAILS_WITH("no rows", rowsOf("trigger\n", skipped));
        VERIFY_FAILS_WITH("header", rowsOf("word,kind\neven,scale\n", skipped));
        VERIFY_FAILS_WITH("at most", rowsOf(QByteArray("even\n").repeated(MaxListedTriggers + 1), skipped));
    }

    void refusesAVeryLongText()
    {
        VERIFY_FAILS_WITH("corpus", parsed(QString(Discourse::MaxTypedLength + 1, 'a')));
    }

    void agreesWithGum()
    {
        REQUIRE_SHARED();
        Progress progress;
        const Table table = scoreTriggers({test::sharedPath("data/treebanks/en_gum-ud-dev.conllu.xz")},
                                          *Annotator::english(), progress);
        const QVariantList all = table.rows[qsizetype(standardTriggers().size())];
        QVERIFY(all[2].toInt() > 50);
        for (const char *column : {"precision", "recall", "governor"})
            QVERIFY2(all[table.columns.indexOf(column)].toDouble() > 85, column);
    }
};

QTEST_GUILESS_MAIN(TestTriggerMeaning)
#include "tst_triggermeaning.moc"
