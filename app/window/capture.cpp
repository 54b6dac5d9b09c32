#include "capture.h"

#include "exporting.h"
#include "input.h"
#include "reviewmenu.h"
#include "reviewview.h"
#include "translate.h"

#include <QBuffer>
#include <QCoreApplication>

namespace semascope {

void waitUntilIdle(const Session &session)
{
    // Showing a result can start another load, through a layout or a paint, so one quiet moment is not
    // enough.
    constexpr int QuietRounds = 4;
    for (int quiet = 0; quiet < QuietRounds;) {
        QEventLoop loop;
        QTimer::singleShot(std::chrono::milliseconds(4), &loop, &QEventLoop::quit);
        loop.exec();
        quiet = session.isBusy() ? 0 : quiet + 1;
    }
}

void capture(MainWindow &window, const WorkspaceFile &file, const Place &place, const QString &exportPath,
             const QString &screenshotPath)
{
    Session &session = window.session();
    QStringList failures;
    const QObject listener;
    QObject::connect(&session, &Session::failed, &listener,
                     [&failures](const QString &message) { failures << message; });
    const auto finishWork = [&] {
        waitUntilIdle(session);
        if (!failures.isEmpty())
            throw Failure(failures.first());
    };

    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.show();
    window.open(file, place);
    finishWork();
    // Tables load the rows that are painted.
    window.grab();
    finishWork();

    if (!screenshotPath.isEmpty()) {
        QBuffer picture;
        if (!window.grab().save(&picture, qPrintable(fileSuffix(screenshotPath))))
            throw Failure::inFile(
                screenshotPath,
                Tr::tr("The picture could not be saved. Check the folder, and that the name ends in .png."));
        saveFile(screenshotPath, picture.data());
    }
    if (exportPath.isEmpty())
        return;

    View &view = *window.currentView();
    if (!view.message().isEmpty())
        throw Failure(view.message());
    const QString format = fileSuffix(exportPath);
    const bool isAtReport = review::isReportPlace(window.history().current());
    if (format == "html" || (format == "pdf" && isAtReport)) {
        review::writeReport(session, isAtReport ? QList<review::EntrySource>() : entriesOnScreen(window),
                            exportPath);
        finishWork();
    } else if (format == "csv") {
        const TableSource table = view.table();
        if (!table)
            throw Failure(Tr::tr("There is no table at this place."));
        saveTable(session, table, exportPath);
        finishWork();
    } else {
        const Figure figure = view.figure();
        if (!figure.paint)
            throw Failure(Tr::tr("There is no figure at this place. Its table can be exported as .csv."));
        figure.saving(exportPath)();
    }
}

} // namespace semascope
