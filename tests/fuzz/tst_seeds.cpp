#include "fuzztargets.h"
#include "testsupport.h"

#include <QDirIterator>

using namespace semascope;

/// Replays the fuzzer's seeds, which are sound files, and what it has found, which need not be.
class TestSeeds : public QObject
{
    Q_OBJECT

private slots:
    void replays_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : fuzz::targets().keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void replays()
    {
        QFETCH(QString, name);
        const fuzz::Target target = fuzz::targets()[name];
        const bool takesAll = name == "add";
        int sound = 0;
        const QString folder = test::sourcePath("tests/fuzz/seeds/" + (takesAll ? QString() : name));
        for (QDirIterator seeds(folder, QDir::Files, QDirIterator::Subdirectories); seeds.hasNext();) {
            const QFileInfo seed = seeds.nextFileInfo();
            const bool isAccepted = fuzz::accepts(target, test::fileContents(seed.filePath()));
            QVERIFY2(isAccepted || takesAll || seed.fileName().startsWith("found-"),
                     qPrintable(seed.fileName()));
            sound += isAccepted ? 1 : 0;
        }
        QVERIFY2(sound > 0, "The target needs a seed");
    }
};

QTEST_GUILESS_MAIN(TestSeeds)
#include "tst_seeds.moc"
