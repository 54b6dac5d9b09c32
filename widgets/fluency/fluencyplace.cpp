#include "fluencyplace.h"

#include "fluencymodel.h"
#include "translate.h"

namespace semascope::fluency {

Resource modelOf(Workspace &workspace, const Place &place)
{
    return requireModel(workspace, place.option("model"), place.scope());
}

Evidence evidenceOfCall(const QString &text, bool isCalledFalse, const QString &remark)
{
    Evidence evidence{.text = text,
                      .remark = remark,
                      .target =
                          LabelTarget::ofTerms("fluency-call", {text, isCalledFalse ? "false" : "real"})};
    evidence.claim =
        isCalledFalse ? Tr::tr("Nobody would write this.") : Tr::tr("Somebody could have written this.");
    return evidence;
}

} // namespace semascope::fluency
