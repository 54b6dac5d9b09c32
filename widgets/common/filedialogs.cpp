#include "filedialogs.h"

#include "figure.h"
#include "session.h"
#include "storedplace.h"
#include "translate.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace semascope {
namespace {

QString lastFolder()
{
    return QSettings()
        .value("lastFolder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .toString();
}

QString remembered(const QString &path)
{
    if (!path.isEmpty())
        QSettings().setValue("lastFolder", QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askForFile(QWidget *parent, const QString &title, const QString &filter)
{
    const QString path = QFileDialog::getOpenFileName(parent, title, lastFolder(), filter);
    noteChosenFile(path);
    return remembered(path);
}

QStringList askForFiles(QWidget *parent, const QString &title)
{
    const QStringList paths = QFileDialog::getOpenFileNames(parent, title, lastFolder());
    remembered(paths.value(0));
    return paths;
}

QString askForFolder(QWidget *parent, const QString &title)
{
    return remembered(QFileDialog::getExistingDirectory(parent, title, lastFolder()));
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &name, const QStringList &filters)
{
    static const QRegularExpression unfit(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto followFilter = [&dialog](const QString &filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    followFilter(filters.first());
    dialog.selectFile(QString(name).replace(unfit, "-").left(80));
    return dialog.exec() == QDialog::Accepted ? remembered(dialog.selectedFiles().constFirst()) : QString();
}

void exportFigure(QWidget *parent, Session &session, const std::function<Figure()> &figure,
                  const QString &name)
{
    const QString path = askWhereToSave(
        parent, Tr::tr("Export Figure"), name,
        {Tr::tr("PNG picture (*.png)"), Tr::tr("SVG drawing (*.svg)"), Tr::tr("PDF document (*.pdf)")});
    // Asked for only now, since the view may have changed while the dialog was open.
    const Figure current = figure();
    if (path.isEmpty() || !current.paint)
        return;
    try {
        session.runReadingJob(
            Tr::tr("Exporting"), &session,
            [write = current.saving(path)](Workspace &, Progress &) { write(); },
            [&session, path] { announceSaved(session, path); });
    } catch (const Failure &failure) {
        emit session.failed(failure.message());
    }
}

void announceSaved(Session &session, const QString &path)
{
    emit session.notice(Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace semascope
