#include "driver.h"
#include "mergedialog.h"
#include "toyprose.h"

#include <QDir>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QStandardPaths>

using namespace semascope;
using test::runCli;

namespace {

QByteArray crawlFile(int number)
{
    const QByteArray text = "Welcome, stranger.\nAn otter weighs " + QByteArray::number(5 + number) + " kg.";
    return "WARC/1.0\r\nWARC-Type: conversion\r\nWARC-Target-URI: https://example.org/" +
           QByteArray::number(number) +
           "\r\nWARC-Identified-Content-Language: eng\r\nContent-Length: " + QByteArray::number(text.size()) +
           "\r\n\r\n" + text + "\r\n\r\n";
}

QString addShard(const test::Scratch &scratch, int number, const QByteArray &contents,
                 const QStringList &options = {})
{
    const QString workspace = scratch.path(QString("%1.semascope").arg(number));
    const QString file = scratch.write(QString::number(number), contents);
    runCli(QStringList{"add", workspace, file, "--name", "crawl", "--threads", "1"} + options);
    return workspace;
}

} // namespace

class TestMergeCommand : public QObject
{
    Q_OBJECT

private slots:
    void listsWhatItMade();
    void leavesNothingWhenKilled();
    void mergesInTheWindow();
    void runsTheWorkflow();
};

void TestMergeCommand::listsWhatItMade()
{
    const test::Scratch scratch;
    const QStringList merge{"merge", scratch.path("all.semascope"), addShard(scratch, 0, crawlFile(0)),
                            addShard(scratch, 1, crawlFile(1)), "--json"};
    const QList<QJsonObject> rows = runCli(merge).rows();
    QCOMPARE(rows.size(), 1);
    QCOMPARE(rows[0]["name"], "crawl");
    QCOMPARE(rows[0]["kind"], "corpus");
    QCOMPARE(rows[0]["items"], 2);
    QCOMPARE(runCli(merge).status, 1);
    QCOMPARE(runCli(merge.first(2)).status, 2);
}

void TestMergeCommand::leavesNothingWhenKilled()
{
    const test::Scratch scratch;
    const QString merged = scratch.path("all.semascope");
    const QByteArray text = test::fieldNotes().repeated(20);
    const QStringList merge{"merge", merged, addShard(scratch, 0, text, {"--no-parse"}),
                            addShard(scratch, 1, text, {"--no-parse"}), "--json"};
    QProcess merging;
    merging.start(QCoreApplication::applicationDirPath() + "/semascope-cli", merge);
    while (!QFileInfo::exists(merged + "-merging-wal") && !merging.waitForFinished(1))
        QVERIFY(merging.state() != QProcess::NotRunning);
    merging.kill();
    merging.waitForFinished();

    // It may have been quicker than the kill.
    if (!QFileInfo::exists(merged))
        QCOMPARE(runCli(merge).status, 0);
    QCOMPARE(runCli({"check", merged, "--json"}).rows().value(0)["items"], 4800);
    QCOMPARE(QDir(scratch.path({})).entryList({"all*"}), QStringList{"all.semascope"});
}

void TestMergeCommand::mergesInTheWindow()
{
    test::Driver driver;
    driver.add("crawl.wet", crawlFile(0));
    driver.open();
    auto *dialog = new MergeDialog(driver.window());
    dialog->addWorkspaces({addShard(driver.scratch(), 1, crawlFile(1))});
    dialog->mergeInto(driver.scratch().path("all.semascope"));
    driver.wait();
    QCOMPARE(driver.failures(), QStringList());

    driver.find<QMessageBox>()->button(QMessageBox::Open)->click();
    driver.go("quantities/otter/mass");
    QCOMPARE(driver.window().session().file().path, driver.scratch().path("all.semascope"));
    QCOMPARE(driver.evidence().rowCount(), 2);
}

void TestMergeCommand::runsTheWorkflow()
{
    const QString snakemake = QStandardPaths::findExecutable("snakemake");
    if (snakemake.isEmpty())
        QSKIP("This test needs snakemake: pip install -r workflow/requirements.txt");
    const test::Scratch scratch;
    for (int number = 0; number < 5; ++number)
        scratch.write(QString("the files/%1.wet").arg(number), crawlFile(number));

    // Three shards, which take two rounds of merging.
    QProcess workflow;
    workflow.setProcessChannelMode(QProcess::MergedChannels);
    workflow.start(snakemake, {"--snakefile", test::sourcePath("workflow/Snakefile"), "--directory",
                               scratch.path({}), "--cores", "1", "--config", "files=the files",
                               "files_per_shard=2", "merge_at_once=2", "licence=Each page's own",
                               "cli=" + QCoreApplication::applicationDirPath() + "/semascope-cli"});
    QVERIFY(workflow.waitForFinished(-1));
    QVERIFY2(workflow.exitCode() == 0, workflow.readAll());

    const QString result = scratch.path("results/crawl.semascope");
    const QList<QJsonObject> rows = runCli({"check", result, "--json"}).rows();
    QCOMPARE(rows.size(), 1);
    QCOMPARE(rows[0]["kind"], "excerpts");
    QCOMPARE(rows[0]["licence"], "Each page's own");
    const QJsonObject otter = runCli({"quantity", "show", result, "otter", "mass", "--json"}).rows().value(0);
    QCOMPARE(otter["count"], 5);
    QCOMPARE(otter["median"], 7);
    Workspace workspace(WorkspaceFile::at(result));
    Corpus excerpts(workspace, workspace.require("crawl").id);
    QCOMPARE(excerpts.document(4).title, "https://example.org/4");
    QCOMPARE(excerpts.text(0, excerpts.size()).find("stranger"), std::string::npos);
}

QTEST_MAIN(TestMergeCommand)
#include "tst_mergecommand.moc"
