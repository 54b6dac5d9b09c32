#include "wordvectorsdialog.h"

#include "formdialog.h"
#include "formfields.h"
#include "resourcechoices.h"
#include "scope.h"
#include "session.h"
#include "translate.h"
#include "vectorspace.h"
#include "wordvectors.h"

#include <QLineEdit>

namespace semascope::mapping {

void askToBuildWordVectors(Session &session, QWidget *owner)
{
    auto *dialog = new FormDialog(
        Tr::tr("Build Word Vectors"),
        Tr::tr(
            "Words that keep the same company get similar vectors. It takes some millions of words to give good ones."),
        owner);
    const WordVectorRequest usual;
    const QComboBox *scopes = dialog->add(Tr::tr("&Text"), choiceField(scopeChoices(session)));
    const QLineEdit *name = dialog->add(Tr::tr("&Name"), new QLineEdit(Tr::tr("word vectors")));
    const QSpinBox *dimensions = dialog->add(
        Tr::tr("&Dimensions"), numberField(1, WordVectorRequest::MaxDimensions, usual.dimensions));
    const QSpinBox *window = dialog->add(Tr::tr("Words of &context on each side"),
                                         numberField(1, WordVectorRequest::MaxWindow, usual.window));
    const QSpinBox *minCount =
        dialog->add(Tr::tr("&Least count of a word"), numberField(1, 1'000'000, usual.minCount));
    const QSpinBox *maxWords =
        dialog->add(Tr::tr("&Most words"), numberField(1, int(MaxVectorsInSpace), usual.maxWords));

    dialog->ask(Tr::tr("Build"), [=, &session] {
        const WordVectorRequest request{name->text().trimmed(), scopes->currentData().toString(),
                                        dimensions->value(),    window->value(),
                                        minCount->value(),      maxWords->value()};
        session.runJob(
            Tr::tr("Building %1").arg(request.name), &session,
            [request](Workspace &workspace, Progress &progress) {
                WordVectorRequest named = request;
                named.name = workspace.freeName(request.name);
                return buildWordVectors(workspace, named, progress);
            },
            [&session](const Resource &built) {
                emit session.notice(
                    Tr::tr("Built “%1”, with %Ln word(s).", nullptr, int(built.items)).arg(built.name));
            });
    });
}

} // namespace semascope::mapping
