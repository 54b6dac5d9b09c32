#include "chart.h"
#include "driver.h"
#include "localmap.h"
#include "maptraining.h"
#include "picturestrip.h"
#include "resulttable.h"
#include "twospaces.h"

#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

using namespace semascope;
using namespace semascope::mapping;
using namespace semascope::test;

class TestMappingView : public QObject
{
    Q_OBJECT

private slots:
    void init();
    void cleanup();
    void makesAMappingInTheDialog();
    void inspectsNeighbours();
    void countsALabelledAnswerAsGold();
    void inspectsHubsPollutionAndErrors();
    void comparesModelsAndMethods();
    void showsPictures();
    void buildsWordVectors();
    void runsOnTheCommandLine();

private:
    void addSpaces(const QMap<QString, QString> &sourceOptions = {});
    void train(const QString &name, const MapSettings &settings);
    void openTab(const QString &title);
    void clickButton(const QString &text);
    QString text(const QString &label) const { return m_driver->find<QLabel>(label)->text(); }
    ResultTable *table(const QString &name) const { return m_driver->find<ResultTable>(name); }
    ProgramResult run(const QString &command, const QStringList &arguments, const QByteArray &input = {});

    const TwoSpaces m_files{0.9F};
    std::optional<Driver> m_driver;
    QString m_training;
    QString m_test;
};

void TestMappingView::init()
{
    m_driver.emplace();
    m_training = m_driver->scratch().write("train.tsv", m_files.training);
    m_test = m_driver->scratch().write("test.tsv", m_files.test);
}

void TestMappingView::cleanup()
{
    const QStringList failures = m_driver->failures();
    m_driver.reset();
    QCOMPARE(failures, QStringList());
}

void TestMappingView::addSpaces(const QMap<QString, QString> &sourceOptions)
{
    m_driver->add("a.vec", m_files.source, sourceOptions);
    m_driver->add("b.vec", m_files.target);
}

void TestMappingView::train(const QString &name, const MapSettings &settings)
{
    Progress progress;
    trainMapping(m_driver->workspace(), {name, "a", "b", m_training, m_test, 0, settings}, progress);
}

void TestMappingView::openTab(const QString &title)
{
    auto *tabs = m_driver->view().findChild<QTabBar *>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == title)
            m_driver->click(tabs, tabs->tabRect(tab).center());
    }
}

void TestMappingView::clickButton(const QString &text)
{
    const QList<QPushButton *> buttons = m_driver->view().findChildren<QPushButton *>();
    const auto button = std::ranges::find_if(
        buttons, [&](const QPushButton *each) { return each->isVisible() && each->text() == text; });
    QVERIFY2(button != buttons.end(), qPrintable(text));
    m_driver->click(*button);
}

ProgramResult TestMappingView::run(const QString &command, const QStringList &arguments,
                                   const QByteArray &input)
{
    return runCli(command.split(' ') + QStringList{m_driver->workspace().file().path, "--json"} + arguments,
                  input);
}

void TestMappingView::makesAMappingInTheDialog()
{
    m_driver->open("mapping");
    QVERIFY(m_driver->view().message().startsWith("No vectors yet"));
    addSpaces();
    m_driver->open("mapping");
    QVERIFY(m_driver->view().message().startsWith("No mapping yet"));
    clickButton("Make a Mapping…");
    clickButton("Make");
    QVERIFY(text("status").contains("no pairs to learn from"));
    m_driver->find<QComboBox>("Training pairs")->setEditText(m_training);
    QTest::keyClick(m_driver->find<QComboBox>("Method"), Qt::Key_Return);
    m_driver->wait();
    QCOMPARE(m_driver->view().message(), QString());
    QVERIFY(text("figures").contains("20 test item"));
    QVERIFY(m_driver->place().startsWith("mapping/s"));
    QVERIFY(m_driver->evidence().rowCount() > 0);
    openTab("Methods");
    QVERIFY(text("description").contains("best of 12 map"));
    QCOMPARE(table("Methods")->shownTable().rows.size(), 12);
}

void TestMappingView::inspectsNeighbours()
{
    addSpaces();
    train("ridge", {});
    m_driver->open("mapping");
    m_driver->search("S100");
    QVERIFY(text("verdict").startsWith("Gold: t100, at rank"));
    ResultTable *answers = table("Answers");
    const QString marks = cellText(QVariant(QStringList{"training label"}));
    QVERIFY(std::ranges::any_of(answers->shownTable().rows,
                                [&](const QVariantList &row) { return cellText(row.last()) == marks; }));

    auto *map = m_driver->find<LocalMap>();
    m_driver->click(map, map->positionOf(3).toPoint());
    QCOMPARE(answers->chosenRow(), 3);
    m_driver->press(Qt::Key_Right);
    QCOMPARE(m_driver->highlighted(0), answers->cell(4, 1));

    auto *intruder = m_driver->find<QPushButton>("intruder");
    m_driver->click(intruder);
    QCOMPARE("Intruder: " + m_driver->highlighted(0), intruder->text());
    m_driver->click(m_driver->find<QPushButton>("chimera"));
    QCOMPARE(m_driver->evidence().rowCount(), 5);

    auto *hide = m_driver->find<QCheckBox>();
    m_driver->click(hide, {8, hide->height() / 2});
    QVERIFY(text("figures").contains("pollution 0.0%"));
    auto *pairs = m_driver->find<PictureStrip>();
    pairs->setFocus();
    m_driver->press(Qt::Key_Right);
    m_driver->press(Qt::Key_Return);
    QVERIFY(text("verdict").contains("trained on this item"));

    m_driver->search("zebra");
    QVERIFY(m_driver->view().message().startsWith("No vector for “zebra”"));
    QCOMPARE(m_driver->view().completer()(m_driver->workspace(), "S15", 3),
             (QStringList{"s15", "s150", "s151"}));
    m_driver->go("mapping?model=gone");
    clickButton("Start Over");
    QCOMPARE(m_driver->view().message(), QString());
}

void TestMappingView::countsALabelledAnswerAsGold()
{
    addSpaces();
    train("ridge", {});
    m_driver->open("mapping/s150");
    QVERIFY(text("verdict").startsWith("No right answer"));
    const QString first = m_driver->highlighted(0);
    m_driver->press(Qt::Key_R);
    QCOMPARE(text("verdict"), "Gold: " + first + ", at rank 1.");
    QCOMPARE(m_driver->evidence().item(0).verdict, Verdict::Right);
    m_driver->press(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(text("verdict").startsWith("No right answer"));
}

void TestMappingView::inspectsHubsPollutionAndErrors()
{
    addSpaces();
    train("ridge", {});
    m_driver->open("mapping/s100");
    openTab("Hubs");
    QCOMPARE(m_driver->place(), "mapping/s100?tab=hubs");
    QVERIFY(text("hubness").contains("Robin Hood"));
    table("Hubs")->setFocus();
    m_driver->press(Qt::Key_Down);
    QCOMPARE(m_driver->evidence().list().count, table("Hubs")->cell(1, 1).toInt());
    QCOMPARE(m_driver->highlighted(0), table("Hubs")->cell(1, 0));
    m_driver->find<Chart>()->setFocus();
    m_driver->press(Qt::Key_Right);
    QVERIFY(m_driver->evidence().list().title.contains("word"));
    m_driver->find<QSpinBox>("Length of the lists")->setValue(5);
    m_driver->wait();
    QCOMPARE(table("Hubs")->shownTable().columns[1], "N5");

    openTab("Pollution");
    QCOMPARE(m_driver->highlighted(0), table("Polluting labels")->cell(0, 0));
    QVERIFY(text("pollution").contains("50.0% by chance"));

    openTab("Errors");
    auto *outcomes = m_driver->find<Chart>();
    int total = 0;
    for (const ChartData::Bar &bar : outcomes->data().series.first().bars)
        total += int(bar.height);
    QCOMPARE(total, 40);
    m_driver->click(outcomes, outcomes->positionOf({0, 1}));
    QCOMPARE(table("Queries")->cell(0, 4), "right");
    m_driver->search("s81");
    QCOMPARE(m_driver->place(), "mapping/s81?k=5");
}

void TestMappingView::comparesModelsAndMethods()
{
    addSpaces();
    train("blunt", {.lambda = 1000});
    train("ridge", {});
    m_driver->open("mapping/s100?page=compare");
    ResultTable *changes = table("Fixed and broken");
    QVERIFY(!changes->shownTable().rows.isEmpty());
    m_driver->click(changes->viewport(), {20, 8});
    QCOMPARE(table("Answers before")->cell(0, 1), changes->cell(0, 2));
    QCOMPARE(table("Answers after")->cell(0, 1), changes->cell(0, 3));

    openTab("Methods");
    m_driver->click(m_driver->find<QPushButton>("compare"));
    QCOMPARE(table("Methods")->shownTable().rows.size(), 46);
    QCOMPARE(m_driver->find<Chart>()->data().series.size(), 4);
}

void TestMappingView::showsPictures()
{
    QMap<QString, QByteArray> pictures;
    for (int word = 0; word < TwoSpaces::Words; ++word) {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(word == 100 ? Qt::blue : Qt::red);
        QBuffer file(&pictures[QString("s%1.png").arg(word)]);
        image.save(&file, "PNG");
    }
    addSpaces({{"pictures", m_driver->scratch().write("pictures.zip", archived(pictures, "zip"))}});
    train("ridge", {});
    m_driver->open("mapping/s100");
    QVERIFY(m_driver->find<QLabel>("The query’s picture")->pixmap().toImage().pixelColor(4, 4).blue() > 200);
    m_driver->click(m_driver->find<QPushButton>("chimera"));
    QVERIFY(m_driver->evidence().item(0).evidence.picture.pixelColor(4, 4).red() > 200);
    openTab("Pollution");
    QVERIFY(!m_driver->find<PictureStrip>("Victims")->item(0)->icon().isNull());
}

void TestMappingView::buildsWordVectors()
{
    QByteArray story;
    for (int round = 0; round < 20; ++round) {
        for (const char *animal : {"cat", "dog"})
            story += QByteArray("My hungry furry little ") + animal + " eats fresh meat daily. ";
        for (const char *vehicle : {"car", "bus"})
            story += QByteArray("Our rusty noisy old ") + vehicle + " burns cheap fuel quickly. ";
    }
    m_driver->add("story.txt", story, {{"no-parse", "yes"}});
    m_driver->open("mapping");
    clickButton("Make a Mapping…");
    clickButton("Build from a Corpus…");
    clickButton("Build");
    QCOMPARE(m_driver->find<QComboBox>("To")->currentText(), "word vectors");
    clickButton("Make");
    m_driver->go("mapping/cat");
    QCOMPARE(m_driver->highlighted(0), "dog");
    m_driver->go("mapping/bus");
    QCOMPARE(m_driver->highlighted(0), "car");
}

void TestMappingView::runsOnTheCommandLine()
{
    addSpaces();
    const QStringList spaces{"--from", "a", "--to", "b", "--pairs", m_training};
    const ProgramResult trained = run("mapping train", spaces + QStringList{"--name", "m"});
    QCOMPARE(trained.rows().value(0)["pairs"], 80);
    QVERIFY(trained.errors.contains("best of 12 map"));
    QCOMPARE(run("mapping train", spaces + QStringList{"--name", "n", "--method", "intruders", "--chimeras",
                                                       "3", "--test", m_test})
                 .status,
             0);

    const QList<QJsonObject> neighbours =
        run("mapping neighbours", {"m", "-", "-k", "3"}, "S3\nzebra\n\ns4\n").rows();
    QCOMPARE(neighbours.size(), 3);
    QCOMPARE(neighbours[0]["query"], "S3");
    QCOMPARE(neighbours[1]["neighbours"], QJsonArray());
    QCOMPARE(neighbours[2]["neighbours"].toArray().size(), 3);

    const QJsonObject figures = run("mapping eval", {"n"}).rows().value(0);
    QCOMPARE(figures, run("mapping eval", {"n", m_test}).rows().value(0));
    QCOMPARE(run("mapping errors", {"n"}).rows().size(), qRound(40 - 0.4 * figures["p_at_1"].toDouble()));
    QCOMPARE(run("mapping pollution", {"n"}).rows().value(0)["pollution"], figures["pollution_at_1"]);
    const QJsonObject hub = run("mapping hubs", {"n", "--hubs-above", "1"}).rows().value(0);
    QCOMPARE(hub["n_k"], figures["largest_n_k"]);
    QCOMPARE(run("mapping hubs", {"n", hub["word"].toString()}).rows().size(), hub["n_k"].toInt());
    QCOMPARE(run("mapping chimera", {"n", "t100"}).rows().size(), 3);
    QVERIFY(run("mapping show", {"n", "s100"}).output.contains("gold"));
    QCOMPARE(run("mapping compare", {"n", "n"}).output, "");
    QCOMPARE(run("mapping curves", {"n"}).rows().value(1)["epoch"], 2);
    QVERIFY(QFile::exists(run("mapping export", {"n", m_driver->scratch().path("out.npy")})
                              .rows()
                              .value(0)["file"]
                              .toString()));

    QCOMPARE(run("mapping train", spaces + QStringList{"--name", "x", "--method", "magic"}).status, 2);
    QCOMPARE(run("mapping train", spaces + QStringList{"--name", "x", "--lambda", "3"}).status, 2);
    QCOMPARE(run("mapping train", spaces + QStringList{"--name", "m"}).status, 1);
    QCOMPARE(run("mapping eval", {"absent"}).status, 1);
}

QTEST_MAIN(TestMappingView)
#include "tst_mappingview.moc"
