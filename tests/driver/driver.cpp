#include "driver.h"

#include "analyses.h"
#include "application.h"
#include "capture.h"
#include "evidencepanel.h"
#include "secondpass.h"

#include <QApplication>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QProcess>
#include <QSettings>
#include <QTimer>

namespace semascope::test {
namespace {

WorkspaceFile makeWorkspace(const QString &path, const QString &original)
{
    return original.isEmpty() ? WorkspaceFile::create(path) : Workspace({original, true}).saveCopy(path);
}

} // namespace

Driver::Driver(const QString &original)
    : m_workspace(makeWorkspace(m_scratch.path("test.semascope"), original)),
      m_session(std::make_unique<Session>())
{
    static std::once_flag isSetUp;
    std::call_once(isSetUp, setUpApplication);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_scratch.path("settings"));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings().setValue("lastFolder", m_scratch.path({}));
    QSettings().setValue("workspaces/folder", m_scratch.path("documents"));

    QObject::connect(m_session.get(), &Session::failed, m_session.get(),
                     [this](const QString &message) { m_failures << message; });
    m_window = std::make_unique<MainWindow>(*m_session);
    m_window->resize(1280, 720);
}

Driver::~Driver() = default;

Resource Driver::add(const QString &fileName, const QByteArray &contents,
                     const QMap<QString, QString> &options)
{
    const QString path = m_scratch.write(fileName, contents);
    Progress progress;
    const Resource resource =
        detectImporter(path).add(m_workspace, {.path = path, .options = options}, progress).resource;
    if (resource.kind == CorpusKind && !options.contains(NoParseOption))
        runSecondPass(m_workspace, {resource}, progress);
    return m_workspace.resource(resource.id);
}

void Driver::open(const QString &place)
{
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    m_window->open(m_workspace.file(), Place::parse(place));
    wait();
}

void Driver::wait()
{
    waitUntilIdle(*m_session);
}

void Driver::go(const QString &place)
{
    m_window->go(Place::parse(place));
    wait();
}

void Driver::search(const QString &text)
{
    auto *box = find<QLineEdit>("search");
    box->setFocus();
    box->setText(text);
    press(Qt::Key_Return);
}

void Driver::click(QWidget *widget, QPoint position)
{
    // Through the window, so that the click reaches whichever child is there.
    const QPoint inWindow =
        widget->mapTo(widget->window(), position.isNull() ? widget->rect().center() : position);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {}, inWindow);
    wait();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get(), key,
                    modifiers);
    wait();
}

void Driver::chooseFile(const QString &path)
{
    QTimer::singleShot(0, m_window.get(), [this, path] {
        if (auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget()))
            chooseIn(*dialog, path);
        else
            chooseFile(path);
    });
}

void chooseIn(QFileDialog &dialog, const QString &path)
{
    dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
    static_cast<QDialog &>(dialog).accept();
}

const EvidenceModel &Driver::evidence() const
{
    return m_window->evidencePanel().model();
}

QString Driver::highlighted(int row) const
{
    if (row >= evidence().rowCount())
        return {};
    const Evidence &item = evidence().item(row).evidence;
    const auto mark = std::ranges::find(item.highlights, Highlight::Role::Primary, &Highlight::role);
    return mark == item.highlights.end() ? QString() : item.text.mid(mark->begin, mark->end - mark->begin);
}

QList<QJsonObject> ProgramResult::rows() const
{
    QList<QJsonObject> objects;
    for (const QByteArray &line : output.split('\n')) {
        if (!line.trimmed().isEmpty())
            objects << QJsonDocument::fromJson(line).object();
    }
    return objects;
}

ProgramResult runProgram(const QString &name, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + '/' + name, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace semascope::test
