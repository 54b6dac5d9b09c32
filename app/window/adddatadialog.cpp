#include "adddatadialog.h"

#include "analyses.h"
#include "filedialogs.h"
#include "parserstore.h"
#include "resulttable.h"
#include "secondpass.h"
#include "session.h"
#include "textlabels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace semascope {

AddDataDialog::AddDataDialog(Session &session, const QString &path, QWidget *parent)
    : QDialog(parent), m_session(session), m_loader(session), m_path(new QLineEdit), m_kind(new QComboBox),
      m_name(new QLineEdit), m_licence(new QLineEdit), m_form(new QFormLayout), m_summary(new TextLabel),
      m_rows(new ResultTable(session, tr("Preview"))), m_remarks(new TextLabel(TextLabel::Style::Muted))
{
    setWindowTitle(tr("Add Data"));
    m_kind->setObjectName("kind");
    m_name->setObjectName("name");
    m_summary->setObjectName("summary");
    m_licence->setPlaceholderText(tr("Optional"));
    for (const Importer *importer : importers())
        m_kind->addItem(importer->title(), importer->kind());
    m_kind->setCurrentIndex(-1);
    m_form->addRow(tr("&Kind:"), m_kind);
    m_form->addRow(tr("&Name:"), m_name);
    m_form->addRow(tr("&Licence:"), m_licence);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setSpacing(6);
    m_fixedRows = m_form->rowCount();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("&Add"), QDialogButtonBox::AcceptRole);
    m_add->setObjectName("add");
    m_add->setDefault(true);

    auto *preview = new QVBoxLayout;
    preview->addWidget(m_summary);
    preview->addWidget(m_rows, 1);
    preview->addWidget(m_remarks);
    auto *columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addLayout(m_form, 2);
    columns->addLayout(preview, 3);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makePathRow());
    layout->addLayout(columns, 1);
    layout->addWidget(buttons);
    resize(1040, 600);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_kind, &QComboBox::activated, this, &AddDataDialog::showOptions);
    connect(m_name, &QLineEdit::textChanged, this, &AddDataDialog::updateAddButton);
    connect(&m_loader, &Loader::failed, this, &AddDataDialog::showProblem);

    showProblem(tr(
        "Choose a file, or a folder to make one resource of all its files. Compressed files and archives need no unpacking. Nothing is stored until you press Add."));
    if (!path.isEmpty())
        setPath(path);
}

AddDataDialog::~AddDataDialog()
{
    // Losing the focus finishes an edit, by when this is only a QWidget.
    m_path->disconnect(this);
}

QLayout *AddDataDialog::makePathRow()
{
    auto *file = new QPushButton(tr("Choose &File…"));
    auto *folder = new QPushButton(tr("Choose F&older…"));
    m_path->setObjectName("path");
    m_path->setAccessibleName(tr("File or folder"));
    m_path->setPlaceholderText(tr("File or folder"));
    connect(file, &QPushButton::clicked, this, [this] { setPath(askForFile(this, windowTitle())); });
    connect(folder, &QPushButton::clicked, this, [this] { setPath(askForFolder(this, windowTitle())); });
    connect(m_path, &QLineEdit::editingFinished, this, [this] {
        if (m_path->isModified())
            setPath(m_path->text());
    });

    auto *row = new QHBoxLayout;
    row->addWidget(m_path, 1);
    row->addWidget(file);
    row->addWidget(folder);
    return row;
}

const Importer &AddDataDialog::importer() const
{
    return importerOfKind(m_kind->currentData().toString());
}

ImportRequest AddDataDialog::request() const
{
    return {QDir::fromNativeSeparators(m_path->text()), m_name->text().trimmed(), m_licence->text().trimmed(),
            m_options};
}

void AddDataDialog::setPath(const QString &path)
{
    if (path.isEmpty())
        return;
    m_path->setText(QDir::toNativeSeparators(path));
    showProblem(tr("Reading…"));
    m_loader.load(
        [path](Workspace &workspace, Progress &) {
            return std::pair(detectImporter(path).kind(),
                             workspace.freeName(ImportRequest{path}.resource({}).name));
        },
        [this](const std::pair<QString, QString> &kindAndName) {
            m_kind->setCurrentIndex(m_kind->findData(kindAndName.first));
            m_name->setText(kindAndName.second);
            showOptions();
        });
}

void AddDataDialog::showOptions()
{
    m_options.clear();
    while (m_form->rowCount() > m_fixedRows)
        m_form->removeRow(m_fixedRows);

    QList<ImportOption> options = importer().options();
    if (importer().kind() == CorpusKind) {
        ImportOption parser{ParserOption, tr("Parser"), ImportOption::Type::Choice, {{"", tr("English")}}};
        for (const Resource &trained : m_session.resources(ParserKind))
            parser.choices.emplace_back(trained.name, trained.name);
        options << parser << ImportOption{NoParseOption, tr("Do not parse yet"), ImportOption::Type::Flag};
    }
    for (const ImportOption &option : std::as_const(options)) {
        QWidget *field = makeField(option);
        field->setObjectName(option.key);
        field->setAccessibleName(option.label);
        if (option.type == ImportOption::Type::Flag)
            m_form->addRow(field);
        else
            m_form->addRow(tr("%1:").arg(option.label), field);
    }
    loadPreview();
}

QWidget *AddDataDialog::makeField(const ImportOption &option)
{
    const QString key = option.key;
    if (option.type == ImportOption::Type::Flag) {
        auto *box = new QCheckBox(option.label);
        connect(box, &QCheckBox::toggled, this,
                [this, key](bool isOn) { setOption(key, isOn ? "yes" : ""); });
        return box;
    }
    if (option.type == ImportOption::Type::File) {
        auto *button = new QPushButton(tr("Choose…"));
        connect(button, &QPushButton::clicked, this, [this, key, button] {
            const QString path = askForFile(this, button->accessibleName());
            button->setText(path.isEmpty() ? tr("Choose…") : QFileInfo(path).fileName().replace('&', "&&"));
            setOption(key, path);
        });
        return button;
    }
    if (option.choices.isEmpty()) {
        auto *line = new QLineEdit;
        connect(line, &QLineEdit::textEdited, this,
                [this, key](const QString &text) { setOption(key, text.trimmed()); });
        return line;
    }

    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(16);
    box->setEditable(option.type == ImportOption::Type::Text);
    for (const auto &[value, label] : option.choices)
        box->addItem(label, value);
    box->setCurrentIndex(box->findData(QString("")));
    connect(box, &QComboBox::currentTextChanged, this, [this, key, box](const QString &text) {
        const QVariant listed = box->itemData(box->findText(text));
        setOption(key, listed.isValid() ? listed.toString() : text.trimmed());
    });
    return box;
}

void AddDataDialog::setOption(const QString &key, const QString &value)
{
    if (value.isEmpty())
        m_options.remove(key);
    else
        m_options.insert(key, value);
    loadPreview();
}

void AddDataDialog::loadPreview()
{
    m_isReadable = false;
    updateAddButton();
    m_loader.load([reader = &importer(), wanted = request()](Workspace &,
                                                             Progress &) { return reader->preview(wanted); },
                  [this](const ImportPreview &preview) { showPreview(preview); });
}

void AddDataDialog::showPreview(const ImportPreview &preview)
{
    m_isReadable = true;
    m_summary->setText(preview.summary);
    m_rows->setTable(preview.rows);
    m_skipped = preview.skipped.count > 0 ? preview.skipped.summary().section('\n', 0, 3) : QString();
    updateAddButton();
}

void AddDataDialog::showProblem(const QString &problem)
{
    showPreview({.summary = problem});
    m_isReadable = false;
    updateAddButton();
}

void AddDataDialog::updateAddButton()
{
    const QString name = m_name->text().trimmed();
    const bool isTaken = std::ranges::count(m_session.resources(), name, &Resource::name) > 0;
    m_remarks->setText(isTaken ? tr("The workspace already has something called “%1”.").arg(name)
                               : m_skipped);
    m_remarks->setVisible(!m_remarks->text().isEmpty());
    m_add->setEnabled(m_isReadable && !name.isEmpty() && !isTaken);
}

} // namespace semascope
