#include "readingsupport.h"

using namespace semascope;
using namespace semascope::test;

namespace {

constexpr auto Dictionary = R"(
00-database-info
   Made from GCIDE.
A notice at the margin.

Otter \Ot"ter\ ([o^]t"t[~e]r), n.; pl. {Otters}. [AS. otor; akin
   to a word for {Water}.] (Zool.)
   1. A swimmer of the {Mustelid[ae]}, at home in water of
      4[deg] C.; -- called also {r[^o]le dog}. [Obs.] --Old Writer.
      [1913 Webster]

            The otter slid
            Into the weir.                        --A. Poet.
      [1913 Webster]

   2. (Fishing) A towed board. -- {Ot"ter*ly}, adv.
      [1913 Webster +PJC]

   Syn: swimmer; diver.
        [1913 Webster]

Outbox \Out"box\, n.
   A folder for mail.
   [WordNet 1.5]
)";

void addReadingColumns()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("contents");
    QTest::addColumn<Options>("options");
    QTest::addColumn<QStringList>("expected");
}

void addReading(const char *label, const QString &name, const QByteArray &contents,
                const QStringList &expected, const Options &options = {})
{
    QTest::newRow(label) << name << contents << options << expected;
}

void addPlainTextRows()
{
    const QByteArray wrapped =
        "The otter slid down the bank and\ninto the river, where the well-\nfed pike was waiting for it.\n\nIt left.\n";
    const QString joined =
        "The otter slid down the bank and into the river, where the well-fed pike was waiting for it.";
    addReading("hard wraps", "a.txt", wrapped, {"a: " + joined + "\nIt left."});
    addReading("CRLF and BOM", "a.txt", "\xEF\xBB\xBF" + QByteArray(wrapped).replace("\n", "\r\n"),
               {"a: " + joined + "\nIt left."});
    addReading("verbatim", "a.txt", wrapped, {"a: " + QString(wrapped).trimmed()}, {{"verbatim", "1"}});
    addReading("paragraphs", "a.txt", wrapped, {"a 1: " + joined, "a 2: It left."},
               {{"document", "paragraph"}});
    addReading("lines", "a.txt", "One.\n\nTwo.", {"a 1: One.", "a 3: Two."}, {{"document", "line"}});
    for (const char *text : {"The otter slid down the bank.\nThe pike was waiting for it.\nIt left.",
                             "an otter on a river bank\na pike under a wooden bridge",
                             "Take these things with you.\n- a rod of some length\n- a net of some width"})
        addReading(QByteArray(text).left(12), "a.txt", text, {QString("a: ") + text});
    addReading("footnote marks", "a.txt", "It swims.[1] It dives,[2][3] too.[4][citation needed] See [5].",
               {"a: It swims. It dives, too. See [5]."});
    addReading(
        "Gutenberg", "a.txt",
        "Title: Otters\n\n*** START OF THE PROJECT GUTENBERG EBOOK OTTERS ***\n\nProduced by A\nand B\n\nIt _was_ wet.\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK OTTERS ***\nLicence",
        {"Otters: It was wet."});
    addReading("Windows-1252", "a.txt", "\x93lion\x94", {"a: “lion”"}, {{"encoding", "Windows-1252"}});
    addReading("UTF-16 by name", "a.txt", QByteArray("h\0i\0", 4), {"a: hi"}, {{"encoding", "UTF-16LE"}});
    addReading("UTF-16 by mark", "a.txt", QByteArray("\xFF\xFEh\0i\0", 6), {"a: hi"});
    addReading("two bzip2 streams", "a.txt.bz2",
               archived({{"a", "a\n"}}, "raw", "bzip2") + archived({{"b", "b\n"}}, "raw", "bzip2"),
               {"a: a\nb"});
    const QString invisible = "again\u2060—she said; Daisy’s ele\u00ADphant cafe\u0301 🦁";
    addReading("characters stay as written", "Żółć 狮/a b.txt", invisible.toUtf8(), {"a b: " + invisible});
}

void addJsonRows()
{
    addReading("JSON Lines", "a.jsonl", "{\"Title\":\"A\",\"Text\":\"x\\r\\ny\"}\n\n{\"text\":[\"p\",\"q\"]}",
               {"A: x\ny", "a 2: p\nq"});
    addReading("JSON array", "a.json", "[\n {\"id\": 7,\n \"body\": \"x\"}\n]", {"7: x"});
    addReading("JSON prose field", "a.jsonl", R"({"k":"v","story":"It was a very wet day."})",
               {"a 1: It was a very wet day."});
    addReading("JSON named fields", "a.jsonl", R"({"text":"no","d":{"t":"yes"},"n":"N"})", {"N: yes"},
               {{"text-field", "d.t"}, {"title-field", "n"}});
}

void addDictionaryRows()
{
    const QString old =
        "Otter: A swimmer of the Mustelidæ, at home in water of 4° C.; called also rôle dog.\nThe otter slid Into the weir.";
    addReading("GCIDE", "g.dict", Dictionary, {old + "\nA towed board.", "Outbox: A folder for mail."});
    addReading("GCIDE of 1913", "g.dict", Dictionary, {old}, {{"only-1913", "1"}});
    addReading("other dictd", "d.dict", "00-database-short\n  Mine\notter\n  A {swimmer} of\n  rivers.\n",
               {"otter: A swimmer of rivers."});
}

} // namespace

class TestFormats : public QObject
{
    Q_OBJECT

private slots:
    void reads_data();
    void reads();
    void refuses_data();
    void refuses();
    void keepsJsonMetadata();
    void readsFoldersAndArchives();
};

void TestFormats::reads_data()
{
    addReadingColumns();
    addPlainTextRows();
    addJsonRows();
    addDictionaryRows();
}

void TestFormats::reads()
{
    QFETCH(QString, name);
    QFETCH(QByteArray, contents);
    QFETCH(Options, options);
    QFETCH(QStringList, expected);
    QCOMPARE(Reading(name, contents, options).summary(), expected);
}

void TestFormats::refuses_data()
{
    addReadingColumns();
    addReading("empty", "a.txt", " \n", {"a.txt", "empty"});
    addReading("picture", "a.txt", "\x89PNG\r\n", {"picture"});
    addReading("PDF", "a.pdf", "%PDF-1.7\n", {"PDF"});
    addReading("workspace", "a.semascope", QByteArray("SQLite format 3\0", 16), {"workspace"});
    addReading("binary", "a.bin", QByteArray("ELF\0\1", 5), {"binary"});
    addReading("not UTF-8", "a.txt", "ok\n\x93lion\x94", {"line 2", "encoding"});
    addReading("cut gzip", "a.gz", archived({{"a", "Some words."}}, "raw", "gzip").first(20), {"cut short"});
    addReading("cut JSON", "a.jsonl", "{\"text\":\"a\"}\n{\"text\":\"b", {"line 2", "cut short"});
    addReading("deep JSON", "a.jsonl", "{\"text\":" + QByteArray(300, '[') + QByteArray(300, ']') + '}',
               {"256"});
    addReading("unknown format", "a.txt", "a", {"“pdf”", "jsonl"}, {{"format", "pdf"}});
    addReading("unknown unit", "a.txt", "a", {"“page”"}, {{"document", "page"}});
    addReading("bad pattern", "a.txt", "a", {"Braces"}, {{"name-pattern", "{a"}});
}

void TestFormats::refuses()
{
    QFETCH(QString, name);
    QFETCH(QByteArray, contents);
    QFETCH(Options, options);
    QFETCH(QStringList, expected);
    for (const QString &part : expected)
        VERIFY_FAILS_WITH(part, Reading(name, contents, options));
}

void TestFormats::keepsJsonMetadata()
{
    const Reading reading("a.jsonl", R"({"text":"x","year":1901,"meta":{"tags":["a","b"]},"none":null})"
                                     "\n"
                                     R"({"other":1})");
    QCOMPARE(reading.documents.at(0).metadata, (Metadata{{"year", "1901"}, {"meta.tags", "a; b"}}));
    QCOMPARE(reading.skipped.count, 1);
    QVERIFY(reading.skipped.reasons.first().contains("line 2"));
}

void TestFormats::readsFoldersAndArchives()
{
    const QMap<QString, QByteArray> files{
        {"a.png", "\x89PNG"}, {"empty.txt", ""}, {"novel/eliot_1871.txt", "Text."}};
    const Scratch scratch;
    for (const auto &[name, contents] : files.asKeyValueRange())
        scratch.write("texts/" + name, contents);

    for (const QString &path :
         {scratch.path("texts"), scratch.path("texts/"), scratch.write("t.zip", archived(files, "zip"))}) {
        QCOMPARE(recogniseCorpus(FileSample::take(path)), Confidence::LastResort);
        const Reading reading(path, Options{{"name-pattern", "{genre}/{author}_{year}"}});
        QCOMPARE(reading.summary(), QStringList{"eliot_1871: Text."});
        QCOMPARE(reading.skipped.count, 2);
        QCOMPARE(reading.documents[0].metadata, (Metadata{{"file", "novel/eliot_1871.txt"},
                                                          {"folder", "novel"},
                                                          {"genre", "novel"},
                                                          {"author", "eliot"},
                                                          {"year", "1871"}}));
    }
    VERIFY_FAILS_WITH("no such file", Reading(scratch.path("missing.txt")));
}

QTEST_GUILESS_MAIN(TestFormats)
#include "tst_formats.moc"
