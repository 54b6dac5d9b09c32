#include "trigger.h"

#include "tablereader.h"
#include "tokeniser.h"
#include "translate.h"
#include "unicode.h"

#include <algorithm>

namespace semascope::presupposition {
namespace {

constexpr std::size_t MaxTriggerWords = 6;

std::vector<std::string> listedWords(const QJsonValue &cell)
{
    const std::string text = cell.toString().toStdString();
    const std::vector<std::string_view> words = splitAtBlanks(text);
    return {words.begin(), words.end()};
}

/// Cut as a corpus is, so that "not yet" and "isn't yet" both match their tokens.
std::string triggerText(const std::string &written)
{
    const std::vector<TokenSpan> tokens = tokenise(written);
    if (!hasLetterOrDigit(written) || tokens.size() > MaxTriggerWords)
        throw Failure(Tr::tr("A trigger is one to %1 words.").arg(MaxTriggerWords));
    std::string text;
    for (const TokenSpan &token : tokens)
        text.append(text.empty() ? "" : " ").append(foldedKey(token.in(written)));
    return text;
}

Trigger triggerAsWritten(const QJsonObject &row)
{
    const QString kind = row["presupposes"].toString().toLower();
    const qsizetype presupposes = presupposesNames().indexOf(kind);
    if (presupposes < 0)
        throw Failure(Tr::tr("“%1” is not something that a trigger can presuppose. Choose from: %2.")
                          .arg(kind, presupposesNames().mid(1).join(", ")));
    const QString joins = row["joins"].toString().toLower();
    return {.text = triggerText(row["trigger"].toString().toStdString()),
            .presupposes = Presupposes(presupposes),
            .readings = row["readings"].toString().replace(',', ' ').split(' ', Qt::SkipEmptyParts),
            .graded = listedWords(row["grades"]),
            .mannerVerbs = listedWords(row["manner after"]),
            .joins = !QStringList{"", "no", "false", "0"}.contains(joins),
            .relation = row["relation"].toString("advmod").toStdString(),
            .gloss = row["gloss"].toString().replace("...", "…")};
}

std::vector<Trigger> shippedTriggers(const QString &path)
{
    Input list(path);
    SkippedRows skipped;
    std::vector<Trigger> triggers;
    for (const QJsonObject &row : readTriggerRows(list, skipped))
        triggers.push_back(triggerAsWritten(row));
    return triggers;
}

} // namespace

QStringList presupposesNames()
{
    return {"",          "addition", "repetition", "continuation", "expectation",
            "cessation", "change",   "scale",      "exclusion"};
}

QStringList triggerColumns()
{
    return {"trigger", "presupposes", "readings", "grades", "manner after", "joins", "relation", "gloss"};
}

Trigger Trigger::fromRow(const QJsonObject &row)
{
    Trigger trigger = triggerAsWritten(row);
    for (const std::vector<Trigger> *known : {&standardTriggers(), &furtherTriggers()}) {
        const auto same = std::ranges::find(*known, trigger.text, &Trigger::text);
        if (same == known->end())
            continue;
        if (row.size() == 1)
            return *same;
        if (trigger.presupposes == Presupposes::Unknown)
            trigger.presupposes = same->presupposes;
    }
    return trigger;
}

QList<QJsonObject> readTriggerRows(Input &input, SkippedRows &skipped)
{
    TableReader table(input, skipped);
    std::optional<TableReader::Row> cells = table.next();
    QMap<QString, std::size_t> columns{{"trigger", 0}};
    if (cells && findColumn(*cells, {"trigger"})) {
        for (const QString &name : triggerColumns()) {
            if (const std::optional<std::size_t> column = findColumn(*cells, {name.toStdString()}))
                columns[name] = *column;
        }
        cells = table.next();
    } else if (table.columnCount() > 1) {
        throw table.failure(Tr::tr("A list of several columns needs a header with the column “trigger”."));
    }

    QList<QJsonObject> rows;
    for (; cells; cells = table.next()) {
        QJsonObject row;
        for (const auto &[name, column] : columns.asKeyValueRange()) {
            if (column < cells->size() && !(*cells)[column].empty())
                row[name] = toQString((*cells)[column]);
        }
        try {
            triggerAsWritten(row);
            rows << row;
        } catch (const Failure &failure) {
            skipped.add(table.failure(failure.message()));
        }
        if (rows.size() > MaxListedTriggers)
            throw table.failure(Tr::tr("A list holds at most %1 triggers.").arg(MaxListedTriggers));
    }
    if (rows.isEmpty())
        throw skipped.nothingUsable(input.name(), Tr::tr("The table has no rows."));
    return rows;
}

const std::vector<Trigger> &standardTriggers()
{
    static const std::vector<Trigger> triggers = shippedTriggers(":/presupposition/triggers.tsv");
    return triggers;
}

const std::vector<Trigger> &furtherTriggers()
{
    static const std::vector<Trigger> triggers = shippedTriggers(":/presupposition/further-triggers.tsv");
    return triggers;
}

} // namespace semascope::presupposition
