#include "presuppositionview.h"

#include "annotator.h"
#include "confusionpage.h"
#include "contextspage.h"
#include "couldstandpage.h"
#include "cuespage.h"
#include "mcnemarpage.h"
#include "pastepage.h"
#include "quizpage.h"
#include "session.h"
#include "triggermodel.h"
#include "triggermodelspage.h"

namespace semascope::presupposition {

PresuppositionView::PresuppositionView(Session &session)
    : TabbedView(session, tr("Ways of studying triggers"))
{
    // The first context needs these, so they load while the uses are being found.
    const auto loadModels = [](Workspace &, Progress &) {
        Annotator::english();
        TriggerModel::shipped();
    };
    session.startReading(makeTask(loadModels, [] {}), this);

    addPage("", tr("Contexts"), new ContextsPage(session));
    addPage("errors", tr("Errors"), new ConfusionPage(session));
    addPage("cues", tr("Cues"), new CuesPage(session));
    addPage("places", tr("Could stand"), new CouldStandPage(session));
    addPage("compare", tr("Compare"), new McNemarPage(session));
    addPage("try", tr("Try a text"), new PastePage(session));
    addPage("quiz", tr("Quiz"), new QuizPage(session));
    addPage("models", tr("Models"), new TriggerModelsPage(session));
}

} // namespace semascope::presupposition
