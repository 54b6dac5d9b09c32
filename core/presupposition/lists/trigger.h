#pragma once

#include "input.h"
#include "skippedrows.h"

#include <QJsonObject>

#include <vector>

namespace semascope::presupposition {

/// What a trigger takes for granted, which decides its gloss and where its antecedent is looked for.
enum class Presupposes {
    Unknown,
    Addition,
    Repetition,
    Continuation,
    Expectation,
    Cessation,
    Change,
    Scale,
    Exclusion
};

/// As a list writes them, in the order above.
QStringList presupposesNames();

struct Trigger
{
    /// In lower case, with spaces between its words.
    std::string text;
    Presupposes presupposes = Presupposes::Unknown;
    /// What a use can be labelled as.
    QStringList readings;
    /// Tags or words that it merely grades when it stands right before them, as "too" does in "too hot".
    std::vector<std::string> graded;
    /// Verbs after which it tells how, as "still" does in "stand still".
    std::vector<std::string> mannerVerbs;
    /// Whether it is also a conjunction, as "yet" is.
    bool joins = false;
    /// How it must depend on its governor.
    std::string relation = "advmod";
    /// The user's own gloss, in which "…" stands for the clause.
    QString gloss;

    /// From a row of a list, by column name. A row that gives only the word gets the rules that the program
    /// has for it. Throws a Failure that says what is wrong with the row.
    static Trigger fromRow(const QJsonObject &row);
};

constexpr qsizetype MaxListedTriggers = 200;

/// The columns that a list may have; the first is the word.
QStringList triggerColumns();

/// The usable rows of a list. One without a header has a trigger on each line. Throws a Failure if there are
/// none.
QList<QJsonObject> readTriggerRows(Input &input, SkippedRows &skipped);

/// The five of resources/presupposition/triggers.tsv.
const std::vector<Trigger> &standardTriggers();
/// Those that have rules ready, but are looked for only when asked.
const std::vector<Trigger> &furtherTriggers();

} // namespace semascope::presupposition
