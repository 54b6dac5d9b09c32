// bench_window [small|large] [PLACE...]: launching, and every view and tab, by the clock. In a place, %1
// stands for the word.

#include "commandtiming.h"
#include "timedwindow.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>

using namespace semascope;

namespace {

const QStringList &rareWords()
{
    static const QStringList words{"otter",  "lantern", "saffron", "anvil",  "heron",
                                   "kettle", "glacier", "walnut",  "violin", "barge"};
    return words;
}

/// The commonest words of all, and of the nouns and verbs.
const QStringList &frequentWords()
{
    static const QStringList words{"the", "of", "and", "in", "to", "be", "have", "time", "year", "people"};
    return words;
}

QStringList allPlaces()
{
    QStringList places;
    for (const QStringList &line : bench::readCommands("places.txt", {}))
        places << line.join(' ');
    return places;
}

/// The whole process, which also waits 32 ms for quiet, saves a picture and exits.
void timeLaunch(const QString &workspace)
{
    const test::Scratch scratch;
    for (const QString place : {"", "word/lion", "quantities", "taxonomy", "mapping", "presupposition",
                                "concordance/lion", "documents"}) {
        QStringList arguments{workspace, "--screenshot", scratch.path("window.ppm")};
        if (!place.isEmpty())
            arguments << "--go" << place;
        QList<double> times;
        double megabytes = 0;
        for (int run = 0; run < 3; ++run) {
            const bench::ProgramTiming timing = bench::timeProgram("semascope", arguments);
            times << 1000 * timing.wallSeconds;
            megabytes = std::max(megabytes, timing.peakMegabytes);
        }
        QTextStream(stdout) << ("Launch " + place).leftJustified(52)
                            << QString::asprintf("%7.0f ms %7.0f MB\n", bench::percentile(times, 50),
                                                 megabytes);
    }
}

void printRow(const QString &what, const QList<double> &milliseconds)
{
    QTextStream out(stdout);
    out << what.leftJustified(52);
    for (const double each : milliseconds)
        out << QString::asprintf("%10.0f", each);
    out << '\n';
}

void timePlaces(bench::TimedWindow &timed, const QStringList &places)
{
    QTextStream(stdout) << QString("Milliseconds").leftJustified(52)
                        << " first use  rare p50   slowest  freq p50   slowest     stall\n";
    QList<double> allRare;
    QList<double> allFrequent;
    for (const QString &place : places) {
        const auto showAll = [&](const QStringList &words) {
            QList<double> times;
            for (const QString &word : words)
                times << timed.timeToShow(QString(place).replace("%1", word));
            return times;
        };
        timed.takeLongestStall();
        const double first = showAll({"horse"}).first();
        if (!place.contains("%1")) {
            printRow(place, {first, 0, 0, 0, 0, timed.takeLongestStall()});
            continue;
        }
        const QList<double> rare = showAll(rareWords());
        const QList<double> frequent = showAll(frequentWords());
        printRow(place, {first, bench::percentile(rare, 50), bench::percentile(rare, 100),
                         bench::percentile(frequent, 50), bench::percentile(frequent, 100),
                         timed.takeLongestStall()});
        allRare << rare;
        allFrequent << frequent;
    }
    if (allRare.isEmpty())
        return;
    bench::report("All places for a rare word, 95th percentile", bench::percentile(allRare, 95), "ms");
    bench::report("All places for a very frequent word, 95th percentile", bench::percentile(allFrequent, 95),
                  "ms");
}

void timeInteractions(bench::TimedWindow &timed)
{
    const auto timeRepeated = [&timed](const QString &what, const std::function<void(int)> &action) {
        constexpr int Repeats = 20;
        timed.takeLongestStall();
        QList<double> times;
        for (int step = 1; step <= Repeats; ++step)
            times << timed.timeToShow([&] { action(step); });
        printRow(what,
                 {bench::percentile(times, 50), bench::percentile(times, 95), timed.takeLongestStall()});
    };
    QTextStream(stdout) << QString("Milliseconds").leftJustified(52) << "    median       p95     stall\n";

    for (const QString place : {"word/water", "taxonomy/water", "concordance/the"}) {
        timed.timeToShow(place);
        auto *search = timed.window().findChild<QLineEdit *>("search");
        timeRepeated("Completing a letter at " + place, [search](int step) {
            search->clear();
            QTest::keyClick(search, char('a' + step));
        });
        search->clear();
    }
    for (const QString place :
         {"concordance/the", "presupposition/also", "documents", "quantities/year/duration"}) {
        timed.timeToShow(place);
        for (const QAbstractItemView *list : timed.window().findChildren<QAbstractItemView *>()) {
            if (QScrollBar *bar = list->verticalScrollBar(); list->isVisible() && bar->maximum() > 0)
                timeRepeated(QString("Scrolling %1 at %2").arg(list->accessibleName(), place),
                             [bar](int step) { bar->setValue(int(qint64(bar->maximum()) * step / 21)); });
        }
    }
    timed.timeToShow("concordance/water");
    timeRepeated("Labelling a line", [](int step) {
        QTest::keyClick(QApplication::focusWidget(), step % 2 == 0 ? Qt::Key_R : Qt::Key_W);
    });
    timeRepeated("Undoing that", [&timed](int) { timed.session().undoStack().undo(); });
    timeRepeated("Back and forward", [&timed](int step) { timed.window().step(step % 2 == 0 ? 1 : -1); });
    timeRepeated("Resizing",
                 [&timed](int step) { timed.window().resize(1280 + 20 * step, 720 + 10 * step); });
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] {
        QStringList places = QCoreApplication::arguments().mid(1);
        places.removeIf([](const QString &argument) { return bench::chosenSizes().contains(argument); });
        for (const QString &size : bench::chosenSizes()) {
            QTextStream(stdout) << "-- " << size << Qt::endl;
            const QString workspace = bench::preparedWorkspace(size);
            if (places.isEmpty())
                timeLaunch(workspace);
            bench::TimedWindow timed(workspace);
            timePlaces(timed, places.isEmpty() ? allPlaces() : places);
            if (places.isEmpty())
                timeInteractions(timed);
        }
    });
}
