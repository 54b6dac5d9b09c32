#include "driver.h"
#include "fileopening.h"

#include <QDir>
#include <QFileOpenEvent>
#include <QLineEdit>

using namespace semascope;
using namespace semascope::test;

class TestFileOpening : public QObject
{
    Q_OBJECT

private slots:
    void opensAWorkspaceAndOffersData()
    {
        Driver driver;
        driver.open();
        FileOpening opening(driver.window());
        const QString workspace = WorkspaceFile::create(driver.scratch().path("other.semascope")).path;
        const QString text = driver.scratch().write("voles.txt", "A vole lives here.");
        for (const QString &path : {text, workspace})
            QCoreApplication::postEvent(QCoreApplication::instance(), new QFileOpenEvent(path));

        QTRY_COMPARE(driver.window().session().file().path, workspace);
        driver.wait();
        QCOMPARE(driver.find<QLineEdit>("path")->text(), QDir::toNativeSeparators(text));
    }
};

QTEST_MAIN(TestFileOpening)
#include "tst_fileopening.moc"
