#include "driver.h"
#include "evidencepanel.h"
#include "missingtextdialog.h"
#include "passagedialog.h"
#include "preferences.h"
#include "questioncard.h"
#include "sharedialog.h"

#include <QPushButton>
#include <QRadioButton>
#include <QTextEdit>

using namespace semascope;

namespace {

void openStarter(test::Driver &driver)
{
    driver.open();
    driver.window().open(starterWorkspace());
    driver.wait();
}

QPushButton *buttonSaying(const QWidget &parent, const QString &text)
{
    for (QPushButton *button : parent.findChildren<QPushButton *>()) {
        if (button->isVisible() && button->text().remove('&').startsWith(text))
            return button;
    }
    return nullptr;
}

/// Shares a small corpus through the dialog, and opens the result.
void openShared(test::Driver &driver, bool withSentences)
{
    driver.add("zoo.csv",
               "title,url,text\nZoo,https://example.org/zoo,It rained. Two lions weigh 190 kg each. "
               "A lynx weighs 20 kg. We saw cats such as lions.\n");
    driver.open();
    auto *dialog = new ShareDialog(driver.window().session(), &driver.window());
    dialog->findChildren<QRadioButton *>().at(int(withSentences))->click();
    dialog->saveAs(driver.scratch().path("shared.semascope"));
    driver.wait();
    driver.window().open(WorkspaceFile::at(driver.scratch().path("shared.semascope")),
                         Place::parse("quantities/lion/mass"));
    driver.wait();
}

} // namespace

class TestFirstLaunch : public QObject
{
    Q_OBJECT

private slots:
    void answersEveryQuestion();
    void knowsHowHotAnOvenIs();
    void searchesFromTheWelcomePage();
    void offersTheMissingText();
    void showsSharedSentences();
};

void TestFirstLaunch::answersEveryQuestion()
{
    test::Driver driver;
    openStarter(driver);
    QCOMPARE(driver.place(), "welcome");
    const auto cards = driver.view().findChildren<welcome::QuestionCard *>();
    QVERIFY(cards.size() >= 5);
    for (welcome::QuestionCard *card : cards) {
        driver.click(card);
        QVERIFY(driver.place() != "welcome");
        QCOMPARE(driver.view().message(), "");
        QVERIFY2(driver.evidence().rowCount() > 0, qPrintable(driver.place()));
        driver.window().step(-1);
        driver.wait();
    }
    QCOMPARE(driver.failures(), QStringList());
}

void TestFirstLaunch::knowsHowHotAnOvenIs()
{
    const QList<QJsonObject> rows =
        test::runCli({"quantity", "show", starterWorkspace().path, "oven", "temperature", "--json"}).rows();
    QCOMPARE(rows.size(), 1);
    QVERIFY(rows[0]["count"].toInt() > 20);
    QVERIFY(std::abs(rows[0]["median"].toDouble() - (273 + 200)) < 30);
}

void TestFirstLaunch::searchesFromTheWelcomePage()
{
    test::Driver driver;
    driver.add("a.txt", "A lion sleeps.");
    driver.open("welcome");
    driver.search("lion");
    QVERIFY(driver.place().startsWith("word/lion"));
}

void TestFirstLaunch::offersTheMissingText()
{
    test::Driver driver;
    openShared(driver, false);
    QCOMPARE(driver.evidence().item(0).evidence.text, "… 190 kg …");
    QCOMPARE(driver.evidence().item(0).evidence.source, "Zoo · zoo");
    QCOMPARE(driver.highlighted(0), "190 kg");

    QPushButton *offer = buttonSaying(driver.window().evidencePanel(), "Get the Text");
    QVERIFY(offer);
    driver.click(offer);
    auto *dialog = driver.find<concordance::MissingTextDialog>();
    QVERIFY(buttonSaying(*dialog, "Open on the Web"));
    dialog->reject();

    driver.go("taxonomy/lion/cat");
    QStringList texts;
    for (int row = 0; row < driver.evidence().rowCount(); ++row)
        texts << driver.evidence().item(row).evidence.text;
    QVERIFY2(texts.contains("… cats … lions …"), qPrintable(texts.join('|')));
}

void TestFirstLaunch::showsSharedSentences()
{
    test::Driver driver;
    openShared(driver, true);
    QCOMPARE(driver.evidence().item(0).evidence.text, "Two lions weigh 190 kg each.");
    QVERIFY(!buttonSaying(driver.window().evidencePanel(), "Get the Text"));
    driver.press(Qt::Key_T, Qt::ControlModifier);
    const auto *dialog = driver.find<concordance::PassageDialog>();
    QCOMPARE(dialog->findChild<QTextEdit *>()->toPlainText(), "Two lions weigh 190 kg each.");
    QVERIFY(!buttonSaying(*dialog, "More After")->isEnabled());
}

QTEST_MAIN(TestFirstLaunch)
#include "tst_firstlaunch.moc"
