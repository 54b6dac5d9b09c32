#include "analyses.h"
#include "answersheet.h"
#include "bookmarks.h"
#include "crowdtables.h"
#include "edits.h"
#include "handingout.h"
#include "judgementreader.h"
#include "judgementstore.h"
#include "labelmerging.h"
#include "testsupport.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <ranges>

using namespace semascope;
using namespace semascope::crowd;

class TestLabelExchange : public QObject
{
    Q_OBJECT

    std::unique_ptr<test::Scratch> m_scratch;
    Progress m_progress;

    WorkspaceFile newFile(const QString &name)
    {
        return WorkspaceFile::create(m_scratch->path(name + ".semascope"));
    }

    ImportResult add(Workspace &workspace, const QString &path)
    {
        return detectImporter(path).add(workspace, {path}, m_progress);
    }

    /// As in "item/annotator=label", sorted.
    QString read(const QString &path, const QMap<QString, QString> &options = {})
    {
        const Judgements judgements = readJudgements(path, options, m_progress).judgements;
        QStringList lines;
        for (const auto &[item, annotator, label] : judgements.list)
            lines << judgements.items[item] + '/' + judgements.annotators[annotator] + '=' +
                         judgements.labels[label];
        lines.sort();
        return lines.join(' ');
    }

    static QStringList contentsOf(Workspace &workspace)
    {
        QStringList lines;
        for (const auto &[label, author, time] : LabelStore(workspace).authoredLabels())
            lines << QStringList{author.name, label.target.terms().last(), label.field, label.value}.join(
                ' ');
        return lines;
    }

    static LabelScheme errorScheme()
    {
        return {.name = "error", .categories = {{"wrong noun", "1", Verdict::Wrong}, {"idiom", "2"}}};
    }

    static void drawThree(Workspace &workspace)
    {
        Sample sample{.name = "three", .strata = {{"", 3}}};
        for (const QString &name : QStringList{"-1", "2/3", "Löwe"})
            sample.items << Sample::Item{
                {LabelTarget::ofTerms("line", {name}), "=" + name + "; said \"so\"", {{1, 2}}}};
        SampleStore(workspace).write(sample);
        writeSchemes(workspace, {errorScheme()});
    }

    /// A workbook whose strings are shared, as Excel's are.
    static QByteArray workbook(const QList<QStringList> &rows)
    {
        QString strings;
        QString sheet;
        int count = 0;
        for (qsizetype row = 0; row < rows.size(); ++row) {
            sheet += QString("<row r='%1'>").arg(row + 1);
            for (int column = 0; column < rows[row].size(); ++column) {
                if (rows[row][column].isEmpty())
                    continue;
                strings +=
                    "<si><r><t>" + rows[row][column].toHtmlEscaped() + "</t></r><rPh><t>x</t></rPh></si>";
                sheet += QString("<c r='%1%2' t='s'><v>%3</v></c>")
                             .arg(QChar('A' + column))
                             .arg(row + 1)
                             .arg(count++);
            }
            sheet += "</row>";
        }
        return test::archived({{"xl/sharedStrings.xml", "<sst>" + strings.toUtf8() + "</sst>"},
                               {"xl/worksheets/sheet1.xml",
                                "<worksheet><sheetData>" + sheet.toUtf8() + "</sheetData></worksheet>"}},
                              "zip");
    }

    static QList<QStringList> cellsOfFile(const QString &path)
    {
        Input input(path);
        input.decodeText();
        SkippedRows skipped;
        QList<QStringList> rows;
        for (const TableReader::Row &row : TableReader(input, skipped).sample())
            std::ranges::transform(row, std::back_inserter(rows.emplace_back()), QString::fromStdString);
        return rows;
    }

private slots:
    void init() { m_scratch = std::make_unique<test::Scratch>(); }

    void readsTables_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *name, const QByteArray &bytes) {
            QTest::newRow(name) << name << bytes;
        };
        row("long.csv", "Worker ID;Item;Label\r\nada;p;yes\r\nben;p;YES\r\nada;q;no\r\nben;q;NA\r\n");
        row("wide.tsv",
            "item\tada\tben\tgenre\tcomment\np\tyes\tyes\tnews\thm\nq\tno\t\tnews\t\nr\t\t\tblog\t\n");
        row("survey.csv", "Timestamp,annotator,p,q\n1,ada,yes,no\n2,ben,yes,\n");
        row("batch.csv",
            "HITId,WorkerId,AssignmentStatus,Input.text,Answer.fit,Answer.comment,Approve,Reject\n"
            "p,ada,Approved,\"One, two.\",yes,\np,ben,Submitted,\"One, two.\",yes,thanks\n"
            "p,cy,Rejected,\"One, two.\",no,\nq,ada,Approved,Three.,no,\n");
        row("ticks.csv",
            "HITId,WorkerId,Answer.fit.yes,Answer.fit.no\np,ada,true,false\np,ben,true,false\nq,ada,false,true\n");
        row("book.xlsx", workbook({{"item", "rater", "label", "note"},
                                   {"p", "ada", "yes"},
                                   {},
                                   {"p", "ben", "yes"},
                                   {"q", "ada", "no"}}));
        row("files.zip",
            test::archived({{"ada.csv", "item,label\np,yes\nq,no\n"}, {"ben.csv", "item,label\np,yes\n"}},
                           "zip"));
    }

    void readsTables()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QCOMPARE(read(m_scratch->write(name, bytes)), "p/ada=yes p/ben=yes q/ada=no");
    }

    void readsWhatIsUnusual()
    {
        QCOMPARE(read(m_scratch->write("bare.tsv", "ada\tp\t1\nben\tp\t1.0\n"),
                      {{"item", "2"}, {"annotator", "1"}, {"label", "3"}}),
                 "p/ada=1 p/ben=1");
        QCOMPARE(read(m_scratch->write("two.csv",
                                       "HITId,WorkerId,Answer.q1,Answer.q2,Answer.age\nh,ada,a,b,30\n")),
                 "h/q1/ada=a h/q2/ada=b");

        QByteArray ratings = "item;rater;score\n";
        for (int item = 0; item < 12; ++item)
            ratings += QByteArray::number(item) + ";ada;2,5\n";
        const JudgementFile file = readJudgements(
            m_scratch->write("ratings.csv", ratings + "0;ben;unsure\n0;ada;4\n;ada;1\n"), {}, m_progress);
        QVERIFY(file.judgements.isNumeric());
        QVERIFY(file.judgements.numbers == std::vector({2.5, 4.0}));
        QCOMPARE(file.skipped.count, 3);
        QVERIFY2(file.skipped.summary().contains(QRegularExpression("14.*“unsure” is not a number")),
                 qPrintable(file.skipped.summary()));
        VERIFY_FAILS_WITH("There are: item, rater, score",
                          read(m_scratch->path("ratings.csv"), {{"label", "mark"}}));
    }

    void joinsGoldAndTexts()
    {
        const QString table = m_scratch->write("table.csv", "item,annotator,label\np,ada,yes\nq,ada,no\n");
        const Judgements judgements =
            readJudgements(table,
                           {{"gold-file", m_scratch->write("gold.tsv", "q\tYes\nr\tno\n")},
                            {"texts-file", m_scratch->write("texts.csv", "task,id,text\nx,p,An owl.\n")}},
                           m_progress)
                .judgements;
        QVERIFY(judgements.gold == std::vector({NoLabel, 1U}));
        QCOMPARE(judgements.texts, (QStringList{"An owl.", ""}));
        VERIFY_FAILS_WITH("None of its items",
                          read(table, {{"gold-file", m_scratch->write("other.csv", "r,no\n")}}));
    }

    void takesOnlyItsOwnFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("kind");
        QTest::newRow("long") << QByteArray("item,annotator,label\n1,2,3\n1,3,3\n2,2,1\n") << "judgements";
        QTest::newRow("wide") << QByteArray("id,rater1,rater2\n1,0.5,0.7\n2,0.1,0.3\n") << "judgements";
        QTest::newRow("names") << QByteArray("item,Ada,Ben\np,yes,no\nq,no,no\nr,yes,yes\n") << "judgements";
        QTest::newRow("batch")
            << QByteArray("HITId,WorkerId,Input.text,Answer.a\nh,w,The owl sat on the old barn.,1\n")
            << "judgements";
        QTest::newRow("labelled corpus")
            << QByteArray("id,text,annotator,label\n1,The owl sat on the old barn.,ada,a\n"
                          "2,A fox ran past it at dawn.,ben,b\n")
            << "corpus";
        QTest::newRow("vectors") << QByteArray(
                                        "word,x,y,z\nowl,0.1,0.2,0.3\nfox,0.3,0.1,0.9\nelk,0.5,0.4,0.2\n")
                                 << "vectors";
        QTest::newRow("is-a") << QByteArray("hyponym,hypernym,score\nowl,bird,1\nfox,animal,1\n")
                              << "hypernyms";
        QTest::newRow("pairs") << QByteArray("word,translation\nowl,Eule\nfox,Fuchs\n") << "pairs";
    }

    void takesOnlyItsOwnFiles()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, kind);
        QCOMPARE(detectImporter(m_scratch->write("table.csv", bytes)).kind(), kind);
    }

    void mergesTwentyFiveFilesInAnyOrder()
    {
        QStringList files;
        for (int student = 0; student < 25; ++student) {
            Workspace own(newFile(QString::number(student)));
            QList<Label> labels;
            for (int item = 0; item < 20; ++item)
                labels << Label::verdict(LabelTarget::ofTerms("line", {QString::number(item)}),
                                         item == 7 && student < 2 ? Verdict::Wrong : Verdict::Right,
                                         "a line");
            // Two people of one name stay two.
            LabelStore(own).set(
                labels, {QString::number(student), student < 2 ? "Kim" : QString("S%1").arg(student)});
            files << m_scratch->path(QString("%1.semalabels").arg(student));
            QCOMPARE(saveLabelFile(own, files.last()), 20);
        }
        Workspace first(newFile("first"));
        QCOMPARE(mergeLabelFiles(first, files, {}, m_progress).counts.added, 500);
        QCOMPARE(mergeLabelFiles(first, files + QStringList{m_scratch->path("3.semascope")}, {}, m_progress)
                     .counts.known,
                 520);
        Workspace second(newFile("second"));
        for (const QString &file : files | std::views::reverse)
            QCOMPARE(add(second, file).resource.items, 20);
        QCOMPARE(add(second, files.first()).resource.items, 0);
        QCOMPARE(contentsOf(first).size(), 500);
        QCOMPARE(contentsOf(first), contentsOf(second));

        const QList<Conflict> conflicts = labelConflicts(LabelStore(first).authoredLabels(), m_progress);
        QCOMPARE(conflicts.size(), 1);
        QCOMPARE(conflicts[0].votes, "23 for “right” · 2 for “wrong”");
        QVERIFY(CrowdStudy::of(first, {}, m_progress)->everyone.annotators.contains("Kim (2)"));

        Workspace third(newFile("third"));
        const QByteArray whole = test::fileContents(files[1]);
        const QString cut = m_scratch->write("cut.semalabels", whole.left(whole.lastIndexOf("\n{") + 1));
        VERIFY_FAILS_WITH("19 of its 20", mergeLabelFiles(third, {files[0], cut}, {}, m_progress));
        QVERIFY(contentsOf(third).isEmpty());
    }

    void mergesTaxonomyEdits()
    {
        using taxonomy::Edits;
        Workspace all(newFile("all"));
        const QList<QList<Label>> edits{Edits::rename("big cat", "panther"),
                                        Edits().judge({"lynx", "big cat"}, Verdict::Wrong),
                                        Edits::rename("big cat", "roarer")};
        for (const QList<Label> &edit : edits) {
            const QString name = QString::number(&edit - edits.data());
            Workspace own(newFile(name));
            LabelStore(own).set(edit, {name, name});
            saveLabelFile(own, m_scratch->path(name + ".semalabels"));
            add(all, m_scratch->path(name + ".semalabels"));
        }
        // The rejection was made under the old name, after the renaming.
        QCOMPARE(Edits::read(all).verdicts.value({"lynx", "panther"}), Verdict::Wrong);
        const QList<Conflict> conflicts = labelConflicts(LabelStore(all).authoredLabels(), m_progress);
        QCOMPARE(conflicts.size(), 1);
        QCOMPARE(conflicts[0].votes, "panther: 0 · roarer: 2");

        const auto study = CrowdStudy::of(all, {conflicts[0].subject}, m_progress);
        storeSettlement(all, settlingLabels(*study, study->itemNamed("big cat"), "roarer"), {"0", "0"});
        QCOMPARE(Edits::read(all).renamed({"lion", "big cat"}).second, "roarer");
        QCOMPARE(Edits::read(all).verdicts.value({"lynx", "roarer"}), Verdict::Wrong);
        QCOMPARE(countOpen(labelConflicts(LabelStore(all).authoredLabels(), m_progress)), 0);
        QCOMPARE(CrowdStudy::of(all, {conflicts[0].subject}, m_progress)->describeVotes(0),
                 conflicts[0].votes);
    }

    void takesBackFilledSheets()
    {
        Workspace workspace(newFile("teacher"));
        drawThree(workspace);
        const QStringList files =
            handOutSheets(workspace, "three", m_scratch->path("three.csv"), {"Ada", "Ben"});
        VERIFY_FAILS_WITH("No answer", add(workspace, files[0]));
        QList<QStringList> rows = cellsOfFile(files[0]);
        QCOMPARE(rows[1][1], "'=[[-]]1; said \"so\"");
        const qsizetype verdict = rows[0].indexOf("verdict [right / wrong]");
        rows[1][verdict] = "Yes";
        rows[2][verdict + 1] = "Wrong Noun";
        rows[3][verdict] = "perhaps";
        rows[3][verdict + 2] = "süß";
        rows.swapItemsAt(1, 3);

        QString semicolons;
        for (QStringList row : std::as_const(rows))
            semicolons += '"' + row.replaceInStrings("\"", "\"\"").join("\";\"") + "\"\r\n";
        const ImportResult result = add(workspace, m_scratch->write("back.csv", semicolons.toUtf8()));
        QVERIFY(result.skipped.summary().contains("not “perhaps”"));
        const QStringList wanted{"Ada Löwe note süß", "Ada 2/3 category:error wrong noun",
                                 "Ada 2/3 verdict wrong", "Ada -1 verdict right"};
        QCOMPARE(contentsOf(workspace), wanted);
        QCOMPARE(add(workspace, m_scratch->write("back.xlsx", workbook(rows))).resource.items, 0);
        QCOMPARE(add(workspace,
                     m_scratch->write("back.txt",
                                      QStringEncoder("UTF-16LE", QStringEncoder::Flag::WriteBom)(semicolons)))
                     .resource.items,
                 0);
        const QString legacy = m_scratch->write("legacy.csv", semicolons.toLatin1());
        QCOMPARE(detectImporter(legacy).kind(), "labels");
        QCOMPARE(mergeLabelFiles(workspace, {legacy}, {{"encoding", "ISO-8859-1"}}, m_progress).counts.known,
                 4);
        QCOMPARE(contentsOf(workspace), wanted);

        // Without a name, a second file of one name must not overwrite the first.
        semicolons.remove("Ada");
        add(workspace, m_scratch->write("a/sheet.csv", semicolons.toUtf8()));
        VERIFY_FAILS_WITH(
            "does not say whose",
            add(workspace, m_scratch->write("b/sheet.csv", semicolons.replace("Yes", "no").toUtf8())));
    }

    void handsOutAWorkspace()
    {
        Workspace workspace(newFile("teacher"));
        Sample sample{.name = "two", .strata = {{"", 2}}};
        for (const QString &path :
             {m_scratch->write("raw.jsonl",
                               "{\"text\": \"Far off.\"}\n{\"text\": \"Über alles.\\nAn owl  sat.\"}\n"),
              m_scratch->write(
                  "own.conllu",
                  "1\tHi\t_\t_\t_\t_\t0\troot\t_\t_\n\n"
                  "1\towl\t_\t_\t_\t_\t2\tnsubj\t_\t_\n2\tsat\t_\t_\t_\t_\t0\troot\t_\tSpaceAfter=No\n"
                  "3\t.\t_\t_\t_\t_\t2\tpunct\t_\t_\n\n")}) {
            Corpus corpus(workspace, add(workspace, path).resource.id);
            sample.items << Sample::Item{
                {LabelTarget::inText("line", corpus.anchor(corpus.size() - 3, corpus.size() - 2)), "owl"}};
        }
        SampleStore(workspace).write(sample);
        LabelStore(workspace).set({Label::verdict(sample.items[0].card.target, Verdict::Right)},
                                  {"t", "Teacher"});

        const QString path = m_scratch->path("out.semascope");
        handOutWorkspace(workspace, {"two", "Be strict."}, path, m_progress);
        Workspace handed(WorkspaceFile::at(path));
        QVERIFY(Bookmarks::read(handed) == (Bookmarks{{{"two", placeOfSample("two"), "Be strict."}}, true}));
        QVERIFY(contentsOf(handed).isEmpty());
        QCOMPARE(handed.require("raw").items, 1);
        for (const Sample::Item &item : SampleStore(handed).read("two").items) {
            const std::optional<TextSpan> span = LabelledItemFinder(handed).locate(item.card.target);
            QVERIFY(span);
            QCOMPARE(Corpus(handed, span->corpus).text(span->begin, span->end), "owl");
        }

        QVERIFY(!listLabels(workspace, {}, {}, m_progress).first().isGone);
        workspace.remove(workspace.require("raw"));
        QVERIFY(listLabels(workspace, {}, {}, m_progress).first().isGone);
    }
};

QTEST_GUILESS_MAIN(TestLabelExchange)
#include "tst_labelexchange.moc"
