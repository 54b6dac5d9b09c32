#include "fuzztargets.h"

#include "corpusimporter.h"
#include "secondpass.h"
#include "testsupport.h"

#include <stdexcept>

namespace semascope::fuzz {
namespace {

const test::Scratch &fuzzScratch()
{
    static const test::Scratch scratch;
    return scratch;
}

} // namespace

const Targets &targets()
{
    static const Targets all = [] {
        Targets found = corpusTargets();
        found.insert(tableTargets());
        found.insert(queryTargets());
        found.insert(modelTargets());
        return found;
    }();
    return all;
}

bool accepts(const Target &target, const QByteArray &bytes)
{
    try {
        target(bytes);
    } catch (const Failure &) {
        return false;
    }
    return true;
}

void expect(bool holds, const char *promise)
{
    if (!holds)
        throw std::logic_error(promise);
}

QString fileOf(const QString &name, const QByteArray &bytes)
{
    // Not Scratch::write(), which waits for the disk.
    QFile file(fuzzScratch().path(name));
    expect(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the input can be written");
    return file.fileName();
}

QByteArray archiveOfParts(const QByteArray &bytes)
{
    QMap<QString, QByteArray> files;
    for (const QByteArray &part : bytes.split('\f')) {
        if (const qsizetype end = part.indexOf('\n'); end > 0)
            files.insert(QString::fromUtf8(part.first(end)), part.sliced(end + 1));
    }
    return test::archived(files, "ustar");
}

Workspace emptyWorkspace()
{
    const QString path = fuzzScratch().path("empty.semascope");
    QFile::remove(path);
    return Workspace(WorkspaceFile::create(path));
}

Workspace &sampleWorkspace()
{
    static Workspace workspace = [] {
        const WorkspaceFile file = WorkspaceFile::create(fuzzScratch().path("sample.semascope"));
        const QByteArray sentences =
            test::fileContents(test::sourcePath("tests/fuzz/seeds/trees/findings.conllu"));
        const QByteArray documents =
            "# newdoc id = Otter\n# meta::year = 1901\n" + sentences + "\n# newdoc id = Pike\n" + sentences;
        Workspace filled(file);
        Progress progress;
        const ImportResult added =
            CorpusImporter().add(filled, {fileOf("sample.conllu", documents)}, progress);
        runSecondPass(filled, {added.resource}, progress);
        return Workspace(file);
    }();
    return workspace;
}

} // namespace semascope::fuzz
