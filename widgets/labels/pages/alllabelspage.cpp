#include "alllabelspage.h"

#include "labelfileformat.h"
#include "labelfilter.h"
#include "resulttable.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::labels {

struct AllLabelsPage::Listing
{
    QList<crowd::ListedLabel> labels;
    Table table;
    /// Whether the labels are only those that hold the current word.
    bool isOfWord = false;
    int gone = 0;
    int conflicts = 0;
};

AllLabelsPage::AllLabelsPage(Session &session)
    : LabelsPage(session), m_table(new ResultTable(session, tr("All labels"))),
      m_showAll(makeButton(
          "showAll", tr("Show &All"),
          [this] { go(place().withPath({}).withOption("only", {}).withOption(LabelFilterOption, {})); })),
      m_showGone(makeButton("showGone", {}, [this] { go(place().withOption("only", "gone")); })),
      m_showConflicts(makeButton("showConflicts", {}, [this] { go(place().withOption("tab", "exchange")); }))
{
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_showConflicts, m_showGone, m_showAll}) {
        button->hide();
        buttons->addWidget(button);
    }
    buttons->addStretch();
    body().addLayout(buttons);
    body().addWidget(m_table, 1);
    setFocusProxy(m_table);
    connect(m_table, &ResultTable::rowChosen, this, &AllLabelsPage::showLabel);
}

void AllLabelsPage::compute()
{
    const auto list = [wanted = place()](Workspace &workspace, Progress &progress) {
        const QString filter = wanted.option(LabelFilterOption);
        Listing listing{crowd::listLabels(workspace, wanted.word(), filter, progress)};
        // The word has only followed the user here, and should not leave the page blank.
        listing.isOfWord = !wanted.word().isEmpty() && !listing.labels.isEmpty();
        if (!wanted.word().isEmpty() && !listing.isOfWord)
            listing.labels = crowd::listLabels(workspace, {}, filter, progress);
        if (wanted.option("only") == "gone")
            listing.labels.removeIf([](const crowd::ListedLabel &label) { return !label.isGone; });

        listing.table.columns = {tr("Item"),      tr("Question"), tr("Label"),
                                 tr("Annotator"), tr("Date"),     tr("State")};
        for (const auto &[given, isGone] : std::as_const(listing.labels)) {
            const auto &[label, author, time] = given;
            const QString subject = crowd::subjectOfLabel(label);
            listing.table.rows << QVariantList{
                (label.context.isEmpty() ? label.target.terms().join(' ') : label.context).simplified(),
                subject.isEmpty() ? tr("%1: note").arg(label.target.kind) : crowd::titleOfSubject(subject),
                label.value.simplified(),
                crowd::isSettler(author)
                    ? tr("settled by %1").arg(author.name.isEmpty() ? tr("No name") : author.name)
                    : author.name,
                time.toLocalTime().date().toString(Qt::ISODate),
                isGone ? tr("item gone") : QVariant()};
            listing.gone += int(isGone);
        }
        listing.conflicts =
            crowd::countOpen(crowd::labelConflicts(LabelStore(workspace).authoredLabels(), progress));
        return listing;
    };
    loader().load(list, [this](const Listing &listing) { showListing(listing); });
}

void AllLabelsPage::showListing(const Listing &listing)
{
    // New labels come in at the top.
    const int row =
        isRepeat() ? std::max(0, m_table->chosenRow() + int(listing.labels.size() - m_labels.size())) : 0;
    m_labels = listing.labels;
    const int count = int(m_labels.size());
    const bool isOfGone = place().option("only") == "gone";
    const bool isFiltered = listing.isOfWord || isOfGone || !place().option(LabelFilterOption).isEmpty();
    if (listing.isOfWord)
        setRemark(tr("%Ln label(s) with “%1”.", nullptr, count).arg(place().word()));
    else if (isOfGone)
        setRemark(tr("%Ln label(s) whose item is gone. They are kept, and apply again if it comes back.",
                     nullptr, count));
    else if (count == 0 && !isFiltered)
        setRemark(tr("Nothing has been labelled in this workspace. Imported tables are on the other tabs."));
    else
        setRemark(tr("%Ln label(s), the newest first.", nullptr, count));

    m_showAll->setVisible(isFiltered);
    m_showGone->setText(tr("Show %Ln Whose Item Is &Gone", nullptr, listing.gone));
    m_showGone->setVisible(listing.gone > 0 && !isOfGone);
    m_showConflicts->setText(tr("Show %Ln &Conflict(s)", nullptr, listing.conflicts));
    m_showConflicts->setVisible(listing.conflicts > 0);
    fill(*m_table, listing.table, row);
}

void AllLabelsPage::showLabel(int row)
{
    const Label &label = m_labels.at(row).given.label;
    const auto fetch = [label](Workspace &workspace, qint64, qint64) {
        LabelledItemFinder finder(workspace);
        return QList<Evidence>{evidenceOfLabel(workspace, finder, label.target, label.context)};
    };
    offerEvidence({m_table->cell(row, 1).toString(),
                   tr("%1: %2").arg(m_table->cell(row, 3).toString(), label.value), 1, fetch});
}

TableSource AllLabelsPage::table()
{
    return [labels = m_labels](Workspace &, TableSink &sink, Progress &) {
        crowd::listedLabelTable(labels).writeTo(sink);
    };
}

} // namespace semascope::labels
