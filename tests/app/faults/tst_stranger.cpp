#include "blobstore.h"
#include "bookmarks.h"
#include "commandrunner.h"
#include "damage.h"
#include "fixture.h"
#include "pairsimporter.h"
#include "reportentry.h"
#include "storedplace.h"
#include "toytreebank.h"

#include <QApplication>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace semascope;
using namespace semascope::test;

namespace {

/// A command or a place of format1-readings.txt.
struct Reading
{
    QStringList resources;
    QString line;
    bool isPlace = false;
    QList<QJsonObject> answers;
};

QList<Reading> readings()
{
    QList<Reading> all;
    QStringList resources;
    for (const QString &line :
         QString(fileContents(sourcePath("tests/app/faults/format1-readings.txt"))).split('\n')) {
        if (line.startsWith('['))
            resources = QProcess::splitCommand(line.mid(1).chopped(1));
        else if (line.startsWith('$') || line.startsWith('>'))
            all << Reading{resources, line.mid(2), line.startsWith('>')};
        else if (line.startsWith('{'))
            all.last().answers << QJsonDocument::fromJson(line.toUtf8()).object();
    }
    return all;
}

bool isSameAnswer(const QJsonValue &given, const QJsonValue &recorded)
{
    if (!given.isDouble() || !recorded.isDouble())
        return given == recorded;
    return std::abs(given.toDouble() - recorded.toDouble()) <=
           1e-3 * std::max(1.0, std::abs(recorded.toDouble()));
}

/// Some rows of a table, of which one is to be damaged in one column.
struct Site
{
    QString resource;
    QString table;
    QString column;
    QString condition;
};

QList<Site> sitesOf(Workspace &workspace)
{
    Database &database = workspace.database();
    QList<Site> sites;
    const auto addColumns = [&](const QString &resource, const QString &table, const QString &condition) {
        if (database.integer(QString("SELECT 1 FROM %1 WHERE %2").arg(table, condition).toStdString()) == 0)
            return;
        for (const QString &column : columnsOf(database, table))
            sites << Site{resource, table, column, condition};
    };
    for (const Resource &resource : workspace.resources()) {
        const QString own = QString("resource = %1").arg(resource.id);
        for (const char *column : {"settings", "uses", "items"})
            sites << Site{resource.name, "resources", column, QString("id = %1").arg(resource.id)};
        for (const QString &table : resourceTables(database)) {
            addColumns(resource.name, table, table == "blobs" ? "0" : own);
        }
        for (Statement row =
                 database.query("SELECT DISTINCT name FROM blobs WHERE resource = ?", resource.id);
             row.next();)
            sites << Site{resource.name, "blobs", "data", own + QString(" AND name = '%1'").arg(row.text(0))};
        sites << Site{resource.name, "blobs", "part", own};
    }
    for (const char *table : {"labels", "label_authors", "samples", "report_entries"})
        addColumns("workspace", table, "1");
    for (Statement row = database.query("SELECT key FROM settings"); row.next();)
        sites << Site{"workspace", "settings", "value", QString("key = '%1'").arg(row.text(0))};
    return sites;
}

void inflict(Damage &damage, const Site &site, Database &database)
{
    const std::string rows = QString(" FROM %1 WHERE %2").arg(site.table, site.condition).toStdString();
    const std::string column = quotedIdentifier(site.column).toStdString();
    const qint64 count = database.integer("SELECT count(*)" + rows);
    if (count == 0)
        return;
    Statement row = database.query("SELECT typeof(" + column + "), " + column + rows + " LIMIT 1 OFFSET ?",
                                   damage.below(std::size_t(count)));
    row.next();
    const QString type = row.text(0);
    const std::string old(row.bytes(1));
    const std::string update = "UPDATE OR REPLACE " + site.table.toStdString() + " SET " + column +
                               " = ? WHERE " + site.condition.toStdString();
    // Half of the time in every row, so that the damage is in one that is read.
    const std::string which =
        damage.below(2) == 0 ? " AND ? NOT NULL" : " AND CAST(" + column + " AS BLOB) = ?";
    if (damage.below(12) == 0)
        database.run("DELETE" + rows + which, Blob{old});
    else if (type == "integer")
        database.run(update + which, damage.integer(std::stoll(old)), Blob{old});
    else if (type == "real")
        database.run(update + which, damage.real(), Blob{old});
    else if (type == "text")
        database.run(update + which, std::string_view(damage.text(old)), Blob{old});
    else
        database.run(update + which, Blob{damage.blob(old)}, Blob{old});
}

qint64 peakMegabytes()
{
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
#else
    return 0;
#endif
}

} // namespace

/// SEMASCOPE_DAMAGE_ROUNDS and SEMASCOPE_DAMAGE_SEED ask for more damage and other damage, and
/// SEMASCOPE_DAMAGE_DIARY=1 prints each step.
class TestStranger : public QObject
{
    Q_OBJECT

    static void writeInputs(const Scratch &scratch)
    {
        scratch.write("pairs.tsv", "otter\tanimal\neat\tfish\nheron\tbird\n");
        scratch.write("text.txt", "s41\nLater Anna opened the gate.\n");
        scratch.write("treebank.conllu", toyTreebank(3));
    }

    static void note(const QString &step)
    {
        if (!step.isEmpty() && qEnvironmentVariableIsSet("SEMASCOPE_DAMAGE_DIARY"))
            QTextStream(stderr) << step << '\n';
    }

    const Scratch m_scratch;
    /// The fixture, with what this version stores besides.
    const QString m_victim = copyOfFixture(m_scratch);

private slots:
    void initTestCase()
    {
        runCommand({"parse", m_victim, "--in", "farm"});
        runCommand({"fluency", "rank", m_victim});
        runCommand({"taxonomy", "train", m_victim, "--name", "learnt", "--dimensions", "2", "--rank", "2",
                    "--epochs", "50"});
    }

    void opensFormat1Whole()
    {
        Driver driver(fixturePath());
        const QString path = driver.workspace().file().path;
        writeInputs(driver.scratch());
        QCOMPARE(runCommand({"check", path}).rows.size(), 32);
        driver.open();
        for (const Reading &reading : readings()) {
            if (reading.isPlace) {
                driver.go(reading.line);
                QVERIFY2(driver.view().message().isEmpty(),
                         qPrintable(reading.line + ": " + driver.view().message()));
                continue;
            }
            const Table table = runCommand(argumentsOf(reading.line, path, driver.scratch()));
            for (qsizetype row = 0; row < reading.answers.size(); ++row) {
                for (const QString &key : reading.answers[row].keys()) {
                    const QVariant cell = table.rows.value(row).value(table.columns.indexOf(key));
                    QVERIFY2(isSameAnswer(QJsonValue::fromVariant(cell), reading.answers[row][key]),
                             qPrintable(QString("%1: %2 is %3").arg(reading.line, key, cellText(cell))));
                }
            }
        }
        QCOMPARE(driver.failures(), QStringList());
    }

    void survivesDamage_data()
    {
        QTest::addColumn<QString>("resource");
        for (const Resource &resource : Workspace({fixturePath(), true}).resources())
            QTest::newRow(qPrintable(resource.name)) << resource.name;
        QTest::newRow("workspace") << "workspace";
    }

    /// Anything but a Failure ends the test: another exception, a crash, or the watchdog of Qt Test.
    void survivesDamage()
    {
        QFETCH(QString, resource);
        Workspace fixture({m_victim, true});
        QList<Site> sites = sitesOf(fixture);
        sites.removeIf([&](const Site &site) { return site.resource != resource; });
        QList<Reading> wanted = readings();
        wanted.removeIf([&](const Reading &reading) { return !reading.resources.contains(resource); });
        QVERIFY(!sites.isEmpty() && !wanted.isEmpty());
        wanted.prepend({.line = "check WS"});

        Driver driver;
        driver.open();
        writeInputs(driver.scratch());
        const qint64 memoryBefore = peakMegabytes();
        const auto first = unsigned(qEnvironmentVariableIntValue("SEMASCOPE_DAMAGE_SEED"));
        const auto cases =
            unsigned(sites.size() * std::max(1, qEnvironmentVariableIntValue("SEMASCOPE_DAMAGE_ROUNDS")));
        unsigned inflicted = 0;
        for (unsigned seed = first; seed < first + cases; ++seed) {
            const Site &site = sites[seed % sites.size()];
            const QString what =
                QString("Seed %1, %2.%3 where %4").arg(seed).arg(site.table, site.column, site.condition);
            note(what);
            const Scratch scratch;
            const QString path = scratch.write("w.semascope", fileContents(m_victim));
            writeInputs(scratch);
            Damage damage(seed);
            // The table's own constraints may refuse it.
            failureOf([&] {
                Workspace workspace({path});
                inflict(damage, site, workspace.database());
                inflicted += workspace.database().changedRows() > 0 ? 1 : 0;
            });

            // The window is slow, and mostly shows what the commands read too.
            const bool usesWindow = damage.below(8) == 0 && driver.window().open({path});
            for (const Reading &reading : std::as_const(wanted)) {
                // Unless more is asked for, each case gets a dozen or so of its readings.
                constexpr std::size_t UsualReadings = 12;
                if (damage.below(std::size_t(wanted.size())) >= UsualReadings &&
                    !qEnvironmentVariableIsSet("SEMASCOPE_DAMAGE_ROUNDS"))
                    continue;
                note("    " + reading.line);
                if (!reading.isPlace) {
                    note(failureOf([&] { runCommand(argumentsOf(reading.line, path, scratch)); }));
                } else if (usesWindow) {
                    driver.go(reading.line);
                    const QString said = driver.view().message() + driver.failures().join('\n');
                    QVERIFY2(!said.contains("Internal error") && !said.contains("not enough memory"),
                             qPrintable(what + ": " + said));
                }
            }
            if (usesWindow)
                driver.open();
            QVERIFY2(peakMegabytes() < memoryBefore + 700, qPrintable(what));
        }
        QVERIFY(inflicted > cases / 2);
    }

    void survivesFlippedBytesAndLostEnds()
    {
        const Scratch scratch;
        const QByteArray whole = fileContents(fixturePath());
        Damage damage(1);
        for (int attempt = 0; attempt < 24; ++attempt) {
            QByteArray bytes = whole;
            const bool isCut = attempt % 4 == 0;
            if (isCut)
                bytes.truncate(100 + qsizetype(damage.below(std::size_t(whole.size() - 8300))));
            for (int flip = 0; !isCut && flip < 100; ++flip) {
                char &byte = bytes[100 + qsizetype(damage.below(std::size_t(whole.size() - 100)))];
                byte = char(~byte);
            }
            const QString path = scratch.write(QString::number(attempt), bytes);
            VERIFY_FAILS_WITH("damaged", runCommand({"check", path}));
            for (const char *line : {"search WS otter", "labels list WS", "word profile WS otter"})
                failureOf([&] { runCommand(argumentsOf(line, path, scratch)); });
            QVERIFY(fileContents(path) == bytes);
        }
    }

    void checksEveryCompressedBlob()
    {
        Workspace fixture({fixturePath(), true});
        const Scratch scratch;
        for (const Resource &resource : fixture.resources()) {
            const QString path = copyOfFixture(scratch);
            bool hasBlobs = false;
            {
                Workspace workspace({path});
                workspace.database().run(
                    "UPDATE blobs SET data = substr(data, 1, length(data) - 1) WHERE resource = ?",
                    resource.id);
                hasBlobs = workspace.database().changedRows() > 0;
            }
            if (hasBlobs)
                VERIFY_FAILS_WITH(resource.name + ": Some data", runCommand({"check", path}));
        }
    }

    void runsNothingInASchema_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("message");
        QTest::newRow("trigger") << "CREATE TRIGGER t AFTER INSERT ON settings BEGIN DELETE FROM labels; END"
                                 << "";
        QTest::newRow("view") << "DROP TABLE settings; CREATE VIEW settings(key, value) AS WITH RECURSIVE "
                                 "n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i, i FROM n"
                              << "damaged";
        QTest::newRow("computed column") << "ALTER TABLE blobs ADD twice AS (data || data)" << "formulas";
        QTest::newRow("index") << "CREATE INDEX i ON settings(length(zeroblob(1000)))" << "formulas";
        QTest::newRow("check") << "CREATE TABLE t(a CHECK (length(hex(a)) > 0))" << "formulas";
    }

    void runsNothingInASchema()
    {
        QFETCH(QString, sql);
        QFETCH(QString, message);
        const Scratch scratch;
        const QString path = copyOfFixture(scratch);
        Workspace({path}).database().execute(qPrintable(sql));
        const auto label = [&] { runCommand({"taxonomy", "accept", path, "otter", "animal"}); };
        if (!message.isEmpty()) {
            VERIFY_FAILS_WITH(message, label());
            return;
        }
        const qsizetype labels = runCommand({"labels", "list", path}).rows.size();
        label();
        QCOMPARE(runCommand({"labels", "list", path}).rows.size(), labels + 1);
        VERIFY_FAILS_WITH("not authorized",
                          Workspace({path}).database().execute("SELECT load_extension('none')"));
    }

    void unpacksNoBomb()
    {
        const Scratch scratch;
        Workspace workspace(WorkspaceFile::create(scratch.path("w")));
        BlobStore blobs(workspace, 1);
        const std::string zeros = compress(std::string(std::size_t(1) << 20, '\0'));
        Transaction transaction(workspace.database());
        for (int part = 0; part < 2000; ++part)
            blobs.putPart("bomb", part, zeros);
        VERIFY_FAILS_WITH("damaged", blobs.read("bomb"));
    }

    void readsNoFileThatAWorkspaceNames()
    {
        Driver driver(fixturePath());
        const QString secret = driver.scratch().write("secret.csv", "name,mass (kg)\notter,7\n");
        const Place place = Place::parse("quantities/otter/mass?tab=truth").withOption("truth", secret);
        Bookmarks{{{"Look", place.toString(), {}}}, true}.write(driver.workspace());
        driver.open();
        QVERIFY(driver.place().startsWith("quantities/otter/mass") && !driver.place().contains("secret"));
        noteChosenFile(secret);
        QVERIFY(storedPlace(place.toString()) == place);

        driver.workspace().database().run("UPDATE resources SET name = ? WHERE name = 'dictionary'", secret);
        SkippedRows skipped;
        QCOMPARE(mapping::loadPairs(driver.workspace(), secret, skipped).size(), 40U);

        ReportStore(driver.workspace())
            .write({.type = ReportEntry::Type::Figure, .picture = "<svg><image href='secret.png'/></svg>"});
        const QString report = driver.scratch().path("report.html");
        runCommand({"report", "write", driver.workspace().file().path, report});
        QVERIFY(fileContents(report).contains("Otters") && !fileContents(report).contains("<img"));
    }
};

QTEST_MAIN(TestStranger)
#include "tst_stranger.moc"
