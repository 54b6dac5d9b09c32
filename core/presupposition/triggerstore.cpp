#include "triggerstore.h"

#include "leftout.h"
#include "parallelwork.h"
#include "parsedsentence.h"
#include "passstate.h"
#include "postings.h"
#include "translate.h"
#include "unicode.h"

#include <QJsonDocument>

#include <algorithm>

namespace semascope::presupposition {
namespace {

/// The user's triggers stand apart, under their list, so that removing the list takes them out of sight.
constexpr auto TriggerSchema = R"(
    CREATE TABLE IF NOT EXISTS trigger_occurrences(
        resource INTEGER NOT NULL, position INTEGER NOT NULL, word TEXT NOT NULL, length INTEGER NOT NULL,
        document INTEGER NOT NULL, governor INTEGER NOT NULL, lemma TEXT NOT NULL, exclusion INTEGER NOT NULL,
        PRIMARY KEY (resource, position, word)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS listed_trigger_occurrences(
        resource INTEGER NOT NULL, position INTEGER NOT NULL, word TEXT NOT NULL, length INTEGER NOT NULL,
        document INTEGER NOT NULL, governor INTEGER NOT NULL, lemma TEXT NOT NULL, exclusion INTEGER NOT NULL,
        list INTEGER NOT NULL, PRIMARY KEY (resource, list, position, word)) WITHOUT ROWID)";
constexpr auto InsertStandard = "INSERT INTO trigger_occurrences VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
constexpr auto InsertListed =
    "INSERT OR REPLACE INTO listed_trigger_occurrences VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";

QStringList occurrenceTables()
{
    return {"trigger_occurrences", "listed_trigger_occurrences"};
}

/// Visits a corpus's rows of position, length, governor, document, word, lemma, exclusion and list, which is
/// 0 for a standard trigger.
void forEachOccurrence(Database &database, ResourceId corpus,
                       const std::function<void(const Statement &)> &visit)
{
    for (const QString &table : occurrenceTables()) {
        if (!database.hasTable(table.toStdString()))
            continue;
        const QString select =
            QString(
                "SELECT position, length, governor, document, word, lemma, exclusion, %1 FROM %2 WHERE resource = ?")
                .arg(table.startsWith("listed") ? "list" : "0", table);
        for (Statement row = database.query(select.toStdString(), corpus); row.next();)
            visit(row);
    }
}

class TriggerExtractor : public Extractor
{
public:
    explicit TriggerExtractor(const TriggerInventory &inventory)
        : m_finder(inventory.triggers), m_lists(inventory.lists)
    {
    }

    const char *schema() const override { return TriggerSchema; }
    QStringList tables() const override { return occurrenceTables(); }
    bool hasCue(const Sentence &sentence) const override { return m_finder.hasCue(sentence); }

    Store extract(const SentenceBatch &batch) const override
    {
        TriggerTable found;
        std::vector<ResourceId> lists;
        for (const std::size_t index : batch.cued) {
            const Sentence &sentence = batch.sentences[index];
            const Position start = batch.origins[index].position;
            for (const Occurrence &occurrence : m_finder.find(sentence)) {
                const bool isGoverned = occurrence.governor >= 0;
                found.rows.push_back(
                    {start + Position(occurrence.first), start + Position(occurrence.last),
                     start + (isGoverned ? Position(occurrence.governor) : Position(occurrence.first)),
                     batch.origins[index].document,
                     found.words.intern(m_finder.triggers()[occurrence.trigger].text),
                     found.words.intern(isGoverned ? toLower(sentence.words[occurrence.governor].lemma) : ""),
                     occurrence.exclusion});
                lists.push_back(m_lists[occurrence.trigger]);
            }
        }
        return [found = std::move(found), lists, corpus = batch.corpus](Database &database) {
            Statement standard = database.prepare(InsertStandard);
            Statement listed = database.prepare(InsertListed);
            for (std::size_t index = 0; index < lists.size(); ++index) {
                const TriggerTable::Row &row = found.rows[index];
                const auto insert = [&](Statement &statement, auto... list) {
                    statement.run(corpus, row.begin, found.words[row.trigger], row.end - row.begin,
                                  row.document, row.governor, found.words[row.lemma], int(row.exclusion),
                                  list...);
                };
                lists[index] == 0 ? insert(standard) : insert(listed, lists[index]);
            }
        };
    }

private:
    TriggerFinder m_finder;
    std::vector<ResourceId> m_lists;
};

std::vector<Position> positionsOfTriggers(Corpus &corpus, const std::vector<Trigger> &triggers)
{
    Postings postings(corpus);
    std::vector<Position> all;
    for (const Trigger &trigger : triggers) {
        std::vector<Position> starts;
        Position offset = 0;
        for (const std::string_view word : splitAtBlanks(trigger.text)) {
            const std::optional<std::uint32_t> key = corpus.keys().find(word);
            if (!key)
                starts.clear();
            else if (offset == 0)
                starts = postings.positionsOf(*key);
            else
                postings.keepFollowedBy(starts, *key, offset);
            ++offset;
        }
        all.insert(all.end(), starts.begin(), starts.end());
    }
    std::ranges::sort(all);
    return all;
}

void readOccurrence(TriggerTable &table, const Statement &row, const TriggerInventory &inventory)
{
    const Trigger *trigger = inventory.find(row.bytes(4));
    if (!trigger || inventory.lists[trigger - inventory.triggers.data()] != row.integer(7))
        return;
    requireIntact(row.integer(1) > 0);
    table.rows.push_back({Position(row.integer(0)), Position(row.integer(0) + row.integer(1)),
                          Position(row.integer(2)), std::uint32_t(row.integer(3)),
                          table.words.intern(row.bytes(4)), table.words.intern(row.bytes(5)),
                          Exclusion(row.integer(6))});
}

void appendOccurrences(const MergePart &corpus, Database &to, Progress &progress)
{
    to.execute(TriggerSchema);
    Statement standard = to.prepare(InsertStandard);
    Statement listed = to.prepare(InsertListed);
    const MergeDestination destination = corpus.destination();
    forEachOccurrence(corpus.workspace.database(), corpus.resource.id, [&](const Statement &row) {
        progress.throwIfCancelled();
        const auto insert = [&](Statement &statement, auto... list) {
            statement.run(destination.resource, Position(row.integer(0)) + destination.position, row.bytes(4),
                          row.integer(1), std::uint32_t(row.integer(3)) + destination.document,
                          Position(row.integer(2)) + destination.position, row.bytes(5), row.integer(6),
                          list...);
        };
        if (row.integer(7) == 0)
            insert(standard);
        else if (corpus.destinations.contains(row.integer(7)))
            insert(listed, corpus.destinations[row.integer(7)].resource);
    });
}

QByteArray listedTriggersText(Workspace &workspace)
{
    QByteArray text;
    for (const Resource &list : workspace.resources(TriggerListKind))
        text += QJsonDocument(list.settings).toJson();
    return text;
}

std::pair<Position, Position> extentOfRow(const TriggerTable::Row &row)
{
    return {row.begin, row.end};
}

} // namespace

std::unique_ptr<Extractor> makeTriggerExtractor(Workspace &workspace)
{
    // A standard trigger that a list redefines is found both ways, for when the list is removed.
    const TriggerInventory inventory = TriggerInventory::of(workspace);
    TriggerInventory all = TriggerInventory::of(QList<Resource>());
    for (std::size_t index = 0; index < inventory.lists.size(); ++index) {
        if (inventory.lists[index] != 0) {
            all.triggers.push_back(inventory.triggers[index]);
            all.lists.push_back(inventory.lists[index]);
        }
    }
    return std::make_unique<TriggerExtractor>(all);
}

FindingsMerger triggerMerger()
{
    return {occurrenceTables(), appendOccurrences, listedTriggersText};
}

void extractListedTriggers(Workspace &workspace, const Resource &corpus, const TriggerInventory &listed,
                           Progress &progress)
{
    constexpr std::size_t BatchSentences = 128;
    progress.beginStage(Tr::tr("Finding triggers in %1").arg(corpus.name));
    const TriggerExtractor extractor(listed);
    workspace.database().execute(extractor.schema());
    Corpus text(workspace, corpus.id);
    const std::shared_ptr<const LeftOut> leftOut = LeftOut::of(workspace, corpus.id);
    const std::vector<Position> positions = positionsOfTriggers(text, listed.triggers);

    for (auto next = positions.begin(); next != positions.end();) {
        progress.report(next - positions.begin(), std::ssize(positions));
        SentenceBatch batch{.corpus = corpus.id};
        while (next != positions.end() && batch.sentences.size() < BatchSentences) {
            if (!leftOut->contains(*next))
                batch.cued.push_back(batch.sentences.size());
            batch.sentences.push_back(text.sentenceAt(*next));
            batch.origins.push_back(text.sentenceOrigin(*next));
            next = std::lower_bound(next, positions.end(), text.sentenceSpan(*next).end);
        }
        completeAnnotation(text, batch.sentences);
        const Extractor::Store store = extractor.extract(batch);
        Transaction transaction(workspace.database());
        store(workspace.database());
        transaction.commit();
    }
}

std::shared_ptr<const TriggerTable> TriggerTable::of(Workspace &workspace, const Resource &corpus)
{
    return of(workspace, Scope{{{corpus}}}).at(corpus.id);
}

TriggerTable::ByCorpus TriggerTable::of(Workspace &workspace, const Scope &scope)
{
    const QList<Resource> lists = workspace.resources(TriggerListKind);
    QString name = "triggers";
    for (const Resource &list : lists)
        name += ' ' + QString::number(list.id);
    ByCorpus tables;
    for (const Scope::Part &part : scope.parts)
        tables[part.corpus.id] = nullptr;
    inParallel(scope.parts.size(), [&](std::size_t index) {
        const Resource &corpus = scope.parts[index].corpus;
        tables.at(corpus.id) =
            workspace.cached(corpus.id, name, PassState::of(corpus).findingsVersion(), [&] {
                const TriggerInventory inventory = TriggerInventory::of(lists);
                TriggerTable table;
                forEachOccurrence(Workspace(workspace.file()).database(), corpus.id,
                                  [&](const Statement &row) { readOccurrence(table, row, inventory); });
                if (!std::ranges::is_sorted(table.rows, {}, extentOfRow))
                    std::ranges::sort(table.rows, {}, extentOfRow);
                return table;
            });
    });
    return tables;
}

const TriggerTable::Row *TriggerTable::at(const TextSpan &hit) const
{
    const std::pair extent(hit.begin, hit.end);
    const auto row = std::ranges::lower_bound(rows, extent, {}, extentOfRow);
    return row != rows.end() && extentOfRow(*row) == extent ? &*row : nullptr;
}

} // namespace semascope::presupposition
