#include "pairstore.h"

#include "indexorder.h"
#include "largebuffer.h"
#include "leftout.h"
#include "passstate.h"
#include "scopefingerprint.h"
#include "translate.h"

#include <numeric>

namespace semascope::preferences {
namespace {

constexpr auto PairCountTable = "pair_counts";

/// Trees never change once they are there, so stored counts go stale only when other sentences are left out.
qint64 leftOutFingerprint(Workspace &workspace, const Stretch &stretch)
{
    constexpr std::uint64_t Prime = 1'099'511'628'211;
    std::uint64_t fingerprint = 0;
    for (const TextSpan &kept : LeftOut::of(workspace, stretch.span.corpus)->keptParts(stretch.span))
        fingerprint = (fingerprint * Prime + kept.begin) * Prime + kept.end;
    return qint64(fingerprint);
}

bool isStored(Database &database, const Stretch &stretch, qint64 fingerprint)
{
    return database.hasTable(PairCountTable) &&
           database.integer(
               "SELECT fingerprint = ? FROM pair_counts WHERE resource = ? AND stretch = ? AND part = 0",
               fingerprint, stretch.span.corpus, stretch.number) != 0;
}

/// How many of the stretch's blocks each sweep of the second pass has done.
PassState passStateOf(const Stretch &stretch, const Corpus &corpus, const PassState &whole)
{
    const std::uint32_t first = corpus.blockAt(stretch.span.begin);
    const std::uint32_t end = corpus.blockAt(stretch.span.end - 1) + 1;
    const std::uint32_t parsed = std::clamp(whole.parsed, first, end);
    return {end - first, std::clamp(whole.extracted, parsed, end) - first, parsed - first};
}

void storeStretch(Database &database, const Stretch &stretch, qint64 fingerprint,
                  const std::vector<std::string> &parts)
{
    constexpr std::size_t PartsPerTransaction = 128;
    database.execute(
        "CREATE TABLE IF NOT EXISTS pair_counts(resource INTEGER NOT NULL, stretch INTEGER NOT NULL, "
        "part INTEGER NOT NULL, fingerprint INTEGER NOT NULL, data BLOB NOT NULL, "
        "PRIMARY KEY (resource, stretch, part))");
    // Part 0 goes first and comes back last, so that nobody reads what a killed job left.
    database.run("DELETE FROM pair_counts WHERE resource = ? AND stretch = ? AND part = 0",
                 stretch.span.corpus, stretch.number);
    Statement insert = database.prepare("INSERT OR REPLACE INTO pair_counts VALUES (?, ?, ?, ?, ?)");
    for (std::size_t left = parts.size(); left > 0;) {
        Transaction transaction(database);
        do {
            --left;
            insert.run(stretch.span.corpus, stretch.number, left, fingerprint, Blob{parts[left]});
        } while (left % PartsPerTransaction != 0);
        transaction.commit();
    }
}

} // namespace

void storePairCounts(Workspace &workspace, const QList<Resource> &corpora, Progress &progress)
{
    forEachIdleCorpus(workspace, corpora, [&](const Resource &resource) {
        const Corpus corpus(workspace, resource.id);
        for (const Stretch &stretch : Stretch::of(corpus)) {
            const qint64 fingerprint = leftOutFingerprint(workspace, stretch);
            if (!passStateOf(stretch, corpus, PassState::of(resource)).isComplete() ||
                isStored(workspace.database(), stretch, fingerprint))
                continue;
            progress.beginStage(Tr::tr("Counting the word pairs of %1").arg(resource.name));
            storeStretch(workspace.database(), stretch, fingerprint,
                         stretchparts::count(workspace, {resource, {}}, stretch, progress));
        }
    });
}

struct ScopeCounts::Piece
{
    Stretch stretch;
    qint64 fingerprint = 0;
    /// Empty if they are stored.
    std::vector<std::string> parts;
    StringList words;
};

/// Joins the pieces' words.
struct ScopeCounts::Vocabulary
{
    Lexicon words;
    /// By piece, and by the piece's own number.
    std::vector<Column> wordOf;
    std::vector<std::array<std::uint32_t, Role::Count>> totals;
    std::array<double, Role::Count> grandTotals{};
};

ScopeCounts::ScopeCounts(Workspace &workspace, const Scope &scope, Progress &progress)
    : m_workspace(workspace)
{
    for (const Scope::Part &part : scope.parts) {
        const Corpus corpus(workspace, part.corpus.id);
        for (const Stretch &stretch : Stretch::of(corpus)) {
            std::uint32_t chosen = 0;
            for (std::uint32_t document = stretch.firstDocument; document < stretch.endDocument; ++document)
                chosen += part.contains(document) ? 1 : 0;
            if (chosen == 0)
                continue;
            const bool isWhole = chosen == stretch.endDocument - stretch.firstDocument;
            const PassState state = passStateOf(stretch, corpus, PassState::of(part.corpus));
            const qint64 fingerprint = leftOutFingerprint(workspace, stretch);
            const bool isReady = isWhole && isStored(workspace.database(), stretch, fingerprint);
            m_lacksStoredCounts = m_lacksStoredCounts || (isWhole && !isReady && state.isComplete());

            const std::size_t version =
                qHashMulti(0, fingerprint, state.extracted, state.parsed, isWhole ? 0 : fingerprintOf(part));
            m_version = qHashMulti(m_version, part.corpus.id, stretch.number, version);
            const QString name = QString(isWhole ? "pairs/%1" : "pairs/%1/part").arg(stretch.number);
            m_pieces.push_back(workspace.cached(part.corpus.id, name, qint64(version), [&] {
                Piece piece{stretch, fingerprint};
                if (!isReady) {
                    progress.beginStage(Tr::tr("Counting the word pairs of %1").arg(part.corpus.name));
                    piece.parts = stretchparts::count(workspace, part, stretch, progress);
                }
                piece.words = stretchparts::readWords(partOf(piece, stretchparts::Words));
                return piece;
            }));
        }
    }
}

std::string ScopeCounts::partOf(const Piece &piece, std::size_t part) const
{
    if (!piece.parts.empty())
        return piece.parts[part];
    Statement row = m_workspace.database().query(
        "SELECT data FROM pair_counts WHERE resource = ? AND stretch = ? AND part = ? AND fingerprint = ?",
        piece.stretch.span.corpus, piece.stretch.number, part, piece.fingerprint);
    requireIntact(row.next());
    return std::string(row.bytes(0));
}

LemmaRecord ScopeCounts::recordOf(const Piece &piece, std::string_view lemma) const
{
    std::uint32_t word = 0;
    for (std::uint32_t end = piece.words.size(); word < end;) {
        if (const std::uint32_t middle = std::midpoint(word, end); piece.words[middle] < lemma)
            word = middle + 1;
        else
            end = middle;
    }
    if (word == piece.words.size() || piece.words[word] != lemma)
        return {};
    const std::uint32_t page = word / stretchparts::WordsPerPage;
    return std::move(stretchparts::readPage(partOf(piece, stretchparts::FirstPage + page), page,
                                            piece.words.size())[word % stretchparts::WordsPerPage]);
}

std::shared_ptr<const ScopeCounts::Vocabulary> ScopeCounts::vocabulary() const
{
    return m_workspace.cached(0, "pairs/vocabulary", qint64(m_version), [this] {
        Vocabulary joined;
        for (const std::shared_ptr<const Piece> &piece : m_pieces) {
            Column &wordOf = joined.wordOf.emplace_back(piece->words.size());
            for (std::uint32_t word = 0; word < wordOf.size(); ++word)
                wordOf[word] = joined.words.intern(piece->words[word]);
        }
        reserveLarge(joined.totals, joined.words.size());
        joined.totals.resize(joined.words.size());
        for (std::size_t index = 0; index < m_pieces.size(); ++index) {
            const Column &wordOf = joined.wordOf[index];
            stretchparts::readTotals(partOf(*m_pieces[index], stretchparts::Totals),
                                     std::uint32_t(wordOf.size()),
                                     [&](std::uint32_t word, std::size_t role, std::uint32_t total) {
                                         joined.totals[wordOf[word]][role] += total;
                                         joined.grandTotals[role] += total;
                                     });
        }
        return joined;
    });
}

WordCounts ScopeCounts::of(std::string_view lemma) const
{
    const std::shared_ptr<const Vocabulary> joined = vocabulary();
    const std::optional<std::uint32_t> word = joined->words.find(lemma);
    WordCounts counts;
    if (!word)
        return counts;
    std::vector<LemmaRecord> records;
    records.reserve(m_pieces.size());
    for (const std::shared_ptr<const Piece> &piece : m_pieces)
        counts.uses += records.emplace_back(recordOf(*piece, lemma)).uses;

    for (std::size_t role = 0; role < Role::Count; ++role) {
        std::vector<Partner> &partners = counts.partners[role];
        QHash<std::uint32_t, std::size_t> indexOf;
        for (std::size_t piece = 0; piece < records.size(); ++piece) {
            for (const LemmaRecord::Partner &found : records[piece].partners[role]) {
                const std::uint32_t other = joined->wordOf[piece][found.word];
                const std::size_t index = *indexOf.insert(other, indexOf.value(other, partners.size()));
                if (index == partners.size())
                    partners.push_back(
                        {.word = std::string(joined->words[other]),
                         .association = {0, double(joined->totals[*word][role]),
                                         double(joined->totals[other][Role::at(role).opposite().index()]),
                                         joined->grandTotals[role]}});
                Partner &partner = partners[index];
                partner.count += found.count;
                partner.documents += found.documents;
                partner.association.together += found.count;
            }
        }
    }
    return counts;
}

std::vector<PairInStretch> ScopeCounts::stretchesWith(const Dependency &pair) const
{
    std::vector<PairInStretch> found;
    for (const std::shared_ptr<const Piece> &piece : m_pieces) {
        const LemmaRecord head = recordOf(*piece, pair.head);
        for (const LemmaRecord::Partner &partner : head.partners[Role{pair.relation}.index()]) {
            if (piece->words[partner.word] == pair.argument)
                found.push_back(
                    {piece->stretch.span, partner.count, head.forms, recordOf(*piece, pair.argument).forms});
        }
    }
    return found;
}

void ScopeCounts::forEachRecord(
    const std::function<void(std::size_t, std::uint32_t, const LemmaRecord &)> &visit,
    Progress &progress) const
{
    const std::shared_ptr<const Vocabulary> joined = vocabulary();
    for (std::size_t index = 0; index < m_pieces.size(); ++index) {
        const Piece &piece = *m_pieces[index];
        for (std::uint32_t word = 0, page = 0; word < piece.words.size(); ++page) {
            progress.report(qint64(index), std::ssize(m_pieces));
            for (const LemmaRecord &record : stretchparts::readPage(
                     partOf(piece, stretchparts::FirstPage + page), page, piece.words.size()))
                visit(index, joined->wordOf[index][word++], record);
        }
    }
}

PairCounts ScopeCounts::gather(std::uint32_t words, std::uint32_t leastCount, Progress &progress) const
{
    progress.beginStage(Tr::tr("Gathering the word pairs"));
    const std::shared_ptr<const Vocabulary> joined = vocabulary();
    std::vector<qint64> pairsOf;
    pairsOf.reserve(joined->totals.size());
    for (const auto &totals : joined->totals)
        pairsOf.push_back(std::accumulate(totals.begin(), totals.end(), qint64(0)));
    Column order = greatestFirst(pairsOf);
    std::erase_if(order, [&](std::uint32_t word) { return pairsOf[word] < leastCount; });

    order.resize(std::min<std::size_t>(order.size(), words));

    Lexicon kept;
    std::vector<std::optional<std::uint32_t>> rank(pairsOf.size());
    for (const std::uint32_t word : order)
        rank[word] = kept.intern(joined->words[word]);

    std::vector<WordUses> uses(order.size());
    PairCounts::Arguments arguments;
    arguments.fill(std::vector<std::vector<PairCounts::Link>>(order.size()));
    forEachRecord(
        [&](std::size_t piece, std::uint32_t word, const LemmaRecord &record) {
            if (!rank[word])
                return;
            uses[*rank[word]] += record.uses;
            for (std::size_t relation = 0; relation < RelationCount; ++relation) {
                for (const LemmaRecord::Partner &partner :
                     record.partners[Role{Relation(relation)}.index()]) {
                    if (const auto other = rank[joined->wordOf[piece][partner.word]])
                        arguments[relation][*rank[word]].push_back({*other, partner.count});
                }
            }
        },
        progress);

    for (std::vector<std::vector<PairCounts::Link>> &byHead : arguments) {
        for (std::vector<PairCounts::Link> &links : byHead) {
            progress.throwIfCancelled();
            std::ranges::sort(links, {}, &PairCounts::Link::word);
            for (std::size_t index = 1; index < links.size(); ++index) {
                if (links[index].word == links[index - 1].word)
                    links[index].count += std::exchange(links[index - 1].count, 0);
            }
            std::erase_if(links,
                          [leastCount](const PairCounts::Link &link) { return link.count < leastCount; });
        }
    }
    return {std::move(kept), std::move(uses), arguments};
}

} // namespace semascope::preferences
