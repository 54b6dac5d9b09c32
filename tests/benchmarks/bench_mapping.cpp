// Runs the parts named as arguments, or all: quality, ablation, search, loading, million, pictures.

#include "benchmark.h"
#include "filetree.h"
#include "maptraining.h"
#include "modelhub.h"
#include "picturecodecs.h"
#include "reports.h"
#include "resnet.h"
#include "vectorexport.h"
#include "vectorimporter.h"
#include "vectorreader.h"
#include "vectorstore.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QThreadPool>

#include <random>

using namespace semascope;
using namespace semascope::bench;
using namespace semascope::mapping;

namespace {

constexpr std::size_t SearchedRows = 200'000;
constexpr std::size_t Dimensions = 300;
constexpr std::size_t QueryCount = 1500;

QString dataPath(const QString &file)
{
    return test::sharedPath("data/mapping/" + file);
}

StringList numberedLabels(std::size_t count)
{
    StringList labels;
    for (std::size_t row = 0; row < count; ++row)
        labels.append("w" + std::to_string(row));
    return labels;
}

DenseMatrix randomUnitRows(std::size_t rows, unsigned seed)
{
    std::mt19937 random(seed);
    std::normal_distribution<float> normal;
    DenseMatrix matrix(rows, Dimensions);
    std::ranges::generate(matrix.values(), [&] { return normal(random); });
    return unitRows(std::move(matrix));
}

/// Blends of real word vectors, which cluster and have dimensions of uneven size, as random ones do not.
DenseMatrix wordLikeRows(const VectorSpace &words, std::size_t rows, unsigned seed)
{
    std::mt19937 random(seed);
    DenseMatrix matrix(rows, Dimensions);
    for (std::size_t row = 0; row < rows; ++row) {
        for (const float weight : {1.0F, 0.6F, -0.4F})
            addScaled(matrix.row(row), words.vector(VectorRow(random() % words.size())), weight);
    }
    return unitRows(std::move(matrix));
}

class MappingBenchmark
{
public:
    void quality()
    {
        for (const TrainingRequest &request : tasks()) {
            const Timing timing = measure([&] {
                QTextStream(stdout) << request.name << ": "
                                    << trainMapping(m_workspace, request, m_progress).summary << '\n';
            });
            const Inspection inspection = Inspection::load(m_workspace, {request.name}, m_progress);
            report("    choosing and training", timing.cpuSeconds, "s");
            report("    P@1", inPercent(inspection.evaluation.precisionAt(1)), "%");
            report("    pollution@1", inPercent(inspection.evaluation.pollutionAt(1)), "%");
        }
        const auto things = loadMapping(m_workspace, "THINGS");
        const VectorSpace photographs =
            readVectors(dataPath("crossmodal/things.images.npy"), {}, m_progress).space;
        QTextStream(stdout)
            << SeenLabelCheck::run(*things, things->retrieval, photographs, m_progress).describe() << '\n';
    }

    void ablation()
    {
        for (TrainingRequest request : tasks()) {
            request.method = MapSettings();
            trainMapping(m_workspace, request, m_progress);
            const Table table =
                comparisonReport(MethodComparison::run(*loadMapping(m_workspace, request.name), m_progress))
                    .withTitles();
            QTextStream(stdout) << request.name << '\n' << table.columns.join('\t') << '\n';
            for (const QVariantList &row : table.rows.mid(1))
                QTextStream(stdout) << QVariant(row).toStringList().join('\t') << '\n';
        }
    }

    void search()
    {
        searchAgainstFaiss("random", randomUnitRows(SearchedRows, 1), randomUnitRows(QueryCount, 2));
        const VectorSpace words =
            readVectors(dataPath("vectors/en.glove.10k.300d.txt.gz"), {}, m_progress).space;
        searchAgainstFaiss("word-like", wordLikeRows(words, SearchedRows, 1),
                           wordLikeRows(words, QueryCount, 2));
    }

    void loading()
    {
        constexpr std::size_t Rows = 100'000;
        const DenseMatrix vectors = randomUnitRows(Rows, 3);
        QByteArray text = QByteArray::number(Rows) + ' ' + QByteArray::number(Dimensions) + '\n';
        for (std::size_t row = 0; row < Rows; ++row) {
            text += 'w' + QByteArray::number(row);
            for (const float value : vectors.row(row))
                text.append(' ').append(QByteArray::number(value, 'f', 6));
            text += '\n';
        }
        const QString path = m_scratch.write("text.vec", text);
        const double gensim = runPeer("peer_gensim.py", {path})["seconds"].toDouble();
        reportAgainst("Reading 100,000 x 300 as text",
                      measureBest(3, [&] { readVectors(path, {}, m_progress); }).cpuSeconds, "gensim",
                      gensim);
        reportAgainst("Reading it and storing it in a workspace",
                      measure([&] { VectorImporter().add(m_workspace, {path}, m_progress); }).cpuSeconds,
                      "gensim", gensim);
    }

    void million()
    {
        for (const auto &[name, rows] : {std::pair("million", 1'000'000), {"queries", 1500}}) {
            PendingResource pending(m_workspace, {.name = name, .kind = VectorsKind});
            storeSpace(m_workspace, pending, {numberedLabels(rows), randomUnitRows(rows, rows)}, m_progress);
        }
        trainMapping(m_workspace,
                     {.name = "large",
                      .from = "queries",
                      .to = "million",
                      .method = MapSettings::plain(Method::Aligned)},
                     m_progress);
        Workspace cold(WorkspaceFile::at(m_workspace.file().path));
        const auto show = [&](VectorRow query) {
            Neighbourhood::of(Inspection::load(cold, {"large"}, m_progress), query, DefaultNeighbourhood);
        };
        report("A million x 300: opening, with 1,500 test items", measure([&] { show(0); }).cpuSeconds, "s");
        report("A million x 300: each further word", measureBest(3, [&] { show(1); }).cpuSeconds, "s");
    }

    void pictures()
    {
        constexpr int Pictures = 24;
        const QString folder =
            modelFolder(qEnvironmentVariable("SEMASCOPE_PICTURE_MODEL", DefaultPictureModel), m_progress);
        const ResNet network = ResNet::load(folder);
        QStringList files;
        forEachFile(dataPath("images/imagenet-one-per-class.tar"), [&](Input &input) {
            files << m_scratch.write(QString("picture%1.jpg").arg(files.size()),
                                     QByteArray::fromStdString(input.readAll()));
            return files.size() < Pictures;
        });
        DenseMatrix features;
        const Timing timing = measure([&] {
            for (const QString &file : std::as_const(files))
                features.appendRow(
                    network.features(decodePicture(Input(file).readAll(), file), ResNet::Framing::Centre));
        });
        const QJsonObject peer =
            runPeer("peer_resnet.py", QStringList{folder, saveMatrix("features", features)} + files);
        reportAgainst("One picture", timing.cpuSeconds / Pictures, "PyTorch",
                      peer["seconds"].toDouble() / Pictures);
        if (!peer.isEmpty()) {
            report("    largest cosine distance from its features", peer["distance"].toDouble(), "");
            report("    largest relative error", peer["error"].toDouble(), "");
        }
    }

private:
    QList<TrainingRequest> tasks()
    {
        for (const char *file : {"vectors/en.wiki-cbow.50d.txt.gz", "vectors/it.wiki-cbow.50d.txt.gz",
                                 "vectors/en.glove.10k.300d.txt.gz", "crossmodal/things.concepts.npy"}) {
            if (!m_workspace.find(fileStem(file)))
                VectorImporter().add(m_workspace, {dataPath(file)}, m_progress);
        }
        QList<TrainingRequest> requests{
            {"English to Italian", "en.wiki-cbow.50d", "it.wiki-cbow.50d",
             dataPath("dictionaries/en-it.train.5k.tsv"), dataPath("dictionaries/en-it.test.2k.tsv")},
            {"THINGS", "things.concepts", "en.glove.10k.300d", dataPath("crossmodal/split.train.txt"),
             dataPath("crossmodal/split.test.txt")}};
        for (TrainingRequest &request : requests)
            request.replaces = true;
        return requests;
    }

    QString saveMatrix(const QString &name, const DenseMatrix &matrix) const
    {
        return saveVectors(m_scratch.path(name), {}, matrix).first();
    }

    void searchAgainstFaiss(const QString &kind, const DenseMatrix &rows, const DenseMatrix &queries)
    {
        constexpr std::size_t SingleQueries = 50;
        std::optional<NearestIndex> index;
        report("Indexing 200,000 x 300, " + kind, measure([&] { index.emplace(rows); }).cpuSeconds, "s");
        std::vector<Ranking> rankings;
        const Timing batch = measureBest(3, [&] { rankings = index->search(queries, {.count = 20}); });
        const Timing single = measureBest(3, [&] {
            for (std::size_t query = 0; query < SingleQueries; ++query)
                index->search(asRow(queries.row(query)), {.count = 20});
        });

        DenseMatrix found(rankings.size(), 20);
        for (std::size_t query = 0; query < rankings.size(); ++query)
            std::ranges::transform(rankings[query], found.row(query).begin(),
                                   [](const ScoredRow &answer) { return float(answer.row); });
        const QJsonObject peer =
            runPeer("peer_faiss.py",
                    {saveMatrix("rows", rows), saveMatrix("queries", queries), saveMatrix("found", found)});
        reportAgainst("Top 20 for 1,500 queries", batch.cpuSeconds, "faiss", peer["batch"].toDouble());
        reportAgainst("Top 20 for one query", single.cpuSeconds / SingleQueries, "faiss",
                      peer["single"].toDouble());
        if (!peer.isEmpty())
            report("    queries with the same 20 neighbours", peer["same"].toDouble(), "of 1,500");
    }

    test::Scratch m_scratch;
    Workspace m_workspace{WorkspaceFile::create(m_scratch.path("bench.semascope"))};
    Progress m_progress;
};

} // namespace

int main(int argc, char **argv)
{
    return run(argc, argv, [] {
        QThreadPool::globalInstance()->setMaxThreadCount(1);
        const QStringList wanted = QCoreApplication::arguments().mid(1);
        using Part = std::pair<QString, void (MappingBenchmark::*)()>;
        for (const auto &[name, part] :
             {Part("quality", &MappingBenchmark::quality), Part("ablation", &MappingBenchmark::ablation),
              Part("search", &MappingBenchmark::search), Part("loading", &MappingBenchmark::loading),
              Part("million", &MappingBenchmark::million), Part("pictures", &MappingBenchmark::pictures)}) {
            if (wanted.isEmpty() || wanted.contains(name))
                (MappingBenchmark().*part)();
        }
    });
}
