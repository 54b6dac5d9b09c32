#include "benchmark.h"
#include "conlluexport.h"
#include "documentgrid.h"
#include "driver.h"

#include <QScrollBar>

using namespace semascope;

namespace {

constexpr int Documents = 100'000;

QByteArray manyDocuments()
{
    QByteArray lines;
    for (int number = 0; number < Documents; ++number) {
        lines +=
            QString(
                R"({"title":"Letter %1","year":"%2","author":"Writer %3","text":"The otter slid in on day %1. It was wet."})")
                .arg(number * 7919 % Documents)
                .arg(1800 + number % 200)
                .arg(number % 500)
                .toUtf8() +
            '\n';
    }
    return lines;
}

void reportTime(const QString &what, const std::function<void()> &work)
{
    bench::report(what, bench::measure(work).cpuSeconds * 1000, "CPU ms");
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] {
        test::Driver driver;
        driver.add("letters.jsonl", manyDocuments(), {{"no-parse", "yes"}});
        reportTime("Open 100,000 documents", [&] { driver.open("documents"); });
        reportTime("Sort by title", [&] { driver.go("documents?sort=title"); });
        reportTime("Filter", [&] { driver.go("documents?filter=writer 12"); });
        driver.go("documents");

        auto *grid = driver.find<documents::DocumentGrid>();
        const auto reportScrolling = [grid](const QString &what) {
            constexpr int Pages = 50;
            const bench::Timing timing = bench::measure([grid] {
                for (int page = 1; page <= Pages; ++page) {
                    grid->verticalScrollBar()->setValue(grid->verticalScrollBar()->maximum() / Pages * page);
                    grid->repaint();
                }
            });
            bench::report(what, timing.cpuSeconds * 1000 / Pages, "CPU ms");
        };
        reportScrolling("Scroll to a page and paint it");
        grid->selectAll();
        reportScrolling("The same with all rows selected");

        reportTime("Edit a cell, and reload", [&] {
            grid->model()->setData(grid->model()->index(0, 0), "First");
            driver.wait();
        });
        reportTime("Export as CoNLL-U", [&] {
            Progress progress;
            saveConllu(driver.workspace(), *grid->table(), driver.scratch().path("letters.conllu"), progress);
        });
    });
}
