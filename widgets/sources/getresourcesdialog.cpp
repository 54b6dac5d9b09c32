#include "getresourcesdialog.h"

#include "analyses.h"
#include "notices.h"
#include "resourcedownload.h"
#include "resulttable.h"
#include "session.h"
#include "textlabels.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSettings>

namespace semascope::sources {
namespace {

constexpr auto ContactSetting = "downloads/contact";

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

GetResourcesDialog::GetResourcesDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session), m_loader(session),
      m_table(new ResultTable(session, tr("Public resources"))),
      m_title(new TextLabel(TextLabel::Style::Title)), m_description(new TextLabel), m_terms(new TextLabel),
      m_form(new QFormLayout), m_language(new QLineEdit), m_address(new QLineEdit),
      m_contact(new QLineEdit(QSettings().value(ContactSetting).toString()))
{
    setWindowTitle(tr("Get Resources"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_get = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_get->setObjectName("get");
    m_get->setDefault(true);
    m_discard = buttons->addButton(QString(), QDialogButtonBox::ResetRole);
    m_discard->setObjectName("discard");
    m_discard->hide();

    auto *columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(m_table, 5);
    columns->addLayout(makeDetails(), 3);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(
        new TextLabel(TextLabel::Style::Body,
                      tr("Nothing is downloaded until you ask. You can work meanwhile, and a download "
                         "that is cancelled or cut off goes on where it stopped.")));
    layout->addLayout(columns, 1);
    layout->addWidget(buttons);
    resize(1120, 620);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_discard, &QPushButton::clicked, this, &GetResourcesDialog::discardAll);
    connect(m_table, &ResultTable::rowChosen, this, &GetResourcesDialog::showChosen);
    connect(m_language, &QLineEdit::textEdited, this, &GetResourcesDialog::showLanguage);
    connect(m_address, &QLineEdit::textChanged, this, &GetResourcesDialog::showTerms);
    listResources();
}

QLayout *GetResourcesDialog::makeDetails()
{
    m_terms->setObjectName("terms");
    m_language->setObjectName("language");
    m_language->setValidator(new QRegularExpressionValidator(QRegularExpression(LanguageCodePattern), this));
    m_language->setToolTip(tr("The code of a language, such as de or ja."));
    m_address->setObjectName("address");
    m_address->setToolTip(tr("Change it to use a mirror or another edition."));
    m_contact->setObjectName("contact");
    m_contact->setPlaceholderText(tr("Your email address or web page"));
    m_form->addRow(tr("&Language:"), m_language);
    m_form->addRow(tr("Add&ress:"), m_address);
    m_form->addRow(tr("Con&tact:"), m_contact);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->setSpacing(6);
    connect(m_contact, &QLineEdit::textChanged, this, &GetResourcesDialog::showTerms);

    auto *details = new QVBoxLayout;
    details->setSpacing(10);
    details->addWidget(m_title);
    details->addWidget(m_description);
    details->addLayout(m_form);
    details->addWidget(m_terms);
    details->addStretch();
    return details;
}

void GetResourcesDialog::listResources()
{
    Table table{{tr("Name"), tr("Kind"), tr("Megabytes"), tr("Licence")}, {}};
    for (const PublicResource &resource : publicResources()) {
        table.rows << QVariantList{
            resource.name, resource.isPage() ? tr("Web page") : importerOfKind(resource.kind).title(),
            resource.bytes > 0 ? QVariant(qRound(double(resource.bytes) / 1e6)) : QVariant(),
            resource.licence};
    }
    m_table->setTable(table);
    m_table->chooseRow(0);
}

void GetResourcesDialog::choose(const QString &id)
{
    const QList<PublicResource> all = publicResources();
    if (const auto found = std::ranges::find(all, id, &PublicResource::id); found != all.end())
        m_table->chooseRow(int(found - all.begin()));
}

PublicResource GetResourcesDialog::listedResource() const
{
    return publicResources(m_language->hasAcceptableInput() ? m_language->text() : QString())
        .at(std::max(m_table->chosenRow(), 0));
}

PublicResource GetResourcesDialog::wantedResource() const
{
    return listedResource().from(m_address->text().trimmed());
}

void GetResourcesDialog::showChosen()
{
    m_language->clear();
    const PublicResource resource = listedResource();
    m_language->setText(resource.language);
    m_form->setRowVisible(m_language, !resource.language.isEmpty());
    m_address->setReadOnly(resource.isPage());
    m_description->setText(resource.description);
    showLanguage();
}

void GetResourcesDialog::showLanguage()
{
    const PublicResource resource = listedResource();
    m_title->setText(resource.name);
    m_address->setText(resource.address);
    m_address->setCursorPosition(0);
    showTerms();
}

void GetResourcesDialog::showTerms()
{
    const PublicResource resource = wantedResource();
    showResource(resource, 0);
    m_loader.load(
        [resource](Workspace &, Progress &) {
            return std::pair(ResourceDownload::bytesKept(resource), downloadedBytes());
        },
        [this, resource](const std::pair<qint64, qint64> &kept) {
            showResource(resource, kept.first);
            m_discard->setText(tr("D&elete Downloads (%1)").arg(sizeText(kept.second)));
            m_discard->setVisible(kept.second > 0);
        });
}

void GetResourcesDialog::showResource(const PublicResource &resource, qint64 kept)
{
    QStringList lines;
    if (resource.needsContact)
        lines
            << tr("Wikimedia asks everyone who downloads by program for a contact. It goes to no other host.") +
                   '\n';
    lines << tr("Licence: %1").arg(resource.licence) << tr("Credit: %1").arg(resource.credit);
    if (!resource.isPage()) {
        lines << (resource.bytes > 0 ? tr("Size: about %1").arg(sizeText(resource.bytes))
                                     : tr("Its size is not known beforehand."))
              << (resource.isChecksummed() ? tr("Its checksum will be verified.")
                                           : tr("No checksum is known for it."));
    }
    if (kept > 0)
        lines << tr("On this computer so far: %1").arg(sizeText(kept));
    if (std::ranges::count(m_session.resources(), resource.address, &Resource::origin) > 0)
        lines << tr("This workspace has it already.");
    m_terms->setText(lines.join('\n'));
    m_form->setRowVisible(m_contact, resource.needsContact);

    m_get->setText(resource.isPage() ? tr("&Open the Page")
                   : kept > 0        ? tr("&Go On and Add")
                                     : tr("&Download and Add"));
    m_get->setEnabled(!resource.address.isEmpty() &&
                      (resource.language.isEmpty() || m_language->hasAcceptableInput()) &&
                      (!resource.needsContact || isContact(m_contact->text())));
}

void GetResourcesDialog::discardAll()
{
    m_session.runReadingJob(
        tr("Deleting downloads"), this, [](Workspace &, Progress &) { discardDownloads(); },
        [this] { showTerms(); });
}

void GetResourcesDialog::accept()
{
    const PublicResource resource = wantedResource();
    if (resource.isPage()) {
        QDesktopServices::openUrl(QUrl(resource.address));
        return;
    }
    if (resource.needsContact)
        QSettings().setValue(ContactSetting, m_contact->text());
    m_session.runJob(
        tr("Getting %1").arg(resource.name), parentWidget(),
        [resource, contact = m_contact->text()](Workspace &workspace, Progress &progress) {
            ResourceDownload files(resource);
            files.fetch(contact, progress);
            return files.addTo(workspace, progress);
        },
        [&session = m_session, window = parentWidget()](const ImportResult &result) {
            session.resumeWantedParsing();
            announceAdded(session, window, result);
        });
    QDialog::accept();
}

} // namespace semascope::sources
