#include "benchmark.h"
#include "corpusimporter.h"
#include "corpusreader.h"
#include "driver.h"
#include "kwictable.h"
#include "search.h"

#include <QElapsedTimer>
#include <QScrollBar>

#include <sqlite3.h>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace semascope;

namespace {

QStringList wikipediaFiles()
{
    QStringList files;
    for (const int part : {1, 2, 3})
        files << test::sharedPath(QString("data/corpora/enwiki-2023-part%1.jsonl.xz").arg(part));
    return files;
}

void timeAdding(const QString &workspace)
{
    const bench::Timing adding = bench::measure([&] {
        if (const test::ProgramResult result =
                test::runCli(QStringList{"add", workspace, "--no-parse"} + wikipediaFiles());
            result.status != 0)
            throw Failure(result.errors);
    });
    bench::report("From xz files to searchable, wall clock", adding.wallSeconds, "s");
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    bench::report("    peak memory", double(usage.ru_maxrss) / 1024, "MiB");
#endif
    bench::report("    size on disk", double(QFileInfo(workspace).size()) / (1 << 20), "MiB");
}

/// A plain connection, since Database allows no virtual tables.
class Fts5Index
{
public:
    explicit Fts5Index(const QString &path)
    {
        sqlite3 *connection = nullptr;
        sqlite3_open(qUtf8Printable(path), &connection);
        m_connection.reset(connection);
        run("CREATE VIRTUAL TABLE texts USING fts5(body, content = '')");
    }

    /// \a text is the parameter, if there is one. A repeated statement is prepared once, as ours are.
    void run(const char *sql, std::string_view text = {})
    {
        if (!m_statement || qstrcmp(sqlite3_sql(m_statement.get()), sql) != 0) {
            sqlite3_stmt *statement = nullptr;
            check(sqlite3_prepare_v2(m_connection.get(), sql, -1, &statement, nullptr));
            m_statement.reset(statement);
        }
        if (sqlite3_bind_parameter_count(m_statement.get()) > 0)
            check(sqlite3_bind_text(m_statement.get(), 1, text.data(), int(text.size()), SQLITE_STATIC));
        sqlite3_step(m_statement.get());
        check(sqlite3_reset(m_statement.get()));
    }

private:
    void check(int status) const
    {
        if (status != SQLITE_OK)
            throw Failure(QString::fromUtf8(sqlite3_errmsg(m_connection.get())));
    }

    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_connection{nullptr, sqlite3_close};
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)> m_statement{nullptr, sqlite3_finalize};
};

/// Both get the same text from memory. FTS5 keeps no copy of it, and counts documents rather than hits: less
/// work than ours.
void compareWithFts5(const test::Scratch &scratch)
{
    std::vector<Document> documents;
    ReadContext reading{
        .addDocument = [&documents](Document &&document) { documents.push_back(std::move(document)); }};
    for (const QString &file : wikipediaFiles())
        readCorpus(file, reading);

    Fts5Index peer(scratch.path("fts5.sqlite"));
    const bench::Timing theirIndexing = bench::measure([&] {
        peer.run("BEGIN");
        for (const Document &document : documents)
            peer.run("INSERT INTO texts(body) VALUES (?)", document.text);
        peer.run("COMMIT");
    });
    peer.run("INSERT INTO texts(texts) VALUES ('optimize')");

    Workspace workspace(WorkspaceFile::create(scratch.path("one.semascope")));
    const bench::Timing indexing = bench::measure([&] {
        addCorpus(workspace, {.name = "all", .kind = CorpusKind}, [&documents](ReadContext &context) {
            for (Document &document : documents)
                context.addDocument(std::move(document));
        });
    });
    bench::reportAgainst("Indexing, CPU", indexing.cpuSeconds, "FTS5", theirIndexing.cpuSeconds);

    const Scope scope = Scope::named(workspace, {});
    Progress progress;
    double ourTotal = 0;
    double theirTotal = 0;
    for (const char *phrase : {"lion", "the", "polar bear", "the lion", "united states", "as well as",
                               "of the", "one of the most", "in the middle of the night"}) {
        constexpr int Repeats = 10;
        const auto timeOf = [](const std::function<void()> &count) {
            return bench::measureBest(5,
                                      [&count] {
                                          for (int repeat = 0; repeat < Repeats; ++repeat)
                                              count();
                                      })
                       .cpuSeconds /
                   Repeats;
        };
        const double ours = timeOf([&] { countHits(workspace, scope, parseQuery(phrase), progress); });
        const double theirs = timeOf([&] {
            peer.run("SELECT count(*) FROM texts WHERE texts MATCH ?", '"' + std::string(phrase) + '"');
        });
        bench::reportAgainst(QString("Counting \"%1\", CPU").arg(phrase), ours, "FTS5", theirs);
        ourTotal += ours;
        theirTotal += theirs;
    }
    bench::reportAgainst("Counting all of them, CPU", ourTotal, "FTS5", theirTotal);
}

/// Until the lines in sight have their text.
double millisecondsToShow(test::Driver &driver, const std::function<void()> &action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    const auto isShown = [&driver] {
        const auto *lines = driver.window().findChild<KwicTable *>();
        return !driver.window().session().isBusy() && lines &&
               lines->model()->index(lines->rowAt(0), KwicModel::Match).data().isValid();
    };
    while (!isShown())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return double(timer.nsecsElapsed()) / 1e6;
}

void timeTheWindow(const QString &workspace)
{
    test::Driver driver;
    driver.open();
    bench::report("Opening the workspace at a word",
                  millisecondsToShow(driver,
                                     [&] {
                                         driver.window().open(WorkspaceFile::at(workspace),
                                                              Place::parse("concordance/tiger"));
                                     }),
                  "ms");
    for (const char *query : {"lion", "polar bear", "of the", "the", "un*able", "\"not\" []{0,3} \"yet\"",
                              "and", "and?sort=1L"}) {
        driver.wait();
        const double time = millisecondsToShow(
            driver, [&] { driver.window().go(Place::parse(QString("concordance/") + query)); });
        bench::report(
            QString("Showing %1 (%2 hits)").arg(query).arg(driver.find<KwicTable>()->hits()->size()), time,
            "ms");
    }

    auto *lines = driver.find<KwicTable>();
    constexpr int Jumps = 50;
    double waiting = 0;
    double painting = 0;
    for (int jump = 1; jump <= Jumps; ++jump) {
        waiting += millisecondsToShow(driver, [&] {
            lines->verticalScrollBar()->setValue(lines->verticalScrollBar()->maximum() / Jumps * jump);
        });
        painting += bench::measure([lines] { lines->repaint(); }).wallSeconds * 1000;
    }
    bench::report("Jumping through the sorted lines, until the text is there", waiting / Jumps, "ms");
    bench::report("    painting a frame", painting / Jumps, "ms");
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] {
        const test::Scratch scratch;
        timeAdding(scratch.path("parts.semascope"));
        timeTheWindow(scratch.path("parts.semascope"));
        compareWithFts5(scratch);
    });
}
