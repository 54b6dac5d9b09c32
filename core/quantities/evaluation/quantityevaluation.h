#pragma once

#include "quantityindex.h"
#include "skippedrows.h"
#include "table.h"

namespace semascope::quantities {

/// For sets without a development part: the first, third, fifth ... items are for development.
enum class Half : std::uint8_t { Both, Development, Test };

constexpr bool isInHalf(Half half, qsizetype index)
{
    return half == Half::Both || (half == Half::Development) == (index % 2 == 0);
}

/// Gives what to compare in place of a word's measured distribution, which may be empty.
using StandIn = std::function<Distribution(const Distribution &measured)>;

struct EvaluationRequest
{
    /// The options that from() heeds, besides the files.
    static QList<ObservationFilter::Option> options();
    static EvaluationRequest from(const QString &path, const QMap<QString, QString> &values);

    QString path;
    Half half = Half::Both;
    /// Of a table of true values; empty for its first numbers, and for the unit that ends the column's name.
    QString column;
    QString unit;
    /// Of a plain list of pairs.
    Dimension dimension = Dimension::Length;
    /// How many observations a word needs; by default 3 for true values and 1 for comparisons.
    std::optional<int> leastCount;
    /// With it, the file is audited for what leaks from this one.
    QString trainingPath;
    /// For comparisons of nouns; it may be empty.
    StandIn standIn;
};

struct Evaluation
{
    enum class Outcome : std::uint8_t { Right, Wrong, Unanswered };

    struct Item
    {
        QString test;
        QString subject;
        QString expected;
        QString found;
        Outcome outcome = Outcome::Unanswered;
        /// Whose observations are the evidence. If there are none, `subject` and `found` are.
        QStringList words;
        Dimension dimension = Dimension::Length;
    };

    /// Of the items of each test: how many were answered, and how many rightly.
    void scoreItems();
    /// With \a onlyErrors, those that are wrong. Column names are not translated, as they are keys.
    Table itemTable(bool onlyErrors) const;

    QString title;
    Table figures;
    QList<Item> items;
    SkippedRows skipped;
};

/// Runs whichever test the file is made for: comparisons of nouns, scales of adjectives, true values, or
/// sentences with their quantities.
Evaluation evaluate(const QuantityIndex &index, const EvaluationRequest &request, Progress &progress);

} // namespace semascope::quantities
