#include "cueranking.h"

#include "classifier.h"
#include "keyedvalues.h"
#include "percentcell.h"
#include "translate.h"
#include "unicode.h"

#include <numeric>

namespace semascope::presupposition {
namespace {

constexpr std::size_t LongestCue = 3;
constexpr int FewestCueExamples = 5;

/// In how many examples of each class something is.
struct ClassCounts
{
    std::array<int, 2> counts{};
    std::size_t lastExample = ~std::size_t(0);

    void add(std::size_t example, bool isPositive)
    {
        if (std::exchange(lastExample, example) != example)
            ++counts[isPositive];
    }
    int total() const { return counts[0] + counts[1]; }
};

struct CueOdds
{
    double logOdds = 0;
    double z = 0;

    /// With a half added to each cell, and divided by its standard error for z.
    CueOdds(const ClassCounts &with, const ClassCounts &all)
    {
        const std::array cells{with.counts[1] + 0.5, with.counts[0] + 0.5,
                               all.counts[1] - with.counts[1] + 0.5, all.counts[0] - with.counts[0] + 0.5};
        logOdds = std::log(cells[0] * cells[3] / (cells[1] * cells[2]));
        z = logOdds / std::sqrt(1 / cells[0] + 1 / cells[1] + 1 / cells[2] + 1 / cells[3]);
    }
};

struct CueCounts
{
    KeyedValues<ClassCounts> ofPhrases;
    std::vector<ClassCounts> ofListed;
    ClassCounts all;

    void countPhrases(const CueText &text, std::size_t example, bool isPositive)
    {
        for (std::size_t first = text.first; first < text.forms.size(); ++first) {
            std::string phrase;
            for (std::size_t last = first; last < std::min(first + LongestCue, text.forms.size()) &&
                                           text.example.tokens[last].upos != "PUNCT";
                 ++last) {
                phrase.append(last > first ? " " : "").append(text.forms[last]);
                ofPhrases[phrase].add(example, isPositive);
            }
        }
    }
};

struct RankedCue
{
    QString text;
    bool isListed = false;
    CueOdds odds;
};

std::vector<RankedCue> rankCues(const Study &study, const StudiedExamples &examples,
                                const QStringList &listed, CueReach reach, Progress &progress)
{
    const std::vector<CuePhrase> listedPhrases(listed.begin(), listed.end());
    CueCounts counts{.ofListed = std::vector<ClassCounts>(listedPhrases.size())};
    for (qint64 done = 0; const std::size_t example : examples) {
        progress.report(done++, std::ssize(examples));
        const CueText text(study.dataset->example(example), reach);
        const bool isPositive = study.dataset->info(example).isPositive;
        counts.all.add(example, isPositive);
        counts.countPhrases(text, example, isPositive);
        for (std::size_t cue = 0; cue < listedPhrases.size(); ++cue) {
            if (listedPhrases[cue].isIn(text))
                counts.ofListed[cue].add(example, isPositive);
        }
    }

    std::vector<RankedCue> cues;
    const auto &[phrases, classCounts] = counts.ofPhrases;
    for (std::uint32_t id = 0; id < phrases.size(); ++id) {
        if (classCounts[id].total() >= FewestCueExamples && !listed.contains(toQString(phrases[id])))
            cues.push_back({toQString(phrases[id]), false, {classCounts[id], counts.all}});
    }
    std::ranges::stable_sort(cues, std::greater(), [](const RankedCue &cue) { return std::abs(cue.odds.z); });
    cues.erase(cues.begin() + std::min<std::ptrdiff_t>(std::ssize(cues), CueRanking::Ranked), cues.end());
    for (qsizetype cue = 0; cue < listed.size(); ++cue)
        cues.push_back({listed[cue], true, {counts.ofListed[cue], counts.all}});
    std::ranges::stable_sort(cues, std::greater(), [](const RankedCue &cue) { return cue.odds.z; });
    return cues;
}

/// How many of the examples the model gets right once the cue is taken out of them.
qint64 countRightWithoutCue(const Study &study, const StudiedExamples &examples, const CuePhrase &cue,
                            CueReach reach, Progress &progress)
{

    qint64 right = 0;
    for (std::size_t first = 0; first < examples.size(); first += BatchExamples) {
        progress.throwIfCancelled();
        std::vector<Example> batch;
        for (std::size_t at = first; at < std::min(first + BatchExamples, examples.size()); ++at) {
            CueText text(study.dataset->example(examples[at]), reach);
            std::vector<WordRange> ranges = cue.findIn(text);
            std::ranges::reverse(ranges);
            for (const WordRange &range : ranges)
                text.example = text.example.without(range.first, range.last);
            batch.push_back(std::move(text.example));
        }
        for (std::size_t at = first; const Prediction &prediction : study.model->predict(batch))
            right += (prediction.probability > 0.5F) == study.dataset->info(examples[at++]).isPositive;
    }
    return right;
}

} // namespace

CueRanking CueRanking::of(Workspace &workspace, const Study &study, const StudyFilter &filter,
                          Progress &progress)
{
    progress.beginStage(Tr::tr("Ranking cue phrases"));
    const StudiedExamples heldOut = filterExamples(workspace, study, study.heldOut, filter, progress);
    StudyFilter ofText = filter;
    ofText.confidence = 0;
    ofText.marked.clear();
    const StudiedExamples ranked =
        study.isSample()
            ? heldOut
            : filterExamples(workspace, study, study.dataset->select(Split::Training), ofText, progress);
    const std::vector<RankedCue> cues =
        rankCues(study, ranked, listedCues(workspace), filter.cueReach, progress);

    CueRanking ranking{{{"cue", "listed", "log_odds", "z", "examples", "triggers", "accuracy_with",
                         "accuracy_without", "accuracy_deleted"},
                        {}},
                       std::vector<StudiedExamples>(cues.size()),
                       std::ssize(heldOut)};
    std::vector<CuePhrase> phrases;
    phrases.reserve(cues.size());
    for (const RankedCue &cue : cues)
        phrases.emplace_back(cue.text);
    for (const std::size_t example : heldOut) {
        progress.throwIfCancelled();
        const CueText text(study.dataset->example(example), filter.cueReach);
        for (std::size_t cue = 0; cue < cues.size(); ++cue) {
            if (phrases[cue].isIn(text))
                ranking.examples[cue].push_back(example);
        }
    }

    const auto isRight = [&study](std::size_t example) { return study.isRight(example); };
    const auto isPositive = [&study](std::size_t example) { return study.dataset->info(example).isPositive; };
    const auto allRight = double(std::ranges::count_if(heldOut, isRight));
    for (std::size_t cue = 0; cue < cues.size(); ++cue) {
        const StudiedExamples &with = ranking.examples[cue];
        const auto count = double(with.size());
        const auto right = double(std::ranges::count_if(with, isRight));
        ranking.table.rows << QVariantList{
            cues[cue].text,
            cues[cue].isListed,
            std::round(100 * cues[cue].odds.logOdds) / 100,
            std::round(100 * cues[cue].odds.z) / 100,
            qint64(count),
            percentCell(double(std::ranges::count_if(with, isPositive)), count),
            percentCell(right, count),
            percentCell(allRight - right, double(ranking.total) - count),
            study.model ? percentCell(double(countRightWithoutCue(study, with, phrases[cue], filter.cueReach,
                                                                  progress)),
                                      count)
                        : QVariant()};
    }
    return ranking;
}

} // namespace semascope::presupposition
