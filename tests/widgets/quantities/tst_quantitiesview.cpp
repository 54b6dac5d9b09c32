#include "chart.h"
#include "clockface.h"
#include "driver.h"
#include "optionfield.h"
#include "resulttable.h"
#include "textlabels.h"

#include <QJsonDocument>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QToolButton>

using namespace semascope;
using namespace semascope::quantities;

namespace {

QByteArray documentLine(const QString &title, const QString &text)
{
    return QJsonDocument(QJsonObject{{"title", title}, {"text", text}}).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray zoo()
{
    QByteArray lines = documentLine(
        "Lion", "The lion is a large cat. Males weigh 180–200 kg. Females weigh 130 kg. Cubs weigh 2 kg. "
                "Lions eat up to 30 kg of meat. The lion is 2 m long.");
    lines += documentLine(
        "Safari",
        "The lion weighed 160 kg. A wolf weighs 40 kg. The sea lion weighs 300 kg. The lioness weighed 120 kg.");
    lines += documentLine(
        "Safari again",
        "The lion weighed 160 kg. Wolves weigh 50 kg. Tigers weigh 170 kg. The old lion weighed 150 kg.");
    lines += documentLine(
        "Inn",
        "Dinner is served at 7 pm. Dinner began at 11:30 pm. Dinner ended at 1 am. The big dog weighs 50 kg. "
        "The small dog weighs 5 kg. The small elephant weighs 900 kg.");
    for (int number = 0; number < 15; ++number) {
        lines += documentLine(QString("Day %1").arg(number),
                              QString("The oven with the bread is %1 °C. The oven with the pottery is %2 °C.")
                                  .arg(200 + number)
                                  .arg(900 + number));
    }
    return lines;
}

} // namespace

class TestQuantitiesView : public QObject
{
    Q_OBJECT

    std::unique_ptr<test::Driver> m_driver;

    QString caption() const { return m_driver->find<QLabel>("caption")->text().replace(u'\u00A0', ' '); }
    qint64 evidenceCount() const { return m_driver->evidence().list().count; }

    void type(const QString &field, const QString &text)
    {
        auto *edit = m_driver->find<QLineEdit>(field);
        edit->setFocus();
        edit->selectAll();
        QTest::keyClicks(edit, text);
        m_driver->press(Qt::Key_Return);
    }

    void clickLink(const QString &text)
    {
        for (QToolButton *button : m_driver->view().findChildren<QToolButton *>()) {
            if (button->isVisible() && button->text().contains(text))
                return m_driver->click(button);
        }
        QFAIL(qPrintable("No link says: " + text));
    }

    QList<QJsonObject> cli(const QString &command, const QStringList &arguments,
                           const QByteArray &input = {}) const
    {
        return test::runCli(QStringList{"quantity", command, m_driver->workspace().file().path, "--json"} +
                                arguments,
                            input)
            .rows();
    }

private slots:
    void initTestCase()
    {
        m_driver = std::make_unique<test::Driver>();
        m_driver->open("quantities");
        QVERIFY(m_driver->view().message().contains("Add texts"));
        m_driver->add("zoo.jsonl", zoo());
        m_driver->open("quantities");
    }

    void cleanup() { QCOMPARE(m_driver->failures(), QStringList()); }
    void cleanupTestCase() { m_driver.reset(); }

    void opensOnAnExample()
    {
        QCOMPARE(m_driver->place(), "quantities/oven/temperature");
        m_driver->search("Lions");
        QCOMPARE(m_driver->place(), "quantities/lion/mass");
        QVERIFY2(caption().startsWith("Median 155 kg"), qPrintable(caption()));
        QVERIFY(caption().contains(QRegularExpression("4 observation.* from 3 document")));
        QCOMPARE(evidenceCount(), 4);
    }

    void aPointOpensItsSentenceAndCanBeMarkedWrong()
    {
        m_driver->go("quantities/lion/mass");
        auto *chart = m_driver->find<Chart>("");
        m_driver->click(chart, chart->positionOf(chart->data().series[0].dots.last().at));
        QCOMPARE(evidenceCount(), 1);
        QCOMPARE(m_driver->highlighted(0), "180–200 kg");

        m_driver->press(Qt::Key_W);
        QVERIFY2(caption().startsWith("Median 150 kg"), qPrintable(caption()));
        QCOMPARE(cli("show", {"lion", "mass"}).first()["count"].toInt(), 3);
        clickLink("marked wrong");
        QCOMPARE(m_driver->highlighted(0), "180–200 kg");
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(caption().startsWith("Median 155 kg"));
    }

    void barsAreClickedBrushedAndNamed()
    {
        m_driver->go("quantities/oven");
        QCOMPARE(m_driver->place(), "quantities/oven/temperature");
        auto *chart = m_driver->find<Chart>("");
        const ChartData::Bar bar = chart->data().series[0].bars.first();
        m_driver->click(chart, chart->positionOf({(bar.from + bar.to) / 2, 1}));
        QCOMPARE(evidenceCount(), 15);
        QCOMPARE(m_driver->highlighted(0), "200 °C");
        m_driver->press(Qt::Key_Right);
        QCOMPARE(m_driver->highlighted(0), "900 °C");
        m_driver->press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(evidenceCount(), 30);

        clickLink("pottery");
        QCOMPARE(m_driver->highlighted(0), "900 °C");
        m_driver->go("quantities/oven/temperature?split=word&words=bread,pottery&units=imperial");
        QCOMPARE(chart->data().markers.size(), 2);
        QCOMPARE(chart->data().markers.first().label, "405\u00A0°F");
    }

    void windowsFiltersAndAliases()
    {
        m_driver->go("quantities/lion/mass");
        m_driver->find<OptionBox>("window")->setFocus();
        m_driver->press(Qt::Key_Down);
        QCOMPARE(m_driver->place(), "quantities/lion/mass?window=sentence");
        QCOMPARE(m_driver->highlighted(0), "30 kg");

        m_driver->go("quantities/lion/mass");
        m_driver->click(m_driver->find<QToolButton>("filters"));
        m_driver->find<OptionBox>("stage")->setFocus();
        m_driver->press(Qt::Key_Down);
        QVERIFY(caption().startsWith("Median 2 kg"));

        m_driver->go("quantities/lion/mass");
        type("aliases", "Lioness");
        QCOMPARE(evidenceCount(), 5);
        QCOMPARE(cli("alias", {}).first()["alias"].toString(), "lioness");
        type("aliases", ",");
        QCOMPARE(evidenceCount(), 4);
    }

    void comparesWords()
    {
        m_driver->go("quantities/lion/mass");
        type("versus", "wolf");
        QVERIFY(m_driver->find<QLabel>("notes")->text().contains("heavier than “wolf”? Yes"));
        QCOMPARE(m_driver->find<Chart>("")->data().series.size(), 2);

        QStringList answers;
        for (const QJsonObject &row : cli("compare", {"-", "--dimension", "mass"},
                                          "lion\twolf\nWolf\ttiger\nlion\ttiger\nlion\tyeti\n"))
            answers << row["answer"].toString("null");
        QCOMPARE(answers, QStringList({"greater", "less", "equal", "null"}));
    }

    void theClockPassesMidnight()
    {
        m_driver->go("quantities/dinner/time");
        QVERIFY2(caption().startsWith("Median 23:30"), qPrintable(caption()));
        auto *clock = m_driver->find<ClockFace>();
        m_driver->click(clock, clock->positionOf(23.5, 0.5).toPoint());
        QCOMPARE(m_driver->highlighted(0), "11:30 pm");
        m_driver->press(Qt::Key_Right, Qt::ShiftModifier);
        m_driver->press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(evidenceCount(), 2);
    }

    void listsWords()
    {
        const auto words = [this] {
            QStringList found;
            for (const QVariantList &row : m_driver->find<ResultTable>()->shownTable().rows)
                found << row.first().toString();
            return found;
        };
        m_driver->go("quantities/lion/mass?least=1");
        auto *tabs = m_driver->find<QTabBar>();
        m_driver->click(tabs, tabs->tabRect(2).center());
        QCOMPARE(words().mid(0, 3), QStringList({"lion", "old lion", "tiger"}));

        m_driver->go("quantities/dog/mass?tab=modifiers");
        QCOMPARE(words(), QStringList({"small dog", "dog", "big dog"}));
        m_driver->go("quantities/dog/mass?tab=adjectives&adjectives=big,small");
        QCOMPARE(words(), QStringList{"small"});
        QCOMPARE(evidenceCount(), 2);

        m_driver->go("quantities/dog/temperature?tab=words");
        m_driver->find<ResultTable>()->setFocus();
        m_driver->press(Qt::Key_Return);
        QCOMPARE(m_driver->place(), "quantities/oven/temperature");
    }

    void setsTextAgainstTruth()
    {
        const QString truth = m_driver->scratch().write(
            "truth.csv", "Name;Mass (kg)\r\nLion;175\r\nWolf;10,5\r\nYeti;200\r\nOrc;heavy\r\n");
        const Place place = Place::parse("quantities/lion/mass?least=2");
        m_driver->go(place.withOption("tab", "truth").withOption("truth", truth).toString());
        QVERIFY2(caption().contains(QRegularExpression("^2 of 3 row.* Of those, 50%")),
                 qPrintable(caption()));
        QVERIFY(caption().contains("line 5"));
        auto *chart = m_driver->find<Chart>("");
        m_driver->click(chart, chart->positionOf(chart->data().series[0].dots.first().at));
        QCOMPARE(m_driver->highlighted(0), "40 kg");

        m_driver->go(place.withOption("tab", "evaluation").withOption("test", truth).toString());
        QCOMPARE(m_driver->find<ResultTable>("Items")->shownTable().rows.size(), 1);
        QCOMPARE(m_driver->highlighted(0), "40 kg");
        m_driver->go(place.withOption("tab", "evaluation").withOption("test", truth + "x").toString());
        QVERIFY(caption().contains("truth.csvx"));
    }

    void saysWhatIsWrongWithAPlace()
    {
        m_driver->go("quantities/lion/colour");
        QVERIFY(m_driver->view().message().contains("not a dimension"));
        QCOMPARE(
            test::runCli({"quantity", "show", m_driver->workspace().file().path, "lion", "--window", "7"})
                .status,
            2);
    }

    void extractsTheSharedCases()
    {
        REQUIRE_SHARED();
        const QList<QByteArray> lines =
            test::fileContents(test::sharedPath("cases/quantities.tsv")).trimmed().split('\n').mid(1);
        QByteArray text;
        for (const QByteArray &line : lines)
            text += line.split('\t').first() + '\n';
        QMultiMap<int, QJsonObject> found;
        for (const QJsonObject &row : test::runCli({"extract", "quantities", "-", "--json"}, text).rows())
            found.insert(row["line"].toInt() - 1, row);
        for (int number = 0; number < lines.size(); ++number) {
            const QStringList cells = QString(lines[number]).split('\t');
            QVERIFY2(found.count(number) == (cells.value(1).isEmpty() ? 0 : 1), lines[number]);
            const QJsonObject row = found.value(number);
            const auto isClose = [&](const char *key, int column) {
                return std::abs(row[key].toDouble() - cells.value(column).toDouble()) <=
                       1e-5 * row[key].toDouble();
            };
            QVERIFY2(row["dimension"].toString() == cells.value(1) && isClose("low", 2) && isClose("high", 3),
                     lines[number]);
            QVERIFY2(cells.value(4).isEmpty() || row["object"] == cells[4], lines[number]);
        }
    }
};

QTEST_MAIN(TestQuantitiesView)
#include "tst_quantitiesview.moc"
