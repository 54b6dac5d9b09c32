#include "triggerstore.h"

#include "passstate.h"
#include "unicode.h"

namespace semascope::presupposition {
namespace {

class TriggerExtractor : public Extractor
{
public:
    const char *schema() const override
    {
        return R"(CREATE TABLE IF NOT EXISTS trigger_occurrences(
            resource INTEGER NOT NULL, position INTEGER NOT NULL, word TEXT NOT NULL, length INTEGER NOT NULL,
            document INTEGER NOT NULL, governor INTEGER NOT NULL, lemma TEXT NOT NULL, exclusion INTEGER NOT NULL,
            PRIMARY KEY (resource, position, word)) WITHOUT ROWID)";
    }

    QStringList tables() const override { return {"trigger_occurrences"}; }
    bool hasCue(const Sentence &sentence) const override { return m_finder.hasCue(sentence); }

    Store extract(const SentenceBatch &batch) const override
    {
        TriggerTable found;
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
            }
        }
        return [found = std::move(found), corpus = batch.corpus](Database &database) {
            Statement insert =
                database.prepare("INSERT INTO trigger_occurrences VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
            for (const TriggerTable::Row &row : found.rows)
                insert.run(corpus, row.begin, found.words[row.trigger], row.end - row.begin, row.document,
                           row.governor, found.words[row.lemma], int(row.exclusion));
        };
    }

private:
    TriggerFinder m_finder;
};

} // namespace

std::unique_ptr<Extractor> makeTriggerExtractor()
{
    return std::make_unique<TriggerExtractor>();
}

std::shared_ptr<const TriggerTable> TriggerTable::of(Workspace &workspace, const Resource &corpus)
{
    return workspace.cached(corpus.id, "triggers", PassState::of(corpus).findingsVersion(), [&] {
        TriggerTable table;
        if (!workspace.database().hasTable("trigger_occurrences"))
            return table;
        Statement row =
            workspace.database().query("SELECT position, length, governor, document, word, lemma, exclusion "
                                       "FROM trigger_occurrences WHERE resource = ? ORDER BY position",
                                       corpus.id);
        while (row.next()) {
            requireIntact(row.integer(1) > 0);
            table.rows.push_back({Position(row.integer(0)), Position(row.integer(0) + row.integer(1)),
                                  Position(row.integer(2)), std::uint32_t(row.integer(3)),
                                  table.words.intern(row.bytes(4)), table.words.intern(row.bytes(5)),
                                  Exclusion(row.integer(6))});
        }
        return table;
    });
}

const TriggerTable::Row *TriggerTable::at(Position begin) const
{
    const auto row = std::ranges::lower_bound(rows, begin, {}, &Row::begin);
    return row != rows.end() && row->begin == begin ? &*row : nullptr;
}

} // namespace semascope::presupposition
