#include "reporting.h"

#include "filedialogs.h"
#include "input.h"
#include "reporthtml.h"
#include "reportsources.h"
#include "sample.h"
#include "translate.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QTextDocument>

namespace semascope::review {
namespace {

EntrySource withSources(const ReportEntry &entry)
{
    return [entry](Workspace &workspace, Progress &) {
        ReportEntry complete = entry;
        complete.sources = sourcesOfPlace(workspace, Place::parse(entry.place).scope());
        return complete;
    };
}

QByteArray pdfOf(const QString &html)
{
    QTextDocument document;
    document.setHtml(html);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    pdf.setCreator(QCoreApplication::applicationName());
    pdf.setPageSize(QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                                         : QPageSize::A4));
    // Without margins of the device's, the document takes its own and numbers its pages.
    pdf.setPageMargins({});
    document.print(&pdf);
    return bytes.data();
}

} // namespace

EntrySource entryOfFigure(const Place &place, const Figure &figure)
{
    return [image = figure.image(), start = withSources({.type = ReportEntry::Type::Figure,
                                                         .title = titleOfPlace(place),
                                                         .place = place.toString(),
                                                         .width = figure.size.width()})](Workspace &workspace,
                                                                                         Progress &progress) {
        ReportEntry entry = start(workspace, progress);
        entry.picture = pngOf(image);
        return entry;
    };
}

EntrySource entryOfTable(const Place &place, const TableSource &table)
{
    return
        [table, start = withSources({.type = ReportEntry::Type::Table,
                                     .title = titleOfPlace(place),
                                     .place = place.toString()})](Workspace &workspace, Progress &progress) {
            TableRecorder recorder(MostReportRows);
            table(workspace, recorder, progress);
            ReportEntry entry = start(workspace, progress);
            entry.table = recorder.table();
            entry.rowCount = recorder.rowsGiven();
            return entry;
        };
}

EntrySource entryOfExamples(const Place &place, const QString &title, const QList<Evidence> &items)
{
    ReportEntry entry{.type = ReportEntry::Type::Examples, .title = title, .place = place.toString()};
    std::ranges::transform(items, std::back_inserter(entry.examples), cardOf);
    return withSources(entry);
}

EntrySource entryOfSample(const QString &name)
{
    return [name](Workspace &workspace, Progress &progress) {
        const QString place = SampleStore(workspace).read(name).place;
        return withSources(
            {.type = ReportEntry::Type::Sample, .title = name, .place = place, .sample = name})(workspace,
                                                                                                progress);
    };
}

void addToReport(Session &session, const EntrySource &source)
{
    session.runReadingJob(
        Tr::tr("Adding to the report"), &session, source, [&session](const ReportEntry &made) {
            // It learns its id when it is first stored, and keeps it through undo and redo.
            const auto entry = std::make_shared<ReportEntry>(made);
            session.editLabels(
                Tr::tr("Add to the Report"),
                [entry](Workspace &workspace) { entry->id = ReportStore(workspace).write(*entry); },
                [entry](Workspace &workspace) { ReportStore(workspace).remove(entry->id); });
            emit session.notice(
                Tr::tr("Added “%1” to the report, which the Review view lists.").arg(made.title));
        });
}

void writeReport(Session &session, const QList<EntrySource> &entries, const QString &path)
{
    const auto write = [entries, path](Workspace &workspace, Progress &progress) {
        QList<ReportEntry> contents =
            entries.isEmpty() ? ReportStore(workspace).entries() : QList<ReportEntry>();
        for (const EntrySource &source : entries)
            contents << source(workspace, progress);
        const QString html = reportHtml(workspace, contents, QFileInfo(path).completeBaseName());
        const QByteArray bytes = fileSuffix(path) == "pdf" ? pdfOf(html) : html.toUtf8();
        progress.throwIfCancelled();
        saveFile(path, bytes);
    };
    session.runReadingJob(Tr::tr("Writing the report"), &session, write,
                          [&session, path] { announceSaved(session, path); });
}

void askToWriteReport(Session &session, const QList<EntrySource> &entries, QWidget *parent)
{
    const QString path =
        askWhereToSave(parent, Tr::tr("Write the Report"), QFileInfo(session.file().path).completeBaseName(),
                       {Tr::tr("Web page (*.html)"), Tr::tr("PDF document (*.pdf)")});
    if (!path.isEmpty())
        writeReport(session, entries, path);
}

QString titleOfPlace(const Place &place)
{
    return (QStringList{place.view} + place.path).join(' ');
}

} // namespace semascope::review
