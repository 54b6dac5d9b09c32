#include "mappingevidence.h"

#include "translate.h"
#include "unicode.h"

namespace semascope::mapping {
namespace {

Evidence evidenceOf(Workspace &workspace, const PageContext &context, const PairCard &card)
{
    const QString query = context.evaluation().sourceLabel(card.pair.source);
    const QString answer = context.evaluation().targetLabel(card.pair.target);
    const QString text = query + " → " + answer;
    const QImage picture = context.targetPicture(workspace, card.pair.target);
    return {.text = text,
            .highlights = {{int(text.size() - answer.size()), int(text.size())}},
            .source = card.footer,
            .remark = card.remark,
            .picture = picture.isNull() ? context.sourcePicture(workspace, card.pair.source) : picture,
            .target = answerTarget(query, answer),
            .link = context.placeOf(card.pair.source),
            .facets = card.outcome.isEmpty() ? QMap<QString, QString>()
                                             : QMap<QString, QString>{{Tr::tr("outcome"), card.outcome}}};
}

} // namespace

EvidenceList cardList(const PageContext &context, const QString &title, const QString &summary,
                      QList<PairCard> cards)
{
    const qint64 total = cards.size();
    return {title, summary, total,
            [context, cards = std::move(cards)](Workspace &workspace, qint64 first, qint64 count) {
                QList<Evidence> items;
                for (const PairCard &card : cards.mid(first, count))
                    items << evidenceOf(workspace, context, card);
                return items;
            }};
}

PairCard answerCard(const Neighbourhood &around, const Neighbourhood::Answer &answer)
{
    return {{around.query.source, answer.row},
            marksOf(answer.isGold, answer.isTraining, answer.isHub).join(", "),
            answer.rank == 0 ? Tr::tr("Not searched")
                             : Tr::tr("Rank %L1, cosine %L2").arg(answer.rank).arg(answer.cosine, 0, 'f', 2)};
}

QList<PairCard> queryCards(const Evaluation &evaluation, const Rows &queries, std::optional<VectorRow> answer)
{
    const QStringList outcomes = Choices::of<Outcome>().titles;
    QList<PairCard> cards;
    for (const VectorRow place : queries) {
        const Query &query = evaluation.queries[place];
        const Ranking &ranking = evaluation.rankings[place];
        const auto shown = answer ? std::ranges::find(ranking, *answer, &ScoredRow::row) : ranking.begin();
        if (shown == ranking.end())
            continue;
        const QString gold = goldLabels(evaluation, query).join(", ");
        const std::size_t goldRank = evaluation.goldRank(place);
        const QString remark = goldRank > 0
                                   ? Tr::tr("Gold: %1, at rank %L2").arg(gold).arg(goldRank)
                                   : Tr::tr("Gold: %1, not in the first %L2").arg(gold).arg(ranking.size());
        cards << PairCard{{query.source, shown->row},
                          gold.isEmpty() ? QString() : remark,
                          answer ? Tr::tr("Rank %L1").arg(shown - ranking.begin() + 1)
                                 : outcomes[int(evaluation.outcome(place))],
                          outcomes[int(evaluation.outcome(place))]};
    }
    return cards;
}

QList<PairCard> trainingCards(const MappingTask &task, VectorRow label)
{
    QList<PairCard> cards;
    for (const RowPair &pair : task.training) {
        if (pair.target == label)
            cards << PairCard{pair, {}, Tr::tr("Training pair")};
    }
    return cards;
}

QList<PairCard> chimeraCards(const Mapping &mapping, VectorRow word)
{
    const QString label = toQString(mapping.task.target->label(word));
    QList<PairCard> cards;
    for (const auto &[pair, similarity] : chimeraOf(mapping, word))
        cards << PairCard{pair, Tr::tr("Cosine %L2 with “%1”").arg(label).arg(similarity, 0, 'f', 2),
                          Tr::tr("Part of its chimera")};
    return cards;
}

EvidenceList capturedQueries(const PageContext &context, VectorRow word)
{
    const Evaluation &evaluation = context.evaluation();
    const Rows captured = evaluation.queriesCapturedBy(word, evaluation.k);
    return cardList(
        context, Tr::tr("Queries near “%1”").arg(evaluation.targetLabel(word)),
        Tr::tr("It is among the first %L1 answers of %Ln query(s).", nullptr, int(captured.size()))
            .arg(evaluation.k),
        queryCards(evaluation, captured, word));
}

} // namespace semascope::mapping
