#include "assessment.h"
#include "benchmark.h"
#include "conllu.h"
#include "fittingplaces.h"
#include "statistics.h"
#include "unicode.h"

using namespace semascope;
using namespace semascope::presupposition;

namespace {

void benchmarkContexts()
{
    const test::Scratch scratch;
    Workspace workspace(WorkspaceFile::create(scratch.path("empty.semascope")));
    Progress progress;
    Input treebank(test::sharedPath("data/treebanks/en_gum-ud-dev.conllu.xz"));
    ConlluReader reader(treebank);
    const TriggerFinder finder;
    TriggerModel::shipped();
    Annotator::english();

    // All that follows a keystroke: splitting, parsing, gloss, antecedent, prediction and occlusion.
    QStringList sentences;
    std::vector<double> milliseconds;
    while (const std::optional<ConlluSentence> read = reader.next()) {
        sentences << toQString(read->sentence.text);
        for (const Occurrence &use : finder.find(read->sentence)) {
            if (use.exclusion != Exclusion::None)
                continue;
            const QString text =
                sentences.last(std::min<qsizetype>(sentences.size(), Discourse::Reach + 1)).join(' ');
            const int offset =
                int(text.size() -
                    toQString(read->sentence.text.substr(read->sentence.words[use.governor].begin)).size());
            const auto answer = [&] {
                Discourse discourse = Discourse::typed(text, progress);
                const WordPlace governor = *discourse.wordAt(offset);
                AssessedContext::ofTyped(workspace, std::move(discourse), governor, {}, {},
                                         Assessment::Shading::Occlusion);
            };
            milliseconds.push_back(1000 * bench::measure(answer).cpuSeconds);
        }
    }
    bench::report("An edited context, median", median(milliseconds), "CPU ms");
    bench::report("An edited context, slowest", std::ranges::max(milliseconds), "CPU ms");

    const QString longest = sentences.join(' ').left(Discourse::MaxTypedLength);
    bench::report("Places in the longest text that can be pasted",
                  bench::measure([&] { FittingPlaces::of(workspace, longest, {}, progress); }).cpuSeconds,
                  "CPU seconds");
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, benchmarkContexts);
}
