#pragma once

#include "progress.h"
#include "table.h"

#include <QSemaphore>
#include <QTextStream>
#include <QThread>

namespace semascope {

/// Prints tables on standard output.
class ConsoleTable : public TableSink
{
public:
    enum class Style { Aligned, Json };

    explicit ConsoleTable(Style style) : m_style(style) {}

    void begin(const QStringList &columns) override;
    void addRow(const QVariantList &cells) override;
    /// Prints what is held back for measuring the columns.
    void finish();

private:
    void printHeldRows();

    Style m_style;
    QTextStream m_stream{stdout};
    QStringList m_columns;
    QList<qsizetype> m_widths;
    QList<QVariantList> m_heldRows;
};

/// Says on standard error how long work is getting on, and turns Ctrl+C into cancelling.
class ConsoleProgress : public Progress
{
public:
    ConsoleProgress();
    Q_DISABLE_COPY_MOVE(ConsoleProgress)
    ~ConsoleProgress();

private:
    void watch();

    QSemaphore m_finished;
    std::unique_ptr<QThread> m_watcher;
};

} // namespace semascope
