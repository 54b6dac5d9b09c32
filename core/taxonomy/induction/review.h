#pragma once

#include "matchstore.h"
#include "table.h"
#include "taxonomy.h"

namespace semascope::taxonomy {

/// An edge that deserves a look.
struct Finding
{
    TermPair edge;
    double confidence = 0;
    QString note;
};

struct Findings
{
    /// The first few, most deserving first.
    QList<Finding> shown;
    qint64 total = 0;
};

enum class ReviewList { Wrong, Missing, Cycles, Gold };
/// "wrong", "missing", "cycles" and "gold".
QStringList reviewListKeys();

/// Edges that the user has judged are left out. \a gold is as for openGold().
Findings review(Workspace &workspace, const Taxonomy &taxonomy, ReviewList list, const QString &gold,
                qint64 limit, Progress &progress);

Table toTable(const Findings &findings);

/// Why a link has its status, in a sentence.
QString explain(const Link &link);

/// What speaks for a link that the evidence does not state.
struct Support
{
    QString explanation;
    std::vector<const Link *> chain;
};

Support supportFor(const Taxonomy &taxonomy, const Link &link);

/// The sentences of the scope that state the link, under any name that its terms have had.
std::vector<StoredMatch> sentencesFor(Workspace &workspace, const Scope &scope, const Taxonomy &taxonomy,
                                      const Link &link);

/// The gold taxonomy of that name, or with no name the first that there is. Throws a Failure if there is
/// none.
std::shared_ptr<const Source> openGold(Workspace &workspace, const QString &name, Progress &progress);

/// Each model's score, for those that have one.
QList<std::pair<Model, double>> scoresOf(const Taxonomy &taxonomy, const TermPair &edge);

} // namespace semascope::taxonomy
