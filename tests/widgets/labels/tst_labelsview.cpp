#include "answergrid.h"
#include "chart.h"
#include "currentauthor.h"
#include "driver.h"
#include "resulttable.h"
#include "sample.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QPushButton>

using namespace semascope;

class TestLabelsView : public QObject
{
    Q_OBJECT

    /// Of forty items, Ada and Ben get all right, Cy misses the first four, and Dee always says "even".
    static QByteArray crowdTable()
    {
        QByteArray table = "item,annotator,label,gold\n";
        for (int item = 0; item < 40; ++item) {
            const QByteArrayList names{"even", "odd"};
            const QByteArrayList answers{"Ada," + names[item % 2], "Ben," + names[item % 2],
                                         "Cy," + names[(item + int(item < 4)) % 2], "Dee,even"};
            for (const QByteArray &answer : answers)
                table += 'n' + QByteArray::number(item) + ',' + answer + ',' + names[item % 2] + '\n';
        }
        return table;
    }

    static QString textOf(test::Driver &driver, const QString &name)
    {
        return driver.find<QLabel>(name)->text();
    }

private slots:
    void saysWhatIsMissing()
    {
        test::Driver driver;
        driver.open("labels");
        QVERIFY(driver.view().message().startsWith("There are no labels yet"));
    }

    void studiesAnImportedTable()
    {
        test::Driver driver;
        driver.add("crowd.csv", crowdTable());
        driver.open("labels");
        QCOMPARE(driver.place(), "labels?annotator=Ada&of=crowd&tab=annotators");
        auto *annotators = driver.find<ResultTable>("Annotators");
        QCOMPARE(annotators->table().rows.last().last(), "near random");
        annotators->chooseRow(2);
        driver.wait();
        QCOMPARE(driver.evidence().rowCount(), 4);
        auto *grid = driver.find<labels::AnswerGrid>();
        const QAbstractItemModelTester tester(grid->model());
        driver.click(grid->viewport(), grid->visualRect(grid->model()->index(0, 1)).center());
        QCOMPARE(driver.evidence().rowCount(), 2);

        driver.click(driver.find<QPushButton>("leaveOutFlagged"));
        QVERIFY2(textOf(driver, "summary").startsWith("120 "), qPrintable(textOf(driver, "summary")));
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(textOf(driver, "summary").startsWith("160 "));

        driver.go("labels?tab=agreement");
        QCOMPARE(driver.find<ResultTable>("Methods against gold")->cell(0, 1), 1.0);
        QCOMPARE(driver.evidence().list().count, 22);
        driver.go("labels?tab=curve");
        QCOMPARE(driver.find<Chart>()->data().series.size(), 3);
        QCOMPARE(driver.find<Chart>()->data().series[0].line.first(), QPointF(1, 136.0 / 160));
        driver.go("labels?tab=curve&method=corrected&gold=none");
        QVERIFY(driver.view().message().contains("needs the gold"));

        driver.go("labels?tab=disputes&method=majority");
        auto *queue = driver.find<ResultTable>("Disputed items");
        QCOMPARE(queue->cell(0, 0), "n1");
        queue->setFocus();
        driver.press(Qt::Key_2);
        QCOMPARE(queue->cell(0, 4), "odd");
        QCOMPARE(queue->chosenRow(), 1);
        driver.go("labels?tab=combined&method=majority");
        QCOMPARE(driver.find<ResultTable>("Combined labels")->cell(1, 1), "odd");
        QCOMPARE(driver.find<ResultTable>("Combined labels")->cell(3, 1), "even");
        QVERIFY(driver.failures().isEmpty());
    }

    void settlesTheWorkspacesOwnLabels()
    {
        test::Driver driver;
        setCurrentAuthorName("Me");
        Corpus corpus(driver.workspace(),
                      driver.add("owls.txt", "An owl sat on the barn.", {{"no-parse", "yes"}}).id);
        const LabelTarget owl = LabelTarget::inText("line", corpus.anchor(1, 2));
        LabelStore store(driver.workspace());
        store.set(
            {Label::verdict(LabelTarget::inText("line", {"lost", 0, 3}), Verdict::Right, "<b>A fox</b>"),
             Label::verdict(owl, Verdict::Right, "An owl")},
            currentAuthor());
        store.set({Label::verdict(owl, Verdict::Wrong, "An owl")}, {"b", "Ben"});
        driver.open("labels");
        QCOMPARE(driver.find<ResultTable>("All labels")->table().rows.size(), 3);
        QCOMPARE(driver.highlighted(0), "owl");
        driver.click(driver.find<QPushButton>("showGone"));
        QCOMPARE(driver.find<ResultTable>("All labels")->table().rows.size(), 1);
        QVERIFY(driver.evidence().item(0).evidence.isGone);

        driver.click(driver.find<QPushButton>("showConflicts"));
        auto *conflicts = driver.find<ResultTable>("Conflicts");
        QCOMPARE(conflicts->cell(0, 2), "right: Me · wrong: Ben");
        emit conflicts->rowActivated(0);
        driver.wait();
        driver.click(driver.find<QPushButton>("choice1"));
        QCOMPARE(store.verdict(owl), Verdict::Right);
        QCOMPARE(store.labelsOf(owl, "b").value("verdict"), "wrong");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(store.verdict(owl), Verdict::Wrong);

        driver.go("labels?tab=annotators&annotator=Ben");
        driver.click(driver.find<QPushButton>("deleteLabels"));
        QCOMPARE(store.verdict(owl), Verdict::Right);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(store.authors().size(), 2);
        QVERIFY(driver.failures().isEmpty());
    }

    void opensAHandOutOnItsSample()
    {
        test::Driver driver;
        SampleStore(driver.workspace())
            .write({.name = "one",
                    .strata = {{"", 1}},
                    .items = {{{LabelTarget::ofTerms("line", {"x"}), "An owl"}}}});
        const QString path = driver.scratch().path("out.semascope");
        QCOMPARE(test::runCli({"labels", "hand-out", driver.workspace().file().path, "one", path}).status, 0);
        driver.open();
        QVERIFY(driver.window().open(WorkspaceFile::at(path)));
        driver.wait();
        QCOMPARE(Place::parse(driver.place()).path, Place::parse(placeOfSample("one")).path);
    }

    void combinesOnTheCommandLine()
    {
        const test::ProgramResult result = test::runCli(
            {"labels", "combine", "-", "--item", "what", "--annotator", "who", "--label", "said", "--json"},
            "who,what,said\nada,p,yes\nben,p,yes\ncy,p,no\nada,q,no\nben,q,no\n");
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(result.rows().size(), 2);
        QCOMPARE(result.rows()[0]["item"], "p");
        QCOMPARE(result.rows()[0]["label"], "yes");
        QVERIFY(result.rows()[0]["confidence"].toDouble() < result.rows()[1]["confidence"].toDouble());
        QCOMPARE(test::runCli({"labels", "combine", "-", "--method", "best"}).status, 2);

        const test::Scratch scratch;
        const QString workspace = scratch.path("w.semascope");
        QCOMPARE(test::runCli({"add", workspace, scratch.write("crowd.csv", crowdTable()), "--json"})
                     .rows()[0]["kind"],
                 "judgements");
        QCOMPARE(test::runCli({"labels", "leave-out", workspace, "Dee"}).status, 0);
        QCOMPARE(test::runCli({"labels", "disputed", workspace, "--json"}).rows().size(), 4);
        QCOMPARE(test::runCli({"labels", "settle", workspace, "n0", "odd"}).status, 0);
        QCOMPARE(test::runCli({"labels", "combine", workspace, "--json"}).rows()[0]["label"], "odd");
    }
};

QTEST_MAIN(TestLabelsView)
#include "tst_labelsview.moc"
