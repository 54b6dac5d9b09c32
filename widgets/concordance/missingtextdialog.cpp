#include "missingtextdialog.h"

#include "documentlink.h"
#include "session.h"
#include "textlabels.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::concordance {

MissingTextDialog::MissingTextDialog(Session &session, const Evidence &evidence, QWidget *parent)
    : QDialog(parent), m_loader(session)
{
    setWindowTitle(tr("Get the Text"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *credit = new TextLabel(TextLabel::Style::Muted);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const QPushButton *add = buttons->addButton(tr("&Add the Corpus…"), QDialogButtonBox::AcceptRole);
    const QPushButton *download = buttons->addButton(tr("&Get Resources…"), QDialogButtonBox::AcceptRole);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(new TextLabel(TextLabel::Style::Heading, evidence.source));
    layout->addWidget(new TextLabel(TextLabel::Style::Body, evidence.text));
    layout->addWidget(credit);
    layout->addWidget(new TextLabel(
        TextLabel::Style::Body,
        tr("These results were shared without their text. If you have the corpus, add it: its sentences then take the place of these excerpts, and your labels stay. You can also download a public corpus.")));
    layout->addWidget(buttons);
    setMinimumWidth(fontMetrics().averageCharWidth() * 85);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(add, &QPushButton::clicked, &session, &Session::addDataRequested);
    connect(download, &QPushButton::clicked, this,
            [this] { emit placeRequested(Place::parse("sources?get=simplewiki")); });
    connect(&session, &Session::opened, this, &QDialog::reject);

    m_loader.load(
        [span = evidence.span.value_or(TextSpan())](Workspace &workspace, Progress &) {
            Corpus corpus(workspace, span.corpus);
            return std::pair(workspace.resource(span.corpus),
                             linkOf(corpus.document(corpus.documentAt(span.begin))));
        },
        [this, credit, buttons](const std::pair<Resource, QUrl> &source) {
            credit->setText(QStringList{source.first.origin, source.first.licence}.join('\n').trimmed());
            addLinkButton(*buttons, source.second);
            resize(width(), heightForWidth(width()));
        });
}

void addLinkButton(QDialogButtonBox &buttons, const QUrl &link)
{
    if (link.isEmpty())
        return;
    QPushButton *button =
        buttons.addButton(MissingTextDialog::tr("&Open on the Web"), QDialogButtonBox::ActionRole);
    button->setToolTip(plainToolTip(link.toDisplayString()));
    QObject::connect(button, &QPushButton::clicked, button, [link] { QDesktopServices::openUrl(link); });
}

} // namespace semascope::concordance
