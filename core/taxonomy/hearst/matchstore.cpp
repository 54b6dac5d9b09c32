#include "matchstore.h"

#include "hearstmatcher.h"
#include "labelstore.h"
#include "translate.h"

#include <set>

namespace semascope::taxonomy {
namespace {

constexpr auto MatchTable = "hypernym_matches";
constexpr auto MatchSchema = R"(
    CREATE TABLE IF NOT EXISTS hypernym_matches(
        resource INTEGER NOT NULL, hyponym TEXT NOT NULL, hypernym TEXT NOT NULL,
        hyponym_begin INTEGER NOT NULL, hyponym_end INTEGER NOT NULL,
        hypernym_begin INTEGER NOT NULL, hypernym_end INTEGER NOT NULL,
        document INTEGER NOT NULL, pattern TEXT NOT NULL,
        PRIMARY KEY (resource, hyponym, hypernym, hyponym_begin)) WITHOUT ROWID)";
constexpr auto InsertMatch = "INSERT OR REPLACE INTO hypernym_matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
constexpr std::string_view SelectMatches =
    "SELECT hyponym, hypernym, pattern, document, hyponym_begin, hyponym_end, hypernym_begin, hypernym_end "
    "FROM hypernym_matches WHERE resource = ?";

/// From a row of SelectMatches.
StoredMatch matchFrom(const Statement &row, ResourceId corpus)
{
    const auto spanAt = [&](int column) {
        return TextSpan{corpus, Position(row.integer(column)), Position(row.integer(column + 1))};
    };
    return {row.text(0), row.text(1), row.text(2), std::uint32_t(row.integer(3)), spanAt(4), spanAt(6)};
}

void listMatchSpans(Database &database, ResourceId corpus, std::vector<TextSpan> &spans)
{
    if (!database.hasTable(MatchTable))
        return;
    for (Statement row = database.query(SelectMatches, corpus); row.next();) {
        const StoredMatch match = matchFrom(row, corpus);
        spans.insert(spans.end(), {match.hyponymSpan, match.hypernymSpan});
    }
}

void copyMatches(Database &from, Database &to, ResourceId corpus, const Relocation &relocation)
{
    if (!from.hasTable(MatchTable))
        return;
    to.execute(MatchSchema);
    Statement insert = to.prepare(InsertMatch);
    for (Statement row = from.query(SelectMatches, corpus); row.next();) {
        const StoredMatch match = matchFrom(row, corpus);
        const auto &[hyponym, document] = relocation[match.hyponymSpan];
        const TextSpan &hypernym = relocation[match.hypernymSpan].span;
        insert.run(corpus, match.hyponym, match.hypernym, hyponym.begin, hyponym.end, hypernym.begin,
                   hypernym.end, document, match.pattern);
    }
}

void appendMatches(const MergePart &corpus, Database &to, Progress &progress)
{
    Database &from = corpus.workspace.database();
    if (!from.hasTable(MatchTable))
        return;
    to.execute(MatchSchema);
    const auto [merged, position, document] = corpus.destination();
    Statement insert = to.prepare(InsertMatch);
    for (Statement row = from.query(SelectMatches, corpus.resource.id); row.next();) {
        progress.throwIfCancelled();
        const StoredMatch match = matchFrom(row, merged);
        insert.run(merged, match.hyponym, match.hypernym, match.hyponymSpan.begin + position,
                   match.hyponymSpan.end + position, match.hypernymSpan.begin + position,
                   match.hypernymSpan.end + position, match.document + document, match.pattern);
    }
}

QString pairDetail(const QString &hyponym, const QString &hypernym)
{
    return hyponym + '\t' + hypernym;
}

class HearstExtractor : public Extractor
{
public:
    explicit HearstExtractor(PatternSet patterns) : m_patterns(std::move(patterns)) {}

    const char *schema() const override { return MatchSchema; }
    QStringList tables() const override { return {MatchTable}; }
    bool hasCue(const Sentence &sentence) const override { return m_patterns.hasCue(sentence); }

    Store extract(const SentenceBatch &batch) const override
    {
        std::vector<std::pair<SentenceOrigin, HearstMatch>> found;
        for (const std::size_t index : batch.cued) {
            for (HearstMatch &match : findHypernyms(batch.sentences[index], m_patterns))
                found.emplace_back(batch.origins[index], std::move(match));
        }
        return [found = std::move(found), corpus = batch.corpus](Database &database) {
            Statement insert = database.prepare(InsertMatch);
            for (const auto &[origin, match] : found) {
                const qint64 start = origin.position;
                insert.run(corpus, std::string_view(match.hyponym), std::string_view(match.hypernym),
                           start + match.hyponymWords.begin, start + match.hyponymWords.end,
                           start + match.hypernymWords.begin, start + match.hypernymWords.end,
                           origin.document, std::string_view(match.pattern));
            }
        };
    }

private:
    PatternSet m_patterns;
};

/// The pairs labelled wrong in a corpus, by where their hyponym starts.
QMultiHash<qint64, QString> wrongMatches(Workspace &workspace, ResourceId id)
{
    QMultiHash<qint64, QString> wrong;
    Corpus corpus(workspace, id);
    for (const Label &label : LabelStore(workspace).labels(MatchLabelKind, Label::VerdictField)) {
        const std::optional<TextAnchor> anchor = label.target.anchor();
        if (!anchor || toVerdict(label.value) != Verdict::Wrong)
            continue;
        for (const TextSpan &span : corpus.locate(*anchor))
            wrong.insert(span.begin, label.target.detail());
    }
    return wrong;
}

} // namespace

LabelTarget StoredMatch::labelTarget(Corpus &corpus) const
{
    return LabelTarget::inText(MatchLabelKind, corpus.anchor(hyponymSpan.begin, hyponymSpan.end),
                               pairDetail(hyponym, hypernym));
}

std::unique_ptr<Extractor> makeHearstExtractor(Workspace &workspace)
{
    return std::make_unique<HearstExtractor>(PatternSet::parse(patternText(workspace), Tr::tr("Patterns")));
}

PortableFindings portableMatches()
{
    return {listMatchSpans, copyMatches};
}

FindingsMerger matchMerger()
{
    return {
        {MatchTable}, appendMatches, [](Workspace &workspace) { return patternText(workspace).toUtf8(); }};
}

bool hasMatches(Workspace &workspace, const Scope &scope)
{
    Database &database = workspace.database();
    return database.hasTable(MatchTable) &&
           std::ranges::any_of(scope.partsWithFindings(), [&](const Scope::Part &part) {
               return database.integer("SELECT 1 FROM hypernym_matches WHERE resource = ?", part.corpus.id) !=
                      0;
           });
}

std::vector<StoredMatch> matchesOf(Workspace &workspace, const Scope &scope, std::string_view hyponym,
                                   std::string_view hypernym)
{
    std::vector<StoredMatch> matches;
    if (!workspace.database().hasTable(MatchTable))
        return matches;
    Statement row =
        workspace.database().prepare(std::string(SelectMatches) + " AND hyponym = ? AND hypernym = ?");
    for (const Scope::Part &part : scope.partsWithFindings()) {
        for (row.bind(part.corpus.id, hyponym, hypernym); row.next();) {
            if (StoredMatch match = matchFrom(row, part.corpus.id); part.contains(match.document))
                matches.push_back(std::move(match));
        }
    }
    return matches;
}

IsaGraph graphOfMatches(Workspace &workspace, const Scope &scope, int leastPatterns, Progress &progress)
{
    GraphBuilder builder;
    if (!workspace.database().hasTable(MatchTable))
        return builder.finish();
    Lexicon patterns;
    std::set<std::tuple<TermId, TermId, std::uint32_t>> patternsOfPair;
    Statement row = workspace.database().prepare(
        "SELECT hyponym, hypernym, pattern, document, hyponym_begin FROM hypernym_matches WHERE resource = ?");
    for (const Scope::Part &part : scope.partsWithFindings()) {
        const QMultiHash<qint64, QString> wrong = wrongMatches(workspace, part.corpus.id);
        for (row.bind(part.corpus.id); row.next();) {
            progress.throwIfCancelled();
            const qint64 begin = row.integer(4);
            if (!part.contains(std::uint32_t(row.integer(3))) ||
                (wrong.contains(begin) && wrong.contains(begin, pairDetail(row.text(0), row.text(1)))))
                continue;
            builder.add(row.bytes(0), row.bytes(1));
            if (const IsaEdge &edge = builder.edges.back(); leastPatterns > 1)
                patternsOfPair.emplace(edge.child, edge.parent, patterns.intern(row.bytes(2)));
        }
    }
    if (leastPatterns <= 1)
        return builder.finish();

    GraphBuilder varied;
    for (const IsaEdge &edge : builder.edges) {
        if (std::distance(patternsOfPair.lower_bound({edge.child, edge.parent, 0}),
                          patternsOfPair.lower_bound({edge.child, edge.parent + 1, 0})) >= leastPatterns)
            varied.add(builder.terms[edge.child], builder.terms[edge.parent]);
    }
    return varied.finish();
}

} // namespace semascope::taxonomy
