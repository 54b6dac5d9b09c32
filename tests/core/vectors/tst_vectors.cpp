#include "testsupport.h"
#include "vectorexport.h"
#include "vectorimporter.h"
#include "vectorreader.h"
#include "vectorstore.h"

#include <clocale>

using namespace semascope;
using namespace semascope::test;

namespace {

template <typename Value>
QByteArray raw(std::initializer_list<Value> values)
{
    return {reinterpret_cast<const char *>(values.begin()), qsizetype(values.size() * sizeof(Value))};
}

QByteArray npy(const QByteArray &type, const QByteArray &shape, const QByteArray &data, bool byColumn = false)
{
    const QByteArray header = "{'descr': '" + type + "', 'fortran_order': " + (byColumn ? "True" : "False") +
                              ", 'shape': (" + shape + "), }\n";
    return QByteArray("\x93NUMPY\x01\x00", 8) + raw<quint16>({quint16(header.size())}) + header + data;
}

QByteArray safetensors(const QByteArray &header, const QByteArray &data)
{
    return raw<quint64>({quint64(header.size())}) + header + data;
}

VectorFile readFile(const QString &path, const VectorOptions &options = {})
{
    Progress progress;
    return readVectors(path, options, progress);
}

QString describe(const VectorSpace &space)
{
    QStringList rows;
    for (VectorRow row = 0; row < space.size(); ++row) {
        rows << QString::fromStdString(std::string(space.label(row)));
        for (const float value : space.vector(row))
            rows.last() += ' ' + QString::number(value);
    }
    return rows.join('|');
}

} // namespace

class TestVectors : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryForm_data();
    void readsEveryForm();
    void refusesWithACause_data();
    void refusesWithACause();
    void leavesOtherFilesAlone();
    void reportsSkippedRows();
    void ignoresTheUsersLocale();
    void findsLabelsAndParts();
    void findsRepeatsAndOtherSpellings();
    void storesAndExports();
    void readsPublishedFiles_data();
    void readsPublishedFiles();

private:
    Scratch m_scratch;
};

void TestVectors::readsEveryForm_data()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("contents");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const QByteArray &contents,
                        const QString &expected = "cat 1 0.5|dog -2 4") {
        QTest::newRow(name) << name << contents << expected;
    };
    const QByteArray text = "cat 1 0.5\ndog -2 4\n";
    const QByteArray floats = raw<float>({1, 0.5, -2, 4});
    const QString numbered = "1 1 0.5|2 -2 4";

    row("glove.txt", "cat 1 0\ndog 0 1\n", "cat 1 0|dog 0 1");
    row("word2vec.txt", "2 2\n" + text);
    row("unicode spaces.vec", "2 2\nx\u2009y 1 0 \n\u00A0 0 1 \n", "x\u2009y 1 0|\u00A0 0 1");
    row("windows.vec", "\xEF\xBB\xBF"
                       "2 2\r\n\r\ncat  1 5e-1\r\ndog\t-2 +4");
    row("phrases.txt", text + ". . . 1 1\n\" 2 2\n", "cat 1 0.5|dog -2 4|. . . 1 1|\" 2 2");
    row("tab after word.txt", "cat\t1 0.5\ndog\t-2 4\n");
    row("header.csv", "word,x,y\n\"cat\",1,0.5\ndog,-2,4\n,,\n");
    row("german.csv", "Wort;x;y\ncat;1;0,5\ndog;-2;4\n");
    row("frame.csv", ",0,1,2\n\"a, b\",1,2,3\nc,4,5,6\n", "a, b 1 2 3|c 4 5 6");
    row("label last.vec", "x,y,label,note\n1,0.5,cat,soft\n\u22122,4,dog,loud\n");
    row("row numbers.vec", ",word,x,y\n0,cat,1,0.5\n1,dog,-2,4\n");
    row("ids.txt", "7 0.5 1\n9 1.5 2\n", "7 0.5 1|9 1.5 2");
    row("matrix.tsv", "0.5\t1\n-2\t4\n", "1 0.5 1|2 -2 4");
    row("rows.bin", "2 2\ncat " + floats.left(8) + "\ndog " + floats.mid(8) + '\n');
    row("packed.bin", "2 2\ncat " + floats.left(8) + "dog " + floats.mid(8));
    row("Żółć 狮/a b.vec.gz", archived({{"v", text}}, "raw", "gzip"));
    row("glove.zip", archived({{"glove.txt", text}, {"readme", "Some vectors.\n"}}, "zip"));
    row("single.npy", npy("<f4", "2, 2", floats), numbered);
    row("double.npy.xz", archived({{"v", npy("<f8", "2, 2, 1", raw<double>({1, 0.5, -2, 4}))}}, "raw", "xz"),
        numbered);
    row("columns.npy", npy("<f4", "2, 2", raw<float>({1, -2, 0.5, 4}), true), numbered);
    row("big-endian.npy", npy(">i2", "1, 2", QByteArray("\x01\x00\xFF\xFE", 4)), "1 256 -2");
    row("both.npz",
        archived({{"vectors.npy", npy("<f4", "2, 2", floats)},
                  {"words.npy", npy("<U4", "2,", raw<char32_t>({'c', 'a', 't', 0, 'd', 'o', 'g', 0}))}},
                 "zip"));
    row("model.zip",
        archived({{"vocab.json", R"({"dog": 1, "cat": 0})"},
                  {"model.safetensors",
                   safetensors(R"({"bias": {"dtype": "F32", "shape": [1], "data_offsets": [0, 4]},
            "words": {"dtype": "BF16", "shape": [2, 2], "data_offsets": [4, 12]}})",
                               raw<float>({9}) + raw<quint16>({0x3F80, 0x3F00, 0xC000, 0x4080}))}},
                 "zip"));
    row("projector.tar",
        archived({{"metadata.tsv", "count\tword\n5\tcat\n3\tdog\n"}, {"tensors.tsv", "1.0\t0.5\n-2\t4\n"}},
                 "ustar"));
}

void TestVectors::readsEveryForm()
{
    QFETCH(QString, name);
    QFETCH(QByteArray, contents);
    QFETCH(QString, expected);
    const QString path = m_scratch.write(name, contents);
    QVERIFY(recogniseVectors(FileSample::take(path)) >= Confidence::Possible);
    const VectorFile file = readFile(path);
    QCOMPARE(describe(file.space), expected);
    QCOMPARE(file.skipped.count, 0);
}

void TestVectors::refusesWithACause_data()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("contents");
    QTest::addColumn<QString>("message");
    const auto row = [](const char *name, const QByteArray &contents, const QString &message) {
        QTest::newRow(name) << name << contents << message;
    };
    row("v.vec", "<!DOCTYPE html>", "This is a web page, not vectors");
    row("prose.vec", "Lions live in prides.\nThey hunt at night.\n", "not vectors");
    row("short.vec", "3 2\ncat 1 0\n", "announces 3 vectors and holds 1");
    row("cut.txt", "cat 1 0 1\ndog 0 1 1\nowl 1", "line 3: The file is cut short");
    row("cut.bin", "2 2\ncat " + raw<float>({1, 0}) + "dog " + raw<float>({1}), "cut short");
    row("many.vec", "20000000 2\ncat 1 0\n", "10 million");
    row("wide.vec", "1 20000\ncat 1 0\n", "16,384");
    row("claims.npy", npy("<f4", "9000000, 16000", raw<float>({1})), "cut short");
    row("claims by column.npy", npy("<f4", "9000000, 16000", raw<float>({1}), true), "cut short");
    row("flat.npy", npy("<f4", "2,", raw<float>({1, 2})), "not a matrix");
    row("objects.npy", npy("|O", "2, 2", "x"), "Python objects");
    row("undefined.npy", npy("<f4", "2, 1", raw<float>({1, NAN})), "Row 2");
    row("tensor.pt", archived({{"tensor/data.pkl", "\x80\x02"}}, "zip"), "torch.load('tensor.pt'");
    row("cc.en.bin", "\xBA\x16\x4F\x2F\x0C", ".vec file");
    row("broken.safetensors", safetensors("{\"a\": ", ""), "damaged");
}

void TestVectors::refusesWithACause()
{
    QFETCH(QString, name);
    QFETCH(QByteArray, contents);
    QFETCH(QString, message);
    Workspace workspace(WorkspaceFile::create(m_scratch.path(name + ".semascope")));
    Progress progress;
    const QString path = m_scratch.write(name, contents);
    QVERIFY(recogniseVectors(FileSample::take(path)) >= Confidence::Likely);
    VERIFY_FAILS_WITH(message, VectorImporter().add(workspace, {path}, progress));
    QCOMPARE(workspace.database().integer("SELECT count(*) FROM resources"), 0);
}

void TestVectors::leavesOtherFilesAlone()
{
    for (const char *contents :
         {"1 2\nIt was a dark night.\n", "lion\tcat\t12\ntiger\tcat\t7\n", "the 120\nof 75\n"})
        QCOMPARE(recogniseVectors(FileSample::take(m_scratch.write("other.txt", contents))), Confidence::No);
}

void TestVectors::reportsSkippedRows()
{
    VectorFile file = readFile(m_scratch.write("token.vec", "2 1\ncaf\xC3 1\ntea 2\n"));
    QCOMPARE(describe(file.space), "tea 2");
    QVERIFY(file.skipped.reasons.value(0).contains("line 2"));

    file = readFile(m_scratch.write("rows.vec", "5 2\na 1 2\nb nan 1\nc 1\nd 1 2 3\ne 3 4\n"));
    QCOMPARE(describe(file.space), "a 1 2|e 3 4");
    QCOMPARE(file.skipped.count, 3);

    file = readFile(m_scratch.write("sums.csv", "word,x,y\na,1,2\ntotal,0.5,1\nTotal,1.5,3\n"));
    QCOMPARE(describe(file.space), "a 1 2|total 0.5 1");
    QVERIFY(file.skipped.reasons.value(0).contains("totals"));
}

void TestVectors::ignoresTheUsersLocale()
{
    const auto restore = qScopeGuard([] { std::setlocale(LC_NUMERIC, "C"); });
    if (!std::setlocale(LC_NUMERIC, "de_DE.UTF-8"))
        QSKIP("The German locale is not installed");
    QCOMPARE(describe(readFile(m_scratch.write("locale.vec", "cat 0.5 1.25")).space), "cat 0.5 1.25");
}

void TestVectors::findsLabelsAndParts()
{
    const QString first = m_scratch.write("two/first.npy", npy("<f4", "2, 1", raw<float>({1, 2})));
    m_scratch.write("two/second.npy", npy("<f4", "2, 1", raw<float>({3, 4})));
    m_scratch.write("two/first.labels.txt", "cat\ndog\n\n");
    m_scratch.write("two/second.labels.txt", "owl\nice cream\n");
    QCOMPARE(describe(readFile(first).space), "cat 1|dog 2");
    QCOMPARE(describe(readFile(first, {.limit = 1}).space), "cat 1");
    QCOMPARE(describe(readFile(m_scratch.path("two"), {.part = "second"}).space), "owl 3|ice cream 4");
    QVERIFY(readFile(m_scratch.path("two")).skipped.reasons.value(0).contains("second"));
    VERIFY_FAILS_WITH("first, second", readFile(m_scratch.path("two"), {.part = "third"}));
    VERIFY_FAILS_WITH("3 labels for 2 vectors", readFile(first, {m_scratch.write("three.txt", "a\nb\nc\n")}));
}

void TestVectors::findsRepeatsAndOtherSpellings()
{
    const VectorSpace space =
        readFile(m_scratch.write("repeats.vec", "cat 1 0\nice_cream 0 1\ncat 2 0\nCat 3 0\ncat 4 0\n")).space;
    QCOMPARE(space.rowsOf("cat"), (std::vector<VectorRow>{0, 2, 4}));
    QCOMPARE(space.rowsOf("Cat"), std::vector<VectorRow>{3});
    QCOMPARE(space.find("Ice cream"), 1U);
    QVERIFY(!space.find("owl"));
    QCOMPARE(readFile(m_scratch.write("accent.vec", "L\u00F6we 1 0\n")).space.find("Lo\u0308we"), 0U);
}

void TestVectors::storesAndExports()
{
    Workspace workspace(WorkspaceFile::create(m_scratch.path("store.semascope")));
    Progress progress;
    const ImportRequest request{m_scratch.write("pets.vec", "cat 1 0.5\ndog -2 4\n")};
    QCOMPARE(VectorImporter().preview(request).rows.rows.size(), 2);
    const Resource pets = VectorImporter().add(workspace, request, progress).resource;
    QCOMPARE(pets.items, 2);
    const auto space = loadSpace(workspace, requireSpace(workspace, "pets").id);
    QCOMPARE(describe(*space), "cat 1 0.5|dog -2 4");
    VERIFY_FAILS_WITH("There are: pets", requireSpace(workspace, "zoo"));

    for (const Precision precision : {Precision::Half, Precision::Single}) {
        saveVectors(m_scratch.path("pets"), space->labels(), space->vectors(), precision);
        QCOMPARE(describe(readFile(m_scratch.path("pets.npy")).space), "cat 1 0.5|dog -2 4");
    }

    BlobStore(workspace, pets.id).putPart("vectors", qint64(1) << 40, "1234");
    Workspace reopened(WorkspaceFile::at(workspace.file().path));
    VERIFY_FAILS_WITH("damaged", loadSpace(reopened, pets.id));
}

void TestVectors::readsPublishedFiles_data()
{
    QTest::addColumn<QString>("shape");
    const auto row = [](const char *path, const QString &shape) { QTest::newRow(path) << shape; };
    row("formats/EN.1-10.cbow1_wind5_hs0_neg10_size300_smpl1e-05.txt", "20 x 300");
    row("formats/IT.1-10.cbow1_wind5_hs0_neg10_size300_smpl1e-05.txt", "20 x 300");
    row("formats/word2vec_pre_kv_c", "1750 x 10");
    row("formats/euclidean_vectors.bin", "2747 x 10");
    row("formats/poincare_vectors.bin", "1182 x 10");
    row("formats/test_glove.txt", "76 x 50");
    row("formats/lee_fasttext.vec", "1762 x 10");
    row("formats/crime-and-punishment.vec", "291 x 5");
    row("formats/pang_lee_polarity_fasttext.vec", "1689 x 100, 5 skipped");
    row("formats/wiki-news-noheader.vec", "999 x 300");
    row("formats/npy", "200 x 300");
    row("formats/npy/vectors.npy", "200 x 300");
    row("formats/projector", "113 x 1024");
    row("formats/projector/tensors.tsv", "113 x 1024");
    row("vectors/en.googlenews.8k.300d.bin.gz", "8000 x 300");
    row("vectors/it.wiki-cbow.50d.txt.gz", "8490 x 50");
    row("crossmodal/things.images.npy", "5469 x 1280");
}

void TestVectors::readsPublishedFiles()
{
    REQUIRE_SHARED();
    QFETCH(QString, shape);
    const QString path = sharedPath(QString("data/mapping/") + QTest::currentDataTag());
    QVERIFY(recogniseVectors(FileSample::take(path)) >= Confidence::Likely);
    const VectorFile file = readFile(path);
    QVERIFY(file.hasLabels);
    QCOMPARE(QString("%1 x %2").arg(file.space.size()).arg(file.space.dimensions()) +
                 (file.skipped.count > 0 ? QString(", %1 skipped").arg(file.skipped.count) : ""),
             shape);
}

QTEST_GUILESS_MAIN(TestVectors)
#include "tst_vectors.moc"
