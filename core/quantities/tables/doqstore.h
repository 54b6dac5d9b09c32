#pragma once

#include "distribution.h"

namespace semascope::quantities {

/// The kind of a precomputed table in the form of Distributions over Quantities.
constexpr auto DoqKind = "quantities";
constexpr int MaxTableWords = 20'000;

/// One row of such a table, in base units.
struct DoqRow
{
    struct Bin
    {
        float low = 0;
        float high = 0;
        float count = 0;
    };

    std::string object;
    std::string head;
    Dimension dimension = Dimension::Length;
    Summary summary;
    /// Empty in the summary form.
    std::vector<Bin> bins;
};

void storeDoqRows(Database &database, ResourceId table, std::span<const DoqRow> rows);

/// From the object's row without a head, or else pooled over its heads.
Distribution readDoqDistribution(Workspace &workspace, const Resource &table, const QString &word,
                                 Dimension dimension);
std::map<std::string, double> readDoqMediansByHead(Workspace &workspace, const Resource &table,
                                                   const QString &word, Dimension dimension);
QStringList readDoqWords(Workspace &workspace, const Resource &table, Dimension dimension);
QStringList completeDoqWord(Workspace &workspace, const Resource &table, const QString &prefix, int count);

} // namespace semascope::quantities
