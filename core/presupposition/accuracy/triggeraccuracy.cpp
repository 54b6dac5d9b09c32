#include "triggeraccuracy.h"

#include "baserelation.h"
#include "conllu.h"
#include "explanation.h"
#include "oneof.h"
#include "percentcell.h"
#include "tablereader.h"
#include "translate.h"
#include "triggersearch.h"
#include "unicode.h"

#include <array>
#include <map>

namespace semascope::presupposition {
namespace {

constexpr auto AllTriggersRow = "all";

struct FindingTally
{
    qint64 gold = 0;
    qint64 found = 0;
    qint64 both = 0;
    qint64 sameGovernor = 0;

    void add(bool isGold, bool isFound, bool hasSameGovernor)
    {
        gold += isGold;
        found += isFound;
        both += isGold && isFound;
        sameGovernor += isGold && isFound && hasSameGovernor;
    }
};

/// An adverbial modifier, unless it is "too" before the adjective or adverb that it modifies.
bool isTriggerInPaper(const Sentence &gold, std::size_t index)
{
    const Word &word = gold.words[index];
    if (baseRelation(word) != "advmod" || word.head < 0)
        return false;
    return foldedKey(word.form) != "too" || word.head < int(index) ||
           !isOneOf(gold.words[word.head].upos, {"ADJ", "ADV"});
}

Sentence tokensOnly(Sentence sentence)
{
    for (Word &word : sentence.words)
        word = {word.form, word.begin, word.end};
    return sentence;
}

struct AntecedentTally
{
    qint64 uses = 0;
    qint64 withAntecedent = 0;
    qint64 answered = 0;
    qint64 answeredRight = 0;
    qint64 rightlySilent = 0;
    qint64 inPrevious = 0;

    void add(const QList<int> &right, const Explanation &found)
    {
        ++uses;
        withAntecedent += !right.isEmpty();
        answered += found.antecedent.has_value();
        answeredRight += found.antecedent && right.contains(found.sentencesBack());
        rightlySilent += !found.antecedent && right.isEmpty();
        inPrevious += right.contains(1);
    }
};

QList<int> readDistances(const TableReader &table, const std::string &cell)
{
    QList<int> distances;
    if (toLower(cell) == "none")
        return distances;
    for (const std::string_view number : splitAtBlanks(cell))
        distances << int(std::clamp<qint64>(parseInteger(number).value_or(-1), -1, Discourse::Reach + 1));
    if (distances.isEmpty() || distances.contains(-1))
        throw table.failure(Tr::tr("Expected numbers of sentences, or “none”."));
    return distances;
}

} // namespace

Table scoreTriggers(const QStringList &treebanks, const Annotator &annotator, Progress &progress)
{
    const TriggerFinder finder;
    const std::size_t count = finder.triggers().size();
    std::array<std::vector<FindingTally>, 2> tallies;
    tallies.fill(std::vector<FindingTally>(count + 1));
    for (const QString &path : treebanks) {
        Input input(path);
        ConlluReader reader(input);
        while (const std::optional<ConlluSentence> read = reader.next()) {
            progress.report(input.fraction());
            const Sentence &gold = read->sentence;
            if (!gold.isParsed())
                throw Failure::inFile(path, Tr::tr("A sentence has no tree to compare with."));
            if (!finder.hasCue(gold))
                continue;
            Sentence parsed = tokensOnly(gold);
            annotator.annotate({&parsed, 1});
            const std::vector<Occurrence> expected = finder.find(gold);
            for (std::size_t index = 0; const Occurrence &found : finder.find(parsed)) {
                const std::array isGold{isTriggerInPaper(gold, found.first),
                                        expected[index++].exclusion == Exclusion::None};
                for (std::size_t rule = 0; rule < tallies.size(); ++rule) {
                    for (const std::size_t row : {found.trigger, count})
                        tallies[rule][row].add(isGold[rule], found.exclusion == Exclusion::None,
                                               found.governor == gold.words[found.first].head);
                }
            }
        }
    }

    Table table{{"gold", "trigger", "uses", "found", "precision", "recall", "governor"}, {}};
    for (std::size_t rule = 0; rule < tallies.size(); ++rule) {
        for (std::size_t row = 0; row <= count; ++row) {
            const FindingTally &tally = tallies[rule][row];
            table.rows << QVariantList{rule == 0 ? "paper" : "rules",
                                       row < count ? toQString(finder.triggers()[row].text) : AllTriggersRow,
                                       tally.gold,
                                       tally.found,
                                       percentCell(tally.both, tally.found),
                                       percentCell(tally.both, tally.gold),
                                       percentCell(tally.sameGovernor, tally.both)};
        }
    }
    return table;
}

Table scoreAntecedents(Workspace &workspace, const QString &path, SkippedRows &skipped, Progress &progress)
{
    Input input(path);
    input.decodeText();
    TableReader reader(input, skipped);
    const TableReader::Row header = reader.next().value_or(TableReader::Row());
    const std::optional<std::size_t> id = findColumn(header, {"id"});
    const std::optional<std::size_t> back = findColumn(header, {"sentences back"});
    if (!id || !back)
        throw Failure::inFile(path, Tr::tr("The table needs the columns “id” and “sentences_back”."));

    Corpora corpora(workspace);
    std::map<std::string, AntecedentTally> byTrigger;
    AntecedentTally all;
    while (std::optional<TableReader::Row> row = reader.next()) {
        progress.report(input.fraction());
        row->resize(header.size());
        try {
            const QList<int> right = readDistances(reader, (*row)[*back]);
            const std::optional<TextSpan> hit = findUse(workspace, toQString((*row)[*id]));
            if (!hit)
                throw reader.failure(Tr::tr("The workspace has no trigger with this id."));
            const Explanation found = Explanation::ofHit(corpora[hit->corpus], *hit);
            byTrigger[found.use.trigger.text].add(right, found);
            all.add(right, found);
        } catch (const Failure &failure) {
            skipped.add(failure);
        }
    }
    if (all.uses == 0)
        throw skipped.nothingUsable(path, Tr::tr("The file holds nothing to evaluate on."));

    Table table{{"trigger", "uses", "with_antecedent", "accuracy", "precision", "recall", "previous", "none"},
                {}};
    const auto addRow = [&table](const QString &name, const AntecedentTally &tally) {
        table.rows << QVariantList{name,
                                   tally.uses,
                                   tally.withAntecedent,
                                   percentCell(tally.answeredRight + tally.rightlySilent, tally.uses),
                                   percentCell(tally.answeredRight, tally.answered),
                                   percentCell(tally.answeredRight, tally.withAntecedent),
                                   percentCell(tally.inPrevious, tally.uses),
                                   percentCell(tally.uses - tally.withAntecedent, tally.uses)};
    };
    for (const auto &[trigger, tally] : byTrigger)
        addRow(toQString(trigger), tally);
    addRow(AllTriggersRow, all);
    return table;
}

} // namespace semascope::presupposition
