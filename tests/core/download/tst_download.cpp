#include "download.h"
#include "loopbackserver.h"
#include "testsupport.h"

#include <QCryptographicHash>
#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QtConcurrentRun>
#include <QtNetwork/QNetworkProxy>

using namespace semascope;
using namespace semascope::test;
using namespace std::chrono_literals;

namespace {

QByteArray numberedLines(int count, const char *word = "line")
{
    QByteArray text;
    for (int number = 0; number < count; ++number)
        text += word + QByteArray::number(number) + '\n';
    return text;
}

const QByteArray Lines = numberedLines(30'000);

HttpAnswer whole(const HttpRequest &request)
{
    return HttpAnswer::ofFile(request, Lines);
}

HttpAnswer cut(HttpAnswer answer, qsizetype bytes, bool stalls = false)
{
    answer.cutAt = bytes;
    answer.stalls = stalls;
    return answer;
}

/// Each request gets the next handler, and the last one serves all the rest.
LoopbackServer::Handler inTurn(const QList<LoopbackServer::Handler> &handlers)
{
    return [handlers, turn = qsizetype(0)](const HttpRequest &request) mutable {
        return handlers[std::min(turn++, handlers.size() - 1)](request);
    };
}

LoopbackServer::Handler always(const HttpAnswer &answer)
{
    return [answer](const HttpRequest &) { return answer; };
}

LoopbackServer::Handler firstBytes(qsizetype bytes, bool stalls = false)
{
    return [=](const HttpRequest &request) { return cut(whole(request), bytes, stalls); };
}

} // namespace

class TestDownload : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        qputenv("SEMASCOPE_CACHE", QFile::encodeName(m_cache.path()));
        QCoreApplication::setApplicationVersion("1.2");
    }

    void followsRedirectsAndSaysWhoItIs()
    {
        LoopbackServer mirror(whole);
        LoopbackServer host(
            inTurn({always({"<html>", "301 Moved", {"Location: /moved", "Content-Type: text/html"}}),
                    always({"", "307 Elsewhere", {"Location: " + mirror.address("/f").toLatin1()}})}));
        Download wanted = from(host);
        wanted.contact = "a@b.example)\r\nX: y";
        download(wanted, m_progress);
        QCOMPARE(fileContents(wanted.path), Lines);
        QCOMPARE(savedFiles(), QStringList{"file.txt"});
        QVERIFY(!mirror.takeRequests().first().headers.value("user-agent").contains("a@b"));
        QCOMPARE(host.takeRequests().last().headers.value("user-agent"),
                 "Semascope/1.2 (a@b.example%29%0D%0AX:%20y) Qt/" + QByteArray(qVersion()));
    }

    void resumesAfterDroppedConnections()
    {
        LoopbackServer mirror(firstBytes(40'000));
        LoopbackServer host(always({"", "302 Found", {"Location: " + mirror.address("/f").toLatin1()}}));
        download(from(host), m_progress);
        QCOMPARE(fileContents(from(host).path), Lines);
        const QList<HttpRequest> requests = mirror.takeRequests();
        QVERIFY(requests.size() > Lines.size() / 40'000);
        QCOMPARE(requests.last().headers.value("range"), "bytes=280000-");
        QCOMPARE(requests.last().headers.value("if-range"), "\"1\"");
    }

    void neverJoinsTwoVersions_data()
    {
        QTest::addColumn<bool>("heedsIfRange");
        QTest::newRow("the host compares") << true;
        QTest::newRow("the host does not") << false;
    }

    void neverJoinsTwoVersions()
    {
        QFETCH(bool, heedsIfRange);
        const QByteArray newer = numberedLines(30'000, "other");
        LoopbackServer host(inTurn({firstBytes(5000), [&](HttpRequest request) {
                                        if (!heedsIfRange)
                                            request.headers.remove("if-range");
                                        return HttpAnswer::ofFile(request, newer, "\"2\"");
                                    }}));
        download(from(host), m_progress);
        QCOMPARE(fileContents(from(host).path), newer);
    }

    void startsOverWhereItCannotResume()
    {
        const LoopbackServer::Handler wrongRange =
            always({"abc", "206 Part", {"Content-Range: bytes 7-9/10"}});
        for (const auto &second : {always({Lines}), always({"", "416 Beyond"}), wrongRange}) {
            LoopbackServer host(inTurn({firstBytes(5000), second, whole}));
            download(from(host), m_progress);
            QCOMPARE(fileContents(from(host).path), Lines);
        }

        LoopbackServer withoutVersions(inTurn({always(cut({Lines}, 5000)), whole}));
        download(from(withoutVersions), m_progress);
        QVERIFY(!withoutVersions.takeRequests().last().headers.contains("range"));
    }

    void cancelsAtOnceAndGoesOnLater()
    {
        LoopbackServer host(inTurn({firstBytes(70'000, true), whole}));
        const Download wanted = from(host);
        Progress progress;
        QThreadPool threads;
        auto work = QtConcurrent::run(&threads, [&] { download(wanted, progress); });
        QTRY_COMPARE(QFileInfo(wanted.path + ".part").size(), 70'000);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, work.waitForFinished());
        QVERIFY(!QFileInfo::exists(wanted.path));

        download(wanted, m_progress);
        QCOMPARE(fileContents(wanted.path), Lines);
        QCOMPARE(host.takeRequests().last().headers.value("range"), "bytes=70000-");
    }

    void givesAHostOneConnection()
    {
        LoopbackServer host(inTurn({firstBytes(100, true), whole}));
        const Download first = from(host);
        Download second = first;
        second.path += '2';
        Progress firstProgress;
        Progress secondProgress;
        QThreadPool threads;
        threads.setMaxThreadCount(2);
        auto firstWork = QtConcurrent::run(&threads, [&] { download(first, firstProgress); });
        QTRY_COMPARE(QFileInfo(first.path + ".part").size(), 100);
        auto secondWork = QtConcurrent::run(&threads, [&] { download(second, secondProgress); });
        QTRY_VERIFY(secondProgress.state().stage.startsWith("Waiting"));
        firstProgress.cancel();
        secondWork.waitForFinished();
        QCOMPARE(fileContents(second.path), Lines);
    }

    void refusesWhatIsNotTheFile_data()
    {
        QTest::addColumn<HttpAnswer>("answer");
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("requests");
        const QByteArray page = "\n<!DOCTYPE html><html><body>Please sign in</body></html>";
        QTest::newRow("missing") << HttpAnswer{page, "404 Not Found"} << "404 Not Found" << 1;
        QTest::newRow("blocked") << HttpAnswer{page, "403 Forbidden"} << "403 Forbidden" << 1;
        QTest::newRow("broken host") << HttpAnswer{page, "503 Busy"} << "503 Busy" << 3;
        QTest::newRow("rate limit") << HttpAnswer{"", "429 Slow Down", {"Retry-After: 3600"}} << "60 minute"
                                    << 1;
        QTest::newRow("rate limit by date")
            << HttpAnswer{"", "429 Slow Down", {"Retry-After: Fri, 01 Jan 2100 00:00:00 GMT"}} << "to wait"
            << 1;
        QTest::newRow("sign-in page") << HttpAnswer{page} << "web page" << 1;
        QTest::newRow("declared page")
            << HttpAnswer{"Hi", "200 OK", {"Content-Type: text/html"}} << "web page" << 1;
        QTest::newRow("circle") << HttpAnswer{"", "302 Found", {"Location: /again"}} << "circles" << 11;
        const QUrl ownFile = QUrl::fromLocalFile(sourcePath("LICENSE"));
        QTest::newRow("redirect to a file")
            << HttpAnswer{"", "302 Found", {"Location: " + ownFile.toEncoded()}} << "not secure" << 1;
        QTest::newRow("empty") << HttpAnswer{} << "or nothing" << 3;
        QTest::newRow("always cut") << cut({Lines.repeated(50)}, 40 * Lines.size()) << "connection was lost"
                                    << 3;
        QTest::newRow("cut in chunks") << HttpAnswer{.body = "ffffff\r\n" + Lines.repeated(40),
                                                     .headers = {"Transfer-Encoding: chunked"},
                                                     .length = -1}
                                       << "connection was lost" << 3;
        QTest::newRow("larger than the disk")
            << HttpAnswer{.body = Lines, .stalls = true, .length = qint64(1) << 60} << "the disk has only"
            << 1;
    }

    void refusesWhatIsNotTheFile()
    {
        QFETCH(HttpAnswer, answer);
        QFETCH(QString, message);
        LoopbackServer host(always(answer));
        VERIFY_FAILS_WITH(message, download(from(host), m_progress));
        QTEST(int(host.takeRequests().size()), "requests");
        QCOMPARE(savedFiles(), QStringList());
    }

    void keepsWhatArrivedThroughAnErrorPage()
    {
        LoopbackServer host(inTurn({firstBytes(5000), always({"<html>Sign in</html>"}), whole}));
        VERIFY_FAILS_WITH("is kept", download(from(host), m_progress));
        download(from(host), m_progress);
        QCOMPARE(fileContents(from(host).path), Lines);
        QCOMPARE(host.takeRequests().last().headers.value("range"), "bytes=5000-");
    }

    void waitsAsLongAsTheHostAsks()
    {
        LoopbackServer host(inTurn({always({"", "429 Slow Down", {"Retry-After: 1"}}), whole}));
        QElapsedTimer clock;
        clock.start();
        download(from(host), m_progress);
        QVERIFY(clock.elapsed() >= 950);
    }

    void hangsUpOnASilentHost()
    {
        LoopbackServer host(inTurn({firstBytes(5000, true), whole}));
        Download wanted = from(host);
        wanted.patience = 1s;
        download(wanted, m_progress);
        QCOMPARE(fileContents(wanted.path), Lines);
    }

    void savesBytesAsTheyAre()
    {
        const QByteArray packed = archived({{"a", Lines}}, "raw", "gzip");
        LoopbackServer host(always({.body = packed, .headers = {"Content-Encoding: gzip"}, .length = -1}));
        download(from(host), m_progress);
        QCOMPARE(fileContents(from(host).path), packed);
    }

    void checksTheChecksum()
    {
        LoopbackServer host(inTurn({always({Lines.toUpper()}), whole}));
        Download wanted = from(host);
        wanted.sha256 = QCryptographicHash::hash(Lines, QCryptographicHash::Sha256).toHex();
        VERIFY_FAILS_WITH("checksum", download(wanted, m_progress));
        QCOMPARE(savedFiles(), QStringList());
        download(wanted, m_progress);
        QCOMPARE(fileContents(wanted.path), Lines);
    }

    void reportsADiskThatFillsUp()
    {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("This test needs a device that is always full");
        LoopbackServer host(whole);
        const Download wanted = from(host);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("sequential device"));
        QVERIFY(QFile::link("/dev/full", wanted.path + ".part"));
        VERIFY_FAILS_WITH("could not be saved", download(wanted, m_progress));
        QCOMPARE(savedFiles(), QStringList());
    }

    void goesThroughTheSystemProxy()
    {
        LoopbackServer proxy(whole);
        qputenv("http_proxy", proxy.address().toLatin1());
        qunsetenv("no_proxy");
        qunsetenv("NO_PROXY");
        const auto restore = qScopeGuard([] { qunsetenv("http_proxy"); });
        // Qt never asks a proxy for 127.0.0.1, but this name too stands for this machine.
        Download wanted = from(proxy);
        wanted.url.setHost("files.localhost");
        if (QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(wanted.url)).value(0).port() !=
            wanted.url.port())
            QSKIP("This system does not take its proxy from the environment");
        download(wanted, m_progress);
        QCOMPARE(proxy.takeRequests().first().path, wanted.url.toEncoded());
    }

    void takesOnlyWebAddresses()
    {
        const QUrl file = QUrl::fromLocalFile(m_scratch->write("own.txt", "text"));
        VERIFY_FAILS_WITH("not a web address", download({file, m_scratch->path("copy")}, m_progress));
    }

private:
    Download from(const LoopbackServer &host) const
    {
        return {.url = QUrl(host.address("/file.txt")),
                .path = m_scratch->path("file.txt"),
                .pause = 1ms,
                .patience = 10s};
    }

    QStringList savedFiles() const
    {
        return QDir(m_scratch->path(".")).entryList(QDir::Files | QDir::System);
    }

    QTemporaryDir m_cache;
    std::unique_ptr<Scratch> m_scratch;
    Progress m_progress;
};

QTEST_GUILESS_MAIN(TestDownload)
#include "tst_download.moc"
