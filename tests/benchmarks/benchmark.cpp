#include "benchmark.h"

#include "failure.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QLoggingCategory>
#include <QProcess>

#include <ctime>

namespace semascope::bench {

Timing measure(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    work();
    return {double(timer.nsecsElapsed()) / 1e9, double(std::clock() - start) / CLOCKS_PER_SEC};
}

Timing measureBest(int runs, const std::function<void()> &work)
{
    Timing best = measure(work);
    for (int run = 1; run < runs; ++run) {
        const Timing timing = measure(work);
        best = {std::min(best.wallSeconds, timing.wallSeconds), std::min(best.cpuSeconds, timing.cpuSeconds)};
    }
    return best;
}

QJsonObject runPeer(const QString &script, const QStringList &arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"})
        environment.insert(name, "1");
    // These would hold the peer's BLAS to an older processor's kernels.
    environment.remove("OPENBLAS_CORETYPE");
    environment.remove("OPENBLAS_L2_SIZE");

    QProcess python;
    python.setProcessEnvironment(environment);
    python.start(environment.value("SEMASCOPE_PYTHON", "python3"),
                 QStringList{test::sourcePath("tests/benchmarks/" + script)} + arguments);
    if (!python.waitForFinished(-1) || python.exitCode() != 0) {
        QTextStream(stderr) << script << " did not run: " << python.readAllStandardError() << '\n';
        return {};
    }
    return QJsonDocument::fromJson(python.readAllStandardOutput().trimmed().split('\n').last()).object();
}

void report(const QString &what, double value, const QString &unit)
{
    QTextStream(stdout) << what.leftJustified(64) << QString::number(value, 'g', 5).rightJustified(12) << ' '
                        << unit << '\n';
}

void reportAgainst(const QString &what, double seconds, const QString &peer, double peerSeconds)
{
    report(what, seconds, "s");
    if (peerSeconds <= 0)
        return;
    report("    " + peer, peerSeconds, "s");
    report("    our speed against " + peer, peerSeconds / seconds, "times");
}

int run(int argc, char **argv, const std::function<void()> &benchmark)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The offscreen platform warns of what it lacks at every turn. Failures are reported without Qt's log.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QApplication application(argc, argv);
    try {
        if (!QFileInfo::exists(test::sharedPath("data")))
            throw Failure("The benchmarks need ../shared/data.");
        benchmark();
        return 0;
    } catch (...) {
        QTextStream(stderr) << currentErrorMessage() << '\n';
        return 1;
    }
}

} // namespace semascope::bench
