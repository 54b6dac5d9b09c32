#pragma once

#include "labelscheme.h"
#include "sample.h"
#include "table.h"

namespace semascope {

/// The estimated share of a population that has some property, with its 95% interval.
struct ShareEstimate
{
    double share = 0;
    double low = 0;
    double high = 1;
};

/// Wilson's score interval. \a size may be an effective one, and so a fraction.
ShareEstimate wilsonInterval(double share, double size);

/// What the labels of a sample's items say about all that it was drawn from. Items of a stratified sample are
/// weighted by how many each stands for.
struct SampleResults
{
    struct Row
    {
        enum class Type { Precision, Stratum, Category, Scale };

        Type type = Type::Precision;
        /// The scheme or what the strata are; and the category or the stratum.
        QString group;
        QString name;
        /// Numbers in Sample::items: those that count, and of them those that are right or in the category.
        QList<int> judged;
        QList<int> matching;
        /// Of a scale, its mean. Absent while nothing is judged.
        std::optional<ShareEstimate> estimate;

        QString title() const;
    };

    /// Precision first.
    QList<Row> rows;
    /// By item.
    QList<ItemLabels> labels;
    /// Strata with no item judged yet, about which the precision says nothing.
    int unjudgedStrata = 0;

    /// From everyone's labels, the latest counting, or from one author's.
    static SampleResults of(Workspace &workspace, const Sample &sample, const QString &authorId = {});

    /// As in "Precision 82% (95% interval 69% to 90%): 41 right of 50 judged."
    QString summary() const;
    /// A row for each of `rows`, with the columns of the command line.
    Table table() const;
    /// The same for people to read.
    Table printedTable() const;
};

/// The items with a column for each field of their \a labels, with the columns of the command line.
Table itemTable(const Sample &sample, const QList<ItemLabels> &labels);

} // namespace semascope
