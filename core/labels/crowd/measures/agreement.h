#pragma once

#include "judgements.h"

namespace semascope::crowd {

/// How far annotators agree, over the items that have two judgements or more. A figure is absent where it is
/// not defined, as when everyone always gives one label.
struct Agreement
{
    struct Category
    {
        /// Of all the judgements.
        qint64 judgements = 0;
        /// Fleiss' kappa of this label against all the others.
        std::optional<double> kappa;
    };

    qint64 items = 0;
    qint64 unanimous = 0;
    /// Of categories: the mean share of agreeing pairs, and Fleiss' kappa.
    std::optional<double> observed;
    std::optional<double> kappa;
    /// Krippendorff's alpha: nominal for categories, interval for numbers.
    std::optional<double> alpha;
    /// By label.
    std::vector<Category> categories;

    static Agreement of(const Judgements &judgements);
};

} // namespace semascope::crowd
