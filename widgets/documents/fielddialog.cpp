#include "fielddialog.h"

#include "textlabels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace semascope::documents {

FieldDialog::FieldDialog(SharedTable table, std::vector<DocumentTable::Row> selected, QWidget *parent)
    : QDialog(parent), m_table(std::move(table)), m_selected(std::move(selected)), m_field(new QComboBox),
      m_value(new QLineEdit),
      m_forAll(new QRadioButton(tr("&All documents shown (%L1)").arg(m_table->rows().size()))),
      m_remark(new TextLabel(TextLabel::Style::Muted)),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Add or Set a Field"));
    setMinimumWidth(60 * fontMetrics().averageCharWidth());
    m_field->setObjectName("field");
    m_field->setEditable(true);
    m_field->setCompleter(nullptr);
    m_field->addItems(m_table->columns().mid(DocumentTable::FirstFieldColumn));
    m_field->setCurrentIndex(-1);
    m_value->setObjectName("value");
    m_forAll->setObjectName("all");
    auto *forSelected = new QRadioButton(tr("&Selected documents (%L1)").arg(m_selected.size()));
    forSelected->setEnabled(!m_selected.empty());
    (m_selected.empty() ? m_forAll : forSelected)->setChecked(true);
    m_remark->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto *form = new QFormLayout(this);
    form->addRow(tr("&Field:"), m_field);
    form->addRow(tr("&Value:"), m_value);
    form->addRow(tr("For:"), forSelected);
    form->addRow(QString(), m_forAll);
    form->addRow(m_remark);
    form->addRow(m_buttons);

    connect(m_field, &QComboBox::editTextChanged, this, &FieldDialog::explain);
    connect(m_value, &QLineEdit::textChanged, this, &FieldDialog::explain);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    explain();
}

QString FieldDialog::field() const
{
    return m_table->spellingOf(m_field->currentText());
}

FieldEdits FieldDialog::edits() const
{
    return sameValueFor(m_forAll->isChecked() ? m_table->rows() : m_selected, field(), m_value->text());
}

void FieldDialog::explain()
{
    const QString value = m_value->text().simplified();
    const QString problem = problemWithField(field(), value);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
    if (field().isEmpty())
        m_remark->setText(tr("Type the name of a new field, such as genre, or choose one that exists."));
    else if (!problem.isEmpty() || !value.isEmpty())
        m_remark->setText(problem);
    else if (m_table->columns().contains(field()))
        m_remark->setText(tr("With no value, the field is removed from these documents."));
    else
        m_remark->setText(tr("With no value, you get an empty column to fill in."));
}

} // namespace semascope::documents
