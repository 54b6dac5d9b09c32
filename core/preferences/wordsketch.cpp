#include "wordsketch.h"

#include "labelfilter.h"
#include "pairoccurrences.h"
#include "preferencestore.h"
#include "unicode.h"

#include <set>
#include <unordered_map>

namespace semascope::preferences {
namespace {

void applyCorrections(WordCounts &counts, const std::string &word,
                      const std::map<Dependency, Correction> &corrections)
{
    for (const auto &[pair, correction] : corrections) {
        for (const Role role : {Role{pair.relation, true}, Role{pair.relation, false}}) {
            if (pair.wordIn(role) != word)
                continue;
            std::vector<Partner> &partners = counts.partners[role.opposite().opposite().index()];
            const auto partner =
                std::ranges::find(partners, role.isHead ? pair.argument : pair.head, &Partner::word);
            if (partner == partners.end())
                continue;
            partner->count -= correction.count;
            partner->documents -= correction.documents;
            partner->association.together = double(partner->count);
        }
    }
}

void sortLines(std::vector<WordSketch::Line> &lines, const WordSketch &sketch)
{
    std::vector<std::pair<double, std::size_t>> merits;
    merits.reserve(lines.size());
    for (const WordSketch::Line &line : lines)
        merits.emplace_back(std::max(sketch.meritOf(line.tallies[0]), sketch.meritOf(line.tallies[1])),
                            merits.size());
    std::ranges::sort(merits, [&lines](const auto &left, const auto &right) {
        return left.first != right.first ? left.first > right.first
                                         : lines[left.second].partner < lines[right.second].partner;
    });
    std::vector<WordSketch::Line> sorted;
    sorted.reserve(lines.size());
    for (const auto &[merit, index] : merits)
        sorted.push_back(std::move(lines[index]));
    lines = std::move(sorted);
}

WordSketch::Column columnOf(Role role, const std::array<WordCounts, 2> &counts)
{
    WordSketch::Column column{role};
    std::unordered_map<std::string_view, std::size_t> lineOf;
    for (std::size_t side = 0; side < counts.size(); ++side) {
        for (const Partner &partner : counts[side].partners[role.index()]) {
            const auto [line, isNew] = lineOf.try_emplace(partner.word, column.lines.size());
            if (isNew)
                column.lines.push_back({partner.word});
            column.lines[line->second].tallies[side] = {partner.count, partner.documents,
                                                        partner.association};
            column.totals[side] += partner.count;
        }
    }
    return column;
}

void applyPairLabels(Workspace &workspace, WordSketch &sketch, const QString &marked)
{
    std::map<Dependency, Verdict> verdicts;
    for (const Label &label : LabelStore(workspace).labels(PairLabelKind, Label::VerdictField)) {
        const auto pair = Dependency::fromTerms(label.target.terms());
        if (pair &&
            std::ranges::count(sketch.words, pair->head) + std::ranges::count(sketch.words, pair->argument) >
                0)
            verdicts[*pair] = toVerdict(label.value);
    }
    const LabelFilter filter(workspace, marked, PairLabelKind);
    if (verdicts.empty() && !filter.isActive())
        return;

    std::set<Dependency> byOccurrence;
    if (!filter.acceptsUnlabelled()) {
        for (const LabelTarget &target : LabelFilter(workspace, marked, OccurrenceLabelKind).exceptions()) {
            if (const auto pair = Dependency::fromTerms(target.detail().split('\t')))
                byOccurrence.insert(*pair);
        }
    }

    const std::size_t sides = sketch.isComparison() ? 2 : 1;
    for (WordSketch::Column &column : sketch.columns) {
        for (WordSketch::Line &line : column.lines) {
            for (std::size_t side = 0; side < sides; ++side) {
                const Dependency pair = sketch.pairOf(column, line, side);
                if (const auto verdict = verdicts.find(pair); verdict != verdicts.end())
                    line.tallies[side].verdict = verdict->second;
                if (filter.isActive() && !filter.accepts(labelTargetOf(pair)) && !byOccurrence.contains(pair))
                    line.tallies[side] = {};
            }
        }
    }
}

} // namespace

QStringList sketchOrderKeys()
{
    return {"typical", "logdice", "count", "pmi", "chi2"};
}

QString countsSource(Workspace &workspace, const QString &named)
{
    if (!named.isEmpty() || !workspace.resources(CorpusKind).isEmpty())
        return named;
    return findPreferenceModel(workspace).value_or(Resource()).name;
}

WordSketch WordSketch::make(Workspace &workspace, const SketchRequest &request, Progress &progress)
{
    WordSketch sketch{{lemmaKey(request.word), lemmaKey(request.versus)}};
    std::array<WordCounts, 2> counts;
    const std::size_t sides = sketch.isComparison() ? 2 : 1;
    if (request.countsOf.isEmpty()) {
        const Scope scope = Scope::named(workspace, request.scope);
        const ScopeCounts inScope(workspace, scope, progress);
        sketch.lacksStoredCounts = inScope.lacksStoredCounts();
        for (std::size_t side = 0; side < sides && !sketch.words[side].empty(); ++side) {
            const std::string &word = sketch.words[side];
            counts[side] = inScope.of(word);
            // Whoever asks for labelled items must be able to reach a pair that is wrong every time.
            if (LabelFilter(workspace, request.marked, OccurrenceLabelKind).acceptsUnlabelled())
                applyCorrections(counts[side], word, correctionsOf(workspace, scope, word, progress));
        }
    } else {
        const auto kept = loadPairCounts(workspace, requirePreferenceModel(workspace, request.countsOf));
        for (std::size_t side = 0; side < sides; ++side)
            counts[side] = kept->of(sketch.words[side]);
    }

    sketch.order = request.order;
    sketch.uses = {counts[0].uses, counts[1].uses};
    const auto &uses = sketch.uses[sketch.uses[0].total() > 0 ? 0 : 1].counts;
    sketch.part = request.part.value_or(
        PartOfSpeech(std::max_element(uses.begin(), uses.begin() + PartOfSpeechCount) - uses.begin()));
    for (const Role role : rolesOf(sketch.part))
        sketch.columns.push_back(columnOf(role, counts));
    applyPairLabels(workspace, sketch, request.marked);
    for (Column &column : sketch.columns) {
        std::erase_if(column.lines, [least = std::max(request.leastCount, 1)](const Line &line) {
            return std::max(line.tallies[0].count, line.tallies[1].count) < least;
        });
        sortLines(column.lines, sketch);
    }
    return sketch;
}

double WordSketch::meritOf(const Tally &tally) const
{
    if (tally.count <= 0)
        return std::numeric_limits<double>::lowest();
    switch (order) {
    case SketchOrder::Count:
        return double(tally.count);
    case SketchOrder::Pmi:
        return *tally.association.pmi();
    case SketchOrder::ChiSquared:
        return tally.association.chiSquared().value_or(0);
    case SketchOrder::LogDice:
        return tally.association.logDice();
    default:
        constexpr double Discount = 0.9;
        return tally.association.logDice() + std::log2(1 - Discount / double(tally.count));
    }
}

std::vector<const WordSketch::Line *> WordSketch::mainLines(const Column &column, std::size_t count) const
{
    count = std::min(count, column.lines.size());
    std::vector<const Line *> chosen;
    const auto meritFor = [this](const Line &line, std::size_t side) {
        return side < words.size() ? meritOf(line.tallies[side])
                                   : std::min(meritOf(line.tallies[0]), meritOf(line.tallies[1]));
    };
    // The turns are those of the first word, the second, and both.
    for (std::size_t turn = 0; chosen.size() < count; turn = isComparison() ? (turn + 1) % 3 : 0) {
        const Line *best = nullptr;
        double greatest = std::numeric_limits<double>::lowest();
        for (const Line &line :
             isComparison() ? std::span(column.lines) : std::span(column.lines).first(count)) {
            if (const double merit = meritFor(line, turn);
                merit > greatest && std::ranges::count(chosen, &line) == 0) {
                greatest = merit;
                best = &line;
            }
        }
        if (best)
            chosen.push_back(best);
    }
    if (isComparison())
        std::ranges::stable_sort(chosen, std::greater(), [&](const Line *line) {
            return std::max(meritFor(*line, 0), 0.0) - std::max(meritFor(*line, 1), 0.0);
        });
    return chosen;
}

bool WordSketch::isEmpty() const
{
    return std::ranges::all_of(columns, [](const Column &column) { return column.lines.empty(); });
}

Table WordSketch::table(std::size_t linesPerColumn) const
{
    Table table{{"word", "relation", "partner", "count", "documents", "logdice", "pmi", "chi2"}, {}};
    for (const Column &column : columns) {
        for (const Line &line :
             std::span(column.lines).first(std::min(linesPerColumn, column.lines.size()))) {
            for (std::size_t side = 0; side < words.size(); ++side) {
                const Tally &tally = line.tallies[side];
                if (tally.count <= 0)
                    continue;
                table.rows << QVariantList{toQString(words[side]),
                                           column.role.key(),
                                           toQString(line.partner),
                                           tally.count,
                                           tally.documents > 0 ? tally.documents : QVariant(),
                                           tally.association.logDice(),
                                           *tally.association.pmi(),
                                           tally.association.chiSquared().value_or(0)};
            }
        }
    }
    return table;
}

} // namespace semascope::preferences
