#include "comparisonlabel.h"

namespace semascope::quantities {

LabelTarget comparisonTarget(const QString &first, const QString &second, Dimension dimension, Answer answer)
{
    const bool isReversed = termOf(second) < termOf(first);
    return LabelTarget::ofTerms(
        ComparisonLabel, {termOf(isReversed ? second : first), termOf(isReversed ? first : second),
                          nameOf(dimension), cellOf(isReversed ? Answer(-int(answer)) : answer).toString()});
}

bool acceptsComparison(const LabelFilter &filter, const QString &first, const QString &second,
                       Dimension dimension)
{
    const bool isException =
        std::ranges::any_of(std::array{Answer::Less, Answer::Equal, Answer::Greater}, [&](Answer answer) {
            return filter.accepts(comparisonTarget(first, second, dimension, answer)) !=
                   filter.acceptsUnlabelled();
        });
    return isException != filter.acceptsUnlabelled();
}

} // namespace semascope::quantities
