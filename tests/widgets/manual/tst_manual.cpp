#include "driver.h"
#include "manualwindow.h"
#include "pagebrowser.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>

using namespace semascope;

namespace {

QStringList anchorsOf(const manual::Page &page)
{
    static const QRegularExpression heading("^#+ (.+)$", QRegularExpression::MultilineOption);
    QStringList anchors{QString()};
    for (const QRegularExpressionMatch &match : heading.globalMatch(page.text))
        anchors << manual::anchorOfHeading(match.captured(1));
    return anchors;
}

} // namespace

class TestManual : public QObject
{
    Q_OBJECT

private slots:
    void listsEveryPage();
    void hasNoBrokenLink();
    void opensAtTheView();
    void searchesAllPages();
};

void TestManual::listsEveryPage()
{
    QStringList listed;
    for (const manual::Page &page : manual::pages())
        listed << page.url.fileName();
    listed.sort();
    QCOMPARE(listed, QDir(test::sourcePath("docs")).entryList({"*.md"}, QDir::Files, QDir::Name));
    for (const ViewEntry &entry : allViews())
        QVERIFY2(listed.contains(entry.manualPage + ".md"), qPrintable(entry.name));
}

void TestManual::hasNoBrokenLink()
{
    static const QRegularExpression link("\\]\\(([^) ]+)\\)");
    const QList<manual::Page> pages = manual::pages();
    QStringList broken;
    for (const manual::Page &page : pages) {
        for (const QRegularExpressionMatch &match : link.globalMatch(page.text)) {
            const QUrl target = page.url.resolved(QUrl(match.captured(1)));
            const auto linked =
                std::ranges::find(pages, target.adjusted(QUrl::RemoveFragment), &manual::Page::url);
            const bool exists = linked == pages.end() ? QFileInfo::exists(':' + target.path())
                                                      : anchorsOf(*linked).contains(target.fragment());
            if (target.scheme() == "qrc" && !exists)
                broken << page.url.fileName() + ": " + match.captured(1);
        }
    }
    QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
}

void TestManual::opensAtTheView()
{
    test::Driver driver;
    driver.open("taxonomy");
    const QKeyCombination help = QKeySequence(QKeySequence::HelpContents)[0];
    driver.press(help.key(), help.keyboardModifiers());
    QCOMPARE(driver.find<manual::PageBrowser>()->source(), manual::urlOfPage("taxonomy"));
    QTRY_COMPARE(driver.find<QListWidget>("Contents")->currentItem()->text(), "Taxonomy");
}

void TestManual::searchesAllPages()
{
    manual::ManualWindow window;
    window.showPage("window");
    window.findChild<QLineEdit *>()->setText("Entailment Cones");
    const auto *browser = window.findChild<manual::PageBrowser *>();
    QCOMPARE(browser->source(), manual::urlOfPage("taxonomy"));
    QCOMPARE(browser->textCursor().selectedText(), "entailment cones");
}

QTEST_MAIN(TestManual)
#include "tst_manual.moc"
