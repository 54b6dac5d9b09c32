#include "formatcases.h"

using namespace semascope;
using namespace semascope::test;

class TestFormats : public QObject
{
    Q_OBJECT

private slots:
    void reads_data();
    void reads();
    void refuses_data();
    void refuses();
    void keepsJsonMetadata();
    void keepsCrawlMetadata();
    void readsFoldersAndArchives();
    void keepsTagsAndIds();
    void leavesOtherTablesToOtherImporters();
    void keepsToLimits();
    void readsSharedFormats_data();
    void readsSharedFormats();
};

void TestFormats::reads_data()
{
    addReadingColumns();
    addPlainTextRows();
    addJsonRows();
    addCrawlRows();
    addDictionaryRows();
    addTableRows();
    addTokenRows();
    addMarkupRows();
    addWikiRows();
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
    const QByteArray page = wetPage("a", "eng", "One.\nTwo.");
    addReading("cut WET", "a.wet", page + page.chopped(6), {"line 11", "cut short"});
    addReading("cut WET header", "a.wet", page.first(15), {"line 1", "cut short"});
    addReading("edited WET", "a.wet", QByteArray(page).replace("One", "Twenty"), {"line 9", "edited"});
    addReading("WET without a length", "a.wet", "WARC/1.0\r\n\r\nx", {"Content-Length"});
    addReading("long WET record", "a.wet", "WARC/1.0\r\nContent-Length: 268435457\r\n\r\nx", {"256 MiB"});
    addReading("raw crawl", "a.warc", warcRecord("response", {}, "HTTP/1.1 200 OK"), {"WET file instead"});
    addReading("web page for vectors", "v.vec", "<!DOCTYPE html>", {"web page"});
    addReading("cut CSV", "a.csv", "id,text\n1,It was a very wet day.\n2,\"It was", {"line 3", "cut short"});
    addReading("table of terms", "a.tsv", "lion\tcat\ntiger\tcat\n", {"running text"});
    addReading("unknown column", "a.csv", "id,text\n1,a\n", {"“story”", "id, text"},
               {{"text-field", "story"}});
    addReading("absent words", "a.conllu", conlluRows({"1-2000000000 im", "1 in"}), {"line 1"});
    addReading("cut vertical", "a.vrt", "<doc>\n<s>\nIt\tPP\n", {"line 3", "cut short"});
    addReading("unknown vertical column", "a.vrt", "It\tPP\n", {"“colour”"}, {{"columns", "word colour"}});
    addReading("cut XML", "a.xml", "<?xml version='1.0'?>\n<TEI>\n<p>It was", {"line 3", "cut short"});
    addReading("XML that is not UTF-8", "a.xml", "<a>caf\xE9 au lait</a>", {"encoding"});
    addReading("deep XML", "a.xml", QByteArray("<a>").repeated(257), {"256"});
    addReading("cut dump", "a.xml", wikiDump("Some text").chopped(30), {"cut short"});
    addReading("cut WikiExtractor", "wiki_00", "<doc id=\"1\" url=\"u\" title=\"A\">\nText", {"cut short"});
    addReading("cut docx", "a.docx",
               archived({{"word/document.xml", "<w:t>Some text</w:t>"}}, "zip").first(85), {"cut short"});
    addReading("text named docx", "a.docx", "Some text", {"not a Word"});
    addReading("EPUB without contents", "a.epub", archived({{"mimetype", "x"}}, "zip"), {"container.xml"});
    addReading("page without text", "a.html", "<html><script>x</script></html>", {"no text"});
    QByteArray nested = "text";
    for (int depth = 0; depth < 4; ++depth)
        nested = archived({{"inner", nested}}, "zip");
    addReading("deep archives", "a.zip", nested, {"3 deep"});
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

void TestFormats::keepsCrawlMetadata()
{
    const Reading reading(
        "a.wet", wetPage("a", "eng,deu,fra", "x") + wetPage("b", "eng", "caf\xE9") + wetPage("c", "deu", "y"),
        {{"languages", "eng"}});
    QCOMPARE(reading.documents.size(), 1U);
    QCOMPARE(reading.documents[0].metadata, (Metadata{{"url", "https://example.org/a"},
                                                      {"host", "example.org"},
                                                      {"date", "2024-02-21"},
                                                      {"language", "eng"},
                                                      {"other languages", "deu; fra"}}));
    QCOMPARE(reading.skipped.count, 2);
    QVERIFY(reading.skipped.reasons.first().contains("UTF-8"));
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

void TestFormats::keepsTagsAndIds()
{
    const auto lastWord = [](const Reading &reading) {
        const Sentence &sentence = reading.documents.at(0).sentences.at(0);
        const Word &word = sentence.words.back();
        return QString::fromStdString(sentence.id + ' ' + word.form + ' ' + word.lemma + ' ' + word.upos +
                                      ' ' + word.xpos);
    };
    const QByteArray vertical =
        "<text year='1900'>\n<s id='s1'>\nwe\tPRON\twe\tPRP\t2\nswam\tVERB\tswim\tVBD\t0\n</s>\n</text>\n";
    QCOMPARE(lastWord({"a.vrt", vertical}), "s1 swam swim VERB VBD");
    const Reading named("a.vrt", vertical, {{"columns", "word tag - - head"}});
    QCOMPARE(lastWord(named), "s1 swam   VERB");
    QCOMPARE(named.documents[0].sentences[0].words[0].head, 1);
    QCOMPARE(named.documents[0].metadata, (Metadata{{"year", "1900"}}));
    QCOMPARE(
        lastWord({"a.xml", "<TEI><s xml:id='s1'><w pos='VERB' ana='#VBD' lemma='swim'>swam</w></s></TEI>"}),
        "s1 swam swim VERB VBD");
    QCOMPARE(lastWord({"a.txt", "We_PRP all_DT swam_VBD"}), " swam   VBD");
    QCOMPARE(Reading("a.conllu", conlluRows({"1-2 im", "1 in", "2 dem", "3 Zoo", "3.1 ist"}))
                 .documents.at(0)
                 .sentences.at(0)
                 .words.size(),
             3U);
}

void TestFormats::leavesOtherTablesToOtherImporters()
{
    const auto confidence = [](const QString &name, const QByteArray &contents) {
        return recogniseCorpus(FileSample::take(Scratch().write(name, contents)));
    };
    QCOMPARE(confidence("a.tsv", "lion\tcat\ntiger\tcat\n"), Confidence::No);
    QCOMPARE(confidence("a.csv", "title,year\nThe way of all the flesh,1903\n"), Confidence::No);
    QCOMPARE(confidence("v.vec", "<!DOCTYPE html>"), Confidence::No);
    QCOMPARE(confidence("a.txt", "lion_NOUN\tcat_NOUN\ntiger_NOUN\tcat_NOUN\n"), Confidence::LastResort);
    QCOMPARE(confidence("a.txt", "the 0.1 0.2 0.3 0.4 0.5\n. 0.3 0.1 0.2 0.5 0.4\n"), Confidence::LastResort);
    QCOMPARE(confidence("a.txt", "It was a very wet day.\n"), Confidence::LastResort);
    QCOMPARE(confidence("a.csv", "id,text\n1,It was a very wet day.\n"), Confidence::Likely);
}

void TestFormats::keepsToLimits()
{
    QCOMPARE(
        Reading("a.xml", QByteArray("<a>").repeated(256) + 'x' + QByteArray("</a>").repeated(256)).summary(),
        QStringList{"a: x"});
    const Reading deep("a.xml", wikiDump(QString("{{a|").repeated(257)));
    QVERIFY(deep.documents.empty());
    QVERIFY(deep.skipped.reasons.last().contains("256"));

    const QByteArray book = QByteArray("It was a wet day. ").repeated(1 << 16).trimmed();
    QCOMPARE(Reading("a.txt", book).documents.at(0).text, book.toStdString());
    const QByteArray mebibyte = archived({{"a", book + '\n'}}, "raw", "gzip");
    VERIFY_FAILS_WITH("256 MiB", Reading("a.txt.gz", mebibyte.repeated(257)));
}

void TestFormats::readsSharedFormats_data()
{
    QTest::addColumn<QString>("format");
    QTest::addColumn<int>("documents");
    QTest::addColumn<int>("sentences");
    QTest::addColumn<QString>("absent");
    QTest::newRow("Amazon.windows-1252.csv") << "csv" << 43 << 0 << R"(\n\p{Ll})";
    QTest::newRow("ENG18652_Carroll.tagged.tei.xml") << "xml" << 1 << 1811 << "Zenodo| ,";
    QTest::newRow("ENG18652_Carroll.tei.xml") << "xml" << 1 << 0 << "Zenodo|  ";
    QTest::newRow("GUM_news_iodine.vrt") << "vertical" << 1 << 41 << R"([<\t]| ,)";
    QTest::newRow("Lion.txt") << "text" << 1 << 0 << R"(\[\d)";
    QTest::newRow("carroll-lookingglass.docx") << "docx" << 1 << 0 << "<";
    QTest::newRow("enwiki-latest-pages-articles1-shortened.xml.bz2")
        << "mediawiki" << 106 << 0 << R"(\{\{|\[\[|<ref|'{3})";
    QTest::newRow("gutenberg-11.txt") << "text" << 1 << 0 << R"(Gutenberg|\n\p{Ll})";
    QTest::newRow("gutenberg-1952-0.txt") << "text" << 1 << 0 << R"(Gutenberg|Volunteer|\n\p{Ll})";
    QTest::newRow("masc-WhatToHongKong.tagged.txt") << "tagged" << 1 << 241 << "_";
    QTest::newRow("wiki_00") << "wikiextractor" << 372 << 0 << "<br|</doc";
    QTest::newRow("wikinews_2019.csv") << "csv" << 171 << 0 << "url,date";
}

void TestFormats::readsSharedFormats()
{
    REQUIRE_SHARED();
    QFETCH(QString, absent);
    const QString file = QTest::currentDataTag();
    const Reading reading(sharedPath("data/corpora/formats/" + file),
                          Options{{"encoding", file.contains("1252") ? "Windows-1252" : ""}});
    QTEST(reading.format, "format");
    QTEST(int(reading.documents.size()), "documents");
    QTEST(int(reading.documents.at(0).sentences.size()), "sentences");
    QCOMPARE(QRegularExpression(absent).match(reading.summary().join(' ')).captured(), "");
}

QTEST_GUILESS_MAIN(TestFormats)
#include "tst_formats.moc"
