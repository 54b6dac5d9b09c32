#pragma once

#include "driver.h"

#include <QElapsedTimer>

namespace semascope::bench {

/// A window on a workspace, which notes how long its thread goes without handling events.
class TimedWindow
{
public:
    explicit TimedWindow(const QString &workspace);

    MainWindow &window() { return m_driver.window(); }
    Session &session() { return window().session(); }

    /// Milliseconds from the start of \a action until all that it loads, evidence too, is painted.
    double timeToShow(const std::function<void()> &action);
    double timeToShow(const QString &place);
    void runUntil(const std::function<bool()> &isDone);
    /// In milliseconds, since the last call.
    double takeLongestStall();

private:
    test::Driver m_driver;
    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    double m_longestStall = 0;
};

double millisecondsOf(const QElapsedTimer &timer);
double percentile(QList<double> values, int percent);

} // namespace semascope::bench
