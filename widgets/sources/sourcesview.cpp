#include "sourcesview.h"

#include "getresourcesdialog.h"
#include "messagebox.h"
#include "passnotice.h"
#include "resourceremoval.h"
#include "resulttable.h"
#include "textlabels.h"
#include "workspacereport.h"

#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::sources {

SourcesView::SourcesView(Session &session)
    : View(session), m_table(new ResultTable(session, tr("Sources"))), m_notice(new PassNotice(session)),
      m_remove(new QPushButton(tr("Re&move…")))
{
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_remove->setObjectName("remove");
    auto *check = new QPushButton(tr("&Check for Damage"));
    auto *get = new QPushButton(tr("&Get Resources…"));
    get->setObjectName("getResources");
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(get);
    buttons->addWidget(m_remove);
    buttons->addWidget(check);
    buttons->addStretch();

    auto *layout = new QVBoxLayout(content());
    layout->addWidget(new TextLabel(TextLabel::Style::Title, tr("What this workspace holds")));
    layout->addWidget(m_notice);
    layout->addWidget(m_table, 1);
    layout->addLayout(buttons);
    setFocusProxy(m_table);

    connect(m_table, &ResultTable::rowChosen, this, &SourcesView::describe);
    connect(get, &QPushButton::clicked, this, [this] { offerResources(); });
    connect(m_remove, &QPushButton::clicked, this, &SourcesView::removeChosen);
    connect(check, &QPushButton::clicked, this, [this, &session] {
        session.runReadingJob(tr("Checking"), this, checkWorkspace,
                              [&session] { emit session.notice(tr("No damage was found.")); });
    });
}

TableSource SourcesView::table()
{
    return sourceOf(m_table->shownTable());
}

void SourcesView::refresh()
{
    // Settled first, so that neither a refresh nor Back opens the dialog again.
    if (const QString wanted = place().option("get"); !wanted.isEmpty()) {
        settle(place().withOption("get", {}));
        offerResources(wanted);
    }

    const ResourceId chosen = m_resources.value(m_table->chosenRow()).id;
    m_resources = session().resources();
    if (m_resources.isEmpty()) {
        showMessage(tr("This workspace is empty"),
                    tr("Drop your texts, is-a pairs or vectors on the window, or begin with public ones."),
                    tr("&Get Resources…"), [this] { offerResources(); });
        return;
    }

    Table rows{{tr("Name"), tr("Kind"), tr("Items"), tr("Tokens"), tr("State"), tr("Origin"), tr("Licence")},
               {}};
    Scope corpora;
    int row = 0;
    for (const Resource &resource : std::as_const(m_resources)) {
        if (resource.id == chosen)
            row = int(rows.rows.size());
        const QVariant tokens =
            resource.settings.contains("tokens") ? resource.settings["tokens"].toInteger() : QVariant();
        rows.rows << QVariantList{resource.name,           resource.kind,   resource.items,  tokens,
                                  describeState(resource), resource.origin, resource.licence};
        corpora.parts.push_back({resource, {}});
    }
    m_table->setTable(rows);
    m_notice->setState(PassState::of(corpora), PassNotice::Needs::Trees);
    showContent();
    m_table->chooseRow(row);
}

void SourcesView::describe(int row)
{
    const Resource &resource = m_resources[row];
    QStringList settings;
    const QVariantMap options = resource.settings["options"].toObject().toVariantMap();
    for (const auto &[key, value] : options.asKeyValueRange())
        settings << tr("%1: %2").arg(key, value.toString());

    QList<Evidence> facts{{.text = resource.origin, .source = tr("Origin")},
                          {.text = resource.licence, .source = tr("Licence and credit")},
                          {.text = settings.join('\n'), .source = tr("Read with")}};
    facts.removeIf([](const Evidence &fact) { return fact.text.isEmpty(); });
    showEvidence(EvidenceList::of(resource.name, facts));
}

void SourcesView::offerResources(const QString &id)
{
    auto *dialog = new GetResourcesDialog(session(), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->choose(id);
    dialog->open();
}

void SourcesView::removeChosen()
{
    const Resource resource = m_resources.value(m_table->chosenRow());
    if (resource.id == 0)
        return;
    QMessageBox *question = newMessageBox(
        QMessageBox::Question, tr("Remove"),
        tr("Remove “%1” from the workspace? This cannot be undone. Your labels and the original file stay.")
            .arg(resource.name),
        this);
    question->setStandardButtons(QMessageBox::Yes | QMessageBox::Cancel);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this, resource] {
        session().runJob(
            tr("Removing %1").arg(resource.name), this,
            [resource](Workspace &workspace, Progress &) { removeResource(workspace, resource); }, [] {});
    });
    question->open();
}

} // namespace semascope::sources
