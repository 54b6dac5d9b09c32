// The trigram beside IRSTLM's (Debian's irstlm), on the same million words.

#include "benchmark.h"
#include "corpusimporter.h"
#include "perplexity.h"

using namespace semascope;
using namespace semascope::fluency;

namespace {

QByteArray markedLines(const BaseModel &model, const SymbolText &text)
{
    QByteArray lines;
    for (std::size_t index = 0; index < text.size(); ++index)
        lines += "<s> " + model.wording(text[index]).toUtf8() + " </s>\n";
    return lines;
}

void benchmarkTrigram()
{
    const test::Scratch scratch;
    Workspace workspace(WorkspaceFile::create(scratch.path("speeches.semascope")));
    Progress progress;
    CorpusImporter().add(workspace, {test::sharedPath("data/corpora/speeches-state-of-the-union.jsonl.xz")},
                         progress);

    // From the stored corpus, so that both sides read their text and number its words.
    std::optional<TextDivision> division;
    std::optional<BaseModel> model;
    Perplexity perplexity;
    const bench::Timing timing = bench::measureBest(3, [&] {
        Random random(1);
        division = TextDivision::of(workspace, Scope::named(workspace, {}), 1'400'000, random, progress);
        model.emplace(division->vocabulary, division->training, progress);
        perplexity = Perplexity::on(division->test, *model, nullptr, {}, progress);
    });
    scratch.write("train.txt", markedLines(*model, division->training));
    scratch.write("test.txt", markedLines(*model, division->test.text));
    const QJsonObject peer = bench::runPeer("peer_fluency.py", {scratch.path({})});
    bench::report("Tokens trained on", double(division->training.symbols().size()), "");
    bench::report("Perplexity of the trigram", perplexity.base, "");
    bench::reportAgainst("Training and testing", timing.cpuSeconds, "IRSTLM", peer["seconds"].toDouble());
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, benchmarkTrigram);
}
