#include "driver.h"
#include "evidencedelegate.h"
#include "preferences.h"
#include "resulttable.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QCompleter>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

using namespace semascope;

class TestWindow : public QObject
{
    Q_OBJECT

    static constexpr auto Story =
        "The lion roared again. The lioness also roared. A tiger slept. The lion slept too.";

    static void drop(test::Driver &driver, const QString &path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&driver.window(), &enter);
        QCoreApplication::sendEvent(&driver.window(), &release);
        driver.wait();
    }

private slots:
    void writesAndReadsPlaces()
    {
        const Place place{"concordance", {"a/b? 100%2F & 狮", "x"}, {{"in", "R&D=1"}, {"tab", "trend"}}};
        QCOMPARE(Place::parse(place.toString()), place);
        QCOMPARE(Place::parse("Quantities/lion/mass/?in=").toString(), "quantities/lion/mass");
    }

    void carriesTheWordAndGoesBack()
    {
        test::Driver driver;
        driver.add("story.txt", Story);
        driver.open("concordance/tiger");
        driver.search("lion");
        auto *navigation = driver.find<QListWidget>("navigation");
        driver.click(
            navigation,
            navigation->visualItemRect(navigation->findItems("Presupposition", Qt::MatchExactly).first())
                .center());
        QCOMPARE(driver.place(), "presupposition/lion");

        driver.press(Qt::Key_Left, Qt::AltModifier);
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(driver.place(), "concordance/tiger");
        QCOMPARE(driver.highlighted(0), "tiger");
        driver.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(driver.find<QLineEdit>("search")->text(), "lion");

        driver.search("presupposition/again?in=story");
        const QList<ViewEntry> views = allViews();
        const auto concordance = std::ranges::find(views, "concordance", &ViewEntry::name) - views.begin();
        driver.press(Qt::Key(Qt::Key_1 + concordance), Qt::ControlModifier);
        QCOMPARE(driver.place(), "concordance/again?in=story");
    }

    void carriesAWordThatWasAlsoTheExample()
    {
        test::Driver driver;
        driver.add("story.txt", Story);
        driver.open("presupposition");
        driver.search("again");
        driver.window().switchTo("concordance");
        QCOMPARE(driver.place(), "concordance/again");
    }

    void completesWords()
    {
        test::Driver driver;
        driver.add("story.txt", Story);
        driver.open("concordance/tiger");
        driver.press(Qt::Key_F, Qt::ControlModifier);
        auto *box = driver.find<QLineEdit>("search");
        QTest::keyClicks(box, "Li");
        driver.wait();
        QAbstractItemView *popup = box->completer()->popup();
        QCOMPARE(popup->model()->rowCount(), 2);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(popup, key);
        driver.wait();
        QCOMPARE(driver.place(), "concordance/lioness");
    }

    void labelsByKeyAndMouseWithUndo()
    {
        test::Driver driver;
        driver.add("story.txt", Story);
        driver.open("concordance/lion?tab=frequency");
        auto *list = driver.find<QListView>("evidenceList");
        const QAbstractItemModelTester tester(list->model());
        const auto verdicts = [&driver] {
            return QList{driver.evidence().item(0).verdict, driver.evidence().item(1).verdict};
        };

        driver.press(Qt::Key_E, Qt::ControlModifier);
        driver.press(Qt::Key_W);
        driver.press(Qt::Key_R);
        QCOMPARE(verdicts(), (QList{Verdict::Wrong, Verdict::Right}));
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(verdicts(), (QList{Verdict::Wrong, Verdict::None}));
        driver.click(list->viewport(), EvidenceDelegate::buttonRect(
                                           list->visualRect(list->model()->index(0, 0)), Verdict::Right)
                                           .center());
        QCOMPARE(verdicts(), (QList{Verdict::Right, Verdict::None}));

        driver.press(Qt::Key_N);
        QTest::keyClicks(driver.find<QLineEdit>("evidenceNote"), "worth a run");
        driver.press(Qt::Key_Return);
        driver.open("concordance/lion");
        QCOMPARE(driver.evidence().item(0).note, "worth a run");
        QCOMPARE(driver.evidence().item(0).verdict, Verdict::Right);
    }

    void savesTheFirstLabelInACopyOfAReadOnlyWorkspace()
    {
        test::Driver driver;
        driver.add("story.txt", Story);
        const QString starter = driver.workspace().saveCopy(driver.scratch().path("starter.semascope")).path;
        const QByteArray before = test::fileContents(starter);
        driver.open();
        driver.window().attendToUser();
        driver.window().open({starter, true}, Place::parse("concordance/lion"));
        driver.wait();
        driver.press(Qt::Key_E, Qt::ControlModifier);
        driver.press(Qt::Key_W);

        QCOMPARE(test::fileContents(starter), before);
        Workspace copy(preferences::lastWorkspace());
        QCOMPARE(copy.file().path, driver.scratch().path("documents/My workspace.semascope"));
        QCOMPARE(LabelStore(copy).labels().size(), 1);
    }

    void previewsADroppedFileBeforeStoringIt()
    {
        test::Driver driver;
        driver.open("presupposition");
        QVERIFY(driver.view().message().contains("Add a corpus"));
        drop(driver, driver.scratch().write("old story.txt", "\x93The lion roared again.\x94"));
        QVERIFY(driver.find<QLabel>("summary")->text().contains("encoding"));
        QVERIFY(!driver.find<QPushButton>("add")->isEnabled());

        driver.find<QComboBox>("encoding")->setCurrentText("Windows-1252");
        driver.wait();
        QCOMPARE(driver.find<QComboBox>("kind")->currentData(), "corpus");
        QCOMPARE(driver.find<ResultTable>("Preview")->cell(0, 1), "“The lion roared again.”");
        QVERIFY(driver.workspace().resources().isEmpty());

        driver.click(driver.find<QPushButton>("add"));
        QCOMPARE(driver.workspace().resources().value(0).name, "old story");
        QCOMPARE(driver.highlighted(0), "again");
        QCOMPARE(driver.failures(), QStringList());
    }

    void cancelsAJobAndLeavesNothing()
    {
        test::Driver driver;
        driver.open();
        const auto endless = [](Workspace &workspace, Progress &progress) {
            const PendingResource pending(workspace, {.name = "half", .kind = CorpusKind});
            for (;; QThread::msleep(1))
                progress.report(0.5);
        };
        driver.window().session().runJob("Working", this, endless,
                                         [] { QFAIL("A cancelled job has no result"); });
        QCoreApplication::processEvents();
        driver.click(driver.find<QPushButton>("cancelJob"));
        QCOMPARE(driver.workspace().database().integer("SELECT count(*) FROM resources"), 0);
        QCOMPARE(driver.failures(), QStringList());
    }

    void dropsAStaleResult()
    {
        test::Driver driver;
        driver.open();
        Loader loader(driver.window().session());
        QList<int> delivered;
        for (const int number : {1, 2})
            loader.load([number](Workspace &, Progress &) { return number; },
                        [&delivered](int result) { delivered << result; });
        driver.wait();
        QCOMPARE(delivered, QList{2});
    }

    void keepsItsWorkspaceWhenAnotherWillNotOpen()
    {
        test::Driver driver;
        driver.add("story.txt", Story);
        driver.open("concordance/lion");
        drop(driver, driver.scratch().write("fake.semascope", Story));
        QVERIFY(driver.failures().value(0).contains("not a Semascope workspace"));
        driver.search("tiger");
        QCOMPARE(driver.highlighted(0), "tiger");
    }

    void removesASource()
    {
        test::Driver driver;
        driver.add("story.txt", Story);
        driver.open("sources?in=story");
        driver.click(driver.find<QPushButton>("remove"));
        driver.click(driver.find<QMessageBox>()->button(QMessageBox::Yes));
        QVERIFY(driver.workspace().resources().isEmpty());
        QCOMPARE(driver.place(), "sources");
    }
};

QTEST_MAIN(TestWindow)
#include "tst_window.moc"
