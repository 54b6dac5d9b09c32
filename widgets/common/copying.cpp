#include "copying.h"

#include "session.h"
#include "translate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace semascope {

void copyAsLatex(Session &session, const Table &table, qint64 rowCount)
{
    QGuiApplication::clipboard()->setText(latexTable(table));
    const auto copied = int(table.rows.size());
    emit session.notice(rowCount > copied
                            ? Tr::tr("Copied the first %L1 of %L2 rows as LaTeX.").arg(copied).arg(rowCount)
                            : Tr::tr("Copied %Ln row(s) as LaTeX.", nullptr, copied));
}

void copyAsExamples(Session &session, const QList<ItemCard> &cards, ExampleStyle style)
{
    auto *data = new QMimeData;
    data->setText(numberedExamples(cards, style));
    if (style == ExampleStyle::Plain)
        data->setHtml(numberedExamplesAsHtml(cards));
    QGuiApplication::clipboard()->setMimeData(data);
    emit session.notice(Tr::tr("Copied %Ln example(s).", nullptr, int(cards.size())));
}

} // namespace semascope
