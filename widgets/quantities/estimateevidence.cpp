#include "estimateevidence.h"

#include "translate.h"

namespace semascope::quantities {

QString likenessText(const profile::LikeWord &like)
{
    QStringList reasons;
    if (!like.sharedClass.isEmpty())
        reasons << Tr::tr("both under “%1”").arg(like.sharedClass);
    if (like.similarity > 0)
        reasons << Tr::tr("used alike (%1)").arg(QLocale().toString(like.similarity, 'f', 2));
    return reasons.join("; ");
}

Evidence evidenceOfBasis(const profile::QuantityEstimate &estimate,
                         const profile::QuantityEstimate::Basis &basis, const Place &place, UnitSystem system)
{
    const Distribution &guess = estimate.distribution;
    const QString value = ValueFormat(guess, system).text(basis.value);
    const QString support =
        Tr::tr("%Ln measurement(s)", nullptr, int(std::min<qint64>(basis.count, INT_MAX)));
    Evidence card{
        .text = basis.measured == guess.dimension
                    ? Tr::tr("%1: %2").arg(basis.like.word, value)
                    : Tr::tr("%1: %2, going by its mass").arg(basis.like.word, value),
        .highlights = {{0, int(basis.like.word.size())}},
        .source =
            basis.share > 0
                ? Tr::tr("%1% of the estimate · %2").arg(QString::number(qRound(100 * basis.share)), support)
                : Tr::tr("Left out · %1").arg(support),
        .remark = likenessText(basis.like),
        .target = estimate.labelTarget(basis.like.word),
        .link = place.withPath({basis.like.word, nameOf(basis.measured)}).withOption("versus", {})};
    card.claim = Tr::tr("“%1” is a fair guide to the %2 of “%3”.")
                     .arg(basis.like.word, titleOf(guess.dimension), guess.word);
    return card;
}

EvidenceList evidenceOfEstimate(const profile::QuantityEstimate &estimate, const Place &place,
                                UnitSystem system)
{
    QList<Evidence> cards;
    for (const auto *words : {&estimate.basis, &estimate.rejected}) {
        for (const profile::QuantityEstimate::Basis &basis : *words)
            cards << evidenceOfBasis(estimate, basis, place, system);
    }
    const Distribution &guess = estimate.distribution;
    return EvidenceList::of(Tr::tr("%1: %2, estimated").arg(guess.word, titleOf(guess.dimension)), cards,
                            Tr::tr("It rests on %Ln measured word(s). Mark one wrong to leave it out.",
                                   nullptr, int(estimate.basis.size())));
}

} // namespace semascope::quantities
