#include "schemedialog.h"

#include "schemeediting.h"
#include "session.h"
#include "textlabels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTableWidget>

namespace semascope::review {
namespace {

enum CategoryColumn { NameColumn, KeyColumn, VerdictColumn };

} // namespace

SchemeDialog::SchemeDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session), m_list(new QListWidget), m_name(new QLineEdit),
      m_type(new QComboBox), m_details(new QStackedWidget), m_categories(new QTableWidget(0, 3)),
      m_least(new QSpinBox), m_most(new QSpinBox), m_editor(makeEditor()),
      m_problem(new TextLabel(TextLabel::Style::Heading))
{
    setWindowTitle(tr("Label Schemes"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setAccessibleName(tr("Schemes"));
    m_problem->setObjectName("problem");
    m_problem->hide();
    auto *add = new QPushButton(tr("&New"));
    auto *remove = new QPushButton(tr("&Remove"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    add->setObjectName("newScheme");
    for (QPushButton *button : {add, remove})
        button->setAutoDefault(false);

    auto *grid = new QGridLayout(this);
    grid->addWidget(
        new TextLabel(
            TextLabel::Style::Muted,
            tr("A scheme is a question that any item can be asked. Labels are kept when their scheme is removed.")),
        0, 0, 1, 3);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->addWidget(add, 2, 0);
    grid->addWidget(remove, 2, 1);
    grid->addWidget(m_editor, 1, 2, 2, 1);
    grid->addWidget(m_problem, 3, 0, 1, 3);
    grid->addWidget(buttons, 4, 0, 1, 3);
    grid->setColumnStretch(2, 1);
    m_list->setMaximumWidth(180);
    resize(680, 460);

    connect(add, &QPushButton::clicked, this, &SchemeDialog::addScheme);
    connect(remove, &QPushButton::clicked, this, &SchemeDialog::removeScheme);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        storeDraft();
        showDraft(row);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &SchemeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    for (const LabelScheme &scheme : session.schemes()) {
        m_drafts << Draft{scheme, scheme.field()};
        std::ranges::transform(scheme.categories, std::back_inserter(m_drafts.last().oldNames),
                               &LabelScheme::Category::name);
        m_list->addItem(scheme.name);
    }
    if (m_drafts.isEmpty())
        addScheme();
    m_list->setCurrentRow(0);
}

QWidget *SchemeDialog::makeEditor()
{
    m_name->setAccessibleName(tr("Name"));
    m_type->setAccessibleName(tr("An item takes"));
    m_type->addItems({tr("one category"), tr("any of the categories"), tr("a number on a scale")});
    m_categories->setAccessibleName(tr("Categories"));
    m_categories->setHorizontalHeaderLabels({tr("Category"), tr("Key"), tr("Also marks it")});
    m_categories->horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    m_categories->setColumnWidth(KeyColumn, 6 * fontMetrics().averageCharWidth());
    m_categories->setColumnWidth(VerdictColumn, 18 * fontMetrics().averageCharWidth());
    m_categories->verticalHeader()->hide();
    m_categories->setTabKeyNavigation(false);

    auto *categories = new QWidget;
    auto *column = new QVBoxLayout(categories);
    column->setContentsMargins({});
    column->addWidget(m_categories);
    column->addWidget(new TextLabel(TextLabel::Style::Muted,
                                    tr("Type in the last row to add a category; empty a name to drop one.")));
    auto *scale = new QWidget;
    auto *ends = new QFormLayout(scale);
    for (const auto &[label, field] : {std::pair(tr("From"), m_least), std::pair(tr("To"), m_most)}) {
        field->setRange(-1'000'000, 1'000'000);
        field->setAccessibleName(label);
        ends->addRow(label, field);
    }
    ends->addRow(
        new TextLabel(TextLabel::Style::Muted, tr("On a scale within 0 to 9, each digit is a key.")));
    m_details->addWidget(categories);
    m_details->addWidget(scale);

    auto *editor = new QWidget;
    auto *form = new QFormLayout(editor);
    form->setContentsMargins({});
    form->addRow(tr("N&ame"), m_name);
    form->addRow(tr("An item &takes"), m_type);
    form->addRow(m_details);

    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString &name) { m_list->item(m_shown)->setText(name); });
    connect(m_type, &QComboBox::currentIndexChanged, this,
            [this](int type) { m_details->setCurrentIndex(type == int(LabelScheme::Type::Scale) ? 1 : 0); });
    connect(m_categories, &QTableWidget::cellChanged, this, &SchemeDialog::keepBlankRow);
    return editor;
}

void SchemeDialog::addScheme()
{
    m_drafts << Draft{{m_drafts.isEmpty() ? tr("error") : tr("scheme %1").arg(m_drafts.size() + 1)}};
    m_list->addItem(m_drafts.last().scheme.name);
    m_list->setCurrentRow(m_list->count() - 1);
    m_name->setFocus();
    m_name->selectAll();
}

void SchemeDialog::removeScheme()
{
    if (m_shown < 0)
        return;
    const QSignalBlocker blocker(m_list);
    m_drafts.removeAt(m_shown);
    delete m_list->takeItem(m_shown);
    showDraft(m_list->currentRow());
}

void SchemeDialog::showDraft(int row)
{
    m_shown = row;
    m_editor->setEnabled(row >= 0);
    const Draft draft = m_drafts.value(row);
    m_name->setText(draft.scheme.name);
    m_type->setCurrentIndex(int(draft.scheme.type));
    m_least->setValue(draft.scheme.least);
    m_most->setValue(draft.scheme.most);
    m_categories->setRowCount(0);
    for (qsizetype number = 0; number < draft.scheme.categories.size(); ++number)
        addCategoryRow(draft.scheme.categories[number], draft.oldNames.value(number));
    keepBlankRow();
}

void SchemeDialog::addCategoryRow(const LabelScheme::Category &category, const QString &oldName)
{
    const QSignalBlocker blocker(m_categories);
    const int row = m_categories->rowCount();
    m_categories->insertRow(row);
    auto *name = new QTableWidgetItem(category.name);
    name->setData(Qt::UserRole, oldName);
    m_categories->setItem(row, NameColumn, name);
    m_categories->setItem(row, KeyColumn, new QTableWidgetItem(category.key));
    auto *verdict = new QComboBox;
    verdict->setAccessibleName(tr("Also marks it"));
    verdict->addItems({tr("neither"), tr("right"), tr("wrong")});
    verdict->setCurrentIndex(int(category.verdict));
    m_categories->setCellWidget(row, VerdictColumn, verdict);
}

void SchemeDialog::keepBlankRow()
{
    const int rows = m_categories->rowCount();
    if (rows > 0 && m_categories->item(rows - 1, NameColumn)->text().isEmpty())
        return;
    QStringList keys;
    for (int row = 0; row < rows; ++row)
        keys << m_categories->item(row, KeyColumn)->text();
    addCategoryRow({.key = freeCategoryKey(keys)}, {});
}

void SchemeDialog::storeDraft()
{
    if (m_shown < 0)
        return;
    // Ends the editing of a cell.
    m_categories->setCurrentItem(nullptr);
    Draft &draft = m_drafts[m_shown];
    draft.scheme = {m_name->text().simplified(),
                    LabelScheme::Type(m_type->currentIndex()),
                    {},
                    m_least->value(),
                    m_most->value()};
    draft.oldNames.clear();
    for (int row = 0; row < m_categories->rowCount(); ++row) {
        const QTableWidgetItem &name = *m_categories->item(row, NameColumn);
        if (name.text().trimmed().isEmpty())
            continue;
        const auto *verdict = qobject_cast<QComboBox *>(m_categories->cellWidget(row, VerdictColumn));
        draft.scheme.categories << LabelScheme::Category{
            name.text().simplified(), m_categories->item(row, KeyColumn)->text().trimmed().toUpper(),
            Verdict(verdict->currentIndex())};
        draft.oldNames << name.data(Qt::UserRole).toString();
    }
}

void SchemeDialog::save()
{
    QList<LabelScheme> schemes;
    QList<SchemeRenaming> renamings;
    for (const auto &[scheme, oldField, oldNames] : std::as_const(m_drafts)) {
        schemes << scheme;
        // Categories do not become numbers.
        if (oldField.section(':', 0, 0) != scheme.field().section(':', 0, 0))
            continue;
        SchemeRenaming renaming{oldField, scheme.field()};
        for (qsizetype number = 0; number < oldNames.size(); ++number) {
            if (!oldNames[number].isEmpty() && oldNames[number] != scheme.categories[number].name)
                renaming.categories.insert(oldNames[number], scheme.categories[number].name);
        }
        if (renaming.newField != oldField || !renaming.categories.isEmpty())
            renamings << renaming;
    }
    checkSchemes(schemes);
    if (schemes == m_session.schemes())
        return;
    QList<SchemeRenaming> reversed;
    std::ranges::transform(renamings, std::back_inserter(reversed), &SchemeRenaming::reversed);
    m_session.editLabels(
        tr("Change the Schemes"),
        [schemes, renamings](Workspace &workspace) { changeSchemes(workspace, schemes, renamings); },
        [before = m_session.schemes(), reversed](Workspace &workspace) {
            changeSchemes(workspace, before, reversed);
        });
}

void SchemeDialog::accept()
{
    try {
        storeDraft();
        save();
        QDialog::accept();
    } catch (const Failure &failure) {
        m_problem->setText(failure.message());
        m_problem->show();
    }
}

} // namespace semascope::review
