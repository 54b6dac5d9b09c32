#include "exporting.h"

#include "preferences.h"
#include "translate.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace semascope {
namespace {

void announceSaved(Session &session, const QString &path)
{
    emit session.notice(Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace

void saveTable(Session &session, const TableSource &table, const QString &path)
{
    const auto write = [table, path](Workspace &workspace, Progress &progress) {
        CsvWriter writer(path);
        table(workspace, writer, progress);
        writer.commit();
    };
    session.runReadingJob(Tr::tr("Exporting"), &session, write,
                          [&session, path] { announceSaved(session, path); });
}

void exportTable(QWidget *parent, Session &session, const TableSource &table, const QString &name)
{
    if (const QString path =
            askWhereToSave(parent, Tr::tr("Export Table"), name, {Tr::tr("CSV table (*.csv)")});
        !path.isEmpty())
        saveTable(session, table, path);
}

void exportFigure(QWidget *parent, Session &session, View &view, const QString &name)
{
    const QString path = askWhereToSave(
        parent, Tr::tr("Export Figure"), name,
        {Tr::tr("PNG picture (*.png)"), Tr::tr("SVG drawing (*.svg)"), Tr::tr("PDF document (*.pdf)")});
    // Asked for only now, since the view may have changed while the dialog was open.
    const Figure figure = view.figure();
    if (path.isEmpty() || !figure.paint)
        return;
    try {
        figure.save(path);
        announceSaved(session, path);
    } catch (const Failure &failure) {
        emit session.failed(failure.message());
    }
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &name, const QStringList &filters)
{
    static const QRegularExpression unfit(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    QFileDialog dialog(parent, title, preferences::lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto followFilter = [&dialog](const QString &filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    followFilter(filters.first());
    dialog.selectFile(QString(name).replace(unfit, "-").left(80));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    preferences::rememberFolderOf(dialog.selectedFiles().constFirst());
    return dialog.selectedFiles().constFirst();
}

} // namespace semascope
