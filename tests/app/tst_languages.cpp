#include "driver.h"
#include "languages.h"
#include "messagebox.h"
#include "textlabels.h"

#include <QScopeGuard>
#include <QTextBlock>
#include <QTextDocument>
#include <QTranslator>

using namespace semascope;

class TestLanguages : public QObject
{
    Q_OBJECT

private slots:
    void speaksEachLanguage_data();
    void speaksEachLanguage();
    void commandLineFollowsTheSystem();
    void messagesKeepTheirDirection();
};

void TestLanguages::speaksEachLanguage_data()
{
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("view");
    QTest::addColumn<QString>("oneAndTwo");
    QTest::newRow("German") << "de" << "Konkordanz" << "1 Wort, 2 Wörter";
    QTest::newRow("Japanese") << "ja" << "コンコーダンス" << "1 語, 2 語";
    QTest::newRow("Chinese") << "zh_CN" << "语词索引" << "1 个词, 2 个词";
    QTest::newRow("English") << "en" << "Concordance" << "1 word, 2 words";
}

void TestLanguages::speaksEachLanguage()
{
    QFETCH(const QString, code);
    const test::Driver driver;
    chooseLanguage(code);
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>());
    installTranslations();

    const QList<ViewEntry> views = allViews();
    QTEST(std::ranges::find(views, "concordance", &ViewEntry::name)->title, "view");
    const auto words = [](int count) {
        return QCoreApplication::translate("semascope::mapping::HubsPage", "%Ln word(s)", nullptr, count);
    };
    QTEST(QString(words(1) + ", " + words(2)), "oneAndTwo");
}

void TestLanguages::commandLineFollowsTheSystem()
{
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
    QSKIP("The system's language cannot be set for one process here");
#endif
    const auto restore = qScopeGuard([before = qgetenv("LANGUAGE")] { qputenv("LANGUAGE", before); });
    qputenv("LANGUAGE", "de");
    const test::ProgramResult result = test::runCli({"info", "absent.semascope"});
    QVERIFY2(result.errors.contains("Diesen Arbeitsbereich gibt es nicht."), qPrintable(result.errors));
}

void TestLanguages::messagesKeepTheirDirection()
{
    const QString message = "אריה.txt: There is no such file.\nأسد.txt: The file is empty.";

    TextLabel label;
    label.setText(message);
    label.grab();
    const auto *document = label.findChild<QTextDocument *>();
    QVERIFY(document);
    QCOMPARE(document->toPlainText(), message);
    QCOMPARE(document->firstBlock().textDirection(), Qt::LeftToRight);
    QCOMPARE(document->lastBlock().textDirection(), Qt::LeftToRight);

    QTextDocument toolTip;
    toolTip.setHtml(plainToolTip(message));
    QCOMPARE(toolTip.firstBlock().textDirection(), Qt::LeftToRight);
    QCOMPARE(toolTip.lastBlock().textDirection(), Qt::LeftToRight);

    const QStringList lines = newMessageBox(QMessageBox::Warning, {}, message, &label)->text().split('\n');
    QCOMPARE(lines.size(), 2);
    QVERIFY(!lines[0].isRightToLeft() && !lines[1].isRightToLeft());
}

QTEST_MAIN(TestLanguages)
#include "tst_languages.moc"
