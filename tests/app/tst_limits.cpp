#include "driver.h"

#include <QProcess>
#include <QtEndian>

using namespace semascope;
using namespace semascope::test;

namespace {

constexpr int Mebibyte = 1 << 20;
/// In MiB: for what a header or a depth gives away, and for what shows only once 256 MiB have been read.
constexpr int LittleMemory = 256;
constexpr int MemoryForARecord = 2048;

/// Processor time, unlike the clock's, does not depend on what else runs. The stack is that of a worker
/// thread on macOS.
ProgramResult runCapped(int mebibytes, const QStringList &arguments)
{
    const QString caps =
        QString("ulimit -t 20; ulimit -s 512; ulimit -d %1; exec \"$@\"").arg(mebibytes * 1024);
    QProcess process;
    process.start("/bin/sh",
                  QStringList{"-c", caps, "sh", QCoreApplication::applicationDirPath() + "/semascope-cli"} +
                      arguments);
    const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

QByteArray filledWith(const QByteArray &piece, int bytes = Mebibyte)
{
    return piece.repeated(bytes / piece.size());
}

/// A megabyte or so that unpacks to \a opening and four gigabytes of \a piece.
QByteArray bomb(const QByteArray &opening, const QByteArray &piece)
{
    const auto packed = [](const QByteArray &bytes) { return archived({{"a", bytes}}, "raw", "zstd"); };
    return packed(opening) + packed(filledWith(piece)).repeated(4096);
}

/// \a pattern for one number after another.
QByteArray numbered(const QString &pattern, int count)
{
    QByteArray bytes;
    for (int number = 0; number < count; ++number)
        bytes += pattern.arg(number).toUtf8();
    return bytes;
}

QByteArray npyOfShape(const QByteArray &shape, const QByteArray &isByColumn = "False")
{
    const QByteArray header =
        "{'descr': '<f4', 'fortran_order': " + isByColumn + ", 'shape': (" + shape + ")}";
    return QByteArray("\x93NUMPY\1\0", 8) + char(header.size()) + '\0' + header + QByteArray(64, '\0');
}

QByteArray wikiPage(const QByteArray &source)
{
    return "<mediawiki><page><title>A</title><revision><text>" + source +
           "</text></revision></page></mediawiki>";
}

} // namespace

/// The real command line, under caps on memory and time.
class TestLimits : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void refuses_data();
    void refuses();
    void refusesAHugePicture();
    void takesWhatIsOnlyLong_data();
    void takesWhatIsOnlyLong();
    void endsWastefulQueries();
};

void TestLimits::initTestCase()
{
#if !defined(Q_OS_LINUX)
    QSKIP("Only Linux enforces a cap on memory");
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || __has_feature(address_sanitizer) ||   \
    __has_feature(thread_sanitizer)
    QSKIP("A sanitizer cannot start under a cap on memory");
#endif
}

void TestLimits::refuses_data()
{
    QTest::addColumn<QByteArray>("contents");
    QTest::addColumn<QString>("cause");
    QTest::addColumn<int>("memory");
    const auto tooLarge = [](const char *name, const QByteArray &contents) {
        QTest::newRow(name) << contents << "256 MiB" << MemoryForARecord;
    };
    tooLarge("line.txt.zst", bomb("It was", " wet"));
    tooLarge("document.txt.zst", bomb("A day.\n", filledWith("It was wet. ", 200) + '\n'));
    tooLarge("cell.csv.zst", bomb("id,text\n1,It was a very wet day.\n2,\"", "It was wet.\n"));
    tooLarge("array.json.zst", bomb("[\n{\"text\": \"", "wet "));
    tooLarge("page.html.zst", bomb("<html>", "<p>Wet"));

    const auto row = [](const char *name, const QByteArray &contents, const char *cause) {
        QTest::newRow(name) << contents << cause << LittleMemory;
    };
    row("columns.csv.zst", bomb("id,text\n" + filledWith("1,It was a very wet day.\n", 1 << 17), ","),
        "65,536 columns");
    row("deep.xml.zst", bomb("<?xml version='1.0'?>", "<a>"), "256 deep");
    row("deep.jsonl", "{\"text\":" + filledWith("[") + filledWith("]") + '}', "256 deep");
    row("templates.xml", wikiPage(filledWith("{{a|")), "256 deep");
    row("attributes.xml", "<a " + numbered("a%1='' ", 100'000) + ">x</a>", "5,000 attributes");
    tooLarge("entities.xml",
             "<!DOCTYPE a [<!ENTITY e '" + filledWith("wet ", 4000) + "'>]><a>" + filledWith("&e;") + "</a>");
    QByteArray nested = bomb("It was", " wet");
    for (int depth = 0; depth < 4; ++depth)
        nested = archived({{"inner", nested}}, "zip");
    row("nested.zip", nested, "3 deep");

    row("wide.vec", "1 16385\na" + QByteArray(" 0.5").repeated(16385), "16,384 dimensions");
    row("wide.npy", npyOfShape("1, 4000000000"), "16,384 dimensions");
    row("many.vec", "10000001 2\na 0.5 0.5\n", "10 million");
    row("many.npy", npyOfShape("10000001, 2"), "10 million");
    row("lying.vec", "10000000 16384\na" + QByteArray(" 0.5").repeated(16384) + '\n', "cut short");
    row("lying.npy", npyOfShape("10000000, 16384"), "cut short");
    row("lying-columns.npy", npyOfShape("10000000, 16384", "True"), "cut short");
    row("lying.safetensors", QByteArray("\0\0\0\5\0\0\0\0{}", 10), "cut short");
}

void TestLimits::refuses()
{
    QFETCH(QByteArray, contents);
    QFETCH(QString, cause);
    QFETCH(int, memory);
    const Scratch scratch;
    const ProgramResult result =
        runCapped(memory, {"add", scratch.path("w"), scratch.write(QTest::currentDataTag(), contents)});
    QVERIFY2(result.status == 1 && result.errors.contains(cause), qPrintable(result.errors));
}

void TestLimits::refusesAHugePicture()
{
    QByteArray jpeg = fileContents(sourcePath("tests/fuzz/seeds/picture/turned.jpg"));
    char *size = jpeg.data() + jpeg.indexOf("\xFF\xC0") + 5;
    qToBigEndian<quint16>(10'000, size);
    qToBigEndian<quint16>(10'001, size + 2);
    const Scratch scratch;
    const ProgramResult result =
        runCapped(LittleMemory, {"add", scratch.path("w"), scratch.write("a.vec", "1 2\notter 0.5 0.5\n"),
                                 "--pictures", scratch.write("otter.jpg", jpeg)});
    QVERIFY2(result.errors.contains("100 megapixels"), qPrintable(result.errors));
}

/// Each would take minutes or gigabytes if its cost grew with the square of its length.
void TestLimits::takesWhatIsOnlyLong_data()
{
    QTest::addColumn<QByteArray>("contents");
    const auto row = [](const char *name, const QByteArray &contents) { QTest::newRow(name) << contents; };
    row("book on a line.txt", filledWith("It was a very wet day. "));
    row("token.txt", "Go. " + filledWith("a"));
    row("apostrophes.txt", "Go. " + filledWith("a’", 4 * Mebibyte));
    row("accents.txt", "Go. a" + filledWith("\u0316\u0301"));
    row("footnotes.txt", filledWith("Wet.[1] ", 2 * Mebibyte));
    row("cell.csv", "id,text\n1,\"" + filledWith("It was a very wet day.\n") + "\"\n");
    row("open quotes.tsv", "id\ttext\n" + filledWith("1\t\"It was a very wet day\n"));
    row("names.jsonl",
        "{\"text\":\"a\",\"" + filledWith("k") + "\":{" + numbered("\"%1\":1,", 9000) + "\"z\":1}}");
    row("tags.html", "<html><p>Go" + filledWith("<a b='"));
    row("links.xml", wikiPage("Go " + filledWith("[//a ")));
    row("brackets.xml", wikiPage("Go [[" + filledWith("[ ") + filledWith("]")));
    row("chain.taxo", numbered("w%1\tw%1a\nw%1a\tanimal\n", 20'000));
}

void TestLimits::takesWhatIsOnlyLong()
{
    QFETCH(QByteArray, contents);
    const Scratch scratch;
    const ProgramResult result =
        runCapped(LittleMemory,
                  {"add", scratch.path("w"), scratch.write(QTest::currentDataTag(), contents), "--no-parse"});
    QVERIFY2(result.status == 0, qPrintable(result.errors));
}

void TestLimits::endsWastefulQueries()
{
    const Scratch scratch;
    const QString workspace = scratch.path("w");
    const QByteArray text = "Go. " + filledWith("a") + numbered(' ' + QString(30, 'a') + "%1b", 2000);
    QCOMPARE(runCli({"add", workspace, scratch.write("a.txt", text), "--no-parse"}).status, 0);
    const auto search = [&workspace](const QString &query) {
        return runCapped(LittleMemory, {"search", workspace, query, "--count", "--json"});
    };
    QVERIFY(search("\"(a|aa|.)*[cd]\"").errors.contains("too many steps"));
    QVERIFY(search("\"Go\" " + QString(6, '(') + "\"absent\"?" + QString("){99}").repeated(6))
                .errors.contains("too many repetitions"));
    QVERIFY(search(QString(10'000, '(') + "\"Go\"").errors.contains("too deeply"));
    QCOMPARE(search("*a*a*1999b").rows().value(0).value("count").toInt(), 1);
}

QTEST_GUILESS_MAIN(TestLimits)
#include "tst_limits.moc"
