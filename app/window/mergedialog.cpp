#include "mergedialog.h"

#include "filedialogs.h"
#include "mainwindow.h"
#include "merging.h"
#include "messagebox.h"
#include "preferences.h"
#include "textlabels.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope {
namespace {

void offerMergedWorkspace(MainWindow &window, const QString &path, const QStringList &notes)
{
    constexpr qsizetype MostNotesShown = 5;
    const QString heading =
        MergeDialog::tr("The merged workspace is %1.").arg(QDir::toNativeSeparators(path));
    QMessageBox *box =
        newMessageBox(QMessageBox::Information, MergeDialog::tr("The workspaces have been merged"),
                      (QStringList{heading} + notes.mid(0, MostNotesShown)).join("\n\n"), &window);
    box->setStandardButtons(QMessageBox::Open | QMessageBox::Close);
    box->setDetailedText(notes.mid(MostNotesShown).join('\n'));
    QObject::connect(box->button(QMessageBox::Open), &QAbstractButton::clicked, &window,
                     [&window, path] { window.open(workspaceAt(path)); });
    box->open();
}

} // namespace

MergeDialog::MergeDialog(MainWindow &window)
    : QDialog(&window), m_window(window), m_list(new QListWidget), m_remove(new QPushButton(tr("&Remove"))),
      m_up(new QPushButton(tr("Move &Up"))), m_down(new QPushButton(tr("Move &Down"))),
      m_merge(new QPushButton(tr("&Merge…")))
{
    setWindowTitle(tr("Merge Workspaces"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setAccessibleName(tr("Workspaces to merge"));
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *add = new QPushButton(tr("&Add…"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_merge, QDialogButtonBox::AcceptRole);

    auto *side = new QVBoxLayout;
    for (QPushButton *button : {add, m_remove, m_up, m_down}) {
        button->setAutoDefault(false);
        side->addWidget(button);
    }
    side->addStretch();
    auto *middle = new QHBoxLayout;
    middle->addWidget(m_list);
    middle->addLayout(side);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(new TextLabel(
        TextLabel::Style::Body,
        tr("This makes a new workspace of all the data and labels in these, which stay as they are. Corpora of one name become one corpus, with their documents in this order.")));
    layout->addLayout(middle);
    layout->addWidget(buttons);
    setMinimumWidth(fontMetrics().averageCharWidth() * 80);

    connect(add, &QPushButton::clicked, this, [this] {
        const QString folder = m_list->count() > 0 ? QFileInfo(listedPaths().constLast()).path() : QString();
        addWorkspaces(QFileDialog::getOpenFileNames(this, windowTitle(), folder, workspaceFilter()));
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        delete m_list->currentItem();
        updateButtons();
    });
    connect(m_up, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
    connect(m_down, &QPushButton::clicked, this, [this] { moveCurrent(1); });
    connect(m_list, &QListWidget::currentRowChanged, this, &MergeDialog::updateButtons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (const QString path = askWhereToSave(this, windowTitle(), tr("Merged"), {workspaceFilter()});
            !path.isEmpty())
            mergeInto(path);
    });

    const WorkspaceFile &current = window.session().file();
    addWorkspaces(current.isReadOnly ? QStringList() : QStringList{current.path});
}

void MergeDialog::addWorkspaces(const QStringList &paths)
{
    for (const QString &path : paths) {
        if (const QString absolute = QFileInfo(path).absoluteFilePath(); !listedPaths().contains(absolute))
            m_list->addItem(QDir::toNativeSeparators(absolute));
    }
    updateButtons();
}

void MergeDialog::mergeInto(const QString &path)
{
    m_window.session().runReadingJob(
        tr("Merging workspaces"), &m_window,
        [inputs = listedPaths(), path](Workspace &, Progress &progress) {
            return mergeWorkspaces(inputs, path, progress);
        },
        [&window = m_window, path](const MergedWorkspace &merged) {
            offerMergedWorkspace(window, path, merged.notes);
        });
    accept();
}

QStringList MergeDialog::listedPaths() const
{
    QStringList paths;
    for (int row = 0; row < m_list->count(); ++row)
        paths << QDir::fromNativeSeparators(m_list->item(row)->text());
    return paths;
}

void MergeDialog::moveCurrent(int by)
{
    const int row = m_list->currentRow();
    m_list->insertItem(row + by, m_list->takeItem(row));
    m_list->setCurrentRow(row + by);
    updateButtons();
}

void MergeDialog::updateButtons()
{
    const int row = m_list->currentRow();
    m_remove->setEnabled(row >= 0);
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row >= 0 && row + 1 < m_list->count());
    m_merge->setEnabled(m_list->count() > 1);
}

} // namespace semascope
