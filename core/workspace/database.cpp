#include "database.h"

#include "failure.h"
#include "translate.h"
#include "unicode.h"

#include <QFileInfo>
#include <QUrl>

#include <sqlite3.h>

namespace semascope {
namespace {

/// Polls often: SQLite's own back-off would miss the short gaps between an import's transactions.
int waitForWriter(void *, int attempts)
{
    constexpr int PatienceMilliseconds = 20000;
    sqlite3_sleep(1);
    return int(attempts < PatienceMilliseconds);
}

} // namespace

Statement::Statement(Database &database, std::string_view sql)
    : m_database(&database), m_statement(nullptr, sqlite3_finalize)
{
    sqlite3_stmt *statement = nullptr;
    database.check(
        sqlite3_prepare_v2(database.m_connection.get(), sql.data(), int(sql.size()), &statement, nullptr));
    m_statement.reset(statement);
}

bool Statement::next()
{
    const int status = sqlite3_step(m_statement.get());
    m_database->check(status);
    return status == SQLITE_ROW;
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL;
}

qint64 Statement::integer(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

double Statement::real(int column) const
{
    return sqlite3_column_double(m_statement.get(), column);
}

std::string_view Statement::bytes(int column) const
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement.get(), column));
    return {data, std::size_t(sqlite3_column_bytes(m_statement.get(), column))};
}

QString Statement::text(int column) const
{
    return toQString(bytes(column));
}

void Statement::reset()
{
    sqlite3_reset(m_statement.get());
}

void Statement::bindInteger(int index, qint64 value)
{
    m_database->check(sqlite3_bind_int64(m_statement.get(), index, value));
}

void Statement::bindValue(int index, double value)
{
    m_database->check(sqlite3_bind_double(m_statement.get(), index, value));
}

void Statement::bindValue(int index, std::string_view text)
{
    // A null pointer would bind NULL.
    m_database->check(sqlite3_bind_text64(m_statement.get(), index, text.empty() ? "" : text.data(),
                                          text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bindValue(int index, const QString &text)
{
    bindValue(index, std::string_view(text.toStdString()));
}

void Statement::bindValue(int index, Blob blob)
{
    m_database->check(sqlite3_bind_blob64(m_statement.get(), index,
                                          blob.bytes.empty() ? "" : blob.bytes.data(), blob.bytes.size(),
                                          SQLITE_TRANSIENT));
}

void Statement::bindValue(int index, std::nullopt_t)
{
    m_database->check(sqlite3_bind_null(m_statement.get(), index));
}

Database::Database(const QString &path, Access access) : m_path(path), m_connection(nullptr, sqlite3_close_v2)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const bool isImmutable = access == Access::Immutable;
    const QByteArray name =
        isImmutable ? QUrl::fromLocalFile(absolute).toEncoded() + "?immutable=1" : absolute.toUtf8();
    const int flags = SQLITE_OPEN_URI | (isImmutable ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE);

    sqlite3 *connection = nullptr;
    const int status = sqlite3_open_v2(name.constData(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(status);

    // A workspace may be a stranger's, so nothing in it may run.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int option :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW})
        sqlite3_db_config(connection, option, 0, nullptr);
    sqlite3_busy_handler(connection, waitForWriter, nullptr);
}

void Database::execute(const char *script)
{
    check(sqlite3_exec(m_connection.get(), script, nullptr, nullptr, nullptr));
}

bool Database::hasTable(std::string_view name)
{
    return integer("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?", name) != 0;
}

qint64 Database::lastInsertedRow() const
{
    return sqlite3_last_insert_rowid(m_connection.get());
}

qint64 Database::changedRows() const
{
    return sqlite3_changes64(m_connection.get());
}

void Database::check(int status) const
{
    switch (status) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return;
    case SQLITE_NOTADB:
        throw Failure::inFile(m_path, Tr::tr("This is not a Semascope workspace."));
    case SQLITE_CORRUPT:
        throw Failure::inFile(m_path,
                              Tr::tr("The workspace is damaged or cut short. Open a copy from a backup."));
    case SQLITE_FULL:
        throw Failure::inFile(m_path, Tr::tr("The disk is full. Make room and try again."));
    case SQLITE_BUSY:
        throw Failure::inFile(m_path, Tr::tr("Another program keeps the workspace locked. Try again later."));
    case SQLITE_READONLY:
        throw Failure::inFile(m_path, Tr::tr("The workspace is read-only. Save a copy of it first."));
    default:
        throw Failure::inFile(m_path, QString::fromUtf8(sqlite3_errmsg(m_connection.get())));
    }
}

Transaction::Transaction(Database &database)
    : m_database(database), m_isOpen(sqlite3_get_autocommit(database.m_connection.get()) != 0)
{
    if (m_isOpen)
        database.execute("BEGIN IMMEDIATE");
}

Transaction::~Transaction()
{
    if (m_isOpen)
        sqlite3_exec(m_database.m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit()
{
    if (m_isOpen)
        m_database.execute("COMMIT");
    m_isOpen = false;
}

} // namespace semascope
