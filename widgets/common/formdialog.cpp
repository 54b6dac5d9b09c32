#include "formdialog.h"

#include "failure.h"
#include "textlabels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace semascope {

FormDialog::FormDialog(const QString &title, const QString &explanation, QWidget *parent)
    : QDialog(parent), m_form(new QFormLayout(this)), m_problem(new TextLabel(TextLabel::Style::Heading))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(460);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(new TextLabel(TextLabel::Style::Muted, explanation));
    m_problem->setObjectName("problem");
}

void FormDialog::addRow(const QString &label, QWidget *field)
{
    if (!label.isEmpty())
        field->setAccessibleName(QString(label).remove('&'));
    m_form->addRow(label, field);
}

void FormDialog::ask(const QString &button, std::function<void()> apply)
{
    m_apply = std::move(apply);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(button);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->addRow(m_problem);
    m_form->addRow(buttons);
    m_problem->hide();
    open();
}

void FormDialog::accept()
{
    try {
        m_apply();
        QDialog::accept();
    } catch (const Failure &failure) {
        m_problem->setText(failure.message());
        m_problem->show();
    }
}

} // namespace semascope
