#include "collocates.h"
#include "corpuswriter.h"
#include "isometry.h"
#include "measurementreader.h"
#include "randomqueries.h"
#include "search.h"
#include "sentencesplitter.h"
#include "subcorpus.h"
#include "tablereader.h"
#include "testsupport.h"
#include "unicode.h"
#include "valueformat.h"

#include <numbers>
#include <ranges>

using namespace semascope;
using namespace semascope::quantities;
using taxonomy::DiskPoint;
using taxonomy::Isometry;

namespace {

/// In small segments, so that lists of postings are cut.
ResourceId store(Workspace &workspace, const test::RandomCorpus &corpus)
{
    PendingResource pending(workspace, {.name = workspace.freeName("random"), .kind = CorpusKind});
    CorpusWriter writer(workspace, pending.id(), 3000);
    for (const test::RandomCorpus::Text &text : corpus.texts)
        writer.add(corpus.documentOf(text));
    writer.finish();
    return pending.commit(writer.documentCount()).id;
}

std::optional<Measurement> onlyMeasurementIn(const QString &written)
{
    const Sentence sentence = splitIntoSentences(("It was " + written + " in all.").toStdString()).front();
    const std::vector<Measurement> found = readAllMeasurements(sentence, *QuantityLexicon::english());
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

double diskDistance(DiskPoint from, DiskPoint to)
{
    return 2 * std::asinh(std::abs(from - to) / std::sqrt((1 - std::norm(from)) * (1 - std::norm(to))));
}

bool isNear(DiskPoint first, DiskPoint second)
{
    return std::abs(first - second) < 1e-7;
}

} // namespace

/// What must hold for any input, tried on seeded random ones.
class TestProperties : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_random.seed(1); }
    void theIndexAgreesWithAPlainScan();
    void aLongScanReadsWhatSingleBlocksHold();
    void collocatesAgreeWithTheirEvidence();
    void everyUnitReadsBack();
    void shownValuesReadBack();
    void writtenTablesReadBack();
    void isometriesKeepDistances();

private:
    double between(double low, double high) { return low + (high - low) * double(m_random()) / 0x1p32; }
    DiskPoint anyPoint() { return std::polar(std::tanh(between(0, 2)), between(0, 2 * std::numbers::pi)); }

    std::mt19937 m_random;
};

void TestProperties::theIndexAgreesWithAPlainScan()
{
    const test::Scratch scratch;
    Workspace workspace(WorkspaceFile::create(scratch.path("w")));
    Progress progress;
    const test::RandomCorpus corpus(m_random, 600);
    const ResourceId id = store(workspace, corpus);
    const Scope whole = Scope::named(workspace, {});
    Scope part = whole;
    for (std::size_t text = 0; text < corpus.texts.size(); ++text)
        part.parts.front().documents.push_back(m_random() % 3 != 0);

    constexpr int Trials = 300;
    int withHits = 0;
    test::RandomQueries queries(corpus, m_random);
    for (int trial = 0; trial < Trials; ++trial) {
        const bool matchCase = trial % 9 == 0;
        const test::ScanQuery query = trial % 3 == 0 ? queries.typed(matchCase) : queries.cql();
        const Scope &scope = trial % 4 == 0 ? part : whole;
        const Hits expected = query.scan(corpus, id, scope.parts.front());
        const CorpusQuery parsed = parseQuery(query.text, matchCase);
        QVERIFY2(findHits(workspace, scope, parsed, progress) == expected, qPrintable(query.text));
        QVERIFY2(countHits(workspace, scope, parsed, progress) == std::ssize(expected),
                 qPrintable(query.text));
        withHits += expected.empty() ? 0 : 1;
    }
    QVERIFY(withHits > Trials / 2);
}

void TestProperties::aLongScanReadsWhatSingleBlocksHold()
{
    const test::Scratch scratch;
    Workspace workspace(WorkspaceFile::create(scratch.path("w")));
    PendingResource pending(workspace, {.name = "numbers", .kind = CorpusKind});
    CorpusWriter writer(workspace, pending.id());
    Document document;
    for (std::size_t token = 0; token < 40 * BlockTokens; ++token)
        document.text += 'w' + std::to_string(m_random() % 100'000) + ' ';
    writer.add(document);
    writer.finish();
    const ResourceId id = pending.commit(1).id;

    for (const std::uint32_t stride : {1U, 2U, 3U}) {
        Corpus scanned(workspace, id);
        for (std::uint32_t block = 0; block < scanned.blockCount(); block += stride) {
            for (const Layer layer : {Layer::Form, Layer::Lemma})
                QVERIFY(*scanned.column(layer, block) == *Corpus(workspace, id).column(layer, block));
        }
    }
}

/// The counts come from the text, and the evidence for a word from the index.
void TestProperties::collocatesAgreeWithTheirEvidence()
{
    const test::Scratch scratch;
    Workspace workspace(WorkspaceFile::create(scratch.path("w")));
    Progress progress;
    const test::RandomCorpus corpus(m_random, 100);
    store(workspace, corpus);
    store(workspace, test::RandomCorpus(m_random, 50));
    Scope scope = Scope::named(workspace, {});
    for (std::size_t text = 0; text < corpus.texts.size(); ++text)
        scope.parts.front().documents.push_back(m_random() % 3 != 0);

    int compared = 0;
    test::RandomQueries queries(corpus, m_random);
    for (int trial = 0; trial < 30; ++trial) {
        const QString query = queries.cql().text;
        const Hits hits = findHits(workspace, scope, parseQuery(query), progress);
        const QString attribute = trial % 3 == 0 ? "lemma" : "lc";
        const CollocateSettings settings{*Attribute::named(attribute), trial % 4, trial % 5, 1};
        const std::vector<Collocate> collocates = findCollocates(workspace, scope, hits, settings, progress);
        for (const Collocate &collocate : collocates | std::views::take(5)) {
            const auto evidence = collocationsOf(workspace, scope, hits, settings, collocate.value, progress);
            QVERIFY2(std::ssize(evidence) == collocate.together, qPrintable(query));
            const QString alone =
                QString("[%1=\"%2\"]").arg(attribute, QRegularExpression::escape(toQString(collocate.value)));
            QCOMPARE(countHits(workspace, scope, parseQuery(alone), progress), collocate.frequency);
            ++compared;
        }
    }
    QVERIFY(compared > 30);
}

void TestProperties::everyUnitReadsBack()
{
    Input input(":/quantities/units.tsv");
    SkippedRows skipped;
    TableReader table(input, skipped);
    const TableReader::Row header = *table.next();
    int units = 0;
    while (const std::optional<TableReader::Row> row = table.next()) {
        const auto cell = [&](const char *name) { return toQString((*row)[*findColumn(header, {name})]); };
        // The others need the right words around them.
        if (!cell("needs").isEmpty() || !cell("least").isEmpty() || cell("after").isEmpty())
            continue;
        const QString spelling = cell("after").section(',', 0, 0).remove('(').remove(')');
        const double number = std::round(between(300, 900'000)) / 100;
        const QString written = QLocale(QLocale::English).toString(number, 'f', 2) + ' ' + spelling;
        const std::optional<Measurement> read = onlyMeasurementIn(written);
        QVERIFY2(read && std::abs(read->unit.fromBase(read->low) / number - 1) < 1e-9, qPrintable(written));
        QCOMPARE(read->unit.toBase(number),
                 findUnit(spelling.toStdString(), *QuantityLexicon::english())->toBase(number));
        ++units;
    }
    QVERIFY(units > 50);
}

void TestProperties::shownValuesReadBack()
{
    QLocale::setDefault(QLocale(QLocale::English));
    QStringList misread;
    for (const Dimension dimension : {Dimension::Length, Dimension::Area, Dimension::Volume, Dimension::Mass,
                                      Dimension::Temperature, Dimension::Speed, Dimension::Voltage}) {
        for (int trial = 0; trial < 100; ++trial) {
            const ValueFormat format(dimension, trial % 2 == 0 ? UnitSystem::Metric : UnitSystem::Imperial);
            const double value = isLogarithmic(dimension) ? std::pow(10, between(-3, 9)) : between(100, 2000);
            const QString shown = format.text(value);
            // These are known only beside the right words.
            if (shown.endsWith("\u00A0in") || shown.endsWith("\u00A0ac"))
                continue;
            const std::optional<Measurement> read = onlyMeasurementIn(shown);
            if (!read || read->unit.dimension != dimension || std::abs(read->low / value - 1) > 0.006)
                misread << shown;
        }
    }
    QVERIFY2(misread.isEmpty(), qPrintable(misread.join("; ")));
}

void TestProperties::writtenTablesReadBack()
{
    const test::Scratch scratch;
    const QStringList pieces{"a", "ö", "狮", " ", ",", ";", "\t", "|", "\"", "\n"};
    for (const auto dialect : {CsvWriter::Dialect::Commas, CsvWriter::Dialect::Semicolons}) {
        std::vector<TableReader::Row> rows{{"first", "second", "third"}};
        CsvWriter writer(scratch.path("table.csv"), dialect);
        writer.begin({"first", "second", "third"});
        while (rows.size() < 500) {
            QVariantList cells;
            for (TableReader::Row &row = rows.emplace_back(); row.size() < 3;) {
                // Now and then longer than the reader's first look.
                QString text = "x";
                for (auto length = m_random() % (rows.size() % 50 == 0 ? 5000 : 9); length > 0; --length)
                    text += pieces[m_random() % pieces.size()];
                cells << text + 'y';
                row.push_back(text.toStdString() + 'y');
            }
            writer.addRow(cells);
        }
        writer.commit();

        Input input(scratch.path("table.csv"));
        SkippedRows skipped;
        TableReader table(input, skipped);
        for (const TableReader::Row &row : rows)
            QVERIFY(table.next() == row);
        QVERIFY(!table.next());
    }
}

void TestProperties::isometriesKeepDistances()
{
    for (int trial = 0; trial < 1000; ++trial) {
        const DiskPoint from = anyPoint();
        const DiskPoint to = anyPoint();
        const Isometry slide = Isometry::slide(anyPoint());
        const Isometry step = Isometry::step(between(-3, 3), between(0, 10));
        const Isometry both = (slide * step).normalised();
        QVERIFY(isNear(diskDistance(both(from), both(to)), diskDistance(from, to)));
        QVERIFY(isNear(both(from), slide(step(from))));
        QVERIFY(isNear(both.inverse()(both(from)), from));
        QVERIFY(isNear(Isometry::slide(from, to)(from), to));
        QVERIFY(isNear(both.position(), both(0)));
        QVERIFY(isNear(both.distance(), diskDistance(0, both(0))));

        const double share = between(0, 1);
        QVERIFY(isNear(slide.towards(both, 1)(from), both(from)));
        QVERIFY(isNear(diskDistance(slide.position(), slide.towards(both, share).position()),
                       share * diskDistance(slide.position(), both.position())));
    }
}

QTEST_GUILESS_MAIN(TestProperties)
#include "tst_properties.moc"
