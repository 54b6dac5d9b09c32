#include "wordvectorsdialog.h"

#include "scope.h"
#include "session.h"
#include "textlabels.h"
#include "vectorspace.h"
#include "wordvectors.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace semascope::mapping {

WordVectorsDialog::WordVectorsDialog(Session &session, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Build Word Vectors"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *form = new QFormLayout(this);
    form->addRow(new TextLabel(
        TextLabel::Style::Muted,
        tr("Words that keep the same company get similar vectors. It takes some millions of words to give good ones.")));

    auto *scopes = new QComboBox;
    scopes->addItem(tr("All corpora"), QString());
    for (const Resource &corpus : session.resources(CorpusKind) + session.resources(SubcorpusKind))
        scopes->addItem(corpus.name, corpus.name);
    auto *name = new QLineEdit(tr("word vectors"));
    form->addRow(tr("&Text"), scopes);
    form->addRow(tr("&Name"), name);

    const WordVectorRequest usual;
    const auto addNumber = [form](const QString &label, int value, int most) {
        auto *box = new QSpinBox;
        box->setRange(1, most);
        box->setGroupSeparatorShown(true);
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    const QSpinBox *dimensions =
        addNumber(tr("&Dimensions"), usual.dimensions, WordVectorRequest::MaxDimensions);
    const QSpinBox *window =
        addNumber(tr("Words of &context on each side"), usual.window, WordVectorRequest::MaxWindow);
    const QSpinBox *minCount = addNumber(tr("&Least count of a word"), usual.minCount, 1'000'000);
    const QSpinBox *maxWords = addNumber(tr("&Most words"), usual.maxWords, int(MaxVectorsInSpace));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Build"));
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [=, &session] {
        const WordVectorRequest request{name->text().trimmed(), scopes->currentData().toString(),
                                        dimensions->value(),    window->value(),
                                        minCount->value(),      maxWords->value()};
        session.runJob(
            tr("Building %1").arg(request.name), &session,
            [request](Workspace &workspace, Progress &progress) {
                WordVectorRequest named = request;
                named.name = workspace.freeName(request.name);
                return buildWordVectors(workspace, named, progress);
            },
            [&session](const Resource &built) {
                emit session.notice(
                    tr("Built “%1”, with %Ln word(s).", nullptr, int(built.items)).arg(built.name));
            });
    });
}

} // namespace semascope::mapping
