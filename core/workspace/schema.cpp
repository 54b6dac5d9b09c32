#include "schema.h"

namespace semascope {

QString quotedIdentifier(QString name)
{
    return '"' + name.replace('"', "\"\"") + '"';
}

QStringList resourceTables(Database &database)
{
    QStringList tables;
    for (Statement row = database.query("SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c "
                                        "WHERE t.type = 'table' AND c.name = 'resource'");
         row.next();)
        tables << row.text(0);
    return tables;
}

} // namespace semascope
