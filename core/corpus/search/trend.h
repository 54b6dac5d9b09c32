#pragma once

#include "dispersion.h"

namespace semascope {

/// How often something occurs by the value of a metadata field: over time, or by category.
struct Trend
{
    struct Member
    {
        /// An index into the documents that the trend was made from.
        std::size_t document = 0;
        double x = 0;
    };

    struct Group
    {
        QString label;
        /// Its stretch of the axis: of years or other numbers, or one unit for a category.
        double from = 0;
        double to = 0;
        std::vector<Member> members;
        qint64 hits = 0;
        qint64 words = 0;
        /// The 95% interval of its rate per million words, from resampling its documents. One document gives
        /// none.
        std::optional<std::pair<double, double>> interval;

        double rate() const { return perMillion(hits, words); }
    };

    /// Whether the values are numbers or dates, which are put in bins of a round width.
    bool isContinuous = false;
    std::vector<Group> groups;
    /// The documents that have no usable value.
    qint64 leftOut = 0;

    static Trend make(const std::vector<DocumentHits> &documents, const QString &field, Progress &progress);
};

} // namespace semascope
