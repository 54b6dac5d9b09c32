#pragma once

#include <QDeadlineTimer>
#include <QString>

#include <chrono>
#include <concepts>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace semascope {

class Database;

/// Bytes to bind as a blob rather than as text.
struct Blob
{
    std::string_view bytes;
};

/// A prepared statement, which must not outlive its Database. Values are always bound, never pasted into SQL.
class Statement
{
public:
    Statement(Database &database, std::string_view sql);

    /// Starts over with these parameters.
    template <typename... Values>
    Statement &bind(const Values &...values)
    {
        reset();
        [[maybe_unused]] int index = 0;
        (bindValue(++index, values), ...);
        return *this;
    }

    /// For statements that give no rows.
    template <typename... Values>
    void run(const Values &...values)
    {
        bind(values...).next();
    }

    bool next();

    bool isNull(int column) const;
    qint64 integer(int column) const;
    double real(int column) const;
    /// Text or a blob, valid until next().
    std::string_view bytes(int column) const;
    QString text(int column) const;

private:
    void reset();
    void bindInteger(int index, qint64 value);
    void bindValue(int index, std::integral auto value) { bindInteger(index, qint64(value)); }
    void bindValue(int index, double value);
    void bindValue(int index, std::string_view text);
    void bindValue(int index, const char *text) { bindValue(index, std::string_view(text)); }
    void bindValue(int index, const QString &text);
    void bindValue(int index, Blob blob);
    void bindValue(int index, std::nullopt_t);

    /// Hands a query back to its database, to be used again.
    struct Release
    {
        void operator()(sqlite3_stmt *statement) const;

        Database *database = nullptr;
    };

    Database *m_database;
    std::unique_ptr<sqlite3_stmt, Release> m_statement;
};

/// One SQLite connection, for one thread at a time. Every error is a Failure that names the file.
class Database
{
public:
    enum class Access { ReadWrite, Immutable };

    /// How long a statement waits for another connection's lock.
    using Patience = std::chrono::milliseconds;
    static constexpr Patience UsualPatience = std::chrono::seconds(20);

    Database(const QString &path, Access access, Patience patience = UsualPatience);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database() = default;

    /// Several statements without parameters, such as a schema.
    void execute(const char *script);

    Statement prepare(std::string_view sql) { return {*this, sql}; }

    template <typename... Values>
    Statement query(std::string_view sql, const Values &...values)
    {
        Statement statement = prepare(sql);
        statement.bind(values...);
        return statement;
    }

    template <typename... Values>
    void run(std::string_view sql, const Values &...values)
    {
        prepare(sql).run(values...);
    }

    /// The first column of the first row; 0 if there is none.
    template <typename... Values>
    qint64 integer(std::string_view sql, const Values &...values)
    {
        Statement statement = query(sql, values...);
        return statement.next() ? statement.integer(0) : 0;
    }

    /// An analysis makes its tables when it first stores something, so its readers ask this first.
    bool hasTable(std::string_view name);

    qint64 lastInsertedRow() const;
    qint64 changedRows() const;

private:
    friend class Statement;
    friend class Transaction;

    void check(int status) const;
    static int waitForLock(void *database, int attempts);

    QString m_path;
    Patience m_patience;
    QDeadlineTimer m_waiting;
    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_connection;
    /// By their text. Preparing a query takes longer than reading a block or a document with it.
    std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)>> m_idleQueries;
};

/// Rolls back unless committed; inside another transaction it is part of that one. There is one writer at a
/// time and a label must save during an import, so keep each under 50 ms.
class Transaction
{
public:
    explicit Transaction(Database &database);
    Q_DISABLE_COPY_MOVE(Transaction)
    ~Transaction();

    void commit();

private:
    Database &m_database;
    bool m_isOpen;
};

} // namespace semascope
