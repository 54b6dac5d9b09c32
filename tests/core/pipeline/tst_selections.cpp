#include "corpusimporter.h"
#include "fieldedit.h"
#include "leftout.h"
#include "resourceremoval.h"
#include "secondpass.h"
#include "testsupport.h"
#include "workspacereport.h"

#include <QtConcurrentRun>

using namespace semascope;

namespace {

struct Library
{
    Resource add(const QString &name, const QList<Document> &documents)
    {
        const auto read = [&documents](ReadContext &context) {
            for (Document document : documents)
                context.addDocument(std::move(document));
        };
        return addCorpus(workspace, {.name = name, .kind = CorpusKind}, read).resource;
    }

    QString titlesIn(const QString &name)
    {
        const DocumentTable table(workspace, Scope::named(workspace, name));
        QStringList titles;
        for (const DocumentTable::Row &row : table.rows())
            titles << row.corpus->name + ':' + row.document->title;
        return titles.join(' ');
    }

    qint64 triggersAfterParsing(const Resource &corpus)
    {
        runSecondPass(workspace, {corpus}, progress);
        return workspace.database().integer("SELECT count(*) FROM trigger_occurrences");
    }

    test::Scratch scratch;
    Workspace workspace{WorkspaceFile::create(scratch.path("selections.semascope"))};
    Progress progress;
};

QList<Document> threeNotes()
{
    return {{.title = "a", .text = "Otters swim."},
            {.title = "b", .text = "Herons wade."},
            {.title = "c", .text = "Moles dig."}};
}

} // namespace

class SelectionsTest : public QObject
{
    Q_OBJECT

private slots:
    void aListHoldsItsDocumentsWhereverTheyGo()
    {
        Library library;
        const Resource notes = library.add("notes", threeNotes());
        library.add("copy", {threeNotes().last(), threeNotes().first()});
        const Resource list =
            saveDocumentList(library.workspace, "list", {{{notes, {true, false, true}}}}, {});
        QCOMPARE(list.items, 2);
        QVERIFY(conditionsOf(list).isEmpty());
        QCOMPARE(library.titlesIn("list"), "notes:a notes:c");

        library.workspace.remove(notes);
        QCOMPARE(library.titlesIn("list"), "copy:c copy:a");
        VERIFY_FAILS_WITH("at least one", saveDocumentList(library.workspace, "none", {}, {}));
    }

    void aRuleIsRecountedAsCorporaComeAndGo()
    {
        Library library;
        const Resource notes = library.add("notes", threeNotes());
        saveSubcorpus(library.workspace, "rule", {MetadataCondition::parse("title=a")});
        library.add("more", threeNotes());
        QCOMPARE(library.workspace.require("rule").items, 2);
        removeResource(library.workspace, notes);
        QCOMPARE(library.workspace.require("rule").items, 1);
    }

    void aRuleIsRecountedAfterEdits()
    {
        Library library;
        library.add("notes", threeNotes());
        saveSubcorpus(library.workspace, "rule", {MetadataCondition::parse("title=a")});
        const DocumentTable all(library.workspace, Scope::named(library.workspace, {}));
        const FieldEdits undo = applyEdits(library.workspace, sameValueFor(all.rows(), "title", "a"));
        QCOMPARE(library.workspace.require("rule").items, 3);
        applyEdits(library.workspace, undo);
        QCOMPARE(library.workspace.require("rule").items, 1);
        QCOMPARE(library.titlesIn("rule"), "notes:a");
    }

    void extractorsPassOverWhatIsLeftOut()
    {
        Library library;
        const Resource corpus =
            library.add("notes", {{.title = "a", .text = "It rained again. Please try again. We left."}});
        QCOMPARE(library.triggersAfterParsing(corpus), 2);

        const auto undo = LeftOut::store(library.workspace, corpus.id, {{4, 8}});
        const auto leftOut = LeftOut::of(library.workspace, corpus.id);
        QVERIFY(!leftOut->contains(3) && leftOut->contains(4) && leftOut->contains(7) &&
                !leftOut->contains(8));
        QVERIFY(leftOut->keptParts({corpus.id, 1, 11}) ==
                (std::vector<TextSpan>{{corpus.id, 1, 4}, {corpus.id, 8, 11}}));
        QVERIFY(leftOut->keptParts({corpus.id, 5, 7}).empty());
        QCOMPARE(library.triggersAfterParsing(corpus), 1);
        QVERIFY(describeState(library.workspace.resource(corpus.id)).contains("1 sentence"));

        LeftOut::store(library.workspace, corpus.id, undo);
        QCOMPARE(library.triggersAfterParsing(corpus), 2);
    }

    void aRunningPassStartsOver()
    {
        Library library;
        std::string text = "Please try again. It rained again.";
        for (int sentence = 0; sentence < 6000; ++sentence)
            text += " We sat.";
        const Resource corpus = library.add("notes", {{.title = "a", .text = text}});
        QFuture<void> pass = QtConcurrent::run([file = library.workspace.file(), corpus] {
            Workspace workspace(file);
            Progress progress;
            runSecondPass(workspace, {corpus}, progress);
        });
        while (PassState::of(library.workspace.resource(corpus.id)).extracted == 0 && !pass.isFinished())
            QThread::msleep(1);
        LeftOut::store(library.workspace, corpus.id, {{0, 4}});
        pass.waitForFinished();
        QCOMPARE(library.triggersAfterParsing(corpus), 1);
    }

    void aDamagedListIsRefused()
    {
        Library library;
        const Resource corpus = library.add("notes", threeNotes());
        BlobStore(library.workspace, corpus.id).putPart("leftOut", 0, packIntegers(Column{2, 900, 0}));
        VERIFY_FAILS_WITH("damaged", LeftOut::of(library.workspace, corpus.id));
    }
};

QTEST_GUILESS_MAIN(SelectionsTest)
#include "tst_selections.moc"
