#pragma once

#include "pagecontext.h"

namespace semascope::mapping {

/// A source and a target, shown as a card that takes right and wrong.
struct PairCard
{
    RowPair pair;
    QString remark;
    QString footer;
    /// Of its query, if that is one of the evaluation's.
    QString outcome;
};

/// Pictures are read as the cards are scrolled to. Opening a card goes to its source's neighbours.
EvidenceList cardList(const PageContext &context, const QString &title, const QString &summary,
                      QList<PairCard> cards);

PairCard answerCard(const Neighbourhood &around, const Neighbourhood::Answer &answer);
/// The \a queries, which are places in the evaluation's, each with \a answer or else with its own first
/// answer.
QList<PairCard> queryCards(const Evaluation &evaluation, const Rows &queries,
                           std::optional<VectorRow> answer = {});
QList<PairCard> trainingCards(const MappingTask &task, VectorRow label);
QList<PairCard> chimeraCards(const Mapping &mapping, VectorRow word);

/// The queries that have \a word among their k nearest.
EvidenceList capturedQueries(const PageContext &context, VectorRow word);

} // namespace semascope::mapping
