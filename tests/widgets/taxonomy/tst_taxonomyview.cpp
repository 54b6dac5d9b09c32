#include "diskwidget.h"
#include "driver.h"
#include "evidencepanel.h"
#include "formdialog.h"
#include "resulttable.h"
#include "textlabels.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeView>
#include <QWheelEvent>

using namespace semascope;
using namespace semascope::taxonomy;

namespace {

constexpr auto Cats = "lion\tcat\ntiger\tcat\ncat\tanimal\nowl\tbird\nwren\tbird\nbird\tanimal\nbat\tbird\n";

constexpr auto Farm =
    "They keep animals such as goats, sheep and horses.\n"
    "We fed goats and other animals.\n"
    "A pony is a kind of horse.\n"
    "Farmers use tools such as rakes and spades.\n"
    "The farmer feeds goats. The farmer feeds animals. The vet treats animals. The girl sells animals.\n";

} // namespace

class DiskDriver : public test::Driver
{
public:
    DiskWidget *disk()
    {
        auto *widget = find<DiskWidget>();
        if (!QTest::qWaitFor([widget] { return !widget->isFlying(); }))
            throw Failure("The flight does not end");
        widget->repaint();
        return widget;
    }

    const Taxonomy &tree() { return disk()->viewpoint()->taxonomy(); }
    QString parentOf(const QString &term) { return tree().title(tree().parent(tree().require(term))); }

    QPoint dotOf(const QString &term)
    {
        const TermId id = tree().require(term);
        const Scene &scene = disk()->picture().scene();
        return disk()
            ->diskGeometry()
            .toScreen(scene.nodes.at(std::size_t(scene.indexOf(id))).position)
            .toPoint();
    }

    QPoint middleOfEdge(const QString &child)
    {
        const TermId id = tree().require(child);
        const DiskPainter &picture = disk()->picture();
        const Scene &scene = picture.scene();
        const QPolygonF curve =
            picture.curveOf(*std::ranges::find(scene.edges, scene.indexOf(id), &Scene::Edge::child));
        return ((curve[(curve.size() - 1) / 2] + curve[curve.size() / 2]) / 2).toPoint();
    }

    bool isCentredOn(const QString &term)
    {
        return (dotOf(term) - disk()->rect().center()).manhattanLength() <= 2;
    }

    void choose(const QString &button, const QString &action)
    {
        QMenu *menu = find<QPushButton>(button)->menu();
        emit menu->aboutToShow();
        for (QAction *candidate : menu->actions()) {
            if (candidate->text().remove('&').startsWith(action)) {
                candidate->trigger();
                wait();
                return;
            }
        }
        throw Failure("No such action: " + action);
    }

    void answer(const QString &field, const QString &text)
    {
        auto *line = find<QLineEdit>(field);
        line->setText(text);
        QTest::keyClick(line, Qt::Key_Return);
        wait();
    }

    void backToWindow()
    {
        window().activateWindow();
        if (!QTest::qWaitForWindowActive(&window()))
            throw Failure("The window is not active");
        disk()->setFocus();
    }

    QString evidenceText()
    {
        QStringList lines;
        for (int row = 0; row < evidence().rowCount(); ++row)
            lines << evidence().item(row).evidence.text << evidence().item(row).evidence.remark;
        return lines.join('\n');
    }
};

class TestTaxonomyView : public QObject
{
    Q_OBJECT

private slots:
    void saysWhatToAdd()
    {
        DiskDriver driver;
        driver.open("taxonomy");
        QVERIFY(driver.view().message().contains("WordNet"));
    }

    void mouseFliesDragsAndChooses()
    {
        DiskDriver driver;
        driver.add("cats.tsv", Cats);
        driver.open("taxonomy");
        QCOMPARE(driver.place(), "taxonomy/animal");
        QVERIFY(driver.isCentredOn("animal"));

        driver.click(driver.disk(), driver.dotOf("cat"));
        QCOMPARE(driver.place(), "taxonomy/cat");
        QVERIFY(driver.isCentredOn("cat"));
        driver.click(driver.disk(), driver.middleOfEdge("lion"));
        QCOMPARE(driver.place(), "taxonomy/cat/lion/cat");
        QCOMPARE(driver.evidence().list().title, "lion is a cat");

        const QPoint target = driver.disk()->rect().center() + QPoint(-40, 70);
        QTest::mousePress(driver.disk(), Qt::LeftButton, {}, driver.dotOf("lion"));
        QTest::mouseMove(driver.disk(), target);
        QTest::mouseRelease(driver.disk(), Qt::LeftButton, {}, target);
        QVERIFY((driver.dotOf("lion") - target).manhattanLength() <= 2);
        QCOMPARE(driver.place(), "taxonomy/cat/lion/cat");

        QWheelEvent wheel(target, target, {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(driver.disk(), &wheel);
        QVERIFY(driver.disk()->zoom() > 1.4);
        QVERIFY((driver.dotOf("lion") - target).manhattanLength() <= 4);
    }

    void keysSearchAndTreeNavigate()
    {
        DiskDriver driver;
        driver.add("cats.tsv", Cats);
        driver.open("taxonomy");
        auto *list = driver.find<QTreeView>("Taxonomy tree");
        const QAbstractItemModelTester tester(list->model());
        driver.search("Lion");
        QVERIFY(driver.isCentredOn("lion"));
        QCOMPARE(list->currentIndex().data().toString(), "lion");
        for (const auto &[key, place] : {std::pair(Qt::Key_Down, "tiger"),
                                         {Qt::Key_Return, "tiger/cat"},
                                         {Qt::Key_Left, "cat"},
                                         {Qt::Key_Home, "animal"},
                                         {Qt::Key_Right, "bird"}}) {
            driver.press(key);
            QCOMPARE(driver.place(), QString("taxonomy/") + place);
        }
        driver.press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(!driver.isCentredOn("bird"));
        driver.press(Qt::Key_0);
        QVERIFY(driver.isCentredOn("bird"));

        driver.click(list->viewport(),
                     list->visualRect(list->model()->index(1, 0, list->currentIndex())).center());
        QCOMPARE(driver.place(), "taxonomy/owl");
        driver.search("<b>yeti");
        QVERIFY(driver.find<QLabel>("notice")->text().contains("“<b>yeti” is not a term"));
        QVERIFY(driver.isCentredOn("owl"));
    }

    void labelsNeverOverlapAndFiguresSave()
    {
        QByteArray rows;
        for (int index = 1; index < 3000; ++index)
            rows += QString("term number %1\tterm number %2\n").arg(index).arg(index / 30).toUtf8();
        DiskDriver driver;
        driver.add("many.tsv", rows);
        driver.open("taxonomy/term number 0");
        for (int step = 0; step < 6; ++step) {
            const std::vector<DiskLabels::Placed> placed = driver.disk()->picture().labels().placed();
            QVERIFY(placed.size() > 15);
            for (std::size_t first = 0; first < placed.size(); ++first) {
                QVERIFY(driver.disk()->rect().contains(placed[first].rect));
                for (std::size_t second = 0; second < first; ++second)
                    QVERIFY(!placed[first].rect.intersects(placed[second].rect));
            }
            QTest::keyClick(driver.disk(), Qt::Key_Up, Qt::ShiftModifier);
        }
        driver.view().figure().saving(driver.scratch().path("disk.svg"))();
        QVERIFY(test::fileContents(driver.scratch().path("disk.svg")).contains(">term number 0<"));
    }

    void editsHaveUndo()
    {
        DiskDriver driver;
        driver.add("cats.tsv", Cats);
        driver.open("taxonomy/bat");
        driver.choose("Edit", "Move Under");
        driver.answer("New parent", "bat");
        QVERIFY(driver.find<QLabel>("problem")->text().contains("cannot go under"));
        driver.answer("New parent", "cat");
        QCOMPARE(driver.parentOf("bat"), "cat");
        QVERIFY(driver.isCentredOn("bat"));
        driver.backToWindow();
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.parentOf("bat"), "bird");

        driver.choose("Edit", "Rename");
        driver.answer("New name", "Flittermouse");
        QCOMPARE(driver.place(), "taxonomy/flittermouse");
        driver.backToWindow();
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.isCentredOn("bat"));
        QCOMPARE(driver.place(), "taxonomy/bat");

        driver.go("taxonomy/cat");
        driver.choose("Edit", "Add an Edge");
        driver.answer("Narrower term", "puma");
        QCOMPARE(driver.parentOf("puma"), "cat");
        driver.choose("Edit", "Split");
        auto *edges = driver.find<QListWidget>("Its edges");
        driver.click(edges->viewport(),
                     edges->visualItemRect(edges->findItems("lion", Qt::MatchStartsWith).at(0)).center());
        driver.answer("New term", "big cat");
        QCOMPARE(driver.parentOf("lion"), "big cat");
        driver.choose("Edit", "Merge");
        driver.answer("Merge into", "big cat");
        QCOMPARE(driver.parentOf("tiger"), "big cat");
        QCOMPARE(driver.failures(), QStringList());
    }

    void exportsAndEvaluates()
    {
        DiskDriver driver;
        driver.add("cats.tsv", Cats);
        driver.open("taxonomy/lion");
        driver.choose("More", "Export");
        driver.find<QComboBox>("Format")->setCurrentText("SKOS, as Turtle");
        driver.chooseFile(driver.scratch().path("cats"));
        driver.find<FormDialog>()->accept();
        driver.wait();
        QVERIFY(test::fileContents(driver.scratch().path("cats.ttl")).contains("skos:broader"));

        driver.choose("More", "Evaluate");
        driver.answer(
            "Benchmark file or folder",
            driver.scratch().write("pairs.tsv", "word1\tword2\tlabel\nlion\tcat\tTrue\nowl\tcat\tFalse\n"));
        QVERIFY(!driver.find<ResultTable>("Figures")->table().rows.isEmpty());
        QCOMPARE(driver.failures(), QStringList());
    }

    void listsJudgeInBulk()
    {
        DiskDriver driver;
        driver.add("cats.tsv", Cats);
        driver.add("gold.tsv", "bat\tanimal\nbird\tanimal\ncat\tanimal\nlion\tanimal\n", {{"gold", "1"}});
        driver.open("taxonomy?list=gold");
        auto *table = driver.find<ResultTable>("Edges to look at");
        QCOMPARE(table->model()->rowCount(), 2);
        driver.click(table->viewport(), table->visualRect(table->model()->index(0, 0)).center());
        QCOMPARE(driver.place(), "taxonomy/lion/cat?list=gold");
        table->selectAll();
        driver.click(driver.find<QPushButton>("Reject"));
        QCOMPARE(table->model()->rowCount(), 2);
        QCOMPARE(table->cell(0, 1).toString(), "only in gold");
        QCOMPARE(driver.tree().link(driver.tree().find("bat"), driver.tree().find("bird"))->status(),
                 LinkStatus::Rejected);
    }

    void textLeadsToSentencesAndTrains()
    {
        DiskDriver driver;
        driver.add("farm.txt", Farm);
        driver.open("taxonomy/goat/animal");
        QVERIFY(driver.evidence().list().summary.contains(QRegularExpression("^2 sentence.* in 1 document")));
        QCOMPARE(driver.highlighted(2), "goats");
        QVERIFY(driver.evidenceText().contains("and-other"));

        auto *cards = driver.window().findChild<EvidencePanel *>()->findChild<QListView *>();
        cards->setCurrentIndex(cards->model()->index(2, 0));
        driver.press(Qt::Key_W);
        QCOMPARE(driver.tree().link(driver.tree().find("goat"), driver.tree().find("animal"))->count, 1);

        driver.click(driver.find<QPushButton>("Train…"));
        driver.answer("Name", "farm taxonomy");
        QVERIFY(driver.tree().source().isTrained());
        for (const char *expected : {"Blend", "Poincaré", "SVD of PPMI", "WeedsPrec", "SLQS", "We fed goats"})
            QVERIFY2(driver.evidenceText().contains(expected), expected);
        const ModelSet &models = driver.tree().source().models.loaded();
        for (const Model model : {Model::WeedsPrec, Model::InvCl})
            QVERIFY(models.score(model, "goat", "animal") > models.score(model, "animal", "goat"));

        driver.go("taxonomy/horse");
        driver.click(driver.find<QPushButton>("Limit…"));
        driver.answer("Root", "horse");
        QCOMPARE(driver.tree().size(), 2U);
    }

    void patternsCanBeChanged()
    {
        DiskDriver driver;
        driver.add("farm.txt", QByteArray(Farm) + "They grow crops like wheat.\n");
        driver.open("taxonomy");
        driver.choose("More", "Hearst Patterns");
        driver.find<QPlainTextEdit>("Patterns")->appendPlainText("like: Y like X...");
        driver.find<FormDialog>()->accept();
        driver.wait();
        QCOMPARE(driver.parentOf("wheat"), "crop");
    }

    void embeddingDrawsTheCone()
    {
        DiskDriver driver;
        driver.add("cats.tsv", Cats);
        driver.open("taxonomy/cat?mode=embedding");
        const Scene &scene = driver.disk()->picture().scene();
        QCOMPARE(scene.nodes.size(), 8U);
        QCOMPARE(scene.cone.size(), 3U);
        const auto turnTo = [&](const QString &term) {
            const Isometry fromApex = Isometry::slide(scene.cone[0]).inverse();
            const DiskPoint point = driver.disk()->diskGeometry().toDisk(driver.dotOf(term));
            return std::abs(std::arg(fromApex(point) / (fromApex(scene.cone[1]) + fromApex(scene.cone[2]))));
        };
        QVERIFY(turnTo("lion") < turnTo("owl"));

        const QPoint settled = driver.dotOf("owl");
        QTest::mouseClick(driver.find<QPushButton>("Watch"), Qt::LeftButton);
        QTRY_VERIFY(driver.dotOf("owl") != settled);
    }

    void commandLineDoesTheSame()
    {
        const test::Scratch scratch;
        const QString workspace = scratch.path("w.semascope");
        const auto run = [&](const QString &command, const QStringList &arguments = {},
                             const QByteArray &input = {}) {
            return test::runCli(QStringList{"taxonomy", command, workspace, "--json"} + arguments, input);
        };
        const QList<QJsonObject> found = test::runCli({"extract", "hypernyms", "-", "--json"}, Farm).rows();
        QCOMPARE(
            found.at(4),
            QJsonObject({{"line", 3}, {"hyponym", "pony"}, {"hypernym", "horse"}, {"pattern", "kind-of"}}));

        QCOMPARE(test::runCli({"add", workspace, scratch.write("cats.tsv", Cats)}).status, 0);
        QCOMPARE(run("score", {"-", "--model", "cones"}, "a\tb\n").status, 1);
        QCOMPARE(run("train", {"--model", "nonsense"}).status, 2);
        QCOMPARE(run("train").status, 0);
        const QList<QJsonObject> scores =
            run("score", {"-"}, "Lion\tanimal\nanimal\tlion\nyeti\tcat\nLion\tanimal\n").rows();
        QCOMPARE(scores.size(), 4);
        QVERIFY(scores[0]["score"].toDouble() > scores[1]["score"].toDouble());
        QVERIFY(scores[2]["score"].isNull());

        QCOMPARE(run("move", {"bat", "animal"}).status, 0);
        QCOMPARE(run("show", {"bat"}).rows().at(0)["hypernym"], "animal");
        QCOMPARE(
            run("eval", {scratch.write("gold.taxo", "0\tlion\tcat\n1\tcat\tanimal\n")}).rows().at(2)["value"],
            1);
        QCOMPARE(run("export", {scratch.path("out.ttl")}).status, 0);
        QCOMPARE(test::fileContents(scratch.path("out.ttl")).count("skos:broader"), 7);
    }
};

QTEST_MAIN(TestTaxonomyView)
#include "tst_taxonomyview.moc"
