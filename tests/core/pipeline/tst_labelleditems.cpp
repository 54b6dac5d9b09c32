#include "analyses.h"
#include "labelleditems.h"
#include "parallelstore.h"
#include "testsupport.h"
#include "translationlabels.h"

using namespace semascope;

class TestLabelledItems : public QObject
{
    Q_OBJECT

private slots:
    void missesTranslationsWithTheirCorpus();
};

void TestLabelledItems::missesTranslationsWithTheirCorpus()
{
    const test::Scratch scratch;
    Progress progress;
    Workspace workspace(WorkspaceFile::create(scratch.path("test.semascope")));
    const QString path =
        scratch.write("houses.txt", "a red house ||| une maison rouge\na house ||| une maison\n");
    const Resource resource =
        importerOfKind(translation::ParallelKind).add(workspace, {.path = path}, progress).resource;
    const auto corpus = translation::loadParallel(workspace, resource, progress);
    const QList<LabelTarget> targets{translation::pairTarget(*corpus, 1),
                                     translation::linkTarget(*corpus, 0, {1}, {2}),
                                     translation::wordPairTarget(resource.name, "red", "rouge")};

    for (const LabelTarget &target : targets)
        QVERIFY(!LabelledItemFinder(workspace).isGone(target));
    workspace.remove(resource);
    for (const LabelTarget &target : targets)
        QVERIFY(LabelledItemFinder(workspace).isGone(target));
}

QTEST_GUILESS_MAIN(TestLabelledItems)
#include "tst_labelleditems.moc"
