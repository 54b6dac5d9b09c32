#include "fixture.h"
#include "importer.h"
#include "interruption.h"
#include "jobs.h"
#include "labelstore.h"
#include "newworkspace.h"
#include "workspacereport.h"

#include <QElapsedTimer>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

using namespace semascope;
using namespace semascope::test;

namespace {

enum class Fault { KillAtATime, KillInAWrite, FullDisk };

// The thread sanitizer maps a file of its own, and crashes if that is cut short.
#if defined(Q_OS_UNIX) && !__has_feature(thread_sanitizer)
constexpr std::array Faults{Fault::KillAtATime, Fault::KillInAWrite, Fault::FullDisk};
#else
constexpr std::array Faults{Fault::KillAtATime};
#endif

ProgramResult finish(QProcess &process)
{
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

/// The fault strikes after so many milliseconds, or once a file is to grow past so many bytes.
ProgramResult runWith(Fault fault, qint64 when, const QStringList &arguments)
{
    QProcess process;
#ifdef Q_OS_UNIX
    if (fault != Fault::KillAtATime) {
        process.setChildProcessModifier([fault, when] {
            const rlimit size{rlim_t(when), rlim_t(when)};
            const rlimit none{};
            setrlimit(RLIMIT_FSIZE, &size);
            setrlimit(RLIMIT_CORE, &none);
            std::signal(SIGXFSZ, fault == Fault::FullDisk ? SIG_IGN : SIG_DFL);
        });
    }
#endif
    process.start(cliPath(), arguments);
    if (fault == Fault::KillAtATime && !process.waitForFinished(int(when)))
        process.kill();
    return finish(process);
}

/// Bound by the permissions of files, even if the test is run by root.
ProgramResult runUnprivileged(const QStringList &arguments)
{
    QProcess process;
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
#endif
    process.start(cliPath(), arguments);
    return finish(process);
}

QString damageIn(const QString &path)
{
    return failureOf([&path] {
        Workspace workspace({path});
        Progress progress;
        checkWorkspace(workspace, progress);
    });
}

Label probeLabel(Verdict verdict)
{
    return Label::verdict(LabelTarget::ofTerms("probe", {"a"}), verdict);
}

} // namespace

/// SEMASCOPE_FAULT_SEED moves the faults to other moments.
class TestBrokenJobs : public QObject
{
    Q_OBJECT

private slots:
    void losesNothingAndCanBeRunAgain_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const CliJob &job : everyKindOfJob())
            QTest::newRow(job.name) << index++;
    }

    void losesNothingAndCanBeRunAgain()
    {
        QFETCH(int, index);
        const CliJob job = everyKindOfJob().at(index);
        std::mt19937 random(unsigned(index + 100 * qEnvironmentVariableIntValue("SEMASCOPE_FAULT_SEED")));
        const Scratch scratch;
        writeJobInputs(scratch);
        const QString original = copyOfFixture(scratch, "original.semascope");
        if (!job.preparation.isEmpty())
            QCOMPARE(runCli(argumentsOf(job.preparation, original, scratch)).status, 0);

        const QString path = scratch.path("w.semascope");
        const QString target = job.line.contains("OUT/") ? scratch.path("out.semascope") : path;
        const QStringList arguments = argumentsOf(job.line, path, scratch);
        const auto startOver = [&] {
            QFile::remove(target);
            Workspace({original}).saveCopy(path);
        };
        startOver();
        const auto source = contentsOf(path);
        const auto before = contentsOf(target);

        QElapsedTimer clock;
        qint64 bytes = 0;
        {
            // Held open, so that the journal stays to be measured.
            const Workspace holder({path});
            clock.start();
            const ProgramResult unbroken = runCli(arguments);
            QVERIFY2(unbroken.status == 0, qPrintable(unbroken.errors));
            bytes = QFileInfo(target == path ? path + "-wal" : target).size();
        }
        const qint64 milliseconds = clock.elapsed();
        const auto after = contentsOf(target);
        QVERIFY(after != before || !job.resumes.isEmpty());
        startOver();

        for (const Fault fault : Faults) {
            // The journal's index takes this much before anything is stored.
            constexpr qint64 IndexBytes = 32768;
            const qint64 when = fault == Fault::KillAtATime
                                    ? random() % (milliseconds + 1)
                                    : IndexBytes + random() % std::max<qint64>(bytes - IndexBytes, 1);
            const ProgramResult result = runWith(fault, when, arguments);
            const QString what = QString("Fault %1 at %2: %3").arg(int(fault)).arg(when).arg(result.errors);
            QVERIFY2(!what.contains("Sanitizer"), qPrintable(what));
            if (fault == Fault::FullDisk)
                QVERIFY2(result.status == 0 || (result.status == 1 && what.contains("disk is full")),
                         qPrintable(what));

            const auto now = contentsOf(target);
            if (QFileInfo::exists(target))
                QCOMPARE(damageIn(target), QString());
            QVERIFY(target == path || contentsOf(path) == source);
            if (now == after) {
                startOver();
                continue;
            }
            QStringList changed = differences(now, before);
            changed.removeIf([&](const QString &name) {
                return !job.resumes.isEmpty() && name.section('/', 0, 0) == job.resumes;
            });
            QVERIFY2(result.status != 0 && changed.isEmpty(), qPrintable(what + changed.join(", ")));
        }

        // The last run has a user labelling beside it.
        Workspace workspace({path});
        QProcess again;
        again.start(cliPath(), arguments);
        const bool copiesLabels = target != path;
        while (!copiesLabels && !again.waitForFinished(3)) {
            for (const Verdict verdict : {Verdict::Right, Verdict::None})
                LabelStore(workspace).set({probeLabel(verdict)}, {"1", "Ada"});
        }
        const ProgramResult result = finish(again);
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(differences(contentsOf(target), after), QStringList());
        QCOMPARE(workspace.database().integer("SELECT count(*) FROM resources WHERE state <> 'ready'"), 0);
        QCOMPARE(QDir(scratch.path({})).entryList({"out.semascope-*"}), QStringList());
    }

    void keepsAnOlderExportOnAFullDisk_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("old.csv") << "triggers export WS OUT/old.csv";
        QTest::newRow("old.conllu") << "documents export WS OUT/old.conllu --in latin";
        QTest::newRow("old.npy") << "vectors export WS source OUT/old.npy";
        QTest::newRow("old.txt") << "quantity export WS OUT/old.txt";
        QTest::newRow("old.ttl") << "taxonomy export WS OUT/old.ttl";
        QTest::newRow("old.html") << "report write WS OUT/old.html";
        QTest::newRow("old.semalabels") << "labels export WS OUT/old.semalabels";
    }

    void keepsAnOlderExportOnAFullDisk()
    {
        if (Faults.size() == 1)
            QSKIP("This system cannot limit the size of files");
        QFETCH(QString, line);
        const Scratch scratch;
        const QString path = copyOfFixture(scratch);
        const Workspace holder({path});
        const QString old = scratch.write(QTest::currentDataTag(), "older");
        const ProgramResult result = runWith(Fault::FullDisk, 100, argumentsOf(line, path, scratch));
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains(QTest::currentDataTag()), qPrintable(result.errors));
        QCOMPARE(fileContents(old), "older");
    }

    void neverTreatsAWorkspaceAsAPlainFile()
    {
        const Scratch scratch;
        const QString path = copyOfFixture(scratch, "texts/w.semascope");
        const QString other = copyOfFixture(scratch, "other.semascope");
        const auto before = contentsOf(path);
        for (const QString &target : {path, other})
            QCOMPARE(runCli({"quantity", "export", path, target}).status, 1);
        QVERIFY(contentsOf(path) == before && contentsOf(other) == before);

        Workspace inUse({other});
        VERIFY_FAILS_WITH("in use", Workspace({path}).saveCopy(other));
        VERIFY_FAILS_WITH("the workspace itself", FileSample::take(other));
    }

    void readsAReadOnlyWorkspaceWithItsJournal_data()
    {
        QTest::addColumn<QStringList>("endings");
        QTest::newRow("with its index") << QStringList{"", "-wal", "-shm"};
        QTest::newRow("without") << QStringList{"", "-wal"};
    }

    void readsAReadOnlyWorkspaceWithItsJournal()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no read-only folders");
#endif
        QFETCH(QStringList, endings);
        const Scratch scratch;
        Workspace owner({copyOfFixture(scratch)});
        LabelStore(owner).set({probeLabel(Verdict::Right)}, {"1", "Ada"});
        const QString path = scratch.path("disc/w.semascope");
        for (const QString &ending : endings)
            QFile::setPermissions(
                scratch.write("disc/w.semascope" + ending, fileContents(owner.file().path + ending)),
                QFile::ReadOwner);
        const QString folder = scratch.path("disc");
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
        const auto unlock = qScopeGuard(
            [&] { QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner); });

        QVERIFY(runUnprivileged({"labels", "list", path}).output.contains("probe"));
        QCOMPARE(runUnprivileged({"check", path}).status, 0);
        for (const char *line :
             {"remove WS doq", "parse WS", "taxonomy train WS", "taxonomy accept WS a b"}) {
            const ProgramResult result = runUnprivileged(argumentsOf(line, path, scratch));
            QVERIFY2(result.status == 1 && result.errors.contains("read-only"), qPrintable(result.errors));
        }
        for (const char *line : {"copy WS OUT/a.semascope", "export WS OUT/b.semascope --without-text"}) {
            const QStringList arguments = argumentsOf(line, path, scratch);
            QCOMPARE(runUnprivileged(arguments).errors, QString());
            QVERIFY(runCli({"labels", "list", arguments[2]}).output.contains("probe"));
        }
        QCOMPARE(QDir(folder).entryList(QDir::Files).size(), endings.size());
        QVERIFY(fileContents(path) == fileContents(fixturePath()));
    }

    void saysThatAWorkspaceIsLocked()
    {
        const Scratch scratch;
        Workspace holder({copyOfFixture(scratch)});
        Workspace other(holder.file());
        const Transaction endless(holder.database());
        QCOMPARE(runCli({"search", holder.file().path, "otter", "--count"}).status, 0);
        {
            Progress progress;
            progress.cancel();
            const Interruption interruption(progress);
            QVERIFY_THROWS_EXCEPTION(Cancelled, other.setSetting("a", "b"));
        }
        other.database().execute("PRAGMA busy_timeout = 10");
        VERIFY_FAILS_WITH("keeps the workspace locked", other.setSetting("a", "b"));
    }

    void outlivesTheLockFilesOfTheDead()
    {
        const Scratch scratch;
        Workspace workspace({copyOfFixture(scratch)});
        const Resource first = workspace.require("doq");
        const Resource second = workspace.require("votes");
        const Resource third = workspace.require("likes");
        const auto alive = workspace.claim(third.id);
        scratch.write(QString("w.semascope-job%1").arg(first.id), "");
        scratch.write(QString("w.semascope-job%1").arg(second.id), "1\nsemascope\nanother-computer\n");
        QTest::qSleep(600);
        workspace.remove(first);
        workspace.remove(second);
        QVERIFY(runCli({"remove", workspace.file().path, third.name}).errors.contains("A job is working on"));
    }

    void letsProgramsStartOneWorkspaceTogether()
    {
        const Scratch scratch;
        const QString path = scratch.path("w.semascope");
        std::array<QProcess, 4> programs;
        for (int number = 0; QProcess & program : programs)
            program.start(cliPath(), {"add", path, scratch.write(QString("%1.txt").arg(++number), "Hello."),
                                      "--no-parse"});
        for (QProcess &program : programs)
            QCOMPARE(finish(program).errors, QString());
        QCOMPARE(Workspace({path}).resources().size(), 4);

        const QString other = scratch.path("other.semascope");
        VERIFY_FAILS_WITH("given up", addToWorkspaceAt(other, [&](Workspace &) {
                              runCli({"add", other, scratch.path("1.txt"), "--no-parse"});
                              throw Failure("given up");
                          }));
        QCOMPARE(Workspace({other}).resources().size(), 1);
    }

    void storesNothingMadeFromWhatWasRemoved()
    {
        const Scratch scratch;
        Workspace workspace({copyOfFixture(scratch)});
        PendingResource model(workspace, {.name = "new", .kind = "k", .uses = {workspace.require("doq").id}});
        QCOMPARE(runCli({"remove", workspace.file().path, "doq"}).status, 0);
        VERIFY_FAILS_WITH("has been removed", model.commit(1));
    }
};

QTEST_MAIN(TestBrokenJobs)
#include "tst_brokenjobs.moc"
