#include "conlluexport.h"
#include "documentgrid.h"
#include "documentsview.h"
#include "driver.h"
#include "metadatadialog.h"
#include "resulttable.h"
#include "subcorpusdialog.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRadioButton>

using namespace semascope;
using namespace semascope::documents;
using namespace semascope::test;

namespace {

constexpr auto Diary = R"({"title":"weir_1903","text":"The otter slid in. It was wet.\nIt left.","pages":"9"}
{"title":"Bank_1871","text":"A pike waited.","pages":"10"}
{"title":"-mill","text":"A pike waited."}
)";

class DocumentsDriver : public Driver
{
public:
    DocumentsDriver()
    {
        add("diary.jsonl", Diary, {{"no-parse", "yes"}});
        open("documents");
    }

    DocumentGrid *grid() const { return find<DocumentGrid>(); }
    DocumentsView &documents() const { return dynamic_cast<DocumentsView &>(view()); }
    QString label(const QString &name) const { return find<QLabel>(name)->text(); }

    /// The cells of a column as shown, between bars.
    QString column(const QString &name) const
    {
        QStringList cells;
        const auto index = int(grid()->table()->columns().indexOf(name));
        for (int row = 0; index >= 0 && row < grid()->model()->rowCount(); ++row)
            cells << grid()->model()->index(row, index).data().toString();
        return cells.join('|');
    }

    void clickCell(int row, int column)
    {
        click(grid()->viewport(), grid()->visualRect(grid()->model()->index(row, column)).center());
    }

    void type(QWidget *widget, const QString &text)
    {
        QTest::keyClicks(widget, text);
        wait();
    }

    QPushButton *okButton() const { return find<QDialogButtonBox>()->button(QDialogButtonBox::Ok); }

    void undo()
    {
        window().session().undoStack().undo();
        wait();
    }

    ProgramResult cli(const QString &command, const QStringList &arguments)
    {
        return runCli(command.split(' ') + QStringList{workspace().file().path, "--json"} + arguments);
    }
};

constexpr int PagesColumn = DocumentTable::FirstFieldColumn;

} // namespace

class TestDocumentsView : public QObject
{
    Q_OBJECT

private slots:
    void saysWhatToAdd();
    void showsOpenings();
    void sortsAndFilters();
    void editsAndUndoes();
    void keepsTypingThroughRefresh();
    void addsField();
    void fillsFromPattern();
    void joinsTable();
    void joinsOnFileNames();
    void makesSubcorpus();
    void exportsConllu();
    void commandLineDoesTheSame();
    void joinsSharedMetadata();
};

void TestDocumentsView::saysWhatToAdd()
{
    Driver driver;
    driver.open("documents");
    QVERIFY(driver.view().message().contains("Add texts"));
}

void TestDocumentsView::showsOpenings()
{
    DocumentsDriver driver;
    const QAbstractItemModelTester tester(driver.grid()->model());
    const auto opening = [&driver] { return driver.evidence().index(0).data().toString(); };
    QCOMPARE(driver.column("tokens"), "12|4|4");
    QVERIFY(opening().contains("The otter slid in."));
    driver.grid()->setFocus();
    driver.press(Qt::Key_Down);
    QVERIFY(opening().contains("A pike waited."));
    driver.search("WEIR");
    QVERIFY(opening().contains("The otter slid in."));
    driver.search("lion");
    QVERIFY(driver.label("summary").contains("No title"));
}

void TestDocumentsView::sortsAndFilters()
{
    DocumentsDriver driver;
    const QAbstractItemModelTester tester(driver.grid()->model());
    QHeaderView *header = driver.grid()->horizontalHeader();
    const QPoint heading(header->sectionViewportPosition(PagesColumn) + 15, 5);
    driver.click(header->viewport(), heading);
    QCOMPARE(driver.column("pages"), "9|10|");
    driver.click(header->viewport(), heading);
    QCOMPARE(driver.column("pages"), "10|9|");
    QCOMPARE(driver.place(), "documents?sort=-pages");
    driver.clickCell(0, DocumentTable::TitleColumn);
    driver.press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
    // Windows passes over a hyphen when it sorts.
    const QString titles = driver.column("title");
    QVERIFY2(titles == "-mill|Bank_1871|weir_1903" || titles == "Bank_1871|-mill|weir_1903",
             qPrintable(titles));

    driver.type(driver.find<QLineEdit>("Filter"), "Pages>=10");
    QTRY_COMPARE(driver.column("title"), "Bank_1871");
    QVERIFY(driver.label("summary").startsWith("1 of 3"));
    driver.go("documents?filter=WEIR");
    QCOMPARE(driver.column("title"), "weir_1903");
    driver.go("documents?filter=nothing");
    QVERIFY(!driver.find<QPushButton>("metadata")->isEnabled());
}

void TestDocumentsView::editsAndUndoes()
{
    DocumentsDriver driver;
    driver.clickCell(2, PagesColumn);
    driver.press(Qt::Key_Return);
    driver.type(QApplication::focusWidget(), "new 7");
    driver.press(Qt::Key_Return);
    QTRY_COMPARE(readDocument(driver.workspace(), driver.workspace().require("diary").id, 2).field("pages"),
                 "new 7");
    driver.wait();
    QCOMPARE(driver.grid()->currentIndex().row(), 2);

    driver.press(Qt::Key_Up, Qt::ShiftModifier);
    driver.press(Qt::Key_Delete);
    QCOMPARE(driver.column("pages"), "9||");
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(driver.column("pages"), "9|10|new 7");
    driver.undo();
    QCOMPARE(driver.column("pages"), "9|10|");

    driver.clickCell(0, DocumentTable::TitleColumn);
    driver.press(Qt::Key_Delete);
    QVERIFY(driver.column("title").startsWith("weir"));
    QCOMPARE(driver.failures(), QStringList());
}

void TestDocumentsView::keepsTypingThroughRefresh()
{
    DocumentsDriver driver;
    driver.clickCell(0, PagesColumn);
    driver.press(Qt::Key_Return);
    driver.type(QApplication::focusWidget(), "12");
    emit driver.window().session().resourcesChanged();
    driver.wait();
    driver.press(Qt::Key_Return);
    QTRY_COMPARE(driver.column("pages"), "12|10|");
}

void TestDocumentsView::addsField()
{
    DocumentsDriver driver;
    driver.click(driver.find<QPushButton>("addField"));
    driver.type(driver.find<QComboBox>("field"), "Tokens");
    QVERIFY(!driver.okButton()->isEnabled());
    driver.find<QComboBox>("field")->setEditText("genre");
    driver.click(driver.okButton());
    QCOMPARE(driver.column("genre"), "||");

    driver.click(driver.find<QPushButton>("addField"));
    driver.type(driver.find<QComboBox>("field"), "Genre");
    driver.type(driver.find<QLineEdit>("value"), "diary");
    driver.click(driver.find<QRadioButton>("all"), {8, 8});
    driver.click(driver.okButton());
    QCOMPARE(driver.column("genre"), "diary|diary|diary");
}

void TestDocumentsView::fillsFromPattern()
{
    DocumentsDriver driver;
    driver.find<QPushButton>("metadata")->menu()->actions().first()->trigger();
    driver.type(driver.find<QLineEdit>("pattern"), "{place}_{year");
    QVERIFY(driver.label("plan").contains("Braces"));
    QVERIFY(!driver.okButton()->isEnabled());
    driver.type(driver.find<QLineEdit>("pattern"), "}");
    QCOMPARE(driver.find<PatternDialog>()->plan().unmatchedDocuments, QStringList{"-mill"});
    driver.click(driver.okButton());
    QCOMPARE(driver.column("place"), "weir|Bank|");
    QCOMPARE(driver.column("year"), "1903|1871|");
    driver.undo();
    QVERIFY(!driver.grid()->table()->columns().contains("year"));
}

void TestDocumentsView::joinsTable()
{
    DocumentsDriver driver;
    driver.documents().joinTable(driver.scratch().write(
        "m.csv",
        "\xEF\xBB\xBFMy list;;\r\nPAGES;Work;mood\r\n11;WEIR_1903 ;glad\r\n;;\r\n;'-mill;sad\r\n1;lock;x\r\n2;weir_1903;y\r\n"));
    driver.wait();
    const MetadataPlan plan = driver.find<JoinDialog>()->plan();
    QCOMPARE(plan.keyColumn, "Work");
    QCOMPARE(plan.unmatchedDocuments, QStringList{"Bank_1871"});
    QCOMPARE(plan.replacedValues, 1);
    QCOMPARE(plan.unusedRows, (QList<QVariantList>{{6, "lock", "No document matches it."},
                                                   {7, "weir_1903", "It repeats line 3."}}));
    QVERIFY(driver.label("plan").contains("2 row"));
    driver.click(driver.okButton());
    QCOMPARE(driver.column("pages"), "11|10|");
    QCOMPARE(driver.column("mood"), "glad||sad");

    const auto join = [&driver](const QByteArray &table) {
        Progress progress;
        return planFromTable(*driver.grid()->table(), {driver.scratch().write("bad.csv", table)}, progress);
    };
    QVERIFY(join("About,\ntitle,date\nweir_1903,31/01/1903\n").summary().contains("2024-01-31"));
    VERIFY_FAILS_WITH("headings", join(""));
    VERIFY_FAILS_WITH("headings above", join("weir_1903,a\n-mill,b\n"));
    VERIFY_FAILS_WITH("Save a spreadsheet", join(QByteArray("PK\3\4\0\0", 6)));
    VERIFY_FAILS_WITH("encoding", join("title,mood\nweir_1903,\xE9\n"));
}

void TestDocumentsView::joinsOnFileNames()
{
    Driver driver;
    driver.add(
        "texts.zip",
        archived({{"old/a1.html", "<title>One</title>x"}, {"new/b2.html", "<title>Two</title>y"}}, "zip"),
        {{"no-parse", "yes"}});
    const DocumentTable documents(driver.workspace(), Scope::named(driver.workspace(), {}));
    Progress progress;
    const MetadataPlan joined = planFromTable(
        documents, {driver.scratch().write("m.csv", "name,year\na1.html,1900\nB2,2000\n")}, progress);
    QCOMPARE(joined.preview, (QList<QVariantList>{{"Two", "2000"}, {"One", "1900"}}));
    QCOMPARE(planFromPattern(documents, "{period}/*", PatternSource::FileName).preview.at(0),
             (QVariantList{"new/b2.html", "new"}));
}

void TestDocumentsView::makesSubcorpus()
{
    DocumentsDriver driver;
    driver.click(driver.find<QPushButton>("subcorpus"));
    QVERIFY(driver.label("count").startsWith("3 of 3"));
    QVERIFY(!driver.okButton()->isEnabled());
    driver.type(driver.find<QComboBox>("Value"), "1");
    QVERIFY(driver.label("count").startsWith("0 of 3"));
    QTest::keyClick(driver.find<QComboBox>("Test"), Qt::Key_End);
    driver.type(driver.find<QComboBox>("Value"), "0");
    QVERIFY2(driver.label("count").startsWith("2 of 3"), qPrintable(driver.label("count")));
    driver.type(driver.find<QLineEdit>("name"), "diary");
    QVERIFY(!driver.okButton()->isEnabled());
    driver.type(driver.find<QLineEdit>("name"), "2");
    driver.click(driver.okButton());

    QCOMPARE(driver.place(), "documents?in=diary2");
    QCOMPARE(driver.column("title"), "weir_1903|Bank_1871");
    QCOMPARE(driver.find<QComboBox>("scope")->currentText(), "diary2");
}

void TestDocumentsView::exportsConllu()
{
    DocumentsDriver driver;
    const QString path = driver.scratch().path("out.conllu");
    driver.documents().exportConllu(path);
    driver.wait();
    const QString written = fileContents(path);
    const QStringList ids = written.split('\n').filter("# sent_id");
    QCOMPARE(ids.size(), 5);
    QCOMPARE(QSet(ids.begin(), ids.end()).size(), 5);
    QCOMPARE(written.count("# newpar"), 4);

    // A sentence keeps its id in another selection, and all comes back from the file.
    QCOMPARE(QString(driver.cli("documents export", {"-", "--where", "pages=10"}).output)
                 .split('\n')
                 .filter("# sent_id"),
             ids.mid(3, 1));
    driver.add("copy.conllu", written.toUtf8(), {{"no-parse", "yes"}});
    driver.open("documents?in=copy");
    QCOMPARE(driver.column("title"), "weir_1903|Bank_1871|-mill");
    QCOMPARE(driver.column("pages"), "9|10|");
    QCOMPARE(
        QString(driver.cli("documents export", {"-", "--in", "copy"}).output).split('\n').filter("# sent_id"),
        ids);

    Progress cancelled;
    cancelled.cancel();
    QVERIFY_THROWS_EXCEPTION(Cancelled,
                             saveConllu(driver.workspace(), *driver.grid()->table(), path, cancelled));
    QCOMPARE(QString(fileContents(path)), written);
    QCOMPARE(driver.cli("documents export", {driver.workspace().file().path}).status, 1);
}

void TestDocumentsView::commandLineDoesTheSame()
{
    DocumentsDriver driver;
    QCOMPARE(driver.cli("documents pattern", {"*_{year}", "--dry-run"}).rows().size(), 2);
    QVERIFY(driver.cli("subcorpus", {"late", "year>=1900"}).errors.contains("No document has a field"));
    QCOMPARE(driver.cli("documents pattern", {"*_{year}"}).status, 0);
    QCOMPARE(driver.cli("subcorpus", {"late", "Year>=1900"}).rows().at(0)["tokens"].toInt(), 12);
    QCOMPARE(driver.cli("documents set", {"mood", "glad", "--in", "late"}).rows().at(0)["changed"].toInt(),
             1);
    const ProgramResult joined =
        driver.cli("documents join", {driver.scratch().write("m.tsv", "mood\tscore\nglad\t5\nsad\t1\n")});
    QVERIFY2(joined.errors.contains("Line 3"), qPrintable(joined.errors));

    const QList<QJsonObject> rows = driver.cli("documents list", {"--sort", "year"}).rows();
    QCOMPARE(rows.at(1)["title"].toString(), "weir_1903");
    QCOMPARE(rows.at(1)["score"].toString(), "5");
    QVERIFY(rows.at(2)["year"].isNull());
    QCOMPARE(driver.cli("documents set", {"corpus", "x"}).status, 1);
    QCOMPARE(driver.cli("documents pattern", {"{a}", "--from", "text"}).status, 2);
}

void TestDocumentsView::joinsSharedMetadata()
{
    REQUIRE_SHARED();
    const QString novels = sharedPath("data/corpora/novels-eltec");
    const Scratch scratch;
    const QString path = scratch.path("novels.semascope");
    QCOMPARE(runCli({"add", path, novels + ".jsonl.xz", "--no-parse"}).status, 0);
    QVERIFY(
        runCli({"documents", "join", path, novels + ".metadata.tsv"}).errors.contains("Matched 99 of 99"));
    QCOMPARE(runCli({"documents", "list", path, "--json", "--where", "gender=F"}).rows().size(),
             fileContents(novels + ".metadata.tsv").count("\tF\t"));
}

QTEST_MAIN(TestDocumentsView)
#include "tst_documentsview.moc"
