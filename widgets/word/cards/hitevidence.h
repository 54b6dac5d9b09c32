#pragma once

#include "evidence.h"
#include "kwic.h"

namespace semascope::word {

/// A run of \a hits, with how many documents it comes from. Without \a describe they are concordance lines.
ItemSource evidenceOfHits(const QString &title, const std::shared_ptr<const Hits> &hits, std::size_t first,
                          std::size_t count,
                          const std::function<Evidence(Workspace &, const TextSpan &)> &describe = {});

/// \a cards, and then the items of \a list.
EvidenceList withCardsFirst(const QList<Evidence> &cards, EvidenceList list);

/// "12 times in 3 documents"; without documents if there are 0.
QString timesText(qint64 count, qint64 documents);

} // namespace semascope::word
