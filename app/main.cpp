#include "application.h"
#include "capture.h"
#include "fileopening.h"
#include "mainwindow.h"
#include "preferences.h"
#include "translate.h"
#include "views.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

using namespace semascope;

namespace {

ExitStatus stop(ExitStatus status, const QString &message)
{
    QTextStream(stderr) << message << '\n';
    return status;
}

/// Where there is no display, Qt would abort before the options are read.
bool fallBackToOffscreen()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty))
        return qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    return false;
}

void describeOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(Tr::tr("Explore what text takes for granted."));
    parser.addPositionalArgument(
        "WORKSPACE", Tr::tr("The workspace to open, instead of the last one or the starter."), "[WORKSPACE]");
    parser.addOptions({
        {"go", Tr::tr("Open at this place, such as quantities/lion/mass."), "PLACE"},
        {"export", Tr::tr("Save the view's figure (png, svg, pdf), table (csv) or report (html), and exit."),
         "FILE"},
        {"screenshot", Tr::tr("Save a picture of the window (png), and exit."), "FILE"},
        {"theme", Tr::tr("Look light or dark this time."), "light|dark"},
        {"size", Tr::tr("The size of the window, such as 1280x720."), "WIDTHxHEIGHT"},
    });
    parser.addHelpOption();
    parser.addVersionOption();
}

QSize parseSize(const QString &text)
{
    constexpr int Largest = 8000;
    return QSize(text.section('x', 0, 0).toInt(), text.section('x', 1).toInt()).boundedTo({Largest, Largest});
}

/// What is wrong with the options, if anything.
QString usageProblem(const QCommandLineParser &parser)
{
    if (parser.positionalArguments().size() > 1)
        return Tr::tr("Only one workspace can be opened.");
    if (parser.isSet("theme") && parser.value("theme") != "light" && parser.value("theme") != "dark")
        return Tr::tr("--theme takes light or dark.");
    if (parser.isSet("size") && parseSize(parser.value("size")).isEmpty())
        return Tr::tr("--size takes a width and a height, such as 1280x720.");
    return parser.isSet("go") ? problemWith(Place::parse(parser.value("go"))) : QString();
}

} // namespace

int main(int argc, char **argv)
{
    const bool lacksDisplay = fallBackToOffscreen();
    const QApplication application(argc, argv);
    setUpApplication();
    // Wayland finds the window's icon by this name.
    QApplication::setDesktopFileName("org.semascope.Semascope");

    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(QApplication::arguments()))
        return stop(BadUsage, parser.errorText());
    parser.process(application);
    if (const QString problem = usageProblem(parser); !problem.isEmpty())
        return stop(BadUsage, problem);
    const bool isUnattended = parser.isSet("export") || parser.isSet("screenshot");
    if (lacksDisplay && !isUnattended)
        return stop(BadUsage,
                    Tr::tr("There is no display. Use --screenshot or --export to save a view as a file."));

    if (parser.isSet("theme"))
        theme::apply(parser.value("theme") == "dark" ? theme::Appearance::Dark : theme::Appearance::Light);
    else
        theme::apply(preferences::appearance());

    Session session;
    MainWindow window(session);
    if (!isUnattended)
        window.attendToUser();
    if (parser.isSet("size"))
        window.resize(parseSize(parser.value("size")));
    const QString named = parser.positionalArguments().value(0);
    const WorkspaceFile file = named.isEmpty() ? preferences::lastWorkspace() : workspaceAt(named);
    const Place place = Place::parse(parser.value("go"));

    if (isUnattended) {
        try {
            capture(window, file, place, parser.value("export"), parser.value("screenshot"));
            return Done;
        } catch (...) {
            return stop(BadInput, currentErrorMessage());
        }
    }

    if (!window.open(file, place))
        window.open(starterWorkspace(), place);
    window.show();
    FileOpening opening(window);
    return QApplication::exec();
}
