#include "exchangepage.h"

#include "currentauthor.h"
#include "filedialogs.h"
#include "handingout.h"
#include "labelmerging.h"
#include "optionbox.h"
#include "resulttable.h"
#include "sample.h"
#include "textlabels.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QGroupBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::labels {

struct ExchangePage::Contents
{
    QStringList samples;
    QList<crowd::Conflict> conflicts;
};

ExchangePage::ExchangePage(Session &session)
    : LabelsPage(session), m_handOutControls(new QWidget),
      m_noSample(new TextLabel(
          TextLabel::Style::Muted,
          tr("There is no sample yet. Draw one from whatever is on screen in another view, and it will be offered here."))),
      m_names(new QLineEdit), m_instructions(new QLineEdit),
      m_withDocuments(new QCheckBox(tr("With documents"))),
      m_withBookmarks(new QCheckBox(tr("With bookmarks"))), m_mergeReport(new TextLabel),
      m_conflictsTitle(new TextLabel(TextLabel::Style::Heading)),
      m_table(new ResultTable(session, tr("Conflicts")))
{
    body().addWidget(makeHandOutGroup());
    body().addWidget(makeMergeGroup());
    body().addWidget(m_conflictsTitle);
    body().addWidget(m_table, 1);
    setFocusProxy(m_table);

    connect(m_table, &ResultTable::rowChosen, this, [this](int row) {
        const crowd::Conflict &conflict = m_conflicts.at(row);
        const auto fetch = [conflict](Workspace &workspace, qint64, qint64) {
            LabelledItemFinder finder(workspace);
            return QList<Evidence>{evidenceOfLabel(workspace, finder, conflict.target, conflict.text)};
        };
        offerEvidence({crowd::titleOfSubject(conflict.subject), conflict.votes, 1, fetch});
    });
    connect(m_table, &ResultTable::rowActivated, this, [this](int row) {
        const crowd::Conflict &conflict = m_conflicts.at(row);
        go({place().view, {}, {{"tab", "disputes"}, {"of", conflict.subject}, {"item", conflict.item}}});
    });
}

QGroupBox *ExchangePage::makeHandOutGroup()
{
    for (const auto &[line, title] :
         {std::pair(m_names, tr("Annotators' names, with commas between (optional)")),
          std::pair(m_instructions, tr("Instructions (optional)"))}) {
        line->setPlaceholderText(title);
        line->setAccessibleName(title);
    }
    m_withDocuments->setChecked(true);
    m_withDocuments->setToolTip(
        tr("The documents in which the items stand go along, so that their context can be read."));

    auto *sample = new QHBoxLayout;
    m_sample = addOption(sample, "sample", tr("Sample"));
    sample->addStretch();
    auto *grid = new QGridLayout(m_handOutControls);
    grid->setContentsMargins({});
    grid->addLayout(sample, 0, 0, 1, 4);
    grid->addWidget(m_names, 1, 0, 1, 3);
    grid->addWidget(makeButton("handOutSheets", tr("As &Spreadsheets…"), [this] { handOutSheets(); }), 1, 3);
    grid->addWidget(m_instructions, 2, 0);
    grid->addWidget(m_withDocuments, 2, 1);
    grid->addWidget(m_withBookmarks, 2, 2);
    grid->addWidget(makeButton("handOutWorkspace", tr("As a &Workspace…"), [this] { handOutWorkspace(); }), 2,
                    3);

    auto *group = new QGroupBox(tr("Hand out"));
    auto *layout = new QVBoxLayout(group);
    layout->addWidget(m_handOutControls);
    layout->addWidget(m_noSample);
    return group;
}

QGroupBox *ExchangePage::makeMergeGroup()
{
    m_mergeReport->setObjectName("mergeReport");
    m_mergeReport->hide();
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(
        makeButton("exportMine", tr("Export &My Labels…"), [this] { exportLabels(currentAuthor().id); }));
    buttons->addWidget(makeButton("exportAll", tr("Export Ever&yone's…"), [this] { exportLabels({}); }));
    buttons->addStretch();
    buttons->addWidget(makeButton("mergeFiles", tr("Mer&ge Files…"),
                                  [this] { merge(askForFiles(this, tr("Merge Labels"))); }));
    buttons->addWidget(makeButton("mergeFolder", tr("Merge a Fo&lder…"), [this] {
        if (const QString folder = askForFolder(this, tr("Merge Labels")); !folder.isEmpty())
            merge({folder});
    }));

    auto *group = new QGroupBox(tr("Send and collect"));
    auto *layout = new QVBoxLayout(group);
    layout->addLayout(buttons);
    layout->addWidget(m_mergeReport);
    return group;
}

void ExchangePage::compute()
{
    loader().load(
        [](Workspace &workspace, Progress &progress) {
            return Contents{SampleStore(workspace).names(),
                            crowd::labelConflicts(LabelStore(workspace).authoredLabels(), progress)};
        },
        [this](const Contents &contents) { showContents(contents); });
}

void ExchangePage::showContents(const Contents &contents)
{
    setRemark(
        tr("Label files, filled-in spreadsheets and workspaces all merge, and no label is stored twice."));
    OptionBox::Choices samples;
    for (const QString &name : contents.samples)
        samples.prepend({name, name});
    m_sample->setChoices(samples);
    m_handOutControls->setVisible(!samples.isEmpty());
    m_noSample->setVisible(samples.isEmpty());

    m_conflicts = contents.conflicts;
    m_conflictsTitle->setText(m_conflicts.isEmpty()
                                  ? tr("No conflicts")
                                  : tr("%Ln conflict(s), %L1 still open. Press Enter on one to settle it.",
                                       nullptr, int(m_conflicts.size()))
                                        .arg(crowd::countOpen(m_conflicts)));
    Table conflicts = headed(
        crowd::conflictTable(m_conflicts),
        {{"of", tr("Question")}, {"text", tr("Item")}, {"votes", tr("Votes")}, {"settled", tr("Settled")}});
    for (QVariantList &row : conflicts.rows)
        row[0] = crowd::titleOfSubject(row[0].toString());
    fill(*m_table, conflicts, isRepeat() ? std::max(0, m_table->chosenRow()) : 0);
}

void ExchangePage::handOutSheets()
{
    const QString sample = m_sample->currentData().toString();
    const QString path =
        askWhereToSave(this, tr("Hand Out Spreadsheets"), sample, {tr("Spreadsheet (*.csv)")});
    if (path.isEmpty())
        return;
    QStringList names;
    for (const QString &name : m_names->text().split(','))
        names << name.simplified();
    names.removeAll(QString());
    session().runReadingJob(
        tr("Writing spreadsheets"), this,
        [=](Workspace &workspace, Progress &) {
            return crowd::handOutSheets(workspace, sample, path, names);
        },
        [this](const QStringList &files) {
            announceSaved(session(), files.size() == 1 ? files.first() : QFileInfo(files.first()).path());
        });
}

void ExchangePage::handOutWorkspace()
{
    const crowd::WorkspaceHandOut handOut{m_sample->currentData().toString(),
                                          m_instructions->text().trimmed(), m_withDocuments->isChecked(),
                                          m_withBookmarks->isChecked()};
    const QString path =
        askWhereToSave(this, tr("Hand Out a Workspace"), handOut.sample, {tr("Workspace (*.semascope)")});
    if (path.isEmpty())
        return;
    session().runReadingJob(
        tr("Writing a workspace"), this,
        [=](Workspace &workspace, Progress &progress) {
            crowd::handOutWorkspace(workspace, handOut, path, progress);
        },
        [this, path] { announceSaved(session(), path); });
}

void ExchangePage::exportLabels(const QString &authorId)
{
    const QString name =
        authorId.isEmpty() || currentAuthor().name.isEmpty() ? tr("labels") : currentAuthor().name;
    const QString path =
        askWhereToSave(this, tr("Export Labels"), name, {tr("Labels (*.%1)").arg(crowd::LabelFileSuffix)});
    if (path.isEmpty())
        return;
    session().runReadingJob(
        tr("Exporting labels"), this,
        [=](Workspace &workspace, Progress &) { crowd::saveLabelFile(workspace, path, authorId); },
        [this, path] { announceSaved(session(), path); });
}

void ExchangePage::merge(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    session().runJob(
        tr("Merging labels"), this,
        [paths](Workspace &workspace, Progress &progress) {
            return crowd::mergeLabelFiles(workspace, paths, {}, progress);
        },
        [this](const crowd::MergeReport &report) {
            const QString skipped = report.skipped.count > 0 ? '\n' + report.skipped.summary() : QString();
            m_mergeReport->setText(report.summary() + skipped);
            m_mergeReport->show();
            emit session().labelsChanged();
        });
}

TableSource ExchangePage::table()
{
    return sourceOf(m_table->shownTable());
}

} // namespace semascope::labels
