#include "metadatadialog.h"

#include "formfields.h"
#include "importer.h"
#include "resulttable.h"
#include "textlabels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace semascope::documents {

MetadataDialog::MetadataDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_loader(session), m_form(new QFormLayout), m_summary(new TextLabel),
      m_tabs(new QTabWidget), m_matched(new ResultTable(session, tr("New values"))),
      m_unmatched(new ResultTable(session, tr("Documents not matched"))),
      m_unused(new ResultTable(session, tr("Rows not used"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    resize(780, 540);
    m_summary->setObjectName("plan");
    m_buttons->button(QDialogButtonBox::Ok)->setText(tr("&Add Metadata"));
    for (ResultTable *table : {m_matched, m_unmatched, m_unused})
        m_tabs->addTab(table, {});

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_summary);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_buttons);

    connect(&m_loader, &Loader::failed, this, &MetadataDialog::showNothing);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void MetadataDialog::preview(const std::function<MetadataPlan(Progress &)> &work)
{
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_loader.load([work](Workspace &, Progress &progress) { return work(progress); },
                  [this](MetadataPlan plan) { showPlan(std::move(plan)); });
}

void MetadataDialog::showNothing(const QString &reason)
{
    m_loader.cancel();
    MetadataDialog::showPlan({});
    m_summary->setText(reason);
}

void MetadataDialog::showPlan(MetadataPlan plan)
{
    m_plan = std::move(plan);
    m_summary->setText((QStringList{m_plan.summary()} + m_plan.skipped.reasons).join('\n'));
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_plan.edits.isEmpty());

    m_matched->setTable({QStringList{tr("Document")} + m_plan.fields, m_plan.preview});
    m_tabs->setTabText(
        0, m_plan.matchedDocuments > m_plan.preview.size()
               ? tr("Matched (first %L1 of %L2)").arg(m_plan.preview.size()).arg(m_plan.matchedDocuments)
               : tr("Matched (%L1)").arg(m_plan.matchedDocuments));
    Table unmatched{{tr("Document")}, {}};
    for (const QString &name : std::as_const(m_plan.unmatchedDocuments))
        unmatched.rows << QVariantList{name};
    m_unmatched->setTable(unmatched);
    m_tabs->setTabText(1, tr("Documents not matched (%L1)").arg(unmatched.rows.size()));
    m_unused->setTable({{tr("Line"), tr("Key"), tr("Reason")}, m_plan.unusedRows});
    m_tabs->setTabText(2, tr("Rows not used (%L1)").arg(m_plan.unusedRows.size()));
    m_tabs->setTabVisible(2, !m_plan.tableColumns.isEmpty());
    // Until something matches, the names themselves are what helps.
    if (m_plan.matchedDocuments == 0 || m_tabs->currentWidget() == m_unmatched)
        m_tabs->setCurrentWidget(m_plan.matchedDocuments == 0 ? m_unmatched : m_matched);
}

PatternDialog::PatternDialog(Session &session, SharedTable table, QWidget *parent)
    : MetadataDialog(session, parent), m_table(std::move(table)), m_pattern(new QLineEdit),
      m_source(new QComboBox)
{
    setWindowTitle(tr("Metadata from Names"));
    m_pattern->setObjectName("pattern");
    m_pattern->setPlaceholderText("{author}_{year}_*");
    m_source->setObjectName("source");
    m_source->addItems({tr("Titles"), tr("File and folder names")});
    form()->addRow(tr("&Look in:"), m_source);
    form()->addRow(tr("&Pattern:"), m_pattern);
    auto *hint = new TextLabel(
        TextLabel::Style::Muted,
        tr("Write a name with each part you want as {field}, and a * for each part you do not."));
    hint->setWordWrap(false);
    form()->addRow(QString(), hint);
    m_pattern->setFocus();

    connect(m_pattern, &QLineEdit::textChanged, this, &PatternDialog::tryPattern);
    connect(m_source, &QComboBox::currentIndexChanged, this, &PatternDialog::tryPattern);
    tryPattern();
}

void PatternDialog::tryPattern()
{
    const auto source = PatternSource(m_source->currentIndex());
    if (m_pattern->text().isEmpty()) {
        const DocumentTable::Row &first = m_table->rows().front();
        showNothing(tr("The first name is: %1")
                        .arg(source == PatternSource::Title ? first.document->title : fileOf(first)));
        return;
    }
    preview([table = m_table, pattern = m_pattern->text(), source](Progress &) {
        return planFromPattern(*table, pattern, source);
    });
}

JoinDialog::JoinDialog(Session &session, SharedTable table, QString path, QWidget *parent)
    : MetadataDialog(session, parent), m_table(std::move(table)), m_path(std::move(path)),
      m_column(new QComboBox), m_field(new QComboBox), m_encoding(choiceField(encodingOption().choices))
{
    setWindowTitle(tr("Metadata from %1").arg(QFileInfo(m_path).fileName()));
    m_column->addItem(tr("Detect"));
    m_field->addItem(tr("Detect"));
    QStringList fields = QStringList{"title", "file"} + m_table->columns();
    fields.removeDuplicates();
    fields.removeAll("tokens");
    for (const QString &field : std::as_const(fields))
        m_field->addItem(field, field);

    form()->addRow(tr("&Column that names the documents:"), m_column);
    form()->addRow(tr("Compare it with &their:"), m_field);
    form()->addRow(tr("&Encoding:"), m_encoding);
    for (QComboBox *box : {m_column, m_field, m_encoding})
        connect(box, &QComboBox::activated, this, &JoinDialog::tryJoin);
    showNothing(tr("Reading the table…"));
    tryJoin();
}

void JoinDialog::tryJoin()
{
    const JoinRequest request{m_path, m_encoding->currentData().toString(),
                              m_column->currentData().toString(), m_field->currentData().toString()};
    preview(
        [table = m_table, request](Progress &progress) { return planFromTable(*table, request, progress); });
}

void JoinDialog::showPlan(MetadataPlan plan)
{
    for (const QString &column : std::as_const(plan.tableColumns)) {
        if (m_column->findData(column) < 0)
            m_column->addItem(column, column);
    }
    MetadataDialog::showPlan(std::move(plan));
}

} // namespace semascope::documents
