#include "bookmarks.h"
#include "labelfilter.h"
#include "precision.h"
#include "reporthtml.h"
#include "schemeediting.h"
#include "testsupport.h"
#include "typesetting.h"

using namespace semascope;

namespace {

LabelTarget thing(qint64 number)
{
    return {"thing", QString::number(number)};
}

/// Nine in ten are common.
Population things(qint64 count)
{
    return {count, [](qint64 index) { return ItemCard{thing(index), QString("thing %1").arg(index)}; },
            [](qint64 index) { return index % 10 == 0 ? "rare" : "common"; }};
}

Sample drawn(qint64 count, const SampleDesign &design)
{
    Progress progress;
    return drawSample(things(count), design, progress);
}

QStringList itemsOf(const Sample &sample)
{
    QStringList items;
    for (const Sample::Item &item : sample.items)
        items << item.card.target.item;
    return items;
}

LabelScheme errorScheme()
{
    return {"error",
            LabelScheme::Type::OneCategory,
            {{"unit", "1", Verdict::Wrong}, {"noun", "2", Verdict::Wrong}}};
}

LabelScheme fluencyScheme()
{
    return {"fluency", LabelScheme::Type::Scale};
}

bool isNear(double found, double expected)
{
    return std::abs(found - expected) < 6e-4;
}

} // namespace

class TestLabelling : public QObject
{
    Q_OBJECT

    std::optional<test::Scratch> m_scratch;
    std::optional<Workspace> m_workspace;

    void label(const QList<Label> &labels, const QString &author = "Ada")
    {
        LabelStore(*m_workspace).set(labels, {author, author});
    }

    QList<int> passing(const QString &text)
    {
        const LabelFilter filter(*m_workspace, text);
        QList<int> numbers;
        for (int number = 0; number < 5; ++number) {
            if (filter.accepts(thing(number)))
                numbers << number;
        }
        return numbers;
    }

private slots:
    void init()
    {
        m_workspace.reset();
        m_workspace.emplace(WorkspaceFile::create(m_scratch.emplace().path("labels.semascope")));
        writeSchemes(*m_workspace, {errorScheme(), fluencyScheme()});
    }

    void checksSchemesAndValues()
    {
        QCOMPARE(readSchemes(*m_workspace), (QList{errorScheme(), fluencyScheme()}));
        LabelScheme scheme = errorScheme();
        QCOMPARE(scheme.checkedValue(" Noun "), "noun");
        VERIFY_FAILS_WITH("It has: unit, noun", scheme.checkedValue("verb"));
        VERIFY_FAILS_WITH("one category", scheme.checkedValue("noun; unit"));
        VERIFY_FAILS_WITH("from 1 to 5", fluencyScheme().checkedValue("6"));
        QCOMPARE(scheme.toggled("noun", "unit"), "unit; noun");
        QCOMPARE(scheme.toggled("unit; noun", "unit"), "noun");
        scheme.categories.last().key = "w";
        VERIFY_FAILS_WITH("key W is taken", scheme.check());
        scheme.name = "wrong";
        VERIFY_FAILS_WITH("meaning in filters", scheme.check());
        VERIFY_FAILS_WITH("Two schemes", checkSchemes({errorScheme(), errorScheme()}));
    }

    void carriesLabelsThroughARenaming()
    {
        label(errorScheme().labelsFor(thing(1), "unit", {}));
        LabelScheme renamed = errorScheme();
        renamed.name = "fault";
        renamed.categories.first().name = "measure";
        const SchemeRenaming renaming{errorScheme().field(), renamed.field(), {{"unit", "measure"}}};
        changeSchemes(*m_workspace, {renamed}, {renaming});
        QCOMPARE(passing("fault=measure"), QList{1});
        changeSchemes(*m_workspace, {errorScheme()}, {renaming.reversed()});
        QCOMPARE(passing("error=unit"), QList{1});
    }

    void filters()
    {
        label({Label::verdict(thing(0), Verdict::Right), {thing(3), Label::NoteField, "odd"}});
        label(errorScheme().labelsFor(thing(1), "unit", {}) + fluencyScheme().labelsFor(thing(2), "4", {}));
        QCOMPARE(passing(""), (QList{0, 1, 2, 3, 4}));
        QCOMPARE(passing("wrong"), QList{1});
        QCOMPARE(passing("not wrong"), (QList{0, 2, 3, 4}));
        QCOMPARE(passing("none"), (QList{2, 3, 4}));
        QCOMPARE(passing("noted"), QList{3});
        QCOMPARE(passing("not labelled"), QList{4});
        QCOMPARE(passing("error=noun"), QList<int>());
        QCOMPARE(passing("fluency>=4"), QList{2});
        QCOMPARE(passing("fluency<=3"), QList<int>());
        for (const auto &[text, title] : LabelFilter::choices(readSchemes(*m_workspace)))
            QCOMPARE(test::failureOf([&, filter = text] { passing(filter); }), "");
        VERIFY_FAILS_WITH("no filter", passing("wrnog"));
        label({Label::verdict(thing(1), Verdict::Right)}, "Ben");
        QCOMPARE(passing("right"), (QList{0, 1}));
    }

    void mergesInAnyOrderWithoutDoubling()
    {
        const auto given = [](const QString &author, Verdict verdict, int second) {
            return AuthoredLabel{
                Label::verdict(thing(1), verdict), {author, author}, QDateTime::fromSecsSinceEpoch(second)};
        };
        LabelStore store(*m_workspace);
        QCOMPARE(store.merge({given("Ben", Verdict::Wrong, 20)}).added, 1);
        QCOMPARE(store.merge({given("Ada", Verdict::Right, 10), given("Ben", Verdict::Wrong, 20)}).known, 1);
        QCOMPARE(store.verdict(thing(1)), Verdict::Wrong);
        QCOMPARE(store.merge({given("Ben", Verdict::Right, 15)}).known, 1);
        QCOMPARE(store.merge({given("Ben", Verdict::Right, 30)}).updated, 1);
        QCOMPARE(store.authoredLabels().size(), 2);
        const QList<AuthoredLabel> removed = store.removeAuthor("Ben");
        QCOMPARE(store.authors(), (QList<LabelAuthor>{{"Ada", "Ada"}}));
        QCOMPARE(store.merge(removed).added, 1);
    }

    void drawsTheSameAgain()
    {
        const QStringList items = itemsOf(drawn(1000, {20, 7}));
        QCOMPARE(QSet(items.begin(), items.end()).size(), 20);
        QCOMPARE(itemsOf(drawn(1000, {5, 7})), items.first(5));
        QVERIFY(itemsOf(drawn(1000, {20, 8})) != items);
        // The standard fixes this generator's output, so every system draws it.
        QCOMPARE(itemsOf(drawn(1000, {1, 5489})), QStringList{"30"});
        QCOMPARE(drawn(3, {20}).items.size(), 3);
        QCOMPARE(drawn(2'000'000'000, {20}).population(), 2'000'000'000);
        VERIFY_FAILS_WITH("no items", drawn(0, {}));
        VERIFY_FAILS_WITH("from 1 to", drawn(10, {LargestSample + 1}));
    }

    void givesEveryItemTheSameChance()
    {
        QMap<QString, int> counts;
        for (quint32 seed = 0; seed < 2000; ++seed) {
            for (const QString &item : itemsOf(drawn(10, {3, seed})))
                ++counts[item];
        }
        QCOMPARE(counts.size(), 10);
        QVERIFY(std::ranges::all_of(counts, [](int count) { return std::abs(count - 600) < 80; }));
    }

    void stratifiesAndWeights()
    {
        const auto rare = [](const Sample &sample) {
            return std::ranges::count(sample.items, "rare", &Sample::Item::stratum);
        };
        QCOMPARE(rare(drawn(1000, {40, 1, "kind"})), 4);
        QCOMPARE(rare(drawn(50, {40, 1, "kind", SampleDesign::Allocation::Equal})), 5);
        QCOMPARE(drawn(1000, {1, 1, "kind"}).population(), 1000);

        const Sample sample = drawn(1000, {40, 1, "kind", SampleDesign::Allocation::Equal});
        QCOMPARE(rare(sample), 20);
        for (const auto &[card, stratum] : sample.items)
            label({Label::verdict(card.target, stratum == "rare" ? Verdict::Wrong : Verdict::Right)});
        const SampleResults results = SampleResults::of(*m_workspace, sample);
        QVERIFY(isNear(results.rows[0].estimate->share, 0.9));
        QVERIFY(isNear(results.rows[0].estimate->low, wilsonInterval(0.9, 20 / 0.82).low));
        QCOMPARE(results.rows[2].name, "rare");
        QCOMPARE(results.rows[2].estimate->share, 0.0);
    }

    void estimatesPrecisionCategoriesAndMeans()
    {
        const Sample sample = drawn(500, {60});
        for (int item = 0; item < 50; ++item) {
            const LabelTarget &target = sample.items[item].card.target;
            label(item < 41 ? QList{Label::verdict(target, Verdict::Right)}
                            : errorScheme().labelsFor(target, item < 47 ? "unit" : "noun", {}));
            if (item < 10)
                label(fluencyScheme().labelsFor(target, QString::number(1 + item % 5), {}));
        }
        const SampleResults results = SampleResults::of(*m_workspace, sample);
        QVERIFY(isNear(results.rows[0].estimate->low, 0.6920) &&
                isNear(results.rows[0].estimate->high, 0.9023));
        QVERIFY(isNear(results.rows[1].estimate->share, 0.12) &&
                isNear(results.rows[2].estimate->share, 0.06));
        // 3 ± 2.2622 × 1.4907 / √10
        QVERIFY(isNear(results.rows[3].estimate->high, 4.0664));
        QVERIFY(!SampleResults::of(*m_workspace, sample, "Ben").rows[0].estimate);
    }

    void storesSamplesAndBookmarks()
    {
        Sample sample = drawn(100, {10, 4'000'000'000, "kind"});
        sample.name = "mine";
        sample.items[0].card.highlights = {{0, 5}, {3, 500}};
        SampleStore store(*m_workspace);
        store.write(sample);
        sample.items[0].card.highlights.removeLast();
        QCOMPARE(store.read("mine").toJson(), sample.toJson());
        QCOMPARE(store.freeName("mine"), "mine 2");
        VERIFY_FAILS_WITH("There are: mine", store.read("yours"));

        Bookmarks bookmarks{{{"Old", "word/owl"}}, true};
        bookmarks.add({"New", "word/owl", "Look"});
        bookmarks.write(*m_workspace);
        QCOMPARE(Bookmarks::read(*m_workspace), (Bookmarks{{{"New", "word/owl", "Look"}}, true}));
    }

    void typesets()
    {
        const QString latex =
            latexTable({{"a_b", "n"}, {{"[50%] & \\x{}", -0.12345}, {"two\n\nlines", QVariant()}}});
        QVERIFY(latex.contains("{tabular}{lr}"));
        QVERIFY(latex.contains("a\\_b & n \\\\"));
        QVERIFY(
            latex.contains("{[}50\\%{]} \\& \\textbackslash{}x\\{\\} & $-$0.123 \\\\\ntwo lines &  \\\\"));

        const QList<ItemCard> cards{
            {.text = "It cost $5\nagain.", .highlights = {{11, 16}}, .source = "Diary"}, {.text = "? <b>"}};
        QCOMPARE(numberedExamples(cards, ExampleStyle::Plain),
                 "(1)\tIt cost $5 again. (Diary)\n(2)\t? <b>\n");
        QVERIFY(numberedExamples(cards, ExampleStyle::Gb4e)
                    .startsWith("\\begin{exe}\n  \\ex It cost \\$5 \\textbf{again}. \\hfill (Diary)\n"));
        QVERIFY(numberedExamples(cards, ExampleStyle::Linguex)
                    .endsWith("\\ex. {}? \\textless{}b\\textgreater{}\n\n"));
        QVERIFY(numberedExamplesAsHtml(cards).contains("&lt;b&gt;"));
    }

    void writesCsvForEitherExcel()
    {
        CsvWriter writer(m_scratch->path("table.csv"), CsvWriter::Dialect::Semicolons);
        Table{{"text", "value"}, {{"=1+1", -1.5}, {" =A1; so", 2}}}.writeTo(writer);
        writer.commit();
        QCOMPARE(test::fileContents(m_scratch->path("table.csv")),
                 "\xEF\xBB\xBFtext;value\r\n'=1+1;-1,5\r\n\"' =A1; so\";2\r\n");
    }

    void reportsWithSourcesAndSeeds()
    {
        const QString markup = "<script>%1";
        Sample sample = drawn(100, {4, 4711});
        sample.name = sample.description = markup;
        SampleStore(*m_workspace).write(sample);
        label({Label::verdict(sample.items[0].card.target, Verdict::Wrong),
               {thing(7), Label::NoteField, markup}},
              markup);

        using enum ReportEntry::Type;
        const Resource model{
            .name = markup, .origin = markup, .settings = {{"training", QJsonObject{{"seed", 99}}}}};
        ReportStore store(*m_workspace);
        VERIFY_FAILS_WITH("is empty", reportHtml(*m_workspace, store.entries()));
        const qint64 first = store.write({.type = Table,
                                          .title = markup,
                                          .caption = markup,
                                          .place = markup,
                                          .sources = {model},
                                          .table = {{markup}, {{markup}, {1.0}}},
                                          .rowCount = 3});
        store.write({.type = Examples,
                     .sources = {model},
                     .examples = {{thing(7), markup, {{0, 3}}, markup, markup}}});
        store.swapPlaces(first, store.write({.type = Sample, .sample = markup}));
        QCOMPARE(store.entries().first().type, Sample);

        const QString html = reportHtml(*m_workspace, store.entries(), markup);
        QVERIFY(!html.contains("<script"));
        for (const char *part : {"seed 4711", "training.seed: 99", "0 right of 1 judged", "first 2 of 3 rows",
                                 ">1.00<", "unit, noun"})
            QVERIFY2(html.contains(part), part);
        QCOMPARE(html.count("training.seed"), 1);

        const QByteArray picture =
            QByteArray("\x89PNG") + QByteArray(12, 0) + QByteArray::fromHex("00000400 00000200");
        store.write({.type = Figure, .picture = picture, .width = 512});
        QCOMPARE(store.entries().last().picture, picture);
        QVERIFY(reportHtml(*m_workspace, store.entries()).contains("width=\"512\" height=\"256\""));
    }
};

QTEST_GUILESS_MAIN(TestLabelling)
#include "tst_labelling.moc"
