#include "annotatormodels.h"
#include "benchmark.h"
#include "judgementreader.h"

#include <random>
#include <set>

using namespace semascope;
using namespace semascope::crowd;

namespace {

struct CrowdDesign
{
    int items = 0;
    int labels = 0;
    int perItem = 0;
    int annotators = 0;
    /// The share of the annotators who only guess.
    double spam = 0;
};

/// Annotators differ in skill, in their skill with each label, in what they guess and, by Zipf's law, in
/// volume. Some items are hard, and mislead everyone in the same way. None of the models assumes all this.
class CrowdSimulator
{
public:
    QByteArray table(const CrowdDesign &design)
    {
        std::vector<std::vector<Shares>> confusions;
        std::vector<double> volumes;
        for (int annotator = 0; annotator < design.annotators; ++annotator) {
            confusions.push_back(confusionOfNewcomer(design));
            volumes.push_back(1.0 / (annotator + 1));
        }
        std::discrete_distribution<int> anyAnnotator(volumes.begin(), volumes.end());
        const Shares prior = dirichlet(design.labels, 4);

        QByteArray csv = "task,worker,label,gold\n";
        for (int item = 0; item < design.items; ++item) {
            const int truth = draw(prior);
            const double hardness = beta(1, 6);
            const Shares lure = dirichlet(design.labels, 1);
            std::set<int> chosen;
            while (std::ssize(chosen) < design.perItem)
                chosen.insert(anyAnnotator(m_random));
            for (const int annotator : chosen) {
                const int label = draw(happens(hardness) ? lure : confusions[annotator][truth]);
                csv += QByteArray::number(item) + ',' + QByteArray::number(annotator) + ',' +
                       QByteArray::number(label) + ',' + QByteArray::number(truth) + '\n';
            }
        }
        return csv;
    }

private:
    using Shares = std::vector<double>;

    double gamma(double shape) { return std::gamma_distribution(shape)(m_random); }
    bool happens(double chance) { return std::bernoulli_distribution(chance)(m_random); }
    int draw(const Shares &shares)
    {
        return std::discrete_distribution<int>(shares.begin(), shares.end())(m_random);
    }

    double beta(double first, double second)
    {
        const double part = gamma(first);
        return part / (part + gamma(second));
    }

    Shares dirichlet(int size, double shape)
    {
        Shares shares(size);
        std::ranges::generate(shares, [&] { return std::log(gamma(shape)); });
        normaliseLogs(shares);
        return shares;
    }

    std::vector<Shares> confusionOfNewcomer(const CrowdDesign &design)
    {
        const Shares habit = dirichlet(design.labels, 2);
        const bool isSpammer = happens(design.spam);
        const double skill = beta(6, 3);
        std::vector<Shares> rows(design.labels, habit);
        for (int truth = 0; truth < design.labels && !isSpammer; ++truth) {
            const double knows = beta(12 * skill, 12 * (1 - skill));
            for (int label = 0; label < design.labels; ++label)
                rows[truth][label] = (1 - knows) * habit[label] + (label == truth ? knows : 0);
        }
        return rows;
    }

    std::mt19937 m_random{1};
};

double accuracyOf(const Judgements &judgements, const Combination &combination)
{
    return score(judgements, combination, goldOf(judgements)).value;
}

void compareOnSimulatedCrowds(const test::Scratch &scratch)
{
    constexpr int Repeats = 3;
    const QList<CombineSettings> methods{
        {Method::Shrunk}, {Method::Majority}, {Method::DawidSkene}, {Method::Mace}};
    std::vector<double> sums(methods.size());
    int crowds = 0;
    CrowdSimulator simulator;
    Progress progress;
    for (const int items : {30, 150, 600}) {
        for (const int labels : {2, 3, 6}) {
            for (const int perItem : {3, 5, 10}) {
                const int many = std::max(2 * perItem, items / 8);
                const QList<std::pair<int, double>> kinds{{perItem, 0}, {many, 0.1}, {many, 0.35}};
                for (int run = 0; run < Repeats * kinds.size(); ++run, ++crowds) {
                    const auto [annotators, spam] = kinds[run / Repeats];
                    const QString path = scratch.write(
                        "small.csv", simulator.table({items, labels, perItem, annotators, spam}));
                    const Judgements judgements = readJudgements(path, {}, progress).judgements;
                    for (qsizetype method = 0; method < methods.size(); ++method)
                        sums[method] +=
                            accuracyOf(judgements, combine(judgements, methods[method], progress));
                }
            }
        }
    }
    for (qsizetype method = 0; method < methods.size(); ++method)
        bench::report(QString("%1 simulated crowds, %2")
                          .arg(crowds)
                          .arg(nameOf(*methods[method].method, Scale::Categories)),
                      sums[method] / crowds, "accuracy");
}

void timeAMillionJudgements(const test::Scratch &scratch)
{
    constexpr int Iterations = 10;
    const QString path = scratch.write("million.csv", CrowdSimulator().table({200'000, 4, 5, 2'000, 0.1}));
    const QJsonObject peer = bench::runPeer("peer_labels.py", {path, QString::number(Iterations)});
    Progress progress;
    Judgements judgements;
    Combination fitted;
    const auto secondsOf = [](const std::function<void()> &work) {
        return bench::measureBest(2, work).cpuSeconds;
    };

    const double reading = secondsOf([&] { judgements = readJudgements(path, {}, progress).judgements; });
    bench::reportAgainst("Reading a million judgements", reading, "pandas", peer["reading"].toDouble());
    bench::reportAgainst("Dawid-Skene, 10 iterations",
                         secondsOf([&] { fitted = fitDawidSkene(judgements, 0.01, progress, Iterations); }),
                         "crowd-kit", peer["fixed"]["seconds"].toDouble());
    bench::reportAgainst("Dawid-Skene, each to its own end",
                         secondsOf([&] { fitted = combine(judgements, {Method::DawidSkene}, progress); }),
                         "crowd-kit", peer["default"]["seconds"].toDouble());
    bench::report("    our iterations", fitted.iterations, "");
    bench::report("    crowd-kit's iterations", peer["default"]["iterations"].toDouble(), "");
    bench::report("    our accuracy", accuracyOf(judgements, fitted), "");
    bench::report("    crowd-kit's accuracy", peer["default"]["accuracy"].toDouble(), "");
    for (const Method method : {Method::Shrunk, Method::Mace})
        bench::report(titleOf(method, Scale::Categories),
                      bench::measure([&] { combine(judgements, {method}, progress); }).cpuSeconds, "s");
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] {
        const test::Scratch scratch;
        compareOnSimulatedCrowds(scratch);
        timeAMillionJudgements(scratch);
    });
}
