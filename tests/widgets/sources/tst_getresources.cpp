#include "analyses.h"
#include "driver.h"
#include "getresourcesdialog.h"
#include "loopbackserver.h"
#include "resourcedownload.h"
#include "textlabels.h"

#include <QCryptographicHash>
#include <QLineEdit>
#include <QPushButton>

using namespace semascope;
using namespace semascope::test;

namespace {

QByteArray dumpOf(const QByteArray &title, const QByteArray &text)
{
    return archived(
        {{"dump", "<mediawiki><page><title>" + title + "</title><ns>0</ns><id>1</id><revision><text>" + text +
                      "</text></revision></page></mediawiki>"}},
        "raw", "bzip2");
}

QByteArray checksumLine(const QByteArray &name, const QByteArray &file)
{
    return QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex() + "  " + name + '\n';
}

} // namespace

/// Every download here is from a server of the test's own, never from an address of the catalogue.
class TestGetResources : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_cache = std::make_unique<QTemporaryDir>();
        qputenv("SEMASCOPE_CACHE", QFile::encodeName(m_cache->path()));
        m_files = {{"/otters.xml.bz2", dumpOf("Otter", "An otter weighs {{convert|9|kg}}.")},
                   {"/voles.xml.bz2", dumpOf("Vole", "A vole weighs 30 g.")},
                   {"/en-de.txt", "otter Otter\nvole Wühlmaus\nriver Fluss\n"}};
        m_stallsAt = -1;
        m_host.takeRequests();
    }

    void listsWhatCanBeAdded()
    {
        QSet<QString> ids;
        for (const PublicResource &resource : publicResources()) {
            ids << resource.id;
            QVERIFY(!resource.description.isEmpty() && !resource.licence.isEmpty() &&
                    !resource.credit.isEmpty());
            QVERIFY(resource.sha256.isEmpty() || QByteArray::fromHex(resource.sha256).size() == 32);
            if (resource.isPage())
                continue;
            QVERIFY(resource.address.startsWith("https://"));
            const QList<ImportOption> known = importerOfKind(resource.kind).options();
            for (const QString &key : resource.options.keys())
                QVERIFY2(std::ranges::count(known, key, &ImportOption::key) == 1, qPrintable(key));
        }
        QCOMPARE(ids.size(), publicResources().size());
        QCOMPARE(runCli({"downloads", "list", "--json"}).rows().size(), ids.size());

        QVERIFY(publicResource("fasttext-crawl", "ja").address.endsWith("/cc.ja.300.vec.gz"));
        QVERIFY(publicResource("wikipedia", "zh-yue").address.contains("/zh_yuewiki/"));
        QVERIFY(publicResource("wikipedia", "de").options.contains("no-parse"));
        VERIFY_FAILS_WITH("not the code", publicResources("../de"));
        VERIFY_FAILS_WITH("simplewiki", publicResource("nothing"));
    }

    void addsInAClick()
    {
        Driver driver;
        driver.open("sources?get=muse");
        QCOMPARE(driver.place(), "sources");
        QTest::keyClick(driver.find<QLineEdit>("language"), Qt::Key_Backspace);
        QVERIFY(!driver.find<QPushButton>("get")->isEnabled());
        QTest::keyClicks(driver.find<QLineEdit>("language"), "a");
        QVERIFY(driver.find<QLineEdit>("address")->text().endsWith("/en-da.txt"));
        QVERIFY(driver.find<QLabel>("terms")->text().contains("CC BY-NC 4.0"));

        driver.find<QLineEdit>("address")->setText(m_host.address("/en-de.txt"));
        driver.wait();
        QVERIFY(m_host.takeRequests().isEmpty());
        driver.click(driver.find<QPushButton>("get"));
        QCOMPARE(driver.failures(), QStringList());
        const Resource added = driver.workspace().require("MUSE en-da", "pairs");
        QCOMPARE(added.items, 3);
        QCOMPARE(added.origin, m_host.address("/en-de.txt"));
        QVERIFY(added.licence.startsWith("CC BY-NC 4.0"));
        QCOMPARE(downloadedBytes(), 0);
    }

    void cancelsAndGoesOn()
    {
        Driver driver;
        driver.add("own.txt", "A vole lives here.");
        driver.open("sources");
        const auto offer = [&] {
            driver.click(driver.find<QPushButton>("getResources"));
            driver.find<QLineEdit>("address")->setText(m_host.address("/otters.xml.bz2"));
            return driver.find<QPushButton>("get");
        };
        m_stallsAt = 100;
        offer()->click();
        QTRY_COMPARE(downloadedBytes(), 100);
        QCOMPARE(discardDownloads(), 0);
        driver.click(driver.find<QPushButton>("cancelJob"));
        QCOMPARE(driver.workspace().resources().size(), 1);

        m_stallsAt = -1;
        QPushButton *get = offer();
        driver.wait();
        QCOMPARE(get->text(), "&Go On and Add");
        driver.click(get);
        QCOMPARE(m_host.takeRequests().last().headers.value("range"), "bytes=100-");
        QCOMPARE(driver.failures(), QStringList());
        driver.go("quantities/otter/mass");
        QCOMPARE(driver.highlighted(0), "9 kg");
    }

    void keepsWhatCannotBeAddedUntilItIsDeleted()
    {
        m_files["/otters.xml.bz2"].chop(20);
        Driver driver;
        for (int attempt = 0; attempt < 2; ++attempt) {
            driver.open("sources?get=simplewiki");
            driver.find<QLineEdit>("address")->setText(m_host.address("/otters.xml.bz2"));
            driver.click(driver.find<QPushButton>("get"));
            QVERIFY(driver.failures().value(attempt).contains("The download is kept"));
        }
        QCOMPARE(m_host.takeRequests().size(), 1);
        QVERIFY(driver.workspace().resources().isEmpty());
        driver.open("sources?get=hearst");
        driver.click(driver.find<QPushButton>("discard"));
        QCOMPARE(downloadedBytes(), 0);
    }

    void tellsOnlyTheHostThatAsksWhoIsAsking()
    {
        PublicResource resource = publicResource("muse").from(m_host.address("/en-de.txt"));
        Progress progress;
        ResourceDownload(resource).fetch("me@home.example", progress);
        QVERIFY(!m_host.takeRequests().first().headers.value("user-agent").contains("me@"));
        discardDownloads();

        resource.needsContact = true;
        VERIFY_FAILS_WITH("email address", ResourceDownload(resource).fetch("me", progress));
        ResourceDownload(resource).fetch("me@home.example", progress);
        QVERIFY(m_host.takeRequests().first().headers.value("user-agent").contains("(me@home.example)"));
    }

    void addsShardsFromTheCommandLine()
    {
        const Scratch scratch;
        const QString workspace = scratch.path("new.semascope");
        const auto add = [&](const QByteArray &list) {
            m_files["/SHA256SUMS"] = list;
            return runCli({"downloads", "add", workspace, "wikipedia", "--json", "--from",
                           m_host.address("/SHA256SUMS")});
        };
        const QByteArray otters = checksumLine("otters.xml.bz2", m_files["/otters.xml.bz2"]);
        QVERIFY(add(checksumLine("../otters.xml.bz2", "")).errors.contains("not a checksum"));
        QVERIFY(add(otters + checksumLine("voles.xml.bz2", "other")).errors.contains("expected checksum"));
        QVERIFY(!QFileInfo::exists(workspace));

        m_host.takeRequests();
        const ProgramResult result = add(otters + checksumLine("voles.xml.bz2", m_files["/voles.xml.bz2"]));
        QCOMPARE(result.rows().value(0)["items"].toInt(), 2);
        QCOMPARE(m_host.takeRequests().size(), 2);
        QCOMPARE(runCli({"quantity", "show", workspace, "vole", "--json"}).rows().value(0)["count"].toInt(),
                 1);
    }

    void getsAndClearsFromTheCommandLine()
    {
        m_files["/hearst_counts.txt.gz"] = "otter\tanimal\t3\n";
        const ProgramResult mirrored =
            runCli({"downloads", "get", "hearst", "--from", m_host.address("/hearst_counts.txt.gz")});
        QCOMPARE(mirrored.status, 1);
        QVERIFY(mirrored.errors.contains("expected checksum"));

        const ProgramResult got =
            runCli({"downloads", "get", "muse", "--json", "--from", m_host.address("/en-de.txt")});
        QCOMPARE(fileContents(got.rows().value(0)["path"].toString()), m_files["/en-de.txt"]);
        QCOMPARE(runCli({"downloads", "clear", "--json"}).rows().value(0)["bytes"].toInteger(),
                 m_files["/en-de.txt"].size());
        QVERIFY(runCli({"downloads", "get", "ud", "--from", m_host.address("/")})
                    .errors.contains("not one file"));
    }

private:
    std::unique_ptr<QTemporaryDir> m_cache;
    QMap<QByteArray, QByteArray> m_files;
    std::atomic<int> m_stallsAt = -1;
    LoopbackServer m_host{[this](const HttpRequest &request) {
        HttpAnswer answer = HttpAnswer::ofFile(request, m_files.value(request.path));
        answer.cutAt = m_stallsAt;
        answer.stalls = m_stallsAt >= 0;
        return answer;
    }};
};

QTEST_MAIN(TestGetResources)
#include "tst_getresources.moc"
