#include "commandtiming.h"
#include "preferencestore.h"
#include "testsupport.h"

#include <QDataStream>

using namespace semascope;
using namespace semascope::preferences;

namespace {

/// As the peer reads them: for each example its class, its cost, and its features.
void writeExamples(QDataStream &out, const NounFeatures::View &view, std::uint32_t predicate,
                   const std::vector<TrainingExample> &examples)
{
    out << float(examples.size());
    for (const TrainingExample &example : examples) {
        std::vector<NounFeatures::Entry> entries;
        for (const float value : view.vector(example.noun))
            entries.push_back({std::uint32_t(entries.size()), value});
        view.forEach(example.noun,
                     [&, offset = std::uint32_t(entries.size())](const NounFeatures::Entry &entry) {
                         if (entry.feature != view.ownFeature(predicate))
                             entries.push_back({offset + entry.feature, entry.value});
                     });
        out << float(example.isPositive) << example.cost << float(entries.size());
        for (const NounFeatures::Entry &entry : entries)
            out << float(entry.feature) << entry.value;
    }
}

void benchmarkClassifiers(const QString &path)
{
    constexpr std::size_t Verbs = 60;
    constexpr std::size_t Step = 25;
    Workspace workspace(WorkspaceFile::at(path));
    const auto model = loadPreferenceModel(workspace, requirePreferenceModel(workspace));
    const PairVerdicts noVerdicts;
    ClassifierTrainer trainer(model->counts(), model->features(), Relation::Object, model->settings(),
                              noVerdicts);

    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    std::map<std::uint32_t, std::vector<TrainingExample>> sample;
    for (std::uint32_t word = 0, seen = 0; word < model->counts().words().size() && sample.size() < Verbs;
         ++word) {
        if (model->classifier(Relation::Object, word).size() > Step && seen++ % Step == 0)
            writeExamples(out, {model->features(), Relation::Object}, word,
                          sample[word] = trainer.examplesOf(word));
    }
    const bench::Timing timing = bench::measureBest(3, [&] {
        for (const auto &[verb, examples] : sample)
            trainer.fit(verb, examples);
    });
    const test::Scratch scratch;
    const QJsonObject peer = bench::runPeer("peer_liblinear.py", {scratch.write("examples.bin", bytes)});
    bench::reportAgainst(QString("Fitting the classifiers of %1 verbs").arg(sample.size()), timing.cpuSeconds,
                         "LIBLINEAR", peer["seconds"].toDouble());
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] { benchmarkClassifiers(bench::preparedWorkspace("large")); });
}
