#include "subcorpusdialog.h"

#include "conditionrow.h"
#include "resulttable.h"
#include "session.h"
#include "textlabels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace semascope::documents {

SubcorpusDialog::SubcorpusDialog(Session &session, const QList<MetadataCondition> &conditions,
                                 QWidget *parent)
    : QDialog(parent), m_session(session), m_loader(session), m_rowLayout(new QVBoxLayout),
      m_name(new QLineEdit), m_count(new TextLabel),
      m_sample(new ResultTable(session, tr("The first documents"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("New Sub-corpus"));
    resize(660, 520);
    m_name->setObjectName("name");
    m_count->setObjectName("count");
    auto *add = new QPushButton(tr("&Add a Condition"));
    add->setObjectName("addCondition");
    add->setAutoDefault(false);
    add->setEnabled(false);
    auto *nameRow = new QFormLayout;
    nameRow->addRow(tr("&Name:"), m_name);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(nameRow);
    layout->addWidget(
        new TextLabel(TextLabel::Style::Heading, tr("Documents that meet all these conditions")));
    layout->addLayout(m_rowLayout);
    layout->addWidget(add, 0, Qt::AlignLeading);
    layout->addWidget(m_count);
    layout->addWidget(m_sample, 1);
    layout->addWidget(m_buttons);
    m_name->setFocus();
    updateButton();

    const auto addEmptyRow = [this] {
        addRow({m_all->columns().value(DocumentTable::FirstFieldColumn, "title")});
    };
    connect(add, &QPushButton::clicked, this, [this, addEmptyRow] {
        addEmptyRow();
        m_rows.last()->setFocus();
    });
    connect(m_name, &QLineEdit::textChanged, this, &SubcorpusDialog::updateButton);
    connect(&m_loader, &Loader::failed, m_count, &QLabel::setText);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_loader.load(
        [](Workspace &workspace, Progress &) {
            return std::make_shared<const DocumentTable>(workspace, Scope::named(workspace, {}));
        },
        [this, conditions, add, addEmptyRow](const SharedTable &all) {
            m_all = all;
            for (const MetadataCondition &condition : conditions)
                addRow(condition);
            addEmptyRow();
            add->setEnabled(true);
            count();
        });
}

QString SubcorpusDialog::name() const
{
    return (m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text()).simplified();
}

QList<MetadataCondition> SubcorpusDialog::conditions() const
{
    QList<MetadataCondition> filled;
    for (const ConditionRow *row : m_rows) {
        if (!row->condition().value.isEmpty())
            filled << row->condition();
    }
    return filled;
}

void SubcorpusDialog::addRow(const MetadataCondition &condition)
{
    auto *row = new ConditionRow(m_session, m_all, condition);
    m_rowLayout->addWidget(row);
    // A new widget would come last for Tab, after the buttons.
    QWidget *previous =
        m_rows.isEmpty() ? m_name : m_rows.last()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly).last();
    for (QWidget *part : row->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        setTabOrder(std::exchange(previous, part), part);
    m_rows << row;

    connect(row, &ConditionRow::changed, this, &SubcorpusDialog::count);
    connect(row, &ConditionRow::removalRequested, this, [this, row] {
        m_rows.removeOne(row);
        row->deleteLater();
        count();
    });
}

void SubcorpusDialog::count()
{
    QStringList written;
    for (const MetadataCondition &condition : conditions())
        written << condition.toString();
    m_name->setPlaceholderText(written.join(", "));
    m_hasDocuments = false;
    updateButton();

    const auto choose = [all = m_all, conditions = conditions()](Workspace &, Progress &) {
        DocumentTable chosen = *all;
        chosen.keepSubcorpus(conditions);
        return chosen;
    };
    m_loader.load(choose, [this](const DocumentTable &chosen) {
        constexpr std::size_t SampleRows = 100;
        const std::size_t shown = std::min(SampleRows, chosen.rows().size());
        Table sample{{shown < chosen.rows().size() ? tr("The first %n document(s)", nullptr, int(shown))
                                                   : tr("Document"),
                      tr("Corpus")},
                     {}};
        for (const DocumentTable::Row &row : std::span(chosen.rows()).first(shown))
            sample.rows << QVariantList{row.document->title, row.corpus->name};
        m_sample->setTable(sample);
        m_count->setText(tr("%L1 of %Ln document(s), with %L2 tokens", nullptr, int(m_all->rows().size()))
                             .arg(chosen.rows().size())
                             .arg(chosen.tokenCount()));
        m_hasDocuments = shown > 0;
        updateButton();
    });
}

void SubcorpusDialog::updateButton()
{
    const QList<Resource> resources = m_session.resources();
    const auto holder = std::ranges::find(resources, name(), &Resource::name);
    const bool isFree = holder == resources.end();
    const bool replaces = !isFree && holder->kind == SubcorpusKind;
    QPushButton *save = m_buttons->button(QDialogButtonBox::Ok);
    save->setText(isFree ? tr("&Save") : replaces ? tr("&Replace") : tr("Name Is Taken"));
    save->setEnabled(m_hasDocuments && !conditions().isEmpty() && (isFree || replaces));
}

} // namespace semascope::documents
