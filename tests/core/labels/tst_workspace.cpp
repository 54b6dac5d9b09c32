#include "blobstore.h"
#include "labelstore.h"
#include "testsupport.h"

using namespace semascope;

class TestWorkspace : public QObject
{
    Q_OBJECT

    static qint64 storedParts(Workspace &workspace)
    {
        return workspace.database().integer("SELECT count(*) FROM blobs");
    }

private slots:
    void refusesForeignFilesUntouched_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");

        const test::Scratch scratch;
        const auto madeWith = [&scratch](const QString &name, const char *sql) {
            Workspace(WorkspaceFile::create(scratch.path(name))).database().execute(sql);
            return test::fileContents(scratch.path(name));
        };
        QTest::newRow("empty") << QByteArray() << "not a Semascope workspace";
        QTest::newRow("text") << QByteArray(5000, 'x') << "not a Semascope workspace";
        QTest::newRow("another database")
            << madeWith("a", "PRAGMA application_id = 7") << "not a Semascope workspace";
        QTest::newRow("newer") << madeWith("b", "PRAGMA user_version = 99")
                               << "format 99, from a newer Semascope";
        QTest::newRow("cut short") << madeWith("c", "").left(9000) << "damaged or cut short";
    }

    void refusesForeignFilesUntouched()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const test::Scratch scratch;
        const QString path = scratch.write("x.semascope", bytes);
        VERIFY_FAILS_WITH(message, Workspace(WorkspaceFile::at(path)).resources());
        QCOMPARE(test::fileContents(path), bytes);
    }

    void showsAResourceOnlyOnceCommitted()
    {
        const test::Scratch scratch;
        Workspace workspace(WorkspaceFile::create(scratch.path("w")));
        Workspace other(workspace.file());
        const std::vector<float> values(700'000, 1.5F);
        {
            const PendingResource abandoned(workspace, {.name = "a", .kind = "k"});
            BlobStore(workspace, abandoned.id()).appendArray("x", values);
            other.sweep();
            QVERIFY(other.resources().isEmpty());
            QCOMPARE(storedParts(other), 3);
        }
        QCOMPARE(storedParts(other), 0);

        PendingResource pending(workspace, {.name = "it's; --", .kind = "k", .settings = {{"seed", 3}}});
        BlobStore(workspace, pending.id()).appendArray("x", values);
        const Resource stored = pending.commit(5);
        QCOMPARE(other.resources(), QList{stored});
        QCOMPARE(BlobStore(other, stored.id).readArray<float>("x"), values);
        VERIFY_FAILS_WITH("already has something called",
                          PendingResource(other, {.name = stored.name, .kind = "k"}));
    }

    void replacesAndRemoves()
    {
        const test::Scratch scratch;
        Workspace workspace(WorkspaceFile::create(scratch.path("w")));
        const Resource space = PendingResource(workspace, {.name = "space", .kind = "k"}).commit(1);
        const Resource wanted{.name = "model", .kind = "m", .uses = {space.id}};
        BlobStore(workspace, PendingResource(workspace, wanted).commit(1).id).append("x", "old");
        const Resource model =
            PendingResource(workspace, wanted, PendingResource::IfTaken::Replace).commit(2);
        QCOMPARE(workspace.resources(), (QList{space, model}));
        QCOMPARE(storedParts(workspace), 0);

        VERIFY_FAILS_WITH("is used by “model”", workspace.remove(space));
        {
            const auto claim = workspace.claim(model.id);
            VERIFY_FAILS_WITH("A job is working on", workspace.remove(model));
        }
        workspace.remove(model);
        workspace.remove(space);
        QVERIFY(workspace.resources().isEmpty());
    }

    void neverWritesAReadOnlyFile()
    {
        const test::Scratch scratch;
        // Windows allows no question mark in a name.
        const QString name = QSysInfo::kernelType() == "winnt" ? "#% copy" : "#?% copy";
        const QString path =
            Workspace(WorkspaceFile::create(scratch.path("w"))).saveCopy(scratch.path(name)).path;
        const QByteArray before = test::fileContents(path);
        Workspace workspace({path, true});
        VERIFY_FAILS_WITH("read-only", workspace.setSetting("a", "b"));
        QCOMPARE(test::fileContents(path), before);
    }

    void keepsLabelsByAuthorAndUndoesThem()
    {
        const test::Scratch scratch;
        Workspace workspace(WorkspaceFile::create(scratch.path("w")));
        LabelStore labels(workspace);
        const LabelTarget target = LabelTarget::inText("line", {"hash", 8, 11}, "sea lion");
        QCOMPARE(target.anchor(), (TextAnchor{"hash", 8, 11}));
        QCOMPARE(target.detail(), "sea lion");
        QCOMPARE(labels.verdict(target), Verdict::None);

        const QList<Label> undoFirst = labels.set({Label::verdict(target, Verdict::Right)}, {"1", "Ada"});
        const QList<Label> undoSecond = labels.set({Label::verdict(target, Verdict::Wrong)}, {"2", "Ada"});
        QCOMPARE(labels.verdicts("line"), (QHash<QString, Verdict>{{target.item, Verdict::Wrong}}));
        labels.set(undoSecond, {"2", "Ada"});
        QCOMPARE(labels.verdict(target), Verdict::Right);
        labels.set(undoFirst, {"1", "Ada"});
        QVERIFY(labels.labels().isEmpty());
        QCOMPARE(labels.revision(), 4);
    }
};

QTEST_GUILESS_MAIN(TestWorkspace)
#include "tst_workspace.moc"
