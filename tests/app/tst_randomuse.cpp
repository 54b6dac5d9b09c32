#include "download.h"
#include "loopbackserver.h"
#include "mealsandtools.h"
#include "randomuser.h"
#include "toyparallel.h"
#include "toyprose.h"
#include "triggerstories.h"
#include "twospaces.h"
#include "workspacereport.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDesktopServices>
#include <QDirIterator>
#include <QFontDatabase>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>

using namespace semascope;
using namespace semascope::test;

namespace {

/// It is in the data and among the words typed, and must be shown as it stands.
const QString Markup = "<i>it</i>";
const QStringList UrlSchemes{"http", "https", "ftp", "file", "mailto"};

QMap<QString, QByteArray> inputFiles()
{
    const TwoSpaces spaces(0.9F);
    QByteArray zoo;
    for (int number = 0; number < 6; ++number) {
        zoo +=
            documentLine(QString("%1 zoo_%2").arg(Markup).arg(1900 + number),
                         QString("The lion weighed 1%1 kg. A wolf weighs 4%2 kg. The big dog is %2 m long. "
                                 "Dinner began at %2 pm. We fed animals such as lions, wolves and %3 goats. "
                                 "The %3 lion roared. The %3 lion roared again.")
                             .arg(50 + number)
                             .arg(number + 1)
                             .arg(Markup));
    }
    QByteArray crowd = "item,annotator,label,gold\n";
    for (int answer = 0; answer < 36; ++answer) {
        crowd += QString("n%1,%2,%3,odd\n")
                     .arg(answer / 3)
                     .arg(QStringList{"Ada", "Ben", Markup}[answer % 3], answer % 5 > 0 ? "odd" : Markup)
                     .toUtf8();
    }
    return {{"zoo.jsonl", zoo + triggerStories(8)},
            {"jaguars.jsonl", jaguarNotes()},
            {"meals.conllu", mealsAndTools()},
            {"cats.tsv",
             "lion\tcat\ntiger\tcat\ncat\tanimal\nowl\tbird\nbird\tanimal\n" + Markup.toUtf8() + "\tbird\n"},
            {"a.vec", spaces.source},
            {"b.vec", spaces.target},
            {"train.tsv", spaces.training},
            {"weights.csv", "word,kg\nlion,190\nwolf,40\n"},
            {"toy.txt", toyParallel(true)},
            {"crowd.csv", crowd}};
}

QString describe(const QWidget &widget)
{
    QStringList names;
    for (const QObject *object = &widget; object; object = object->parent())
        names << object->metaObject()->className();
    return names.join(" in ") + ' ' + widget.objectName();
}

/// Qt's own dialogs, and the parts of its compound widgets, are Qt's to name.
bool needsName(const QWidget &widget)
{
    return widget.focusPolicy() & Qt::TabFocus && !widget.focusProxy() && !widget.isWindow() &&
           !widget.window()->inherits("QFileDialog") && !widget.window()->inherits("QMessageBox") &&
           widget.window()->windowType() != Qt::Popup && !widget.parentWidget()->inherits("QComboBox") &&
           !widget.parentWidget()->inherits("QAbstractItemView") && !widget.inherits("QScrollArea") &&
           widget.parentWidget()->objectName() != "qt_scrollarea_viewport";
}

QString faultOf(QWidget &widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(&widget)) {
        if (label->textFormat() != Qt::PlainText && label->text().contains(Markup))
            return "The user's text is taken for markup by " + describe(widget);
        if (label->text().contains("Internal error") || label->text().contains("no such table"))
            return label->text();
    }
    if (widget.toolTip().contains(Markup))
        return "The user's text is taken for markup by the tool tip of " + describe(widget);
    if (needsName(widget) &&
        QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty())
        return "A screen reader has no name for " + describe(widget);
    return {};
}

QString faultOf(Driver &driver)
{
    const Place place = driver.view().place();
    if (Place::parse(place.toString()) != place || place.toString() != driver.place())
        return "The view is at " + place.toString() + ", and the history at " + driver.place();
    for (const QAbstractButton *button : driver.view().findChildren<QAbstractButton *>()) {
        for (const QAction *menu : driver.window().menuBar()->actions()) {
            if (!button->window()->inherits("QDialog") &&
                button->shortcut() == QKeySequence::mnemonic(menu->text()))
                return "A menu has the same key as the button " + button->text();
        }
    }
    if (driver.window().minimumSizeHint().width() > 1280)
        return "The window is too wide for a small screen";
    for (QWidget *widget : QApplication::allWidgets()) {
        if (const QString fault = widget->isVisible() ? faultOf(*widget) : QString(); !fault.isEmpty())
            return fault;
    }
    return {};
}

int numberFrom(const char *variable, int fallback)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : fallback;
}

} // namespace

/// For a longer run, set SEMASCOPE_CLICK_SEED and SEMASCOPE_CLICK_STEPS, and past five minutes
/// QTEST_FUNCTION_TIMEOUT. SEMASCOPE_CLICK_WORKSPACE names a workspace to use a copy of, and
/// SEMASCOPE_CLICK_DIARY has each step printed.
class TestRandomUse : public QObject
{
    Q_OBJECT

public slots:
    void openNothing(const QUrl &) {}

private slots:
    void initTestCase()
    {
        for (const QString &scheme : UrlSchemes)
            QDesktopServices::setUrlHandler(scheme, this, "openNothing");

        // A download needs a folder before it connects, and none can be made inside a file.
        qputenv("SEMASCOPE_CACHE", QFile::encodeName(m_inputs.write("no cache", {})));
        LoopbackServer host([](const HttpRequest &) { return HttpAnswer{"words"}; });
        Progress progress;
        QVERIFY(!failureOf([&] {
                     download({QUrl(host.address("/a")), m_inputs.path("a")}, progress);
                 }).isEmpty());
        QVERIFY(host.takeRequests().isEmpty());

        // Whatever is written to a place that the user did not choose lands in m_outside.
        QFontDatabase::families();
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_inputs.path("settings"));
        for (const char *variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(variable, QFile::encodeName(m_outside.path()));
        m_startFolder = QDir::currentPath();
        QDir::setCurrent(m_outside.path());

        const QMap<QString, QByteArray> files = inputFiles();
        for (const auto &[name, contents] : files.asKeyValueRange())
            m_files << m_inputs.write("files/" + name, contents);
    }

    void cleanupTestCase()
    {
        QDir::setCurrent(m_startFolder);
        std::ranges::for_each(UrlSchemes, QDesktopServices::unsetUrlHandler);
    }

    void survives_data()
    {
        QTest::addColumn<bool>("hasData");
        QTest::addColumn<int>("steps");
        const int steps = numberFrom("SEMASCOPE_CLICK_STEPS", 200);
        QTest::newRow("empty") << false << steps / 4;
        QTest::newRow("full") << true << steps;
    }

    void survives()
    {
        QFETCH(bool, hasData);
        QFETCH(int, steps);
        // Off screen, Qt says which services of a window manager it lacks.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));

        const QString original = hasData ? qEnvironmentVariable("SEMASCOPE_CLICK_WORKSPACE") : QString();
        Driver driver(original);
        if (hasData && original.isEmpty())
            fill(driver.workspace().file().path);
        driver.window().attendToUser();
        driver.open();

        const QStringList words{"lion",
                                "lion",
                                "wolf",
                                "again",
                                "cat",
                                "eat",
                                "s100",
                                "jaguar",
                                "red",
                                "the",
                                "dinner",
                                "3",
                                "0",
                                "-1",
                                " ",
                                Markup,
                                "l*",
                                "[pos=",
                                "狮子",
                                "a&b?c=%2F",
                                "quantities/lion/mass",
                                "big, small",
                                "{kind}_{year}",
                                "[lemma=\"weigh\"] []"};
        RandomUser user(driver, numberFrom("SEMASCOPE_CLICK_SEED", 1), words, m_files);
        const QString fault = user.run(steps, [&driver] { return faultOf(driver); });
        const QStringList lastSteps = user.diary().mid(std::max<qsizetype>(0, user.diary().size() - 8));
        QVERIFY2(fault.isEmpty(), qPrintable(fault + ", after:\n" + lastSteps.join('\n')));
        QVERIFY(user.diary().size() > steps / 2);

        Progress progress;
        QCOMPARE(failureOf([&] { checkWorkspace(driver.workspace(), progress); }), QString());
        QDirIterator written(m_outside.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
        QCOMPARE(written.hasNext() ? written.next() : QString(), QString());
    }

private:
    /// With something for every view.
    void fill(const QString &workspace) const
    {
        const auto file = [this](const char *name) { return m_inputs.path("files/") + name; };
        const QList<QStringList> commands{
            {"add", workspace, file("zoo.jsonl"), "--name", Markup},
            {"add", workspace, file("jaguars.jsonl"), "--no-parse"},
            {"add", workspace, file("meals.conllu"), file("a.vec"), file("b.vec"), file("toy.txt"),
             file("crowd.csv")},
            {"add", workspace, file("cats.tsv"), "--kind", "hypernyms"},
            {"mapping", "train", workspace, "--name", "map " + Markup, "--from", "a", "--to", "b", "--pairs",
             file("train.tsv"), "--hold-out", "25", "--method", "ridge"},
            {"fluency", "train", workspace, "--rounds", "1"},
            {"rules", "extract", workspace, "toy", "--pairs", "12"},
            {"scheme", "set", workspace, "kind", Markup, "plain"},
            {"sample", "draw", workspace, "lions " + Markup, "lion", "--size", "5"},
            {"bookmark", "add", workspace, "quantities/lion/mass", "--title", Markup, "--note", Markup}};
        for (const QStringList &command : commands) {
            const ProgramResult result = runCli(command);
            QVERIFY2(result.status == 0, qPrintable(result.errors));
        }
    }

    Scratch m_inputs;
    QTemporaryDir m_outside;
    QString m_startFolder;
    QStringList m_files;
};

QTEST_MAIN(TestRandomUse)
#include "tst_randomuse.moc"
