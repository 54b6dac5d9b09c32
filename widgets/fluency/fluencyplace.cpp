#include "fluencyplace.h"

#include "fluencymodel.h"
#include "translate.h"

#include <QCryptographicHash>

namespace semascope::fluency {

Resource modelOf(Workspace &workspace, const Place &place)
{
    return requireModel(workspace, place.option("model"), place.scope());
}

Evidence evidenceOfCall(const QString &text, bool isCalledFalse, const QString &remark)
{
    // A label's item may be shared where the text may not.
    const QString digest = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5).toHex();
    Evidence evidence{.text = text,
                      .remark = remark,
                      .target =
                          LabelTarget::ofTerms("fluency-call", {digest, isCalledFalse ? "false" : "real"})};
    evidence.claim =
        isCalledFalse ? Tr::tr("Nobody would write this.") : Tr::tr("Somebody could have written this.");
    return evidence;
}

} // namespace semascope::fluency
