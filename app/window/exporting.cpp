#include "exporting.h"

#include "filedialogs.h"
#include "translate.h"

namespace semascope {

void saveTable(Session &session, const TableSource &table, const QString &path, CsvWriter::Dialect dialect)
{
    const auto write = [table, path, dialect](Workspace &workspace, Progress &progress) {
        CsvWriter writer(path, dialect);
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
        saveTable(session, table, path,
                  QLocale::system().decimalPoint() == "," ? CsvWriter::Dialect::Semicolons
                                                          : CsvWriter::Dialect::Commas);
}

} // namespace semascope
