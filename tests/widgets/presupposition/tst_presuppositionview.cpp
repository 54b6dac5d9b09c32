#include "cellmatrix.h"
#include "chart.h"
#include "driver.h"
#include "formdialog.h"
#include "kwictable.h"
#include "optionbox.h"
#include "proseview.h"
#include "resulttable.h"
#include "triggerchips.h"
#include "triggerstories.h"
#include "triggertraining.h"

#include <QDeadlineTimer>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QThread>
#include <QToolButton>

using namespace semascope;
using namespace semascope::presupposition;

class TestPresuppositionView : public QObject
{
    Q_OBJECT

    static void chooseTrigger(test::Driver &driver, int chip)
    {
        auto *chips = driver.find<TriggerChips>();
        driver.click(chips, chips->tabRect(chip).center());
    }

    static QString textOf(test::Driver &driver, const char *label)
    {
        return driver.find<QLabel>(label)->text();
    }

    static QString marked(test::Driver &driver, CharacterRange ProseMarks::*mark)
    {
        const auto *prose = driver.find<ProseView>();
        const CharacterRange range = prose->marks().*mark;
        return prose->toPlainText().mid(range.begin, range.end - range.begin);
    }

    static void acceptDialog(test::Driver &driver)
    {
        driver.find<FormDialog>()->accept();
        driver.wait();
    }

private slots:
    void showsTriggersWithFilters()
    {
        test::Driver driver;
        driver.add(
            "story.txt",
            "The lion roared. Then the lion roared again. The soup is too hot. She sings too. He tried again.");
        driver.open("presupposition");
        QCOMPARE(driver.place(), "presupposition/again");
        chooseTrigger(driver, 0);
        auto *lines = driver.find<KwicTable>();
        QCOMPARE(lines->model()->rowCount(), 3);
        QCOMPARE(driver.highlighted(0), "again");
        QVERIFY(driver.evidence().item(0).evidence.text.startsWith("The lion roared. Then"));

        chooseTrigger(driver, 2);
        QCOMPARE(driver.place(), "presupposition/again");
        auto *governors = driver.find<ResultTable>("Governors");
        driver.click(governors->viewport(), {20, governors->rowViewportPosition(2) + 5});
        QCOMPARE(driver.place(), "presupposition/again?governor=try");
        QCOMPARE(lines->model()->rowCount(), 1);
        QVERIFY(textOf(driver, "antecedent").startsWith("None was found"));

        chooseTrigger(driver, 1);
        driver.find<OptionBox>("uses")->setFocus();
        driver.press(Qt::Key_Down);
        QCOMPARE(driver.place(), "presupposition/too?uses=excluded");
        QVERIFY(driver.evidence().item(0).evidence.remark.contains("degree"));
        QVERIFY(textOf(driver, "gloss").contains("degree"));

        driver.go("presupposition/lion");
        QCOMPARE(lines->model()->rowCount(), 1);
    }

    void readsLabelsAndEditsAContext()
    {
        test::Driver driver;
        driver.add("story.txt",
                   "Ida rang the <b>bell</b>. Nobody came. She rang again. Tom opened the gate again.");
        driver.open("presupposition/again");
        QCOMPARE(marked(driver, &ProseMarks::trigger), "again");
        QCOMPARE(marked(driver, &ProseMarks::governor), "rang");
        QVERIFY(marked(driver, &ProseMarks::antecedent).startsWith("Ida rang"));
        QVERIFY(!textOf(driver, "antecedent").contains("<b>"));
        QCOMPARE(textOf(driver, "gloss"), "She had rung before.");
        auto *prose = driver.find<ProseView>();
        QVERIFY(!prose->marks().shades.empty());

        emit driver.find<QLabel>("antecedent")->linkActivated({});
        driver.wait();
        QCOMPARE(driver.evidence().item(0).evidence.target.kind, AntecedentLabelKind);

        driver.click(driver.find<QToolButton>("edit"));
        QTextCursor start = prose->document()->find("rang");
        start.insertText("looked at");
        driver.wait();
        QCOMPARE(marked(driver, &ProseMarks::governor), "rang");
        QCOMPARE(marked(driver, &ProseMarks::antecedent), "");
        QVERIFY(textOf(driver, "prediction").contains("before your edit"));
        prose->selectAll();
        driver.press(Qt::Key_Delete);
        QVERIFY(textOf(driver, "gloss").contains("deleted"));
        driver.click(driver.find<QToolButton>("edit"));
        QVERIFY(prose->toPlainText().startsWith("Ida rang"));

        driver.find<KwicTable>()->setFocus();
        driver.press(Qt::Key_Down);
        driver.find<QComboBox>("Reading of this use")->setFocus();
        driver.press(Qt::Key_End);
        QVERIFY(textOf(driver, "gloss").startsWith("The state that"));
        const QString link = driver.place();
        driver.go("presupposition/again?reading=restitutive");
        QCOMPARE(driver.find<KwicTable>()->model()->rowCount(), 1);
        driver.open(link);
        QCOMPARE(marked(driver, &ProseMarks::governor), "opened");
        QCOMPARE(driver.failures(), QStringList());
    }

    void studiesAnotherTrigger()
    {
        test::Driver driver;
        driver.add("story.txt", "The mill turned for years. It no longer turns.");
        driver.open("presupposition/no longer");
        driver.click(driver.find<QPushButton>("study"));
        acceptDialog(driver);
        QCOMPARE(driver.place(), "presupposition/no longer");
        QCOMPARE(driver.highlighted(0), "no longer");
        QCOMPARE(textOf(driver, "gloss"), "It has turned in the past.");
        QVERIFY(textOf(driver, "prediction").contains("has not learned"));
    }

    void triesATextWithoutACorpus()
    {
        test::Driver driver;
        driver.open("presupposition?tab=try");
        auto *places = driver.find<ResultTable>();
        QVERIFY(places->table().rows.size() > 5);
        auto *prose = driver.find<ProseView>();
        prose->selectAll();
        prose->insertPlainText("Ida knocked. She knocked again.");
        QTRY_VERIFY(!places->table().rows.isEmpty());
        driver.wait();
        QCOMPARE(places->cell(0, 1), "again (written)");
        QCOMPARE(marked(driver, &ProseMarks::antecedent), "Ida knocked");
        QCOMPARE(driver.place(), "presupposition?tab=try&text=Ida knocked. She knocked again.");
        prose->clear();
        QTRY_VERIFY(textOf(driver, "gloss").startsWith("No word"));
    }

    void studiesTheBuiltInModelAtOnce()
    {
        test::Driver driver;
        driver.add("stories.jsonl", test::triggerStories(60));
        driver.open("presupposition/again?tab=errors");
        qsizetype listed = 0;
        for (QAbstractButton *cell : driver.find<CellMatrix>()->findChildren<QAbstractButton *>()) {
            driver.click(cell);
            QCOMPARE(driver.find<ResultTable>("Examples")->table().rows.size(), cell->text().toInt());
            listed += cell->text().toInt();
        }
        QCOMPARE(driver.place(), "presupposition/again?cell=tn&tab=errors");
        QVERIFY(textOf(driver, "study summary").contains(QString("%1 example").arg(listed)));
        QCOMPARE(driver.find<ProseView>()->marks().carets.size(), std::size_t(1));

        driver.go("presupposition/still?tab=cues");
        driver.click(driver.find<QPushButton>("editCues"));
        driver.find<QPlainTextEdit>("Cues")->setPlainText("rain continue");
        acceptDialog(driver);
        auto *cues = driver.find<ResultTable>("Cue phrases");
        const auto &rows = cues->table().rows;
        cues->chooseRow(int(std::ranges::find(rows, QVariant("rain continue ★"),
                                              [](const QVariantList &row) { return row[0]; }) -
                            rows.begin()));
        QVERIFY(cues->chosenRow() >= 0);
        QTest::keyClick(cues, Qt::Key_Return);
        driver.wait();
        QCOMPARE(driver.place(), "presupposition/still?cue=rain continue&tab=errors");

        driver.go("presupposition?tab=compare");
        QVERIFY(driver.view().message().contains("only one model"));
        driver.go("presupposition?tab=places&model=nothing");
        QVERIFY(driver.view().message().contains("built-in"));
        QCOMPARE(driver.workspace().resources().size(), 1);
    }

    void drawsASampleFromOneDocument()
    {
        test::Driver driver;
        driver.add("story.txt", "Ida knocked at noon. Nobody came. She knocked again.");
        driver.open("presupposition?tab=errors");
        QVERIFY(textOf(driver, "study summary").contains("2 example"));
    }

    void quizzesBlind()
    {
        test::Driver driver;
        driver.add("stories.jsonl", test::triggerStories(60));
        driver.open("presupposition/again?tab=quiz");
        QCOMPARE(driver.evidence().rowCount(), 0);
        const QString first = driver.find<ProseView>()->toPlainText();
        driver.find<QPushButton>("yes")->setFocus();
        driver.press(Qt::Key_N);
        QVERIFY(textOf(driver, "asked").contains("could"));
        driver.press(Qt::Key_Y);
        QCOMPARE(LabelStore(driver.workspace()).labels(SlotLabelKind).size(), 2);
        QVERIFY(textOf(driver, "score").contains("1 passage"));
        QVERIFY(driver.find<ProseView>()->toPlainText() != first);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.find<ProseView>()->toPlainText(), first);
    }

    void makesADatasetAndTrains()
    {
        test::Driver driver;
        driver.add("stories.jsonl", test::triggerStories(200));
        driver.open("presupposition?tab=models");
        QVERIFY(!driver.find<QPushButton>("train")->isEnabled());
        driver.click(driver.find<QPushButton>("makeDataset"));
        acceptDialog(driver);
        QCOMPARE(driver.place(), "presupposition?dataset=triggers&tab=models");

        driver.chooseFile(driver.scratch().path("examples"));
        driver.click(driver.find<QPushButton>("exportDataset"));
        QByteArray answers = "id,probability\n";
        for (const QByteArray &line : test::fileContents(driver.scratch().path("examples.csv")).split('\n')) {
            if (const QByteArrayList cells = line.split(','); cells.value(1) == "test")
                answers += cells[0] + ',' + cells[2] + '\n';
        }
        driver.chooseFile(driver.scratch().write("oracle.csv", answers));
        driver.click(driver.find<QPushButton>("importPredictions"));
        QCOMPARE(driver.view().place().option("model"), "oracle");
        QCOMPARE(driver.find<ResultTable>()->cell(1, 2).toDouble(), 100.0);

        driver.click(driver.find<QPushButton>("train"));
        driver.find<QComboBox>("Kind")->setCurrentIndex(int(ModelKind::WeightedPooling));
        driver.find<QSpinBox>("Units")->setValue(16);
        driver.find<QLineEdit>("Name")->setText("mine");
        driver.find<FormDialog>()->accept();
        auto *stop = driver.find<QPushButton>("stop");
        // Stopped from the training's own first report, so that no machine is too quick for it.
        const Job *job = driver.window().session().findChildren<Job *>().last();
        for (const QDeadlineTimer patience(std::chrono::minutes(1));
             job->progress().state().fraction == 0 && !patience.hasExpired();)
            QThread::yieldCurrentThread();
        driver.click(stop);
        QVERIFY(!TrainingRecord::of(driver.workspace().require("mine")).isFinished);
        driver.click(driver.find<QPushButton>("resume"));
        const TrainingRecord record = TrainingRecord::of(driver.workspace().require("mine"));
        QVERIFY(record.isFinished);
        QCOMPARE(driver.find<Chart>()->data().series[0].line.size(), record.curve.size());
        const auto *models = driver.find<ResultTable>();
        QCOMPARE(models->cell(models->chosenRow(), 0), "mine");
        QVERIFY(models->cell(models->chosenRow(), 2).toDouble() > 80);

        driver.go("presupposition?tab=compare&model=mine&cell=both&shade=attention");
        QVERIFY(textOf(driver, "study summary").contains("McNemar"));
        QCOMPARE(driver.find<ProseView>()->marks().shading, Assessment::Shading::Attention);
        QCOMPARE(driver.failures(), QStringList());
    }
};

QTEST_MAIN(TestPresuppositionView)
#include "tst_presuppositionview.moc"
