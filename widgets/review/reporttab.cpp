#include "reporttab.h"

#include "formdialog.h"
#include "printedcell.h"
#include "reporting.h"
#include "sample.h"
#include "storedplace.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace semascope::review {
namespace {

Session::Change storing(const ReportEntry &entry)
{
    return [entry](Workspace &workspace) { ReportStore(workspace).write(entry); };
}

} // namespace

ReportTab::ReportTab(Session &session) : ListTab(session, tr("Contents of the report"))
{
    auto *write = new QPushButton(tr("&Write the Report…"));
    buttons().addWidget(write);
    connect(write, &QPushButton::clicked, this, [this, &session] { askToWriteReport(session, {}, this); });
}

void ReportTab::refresh()
{
    load(true);
}

void ReportTab::applyLabels()
{
    load(false);
}

void ReportTab::load(bool isNewPlace)
{
    const auto present = [this, isNewPlace](const QList<ReportEntry> &entries) {
        m_entries = entries;
        QStringList rows;
        for (const ReportEntry &entry : entries)
            rows << tr("%1: %2").arg(entry.typeTitle(), entry.title) + '\n' +
                        (entry.caption.isEmpty() ? entry.place : entry.caption);
        // The user may be labelling an entry's examples.
        if (std::exchange(m_rows, rows) != rows || isNewPlace)
            setRows(rows);
        if (rows.isEmpty())
            showMessage(
                tr("The report is empty"),
                tr("In any view, Review > Add to the Report takes its figure, its table or the selected examples. The report is one HTML or PDF file, with the sources, settings and seeds needed to repeat it."));
        else
            showContent();
    };
    loader().load([](Workspace &workspace, Progress &) { return ReportStore(workspace).entries(); }, present);
}

EvidenceList ReportTab::evidenceOfRow(int row) const
{
    const ReportEntry &entry = m_entries[row];
    QList<Evidence> items;
    std::ranges::transform(entry.examples, std::back_inserter(items), evidenceOfCard);
    for (const QVariantList &cells : entry.table.rows) {
        QStringList texts;
        for (const QVariant &cell : cells)
            texts << printedCell(cell, QLocale());
        items << Evidence{.text = texts.join(" · ")};
    }
    if (items.isEmpty())
        items << evidenceOfCard({.text = entry.place, .picture = entry.picture, .link = entry.place});
    return EvidenceList::of(entry.title, items,
                            tr("Added on %1").arg(QLocale().toString(entry.date, QLocale::ShortFormat)));
}

void ReportTab::openRow(int row)
{
    const ReportEntry &entry = m_entries[row];
    go(storedPlace(entry.sample.isEmpty() ? entry.place : placeOfSample(entry.sample)));
}

void ReportTab::editRow(int row)
{
    const ReportEntry before = m_entries[row];
    auto *dialog = new FormDialog(before.typeTitle(), before.place, this);
    const auto *title = dialog->add(tr("Title"), new QLineEdit(before.title));
    auto *caption = dialog->add(tr("Caption"), new QPlainTextEdit(before.caption));
    caption->setTabChangesFocus(true);
    dialog->ask(tr("Save"), [this, before, title, caption] {
        ReportEntry after = before;
        after.title = title->text().simplified();
        after.caption = caption->toPlainText().trimmed();
        session().editLabels(tr("Edit “%1”").arg(before.title), storing(after), storing(before));
    });
}

void ReportTab::swapRows(int row, int other)
{
    const auto swap = [first = m_entries[row].id, second = m_entries[other].id](Workspace &workspace) {
        ReportStore(workspace).swapPlaces(first, second);
    };
    session().editLabels(tr("Reorder the Report"), swap, swap);
}

void ReportTab::removeRow(int row)
{
    const ReportEntry &entry = m_entries[row];
    session().editLabels(
        tr("Remove “%1”").arg(entry.title),
        [id = entry.id](Workspace &workspace) { ReportStore(workspace).remove(id); }, storing(entry));
}

} // namespace semascope::review
