#pragma once

#include "kwic.h"
#include "labelstore.h"
#include "scope.h"
#include "table.h"

namespace semascope::presupposition {

constexpr auto TriggerLabelKind = "trigger";

/// Whatever is left empty lets everything through.
struct TriggerFilter
{
    enum class Uses { Presupposing, Excluded, All };

    QString trigger;
    /// The lemma of the word that the trigger modifies.
    QString governor;
    /// A query that must have a hit in the trigger's sentence.
    QString sentenceHas;
    Uses uses = Uses::Presupposing;
    /// The text of a LabelFilter.
    QString marked;
    /// What the use has been labelled as, such as "restitutive".
    QString reading;
    /// Why the use is excluded, one of exclusionNames().
    QString reason;

    static Uses usesNamed(const QString &name);
};

struct TriggerSelection
{
    /// In the order of the text.
    Hits hits;
    qint64 documents = 0;
    /// How many hits each trigger would give with the other filters as they are.
    QMap<QString, qint64> byTrigger;
    /// The same for governors, commonest first.
    Table byGovernor;
};

TriggerSelection selectTriggers(Workspace &workspace, const Scope &scope, const TriggerFilter &filter,
                                Progress &progress);

/// The use with this id, as writeTriggers() gives it.
std::optional<TextSpan> findUse(Workspace &workspace, const QString &id);

/// Keeps the hits whose sentence has a hit of \a query.
void keepInSentencesWith(Workspace &workspace, const Scope &scope, Hits &hits, const QString &query,
                         Progress &progress);

/// Every hit in the order given, with its trigger, governor, reading and any reason for excluding it.
void writeTriggers(Workspace &workspace, const Scope &scope, const Hits &hits, TableSink &sink,
                   Progress &progress);

} // namespace semascope::presupposition
