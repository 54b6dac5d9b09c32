// bench_quantities [WORKSPACE]: the workspace, if given, is one with analysed corpora.

#include "benchmark.h"
#include "distributionplot.h"
#include "linereader.h"
#include "measurementreader.h"
#include "quantityindex.h"
#include "sentencesplitter.h"
#include "unicode.h"

#include <QJsonDocument>

using namespace semascope;
using namespace semascope::quantities;

namespace {

void benchmarkReading()
{
    constexpr std::size_t Words = 30'000;
    Input input(test::sharedPath("data/corpora/enwiki-2023-part1.jsonl.xz"));
    LineReader lines(input);
    std::string text;
    while (splitAtBlanks(text).size() < Words)
        text +=
            QJsonDocument::fromJson(QByteArray::fromStdString(std::string(lines.next().value_or(""))))["text"]
                .toString()
                .toStdString() +
            " \n";
    const auto words = double(toQString(text).simplified().count(' ') + 1);

    const QuantityLexicon &lexicon = *QuantityLexicon::english();
    std::size_t found = 0;
    const double seconds = bench::measureBest(5, [&] {
                               found = 0;
                               for (const Sentence &sentence : splitIntoSentences(text))
                                   found += readMeasurements(sentence, lexicon).size();
                           }).cpuSeconds;
    const test::Scratch scratch;
    const QJsonObject peer =
        bench::runPeer("peer_quantities.py", {scratch.write("text.txt", QByteArray::fromStdString(text))});
    bench::report("Measurements found", double(found), "");
    bench::report("Finding measurements in raw text", words / seconds, "words per CPU second");
    bench::reportAgainst("Finding measurements", seconds, "quantulum3", peer["seconds"].toDouble());
}

void benchmarkHistograms(const QString &path)
{
    Workspace workspace(WorkspaceFile::at(path));
    Chart chart("Histogram");
    chart.resize(720, 420);
    chart.grab();
    for (const QString window : {"attached", "sentence"}) {
        const QMap<QString, QString> options{{"window", window}};
        bench::report("Loading, once a session: " + window,
                      1000 * bench::measure([&] { QuantityIndex(workspace, options); }).cpuSeconds, "ms");
        for (const auto &[word, dimension] :
             {std::pair("lion", Dimension::Mass), std::pair("wind", Dimension::Speed),
              std::pair("mountain", Dimension::Length), std::pair("temperature", Dimension::Temperature)}) {
            std::size_t count = 0;
            const bench::Timing timing = bench::measureBest(3, [&, word = word, dimension = dimension] {
                for (const Distribution &each : QuantityIndex(workspace, options).profile(word)) {
                    if (each.dimension == dimension && !each.isEmpty()) {
                        count = each.values.size();
                        chart.setData(DistributionPlot({each}, UnitSystem::Metric, true).chartData());
                        chart.grab();
                    }
                }
            });
            bench::report(QString("    %1, %2 observations: from word to picture").arg(word).arg(count),
                          1000 * timing.cpuSeconds, "ms");
        }
    }
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] {
        benchmarkReading();
        if (const QString workspace = QCoreApplication::arguments().value(1); !workspace.isEmpty())
            benchmarkHistograms(workspace);
    });
}
