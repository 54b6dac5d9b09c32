#include "addparalleldialog.h"

#include "filedialogs.h"
#include "formfields.h"
#include "parallelimporter.h"
#include "resulttable.h"
#include "session.h"
#include "textlabels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace semascope::translation {

AddParallelDialog::AddParallelDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session), m_loader(session), m_form(new QFormLayout),
      m_source(addFileRow("source", tr("&Source:"),
                          tr("A sentence to a line, or CoNLL-U; or both languages as TMX or a table"))),
      m_target(addFileRow("target", tr("&Translation:"),
                          tr("The same sentences in the same order, unless the first file has them"))),
      m_links(addFileRow("links", tr("&Word links:"), tr("Optional: a line such as 0-0 1-2 for each pair"))),
      m_name(new QLineEdit), m_licence(new QLineEdit), m_encoding(choiceField(encodingOption().choices)),
      m_swaps(new QCheckBox(tr("Swa&p source and translation"))),
      m_isTokenised(new QCheckBox(tr("Words are already set apart &by spaces"))), m_summary(new TextLabel),
      m_rows(new ResultTable(session, tr("Preview")))
{
    setWindowTitle(tr("Add a Parallel Corpus"));
    m_name->setObjectName("name");
    m_summary->setObjectName("preview");
    m_licence->setPlaceholderText(tr("Optional"));
    auto *reading = new QHBoxLayout;
    for (QWidget *field : std::initializer_list<QWidget *>{m_encoding, m_swaps, m_isTokenised})
        reading->addWidget(field);
    reading->addStretch();
    m_encoding->setAccessibleName(tr("Encoding"));
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(tr("&Name:"), m_name);
    m_form->addRow(tr("&Licence:"), m_licence);
    m_form->addRow(tr("Encoding:"), reading);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("&Add"), QDialogButtonBox::AcceptRole);
    m_add->setObjectName("add");
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_summary);
    layout->addWidget(m_rows, 1);
    layout->addWidget(buttons);
    m_add->setDefault(true);
    resize(860, 580);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this, &AddParallelDialog::updateAddButton);
    connect(m_encoding, &QComboBox::activated, this, &AddParallelDialog::loadPreview);
    connect(m_swaps, &QCheckBox::toggled, this, &AddParallelDialog::loadPreview);
    connect(m_isTokenised, &QCheckBox::toggled, this, &AddParallelDialog::loadPreview);
    connect(&m_loader, &Loader::failed, this,
            [this](const QString &problem) { showPreview({.summary = problem}); });
    loadPreview();
}

QLineEdit *AddParallelDialog::addFileRow(const QString &name, const QString &title, const QString &hint)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    auto *label = new QLabel(title);
    label->setBuddy(field);
    auto *button = new QPushButton(tr("Choose…"));
    button->setAutoDefault(false);
    button->setAccessibleDescription(hint);
    auto *row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(button);
    m_form->addRow(label, row);

    connect(field, &QLineEdit::textChanged, this, &AddParallelDialog::loadPreview);
    connect(button, &QPushButton::clicked, this, [this, field] {
        if (const QString path = askForFile(this, windowTitle()); !path.isEmpty())
            field->setText(QDir::toNativeSeparators(path));
    });
    return field;
}

ImportRequest AddParallelDialog::request() const
{
    const auto fileIn = [](const QLineEdit *field) {
        return QDir::fromNativeSeparators(field->text().trimmed());
    };
    QMap<QString, QString> options{{paralleloption::Target, fileIn(m_target)},
                                   {paralleloption::Links, fileIn(m_links)},
                                   {paralleloption::Swap, m_swaps->isChecked() ? "yes" : ""},
                                   {paralleloption::Tokenised, m_isTokenised->isChecked() ? "yes" : ""},
                                   {"encoding", m_encoding->currentData().toString()}};
    options.removeIf([](QMap<QString, QString>::iterator option) { return option->isEmpty(); });
    return {fileIn(m_source), m_name->text().trimmed(), m_licence->text().trimmed(), options};
}

void AddParallelDialog::loadPreview()
{
    m_loader.cancel();
    const ImportRequest wanted = request();
    // A dash, as it is typed, would name standard input.
    if (wanted.path.isEmpty() || wanted.path == "-" || wanted.options.values().contains("-")) {
        showPreview(
            {.summary = tr(
                 "Choose the files. The source is the language that is parsed, which is English unless you train another parser.")});
        return;
    }
    showPreview({.summary = tr("Reading…")});
    m_loader.load(
        [wanted](Workspace &workspace, Progress &) {
            return std::pair(ParallelImporter().preview(wanted),
                             workspace.freeName(ImportRequest{wanted.path}.resource({}).name));
        },
        [this](const std::pair<ImportPreview, QString> &found) {
            if (!m_name->isModified())
                m_name->setText(found.second);
            showPreview(found.first);
        });
}

void AddParallelDialog::showPreview(const ImportPreview &preview)
{
    m_previewText = preview.summary;
    if (preview.skipped.count > 0)
        m_previewText += '\n' + preview.skipped.summary().section('\n', 0, 3);
    m_rows->setTable(preview.rows);
    updateAddButton();
}

void AddParallelDialog::updateAddButton()
{
    const QString name = m_name->text().trimmed();
    const bool isTaken = std::ranges::count(m_session.resources(), name, &Resource::name) > 0;
    m_summary->setText(isTaken ? tr("The name “%1” is taken.").arg(name) : m_previewText);
    m_add->setEnabled(!m_rows->table().rows.isEmpty() && !name.isEmpty() && !isTaken);
}

} // namespace semascope::translation
