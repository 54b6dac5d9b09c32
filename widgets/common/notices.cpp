#include "notices.h"

#include "messagebox.h"
#include "resulttable.h"
#include "session.h"
#include "textlabels.h"
#include "translate.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace semascope {

void announceAdded(Session &session, QWidget *parent, const ImportResult &result)
{
    const QString &name = result.resource.name;
    emit session.notice(Tr::tr("Added “%1”.").arg(name));
    if (result.skipped.count > 0)
        newMessageBox(QMessageBox::Information, Tr::tr("“%1” was added, but not all of it").arg(name),
                      result.skipped.summary(), parent)
            ->open();
}

void showFigures(Session &session, QWidget *parent, const QString &explanation, const Table &figures)
{
    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Evaluation"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto *table = new ResultTable(session, Tr::tr("Figures"));
    table->setTable(figures);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(new TextLabel(TextLabel::Style::Muted, explanation));
    layout->addWidget(table, 1);
    layout->addWidget(buttons);
    dialog->resize(680, 380);
    dialog->open();
}

} // namespace semascope
