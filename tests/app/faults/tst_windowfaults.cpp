#include "analyses.h"
#include "commandrunner.h"
#include "fixture.h"
#include "jobs.h"
#include "labelstore.h"
#include "workspacereport.h"
#include "workspacewatcher.h"

#include <QComboBox>
#include <QSettings>
#include <QSignalSpy>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace semascope;
using namespace semascope::test;

namespace {

constexpr int Patience = 120'000;

Label labelNumber(int number)
{
    return Label::verdict(LabelTarget::ofTerms("probe", {QString::number(number)}), Verdict::Right);
}

qsizetype probesIn(const QString &path)
{
    Workspace workspace({path});
    return LabelStore(workspace).labels("probe").size();
}

} // namespace

class TestWindowFaults : public QObject
{
    Q_OBJECT

private slots:
    void closesDuringAJob_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const CliJob &job : everyKindOfJob())
            QTest::newRow(job.name) << index++;
    }

    /// The job is a command's, which calls the same functions as the window's dialog does.
    void closesDuringAJob()
    {
        QFETCH(int, index);
        const CliJob job = everyKindOfJob().at(index);
        const Scratch scratch;
        writeJobInputs(scratch);
        const QString path = copyOfFixture(scratch);
        if (!job.preparation.isEmpty())
            runCommand(argumentsOf(job.preparation, path, scratch));
        const auto before = contentsOf(path);

        std::atomic<bool> hasFinished = false;
        QString failure;
        {
            Driver driver;
            Session &session = driver.window().session();
            QVERIFY(driver.window().open({path}, Place::parse("concordance/otter")));
            const QSignalSpy started(&session, &Session::jobStarted);
            session.runJob(
                job.name, &driver.window(),
                [&](Workspace &, Progress &progress) {
                    failure = failureOf([&] { runCommand(argumentsOf(job.line, path, scratch), progress); });
                    hasFinished = true;
                },
                [] {});
            const QPointer running = started.first().first().value<Job *>();
            QVERIFY(QTest::qWaitFor([&] { return !running || !running->progress().state().stage.isEmpty(); },
                                    Patience));
            // One label is still being saved, and one view still loading.
            session.setLabels("label", {labelNumber(1)});
            driver.window().go(Place::parse("word/otter"));
            driver.window().close();
        }
        QCOMPARE(failure, QString());
        QVERIFY(!QFileInfo::exists(path + "-wal"));
        QCOMPARE(probesIn(path), 1);
        runCommand({"check", path});
        if (hasFinished)
            return;
        // A cancelled trigger model is kept, to be resumed.
        QStringList changed = differences(contentsOf(path), before);
        const QString unfinished = job.line.startsWith("triggers train") ? "new" : job.resumes;
        changed.removeIf([&](const QString &name) {
            return name == "/labels" || (!unfinished.isEmpty() && name.section('/', 0, 0) == unfinished);
        });
        if (!changed.isEmpty()) {
            // It was cancelled after storing its result, which must then be that of an unbroken run.
            const QString other = copyOfFixture(scratch, "other.semascope");
            if (!job.preparation.isEmpty())
                runCommand(argumentsOf(job.preparation, other, scratch));
            runCommand(argumentsOf(job.line, other, scratch));
            QCOMPARE(differences(contentsOf(path), contentsOf(other)), QStringList{"/labels"});
        }
        if (const QString made = scratch.path("out.semascope"); QFileInfo::exists(made))
            runCommand({"check", made});
        QCOMPARE(QDir(scratch.path({})).entryList({"*.semascope-*"}), QStringList());
    }

    void keepsALabelGivenToTheStarterJustBeforeClosing()
    {
        const Scratch scratch;
        {
            Driver driver;
            QSettings().setValue("workspaces/folder", scratch.path({}));
            driver.window().open({fixturePath(), true});
            driver.window().session().setLabels("label", {labelNumber(1)});
        }
        QCOMPARE(probesIn(scratch.path("My workspace.semascope")), 1);
    }

    void followsTheCommandLine()
    {
        Driver driver(fixturePath());
        const QString path = driver.workspace().file().path;
        Session &session = driver.window().session();
        new WorkspaceWatcher(driver.window());
        driver.open("concordance/gannet");
        const auto hits = [&driver] { return driver.evidence().rowCount(); };
        const auto *scopes = driver.find<QComboBox>("scope");

        runCli({"add", path, driver.scratch().write("birds.txt", "A gannet dived."), "--no-parse"});
        QTRY_VERIFY_WITH_TIMEOUT(scopes->findText("birds") > 0 && hits() == 1, Patience);
        runCli({"documents", "set", path, "title", "Cliffs", "--in", "birds"});
        QTRY_VERIFY_WITH_TIMEOUT(hits() == 1 && driver.evidence().item(0).evidence.source.contains("Cliffs"),
                                 Patience);

        const QSignalSpy labelled(&session, &Session::labelsChanged);
        runCli({"bookmark", "add", path, "word/gannet"});
        QTRY_VERIFY_WITH_TIMEOUT(session.bookmarks().list.size() == 2 && !labelled.isEmpty(), Patience);
        runCli({"remove", path, "birds"});
        QTRY_VERIFY_WITH_TIMEOUT(scopes->findText("birds") < 0 && hits() == 0, Patience);
        QCOMPARE(driver.failures(), QStringList());
    }

    void followsAWorkspaceThatIsMadeAnew()
    {
        const Scratch scratch;
        const QString path = scratch.path("w.semascope");
        runCli({"add", path, scratch.write("birds.txt", "A gannet dived."), "--no-parse"});
        Driver driver;
        new WorkspaceWatcher(driver.window());
        driver.open();
        driver.window().open({path}, Place::parse("concordance/gannet"));
        driver.wait();
        if (!QFileInfo(path).birthTime().isValid() || !QFile::remove(path))
            QSKIP("This system cannot replace an open file, or cannot tell that it did");
        runCli({"add", path, scratch.write("birds.txt", "One gannet saw another gannet."), "--no-parse"});
        QTRY_VERIFY_WITH_TIMEOUT(driver.evidence().rowCount() > 0 &&
                                     driver.evidence().item(0).evidence.text.startsWith("One"),
                                 Patience);
    }

    void parsesAndLabelsBesideTheCommandLine()
    {
        Driver driver(fixturePath());
        const QString path = driver.workspace().file().path;
        writeJobInputs(driver.scratch());
        const QStringList add =
            argumentsOf("add WS IN/stories.jsonl --parser parser", path, driver.scratch());
        Session &session = driver.window().session();
        driver.open("presupposition/again");

        QProcess adding;
        adding.start(cliPath(), add);
        int labels = 0;
        bool hasJoined = false;
        while (adding.state() != QProcess::NotRunning) {
            session.setLabels("label", {labelNumber(++labels)});
            if (driver.workspace().find("stories") && !std::exchange(hasJoined, true))
                session.resumeWantedParsing();
            QTest::qWait(50);
        }
        driver.wait();
        QVERIFY2(adding.exitCode() == 0, adding.readAllStandardError());
        QCOMPARE(driver.failures(), QStringList());
        QCOMPARE(probesIn(path), labels);
        QCOMPARE(runCommand({"search", path, "again", "--in", "stories", "--count"}).rows[0][0], 550);
        QCOMPARE(describeState(driver.workspace().require("stories")), "ready");
    }

    /// Reading the workspace as one of the folder's files would drop its locks, and the next program to close
    /// it would then take the journal away.
    void addsTheFolderThatHoldsTheWorkspace()
    {
        Driver driver;
        const QString path = driver.workspace().file().path;
        driver.scratch().write("birds.txt", "A gannet dived.");
        Progress progress;
        importerOfKind(CorpusKind)
            .add(driver.workspace(), {.path = driver.scratch().path({}), .name = "all"}, progress);
        QCOMPARE(runCli({"info", path}).status, 0);
        LabelStore(driver.workspace()).set({labelNumber(1)}, {"1", "Ada"});
        QVERIFY(runCli({"labels", "list", path}).output.contains("probe"));
    }

    void saysThatALabelDidNotFit()
    {
#ifdef Q_OS_UNIX
        Driver driver(fixturePath());
        driver.open("concordance/otter");
        Session &session = driver.window().session();
        const QString path = session.file().path;
        session.setLabels("first", {labelNumber(1)});
        driver.wait();
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit full{rlim_t(QFileInfo(path + "-wal").size()), usual.rlim_max};
            const auto makeRoom = qScopeGuard([&usual] { setrlimit(RLIMIT_FSIZE, &usual); });
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            session.setLabels("second", {labelNumber(2)});
            driver.wait();
        }
        QVERIFY(driver.failures().join(' ').contains("disk is full"));
        // Undoing the label that was not saved must not save it.
        session.undoStack().undo();
        driver.wait();
        QCOMPARE(probesIn(path), 1);
        session.setLabels("second", {labelNumber(2)});
        driver.wait();
        QCOMPARE(probesIn(path), 2);
#else
        QSKIP("This system cannot limit the size of files");
#endif
    }

    void staysOpenIfTheLastChangeCannotBeSaved()
    {
        Driver driver(fixturePath());
        driver.open("concordance/otter");
        driver.window().attendToUser();
        Session &session = driver.window().session();
        session.editLabels("label", [](Workspace &) { throw Failure("No room."); }, [](Workspace &) {});
        QVERIFY(!driver.window().close());
        QCOMPARE(driver.failures(), QStringList{"No room."});

        session.setLabels("label", {labelNumber(1)});
        QVERIFY(driver.window().close());
        QCOMPARE(probesIn(session.file().path), 1);
    }

    void keepsItsWorkspaceIfAnotherCannotBeOpened()
    {
        Driver driver(fixturePath());
        driver.open("concordance/otter");
        const QString newer = copyOfFixture(driver.scratch(), "newer.semascope");
        Workspace({newer}).database().execute("PRAGMA user_version = 2");
        const QString cut =
            driver.scratch().write("cut.semascope", fileContents(fixturePath()).left(200'000));
        for (const auto &[path, message] :
             {std::pair(newer, "newer Semascope"), std::pair(cut, "cut short")}) {
            const QByteArray bytes = fileContents(path);
            QVERIFY(!driver.window().open(WorkspaceFile::at(path)));
            QVERIFY2(driver.failures().last().contains(message), qPrintable(driver.failures().last()));
            QVERIFY(fileContents(path) == bytes);
        }
        Workspace holder({copyOfFixture(driver.scratch(), "locked.semascope")});
        holder.database().execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
        QVERIFY(!driver.window().open(holder.file()));
        QVERIFY2(driver.failures().last().contains("locked"), qPrintable(driver.failures().last()));
        driver.go("concordance/goat");
        QVERIFY(driver.evidence().rowCount() > 0);
    }
};

QTEST_MAIN(TestWindowFaults)
#include "tst_windowfaults.moc"
