#include "chart.h"
#include "driver.h"
#include "kwictable.h"
#include "optionbox.h"
#include "resulttable.h"
#include "treewidget.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLabel>
#include <QTabBar>
#include <QTextEdit>

using namespace semascope;

class TestConcordanceView : public QObject
{
    Q_OBJECT

    static void addNovels(test::Driver &driver)
    {
        driver.add(
            "novels.jsonl",
            "{\"title\": \"Early\", \"year\": 1850, \"text\": \"A zebra ran home. The ant ran away. It rained.\"}\n"
            "{\"title\": \"Middle\", \"year\": 1851, \"text\": \"Nobody moved at all.\"}\n"
            "{\"title\": \"Late\", \"year\": 1852, \"text\": \"She ran home, and he ran home.\"}\n");
    }

    static void chooseTab(test::Driver &driver, int tab)
    {
        auto *tabs = driver.find<QTabBar>();
        driver.click(tabs, tabs->tabRect(tab).center());
    }

    static QString cell(test::Driver &driver, int row, KwicModel::Column column)
    {
        const QModelIndex index = driver.find<KwicTable>()->model()->index(row, column);
        index.data();
        driver.wait();
        return index.data().toString();
    }

private slots:
    void sortsAndLabelsLines()
    {
        test::Driver driver;
        addNovels(driver);
        driver.open("concordance");
        QVERIFY(driver.evidence().rowCount() > 0);
        driver.search("RAN");
        auto *lines = driver.find<KwicTable>();
        const QAbstractItemModelTester tester(lines->model());
        QVERIFY(driver.find<QLabel>("summary")->text().startsWith("4 hits in 2 documents"));

        driver.click(lines->horizontalHeader(), {lines->columnViewportPosition(KwicModel::Left) + 30, 8});
        QCOMPARE(driver.place(), "concordance/RAN?sort=1L");
        QVERIFY(cell(driver, 0, KwicModel::Left).endsWith("The ant"));

        driver.click(lines->viewport(), {200, lines->rowViewportPosition(2) + 5});
        driver.press(Qt::Key_W);
        QCOMPARE(lines->currentIndex().row(), 3);
        driver.go("concordance/ran?marked=wrong");
        QCOMPARE(lines->model()->rowCount(), 1);
        QCOMPARE(cell(driver, 0, KwicModel::Left), "She");
    }

    void putsWhatComesBeforeOnTheRightInHebrew()
    {
        test::Driver driver;
        driver.add("hebrew.txt", "ראיתי אריה גדול", {{"no-parse", "yes"}});
        driver.open("concordance/אריה");
        QCOMPARE(cell(driver, 0, KwicModel::Right), "ראיתי");
        QCOMPARE(cell(driver, 0, KwicModel::Left), "גדול");
    }

    void underlinesABadQuery()
    {
        test::Driver driver;
        addNovels(driver);
        driver.open("concordance");
        driver.search("[lema=\"<b>\"]");
        const QString advice = driver.find<QLabel>("advice")->text();
        QVERIFY(advice.contains("<b>lema</b></u>=&quot;&lt;b&gt;"));
        QVERIFY(advice.contains("An attribute should come here"));
    }

    void leadsFromEveryCountToItsLines()
    {
        test::Driver driver;
        addNovels(driver);
        driver.open("concordance/ran?at=1R&least=2&before=0&after=1");

        chooseTab(driver, 1);
        QCOMPARE(driver.find<ResultTable>()->cell(0, 0), "home");
        QCOMPARE(driver.evidence().list().count, 3);
        driver.find<ResultTable>()->setFocus();
        driver.press(Qt::Key_Down);
        QCOMPARE(driver.evidence().item(0).evidence.text, "The ant ran away.");

        chooseTab(driver, 2);
        QCOMPARE(driver.evidence().list().title, "With “home”");
        QCOMPARE(driver.evidence().item(2).evidence.highlights.size(), 2);

        chooseTab(driver, 3);
        auto *plot = driver.find<ResultTable>();
        driver.click(plot->viewport(), {plot->columnViewportPosition(3) + plot->columnWidth(3) / 3,
                                        plot->rowViewportPosition(0) + 8});
        QCOMPARE(driver.evidence().list().count, 1);
        QCOMPARE(driver.evidence().item(0).evidence.text, "The ant ran away.");

        chooseTab(driver, 4);
        auto *chart = driver.find<Chart>();
        QCOMPARE(chart->data().series[0].bars.size(), 3);
        driver.click(chart, chart->positionOf(chart->data().series[1].dots[2].at));
        QCOMPARE(driver.evidence().list().title, "Late");
        driver.click(chart, chart->positionOf({1850.3, 1000}));
        QCOMPARE(driver.evidence().list().title, "1850");
        driver.press(Qt::Key_Right);
        QCOMPARE(driver.evidence().list().title, "1852");
    }

    void opensTheContextAndAnySentencesTree()
    {
        test::Driver driver;
        driver.add("story.txt", "A zebra ran home. The ant ran away.", {{"no-parse", "yes"}});
        driver.open("concordance/ant");
        driver.press(Qt::Key_T, Qt::ControlModifier);
        const auto *tree = driver.find<syntax::TreeWidget>();
        QCOMPARE(tree->sentence().words.at(1).relation, "nsubj");
        driver.click(driver.find<QTextEdit>("Passage"), {30, 20});
        QCOMPARE(tree->sentence().text, "A zebra ran home.");
    }
};

QTEST_MAIN(TestConcordanceView)
#include "tst_concordanceview.moc"
