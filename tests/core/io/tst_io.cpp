#include "cellnumbers.h"
#include "filetree.h"
#include "lexicon.h"
#include "packing.h"
#include "pairtable.h"
#include "table.h"
#include "tablereader.h"
#include "testsupport.h"
#include "unicode.h"

using namespace semascope;

class TestIo : public QObject
{
    Q_OBJECT

    static QStringList linesOf(const QByteArray &bytes, const QString &encoding = {})
    {
        Input input = Input::fromBytes("sample.txt", bytes);
        input.decodeText(encoding);
        QStringList lines;
        for (LineReader reader(input); const auto line = reader.next();)
            lines << toQString(*line);
        return lines;
    }

    static QString cellsOf(const QByteArray &bytes)
    {
        Input input = Input::fromBytes("sample.csv", bytes);
        SkippedRows skipped;
        QString cells;
        for (TableReader table(input, skipped); const auto row = table.next(); cells += '/') {
            for (const std::string &cell : *row)
                cells += '[' + toQString(cell) + ']';
        }
        return cells;
    }

private slots:
    void readsLines_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("LF") << QByteArray("a\nb\n");
        QTest::newRow("CRLF, BOM") << QByteArray("\xEF\xBB\xBF"
                                                 "a\r\nb\r\n");
        QTest::newRow("CR, no last end") << QByteArray("a\rb");
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE"
                                              "a\0\n\0b\0",
                                              8);
        for (const char *filter : {"gzip", "bzip2", "xz", "zstd"})
            QTest::newRow(filter) << test::archived({{"x", "a\n"}}, "raw", filter) +
                                         test::archived({{"x", "b\n"}}, "raw", filter);
    }

    void readsLines()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(linesOf(bytes), (QStringList{"a", "b"}));
    }

    void readsLinesAcrossBuffers()
    {
        for (const int length : {4094, 4095, 4096, 65535, 300000})
            QCOMPARE(linesOf(QByteArray(length, 'x') + "\r\ny"), (QStringList{QString(length, 'x'), "y"}));
    }

    void refusesTruncatedCompression()
    {
        for (const char *filter : {"gzip", "bzip2", "xz", "zstd"})
            VERIFY_FAILS_WITH(
                "cut short",
                linesOf(test::archived({{"x", "a line\nand another\n"}}, "raw", filter).chopped(12)));
    }

    void decodesANamedEncoding()
    {
        QCOMPARE(linesOf("\x93lion\x94", "Windows-1252"), QStringList{"“lion”"});
        QCOMPARE(linesOf(QByteArray(100000, '\xE9'), "latin1"), QStringList{QString(100000, u'é')});
        VERIFY_FAILS_WITH("sample.txt, line 2: This is not UTF-8", linesOf("a\n\x93lion\x94"));
        VERIFY_FAILS_WITH("no encoding called", linesOf("a", "Klingon"));
    }

    void walksFoldersAndArchives()
    {
        const test::Scratch scratch;
        scratch.write("in/b.tar.gz",
                      test::archived({{"c.zip", test::archived({{"d.txt", "2"}, {"._d", "x"}}, "zip")}},
                                     "ustar", "gzip"));
        scratch.write("in/a.txt", "1");
        std::string seen;
        forEachFile(scratch.path("in"), [&](Input &file) {
            seen += file.stem().toStdString() + file.readAll();
            return true;
        });
        QCOMPARE(seen, "a1d2");

        QByteArray nested = "text";
        for (int depth = 0; depth < 4; ++depth)
            nested = test::archived({{"inner.zip", nested}}, "zip");
        VERIFY_FAILS_WITH("3 deep",
                          forEachFile(scratch.write("deep.zip", nested), [](Input &) { return true; }));
    }

    void readsTables_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("commas") << QByteArray("a,b\n\"x, y\",2\nz,3\n");
        QTest::newRow("semicolons") << QByteArray("a;b\r\nx, y;2\r\n;\r\nz;3");
        QTest::newRow("tabs, padded") << QByteArray("a \t b\n\nx, y\t2\t\nz\t3\n");
        QTest::newRow("title") << QByteArray("My table\n\na,b\n\"x, y\",\"2\"\nz,3\n");
        QTest::newRow("title from a spreadsheet") << QByteArray("sep=;\nMy table;\na;b\nx, y;2\nz;3\n");
    }

    void readsTables()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(cellsOf(bytes), "[a][b]/[x, y][2]/[z][3]/");
    }

    void tellsQuotingFromQuotations()
    {
        QCOMPARE(cellsOf("a,b\n\"one\n\"\"two\"\"\",2\n"), "[a][b]/[one\n\"two\"][2]/");
        QCOMPARE(cellsOf("a\tb\n1\t\"No,\" she said\n2\t\"Open\n"),
                 "[a][b]/[1][\"No,\" she said]/[2][\"Open]/");
        VERIFY_FAILS_WITH("line 2: A quotation mark", cellsOf("a,b\n1,\"cut"));
    }

    void refusesNumbersThatCouldBeReadTwoWays()
    {
        const auto numberIn = [](const char *table, const char *cell) {
            Input input = Input::fromBytes("sample.csv", table);
            SkippedRows skipped;
            return TableReader(input, skipped).number(cell);
        };
        QCOMPARE(numberIn("a;b", "1,250"), 1.25);
        QCOMPARE(numberIn("a\tb", "1.250"), 1.25);
        QCOMPARE(numberIn("a\tb", "0,250"), 0.25);
        QVERIFY(!numberIn("a;b", "180.000"));
        QVERIFY(!numberIn("a\tb", "180,000"));
        QVERIFY(!numberIn("a\tb", "-180,000"));
        QVERIFY(!numberIn("a\tb\notter\t9,5", "1.500"));
        for (const char *cell : {"-9,000.5", "-9.000,5", "\u22129\u00A0000,5", "-9'000.5", "-９０００.５"})
            QCOMPARE(numberIn("a\tb", cell), -9000.5);
        QCOMPARE(numberIn("a;b", "1.234.567"), 1234567);
        for (const char *cell : {"1,2,3", "12 34", "1.234.5", "2²", "9 kg"})
            QVERIFY2(!numberIn("a\tb", cell), cell);
    }

    void passesOverNamesOfColumnGroups()
    {
        const auto firstRow = [](const QByteArray &table) {
            Input input = Input::fromBytes("sample.csv", table);
            SkippedRows skipped;
            return TableReader(input, skipped).next()->front();
        };
        QCOMPARE(firstRow("Terms,,Values\nchild,parent,count\notter,animal,3\npike,fish,2\n"), "child");
        QCOMPARE(firstRow("child,,count\notter,animal,3\npike,fish,2\neel,fish,1\n"), "child");
    }

    void tellsARowOfTotalsFromTheWord()
    {
        ColumnSums sums;
        sums.add(std::array{0.5F, -1.0F});
        sums.add(std::array{0.25F, 3.0F});
        QVERIFY(sums.isTotal("Grand Total", std::array{0.75F, 2.0F}));
        QVERIFY(!sums.isTotal("total", std::array{0.75F, 1.0F}));
        QVERIFY(!sums.isTotal("otter", std::array{0.75F, 2.0F}));
    }

    void turnsPairsRoundWhereTheHeaderSaysSo()
    {
        Input input = Input::fromBytes("pairs", "Target,Source\nHund,dog\n");
        SkippedRows skipped;
        QCOMPARE(readPairs(input, skipped), (std::vector<WordPair>{{"dog", "Hund"}}));
    }

    void readsPairs()
    {
        Input input = Input::fromBytes("pairs", "dog Hund\n\nice cream\tEis\na b c\n");
        SkippedRows skipped;
        QCOMPARE(readPairs(input, skipped), (std::vector<WordPair>{{"dog", "Hund"}, {"ice cream", "Eis"}}));
        QCOMPARE(skipped.count, 1);
        QVERIFY(skipped.reasons.first().contains("line 4: Ambiguous"));

        Input headed = Input::fromBytes("pairs", "English,Italian,note\ndog,cane,x\ndog,cane,\n");
        QCOMPARE(readPairs(headed, skipped), (std::vector<WordPair>{{"dog", "cane"}, {"dog", "cane"}}));
    }

    void writesCsvForSpreadsheets()
    {
        const test::Scratch scratch;
        CsvWriter writer(scratch.path("out.csv"));
        Table{{"word", "n"}, {{"Löwe", -1.5}, {"=1+1, \"so\"", QVariant()}}}.writeTo(writer);
        writer.commit();
        const QByteArray bytes = test::fileContents(scratch.path("out.csv"));
        QCOMPARE(bytes, "\xEF\xBB\xBFword,n\r\nLöwe,-1.5\r\n\"'=1+1, \"\"so\"\"\",\r\n");
        QVERIFY(cellsOf(bytes).startsWith("[word][n]/[Löwe]"));
    }

    void foldsKeys()
    {
        QCOMPARE(foldedKey("CAFE\u0301"), foldedKey("caf\u00E9"));
        QCOMPARE(foldedKey("Ele\u00ADphant\u2019s"), "elephant's");
    }

    void packsIntegers()
    {
        for (const std::vector<std::uint32_t> &values :
             {std::vector<std::uint32_t>{}, {0, 255}, {1, 70000, ~0U}})
            QCOMPARE(unpackIntegers(packIntegers(values), 3), values);
        VERIFY_FAILS_WITH("damaged", unpackIntegers(packIntegers(std::vector<std::uint32_t>(9)), 3));
    }

    void internsStrings()
    {
        Lexicon lexicon;
        for (std::uint32_t id = 0; id < 2000; ++id)
            QCOMPARE(lexicon.intern(std::to_string(id % 1000)), id % 1000);
        const Lexicon loaded(StringList::fromBytes(std::string(lexicon.strings().bytes())));
        QCOMPARE(loaded.find("731"), 731U);
        QVERIFY(!loaded.find("1000"));
    }
};

QTEST_GUILESS_MAIN(TestIo)
#include "tst_io.moc"
