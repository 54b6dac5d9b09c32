#include "console.h"

#include "command.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>

#include <csignal>

namespace semascope {
namespace {

volatile std::sig_atomic_t interrupted = 0;

QByteArray jsonOf(const QVariant &value)
{
    // Through text, or a float would come out with the noise of its widening.
    const QJsonValue json =
        value.typeId() == QMetaType::Float ? cellText(value).toDouble() : QJsonValue::fromVariant(value);
    return QJsonDocument(QJsonArray{json}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

bool isNumeric(const QVariant &cell)
{
    return cell.typeId() != QMetaType::QString && cell.canConvert<double>();
}

/// Control characters in a corpus must not reach the terminal.
QString printable(const QVariant &cell)
{
    if (cell.typeId() == QMetaType::Double)
        return QString::number(cell.toDouble(), 'g', 7);
    QString text = cellText(cell);
    std::ranges::replace_if(
        text, [](QChar character) { return character.category() == QChar::Other_Control; }, QChar(' '));
    return text;
}

} // namespace

void ConsoleTable::begin(const QStringList &columns)
{
    printHeldRows();
    if (m_style == Style::Aligned) {
        if (!m_columns.isEmpty())
            m_stream << '\n';
        m_heldRows << QVariantList(columns.begin(), columns.end());
        m_widths.fill(0, columns.size());
    }
    m_columns = columns;
}

void ConsoleTable::addRow(const QVariantList &cells)
{
    if (m_style == Style::Json) {
        QByteArrayList members;
        for (qsizetype column = 0; column < m_columns.size(); ++column)
            members << jsonOf(m_columns[column]) + ':' + jsonOf(cells.value(column));
        m_stream << '{' << QString::fromUtf8(members.join(',')) << "}\n";
        return;
    }
    constexpr int RowsMeasuredTogether = 2000;
    m_heldRows << cells;
    if (m_heldRows.size() == RowsMeasuredTogether)
        printHeldRows();
}

void ConsoleTable::printHeldRows()
{
    QStringList texts;
    for (const QVariantList &row : std::as_const(m_heldRows)) {
        for (qsizetype column = 0; column < m_widths.size(); ++column)
            m_widths[column] =
                std::max(m_widths[column], texts.emplace_back(printable(row.value(column))).size());
    }
    QList<bool> goesRight;
    for (qsizetype column = 0; column < m_widths.size() && !m_heldRows.isEmpty(); ++column)
        goesRight << (isNumeric(m_heldRows.last().value(column)) || m_columns[column] == "left");
    for (auto text = texts.cbegin(); text != texts.cend();) {
        QString line;
        for (qsizetype column = 0; column < m_widths.size(); ++column, ++text) {
            line += goesRight[column] ? text->rightJustified(m_widths[column])
                                      : text->leftJustified(m_widths[column]);
            line += u"  ";
        }
        while (line.endsWith(' '))
            line.chop(1);
        m_stream << line << '\n';
    }
    m_heldRows.clear();
}

void ConsoleTable::finish()
{
    printHeldRows();
    m_stream.flush();
    if (m_stream.status() != QTextStream::Ok)
        throw Failure(Tr::tr("The output could not be written."));
}

ConsoleProgress::ConsoleProgress() : m_watcher(QThread::create([this] { watch(); }))
{
    m_watcher->start();
}

ConsoleProgress::~ConsoleProgress()
{
    m_finished.release();
    m_watcher->wait();
}

void ConsoleProgress::watch()
{
    constexpr int PollMilliseconds = 50;
    constexpr int ReportMilliseconds = 5000;
    bool catchesInterrupt = false;
    QElapsedTimer sinceReport;
    sinceReport.start();
    while (!m_finished.tryAcquire(1, PollMilliseconds)) {
        const State now = state();
        if (now.stage.isEmpty())
            continue;
        // Only work that reports progress can be cancelled. A second Ctrl+C ends the program at once.
        if (!std::exchange(catchesInterrupt, true)) {
            std::signal(SIGINT, [](int number) {
                interrupted = 1;
                std::signal(number, SIG_DFL);
            });
        }
        if (interrupted != 0)
            cancel();
        if (sinceReport.hasExpired(ReportMilliseconds)) {
            printMessage(Tr::tr("%1: %2%").arg(now.stage, QString::number(int(100 * now.fraction))));
            sinceReport.restart();
        }
    }
}

} // namespace semascope
