#include "sharedialog.h"

#include "filedialogs.h"
#include "messagebox.h"
#include "preferences.h"
#include "sharing.h"
#include "textlabels.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QRadioButton>
#include <QVBoxLayout>

namespace semascope {
namespace {

void showWhatWasLeftOut(QWidget *parent, const QList<SharingOutcome> &outcomes)
{
    QStringList lines;
    for (const SharingOutcome &outcome : outcomes) {
        if (outcome.isLeftOut())
            lines << ShareDialog::tr("%1: %2").arg(outcome.resource.name, outcome.describe());
    }
    if (lines.isEmpty())
        return;
    newMessageBox(QMessageBox::Information, ShareDialog::tr("Not everything was shared"), lines.join('\n'),
                  parent)
        ->open();
}

} // namespace

ShareDialog::ShareDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session),
      m_withSentences(new QRadioButton(tr("Also the &sentences that they stand in")))
{
    setWindowTitle(tr("Share Results Without Text"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *withoutText = new QRadioButton(tr("Only the &values and terms, as written"));
    withoutText->setChecked(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(new TextLabel(
        TextLabel::Style::Body,
        tr("This saves a workspace with the measurements and is-a pairs of your corpora, the titles and short metadata of their documents, your vectors and models, and your labels and notes. Of the text it keeps:")));
    layout->addWidget(withoutText);
    layout->addWidget(m_withSentences);
    layout->addWidget(buttons);
    setMinimumWidth(fontMetrics().averageCharWidth() * 70);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        const QString name = tr("%1 results").arg(QFileInfo(m_session.file().path).completeBaseName());
        if (const QString path = askWhereToSave(this, windowTitle(), name, {workspaceFilter()});
            !path.isEmpty())
            saveAs(path);
    });
}

void ShareDialog::saveAs(const QString &path)
{
    const ExcerptExtent extent =
        m_withSentences->isChecked() ? ExcerptExtent::Sentence : ExcerptExtent::Finding;
    m_session.runReadingJob(
        tr("Saving the results"), parentWidget(),
        [path, extent](Workspace &workspace, Progress &progress) {
            return shareResults(workspace, path, extent, progress);
        },
        [&session = m_session, window = parentWidget(), path](const QList<SharingOutcome> &outcomes) {
            announceSaved(session, path);
            showWhatWasLeftOut(window, outcomes);
        });
    accept();
}

} // namespace semascope
