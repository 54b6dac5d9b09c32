#include "database.h"

#include "failure.h"
#include "interruption.h"
#include "openworkspaces.h"
#include "readonlyaccess.h"
#include "saving.h"
#include "translate.h"
#include "unicode.h"

#include <QDir>
#include <QFileInfo>

#include <sqlite3.h>

#include <system_error>

namespace semascope {
namespace {

/// A workspace may be a stranger's, so nothing in it may run. Extensions are off unless asked for.
void distrustContents(sqlite3 *connection)
{
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int option : {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                             SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION})
        sqlite3_db_config(connection, option, 0, nullptr);
    sqlite3_drop_modules(connection, nullptr);
}

/// Even an untrusted schema may compute a gigabyte for each row, in a column, a check or an index. Ours calls
/// no function, and so can be read while functions may have no arguments.
bool schemaComputes(sqlite3 *connection)
{
    const auto findsNothing = [connection](const char *query) {
        const auto stopAtARow = [](void *, int, char **, char **) { return 1; };
        return sqlite3_exec(connection, query, stopAtARow, nullptr, nullptr) == SQLITE_OK;
    };
    constexpr auto ReadSchema = "SELECT 1 FROM sqlite_schema WHERE 0";
    const int usual = sqlite3_limit(connection, SQLITE_LIMIT_FUNCTION_ARG, 0);
    const bool isPlain = findsNothing(ReadSchema);
    sqlite3_limit(connection, SQLITE_LIMIT_FUNCTION_ARG, usual);
    // One that cannot be read either way is damaged or of a newer format, which the next query will say.
    if (!isPlain)
        return sqlite3_errcode(connection) == SQLITE_CORRUPT && findsNothing(ReadSchema);
    return !findsNothing("SELECT 1 FROM sqlite_schema t, pragma_table_xinfo(t.name) c "
                         "WHERE t.type = 'table' AND c.hidden") &&
           (sqlite3_errcode(connection) == SQLITE_ABORT || sqlite3_errcode(connection) == SQLITE_ERROR);
}

/// A quota or a limit on the size of files gives these, as does a full disk while the journal is set up.
bool isWriteError(int code)
{
    return code == SQLITE_IOERR_WRITE || code == SQLITE_IOERR_FSYNC || code == SQLITE_IOERR_TRUNCATE ||
           code == SQLITE_IOERR_SHMOPEN || code == SQLITE_IOERR_SHMSIZE;
}

QString canonicalPathOf(sqlite3 *connection)
{
    return QDir::fromNativeSeparators(QString::fromUtf8(sqlite3_db_filename(connection, "main")));
}

int closeNotedConnection(sqlite3 *connection)
{
    noteWorkspaceClosed(canonicalPathOf(connection));
    return sqlite3_close_v2(connection);
}

} // namespace

Statement::Statement(Database &database, std::string_view sql)
    : m_database(&database), m_statement(nullptr, Release{&database})
{
    sqlite3_stmt *statement = nullptr;
    if (auto idle = database.m_idleQueries.extract(std::string(sql)))
        statement = idle.mapped().release();
    else
        database.check(sqlite3_prepare_v2(database.m_connection.get(), sql.data(), int(sql.size()),
                                          &statement, nullptr));
    m_statement.reset(statement);
}

void Statement::Release::operator()(sqlite3_stmt *statement) const
{
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    const std::string sql = sqlite3_sql(statement);
    if (!sql.starts_with("SELECT") ||
        !database->m_idleQueries.try_emplace(sql, statement, sqlite3_finalize).second)
        sqlite3_finalize(statement);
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

Database::Database(const QString &path, Access access, Patience patience)
    : m_path(path), m_patience(patience), m_connection(nullptr, sqlite3_close_v2)
{
    const bool isReadOnly = access == Access::Immutable;
    const ReadOnlyAccess reading = isReadOnly ? ReadOnlyAccess::to(path) : ReadOnlyAccess();
    const QByteArray name = (isReadOnly ? reading.uri : QFileInfo(path).absoluteFilePath()).toUtf8();
    const int flags = SQLITE_OPEN_URI | (isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE);

    sqlite3 *connection = nullptr;
    const int status = sqlite3_open_v2(name.constData(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(status);

    distrustContents(connection);
    sqlite3_busy_handler(connection, waitForLock, this);
    constexpr int StepsBetweenLooks = 1000;
    sqlite3_progress_handler(
        connection, StepsBetweenLooks, [](void *) { return int(Interruption::isDue()); }, nullptr);
    if (isReadOnly) {
        sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
        if (reading.hasPrivateIndex)
            execute("PRAGMA locking_mode = EXCLUSIVE");
    } else {
        noteWorkspaceOpened(canonicalPathOf(connection));
        m_connection.get_deleter() = closeNotedConnection;
    }
    execute("PRAGMA cell_size_check = ON");
    if (schemaComputes(connection)) {
        throw Failure::inFile(
            path,
            Tr::tr(
                "This is not a workspace as Semascope saves it: it holds SQL formulas, which will not be run."));
    }
    // A schema that was locked or out of reach just now has not been looked at.
    if (const int last = sqlite3_errcode(connection); last != SQLITE_CORRUPT)
        check(last);
}

/// Polls often: SQLite's own back-off would miss the short gaps between an import's transactions.
int Database::waitForLock(void *database, int attempts)
{
    auto *self = static_cast<Database *>(database);
    if (attempts == 0)
        self->m_waiting.setRemainingTime(self->m_patience);
    sqlite3_sleep(1);
    return int(!self->m_waiting.hasExpired() && !Interruption::isDue());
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
        throw DiskFull(m_path);
    case SQLITE_IOERR:
        if (isWriteError(sqlite3_extended_errcode(m_connection.get())))
            throw DiskFull(m_path);
        throw Failure::inFile(m_path, Tr::tr("The disk could not be read. Is it still connected?"));
    case SQLITE_CANTOPEN:
        throw Failure::inFile(m_path, Tr::tr("The workspace cannot be opened: %1")
                                          .arg(QString::fromLocal8Bit(std::system_category().message(
                                              sqlite3_system_errno(m_connection.get())))));
    case SQLITE_NOMEM:
        throw std::bad_alloc();
    case SQLITE_INTERRUPT:
        throw Cancelled();
    case SQLITE_BUSY:
        if (Interruption::isDue())
            throw Cancelled();
        throw Failure::inFile(m_path, Tr::tr("Another program keeps the workspace locked. Try again later."));
    case SQLITE_READONLY:
        throw Failure::inFile(m_path, Tr::tr("The workspace is read-only. Save a copy of it first."));
    default:
        throw Failure::inFile(m_path, Tr::tr("The workspace may be damaged: %1")
                                          .arg(QString::fromUtf8(sqlite3_errmsg(m_connection.get()))));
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
