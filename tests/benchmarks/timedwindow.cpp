#include "timedwindow.h"

#include <QApplication>

namespace semascope::bench {

TimedWindow::TimedWindow(const QString &workspace)
{
    m_driver.open();
    window().open(WorkspaceFile::at(workspace), {"sources"});
    m_driver.wait();
    QObject::connect(&session(), &Session::failed, &m_heartbeat,
                     [](const QString &message) { QTextStream(stdout) << "FAILED: " << message << '\n'; });

    m_heartbeat.callOnTimeout([this] {
        m_longestStall = std::max(m_longestStall, millisecondsOf(m_sinceBeat));
        m_sinceBeat.start();
    });
    m_heartbeat.setTimerType(Qt::PreciseTimer);
    m_heartbeat.start(1);
    m_sinceBeat.start();
}

void TimedWindow::runUntil(const std::function<bool()> &isDone)
{
    QEventLoop loop;
    m_heartbeat.callOnTimeout(&loop, [&] {
        if (isDone())
            loop.quit();
    });
    loop.exec();
}

double TimedWindow::timeToShow(const std::function<void()> &action)
{
    m_sinceBeat.start();
    QElapsedTimer timer;
    timer.start();
    action();
    // Painting a table asks for its rows, so it takes two quiet beats in a row.
    int quietBeats = 0;
    runUntil([&] {
        quietBeats = session().isBusy() ? 0 : quietBeats + 1;
        return quietBeats == 2;
    });
    return millisecondsOf(timer);
}

double TimedWindow::timeToShow(const QString &place)
{
    return timeToShow([&] { window().go(Place::parse(place)); });
}

double TimedWindow::takeLongestStall()
{
    m_sinceBeat.start();
    return std::exchange(m_longestStall, 0);
}

double millisecondsOf(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

double percentile(QList<double> values, int percent)
{
    std::ranges::sort(values);
    return values.at((values.size() * percent + 99) / 100 - 1);
}

} // namespace semascope::bench
