// bench_jobs [small|large] [JOB...]: the window while each kind of job runs, and how soon the job can be
// cancelled.

#include "analyses.h"
#include "commandtiming.h"
#include "datasetbuilder.h"
#include "fluencymodel.h"
#include "maptraining.h"
#include "parserstore.h"
#include "preferencetraining.h"
#include "ruleextraction.h"
#include "secondpass.h"
#include "sharing.h"
#include "timedwindow.h"
#include "training.h"
#include "triggertraining.h"
#include "wordvectors.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace semascope;

namespace {

/// Gets a name that is free for what it makes.
using Work = std::function<void(Workspace &, const QString &, Progress &)>;

Resource addShared(Workspace &workspace, const QString &file, const QString &name, Progress &progress)
{
    const QString path = test::sharedPath("data/" + file);
    return detectImporter(path).add(workspace, {.path = path, .name = name}, progress).resource;
}

QList<std::pair<QString, Work>> allJobs(const test::Scratch &scratch)
{
    const auto adding = [](const QString &file) -> Work {
        return [file](auto &workspace, auto &name, auto &progress) {
            addShared(workspace, file, name, progress);
        };
    };
    return {
        {"taxonomy",
         [](auto &workspace, auto &name, auto &progress) { taxonomy::train(workspace, {name}, progress); }},
        {"vectors",
         [](auto &workspace, auto &name, auto &progress) { buildWordVectors(workspace, {name}, progress); }},
        {"mapping",
         [](auto &workspace, auto &name, auto &progress) {
             mapping::trainMapping(
                 workspace,
                 {name, "en", "it", test::sharedPath("data/mapping/dictionaries/en-it.train.5k.tsv")},
                 progress);
         }},
        {"preferences", [](auto &workspace, auto &name,
                           auto &progress) { preferences::trainPreferences(workspace, {name}, progress); }},
        {"dataset",
         [](auto &workspace, auto &name, auto &progress) {
             presupposition::makeDataset(
                 workspace, {.name = name, .scope = Scope::named(workspace, {}), .size = 20'000}, progress);
         }},
        {"triggers",
         [](auto &workspace, auto &name, auto &progress) {
             presupposition::trainModel(workspace, {.name = name, .dataset = "uses", .epochs = 1}, progress);
         }},
        {"fluency",
         [](auto &workspace, auto &name, auto &progress) {
             fluency::trainModel(workspace, {.name = name, .maxRounds = 2}, progress);
         }},
        {"rules",
         [](auto &workspace, auto &, auto &progress) {
             translation::extractRules(workspace, workspace.require("captions"), {}, progress);
         }},
        {"parser",
         [](auto &workspace, auto &name, auto &progress) {
             addParser(workspace,
                       {.name = name,
                        .treebanks = {test::sharedPath("data/treebanks/en_pud-ud-test.conllu.xz")},
                        .epochs = 1},
                       progress);
         }},
        {"sharing",
         [&scratch](auto &workspace, auto &name, auto &progress) {
             shareResults(workspace, scratch.path(name), ExcerptExtent(), progress);
         }},
        {"add-corpus", adding("corpora/enwiki-2023-part1.jsonl.xz")},
        {"add-counts", adding("hypernymy/hearst_counts.txt.gz")},
        {"add-vectors", adding("mapping/vectors/en.glove.10k.300d.txt.gz")},
        {"parse",
         [](auto &workspace, auto &name, auto &progress) {
             runSecondPass(workspace,
                           {addShared(workspace, "corpora/news-wikinews.jsonl.xz", name, progress)},
                           progress);
         }},
    };
}

/// The longest time for which a job's progress stood still. If it is deaf to Cancel anywhere, it is there.
struct Silence
{
    Progress::State state;
    double milliseconds = 0;
};

/// Without the name, which differs from run to run.
Progress::State stateOf(const Job &job)
{
    static const QRegularExpression name("made( \\d+)?");
    Progress::State state = job.progress().state();
    state.stage.remove(name);
    return state;
}

/// Runs \a work while the user goes from view to view. \a watch sees the job every millisecond.
void runWhileBrowsing(bench::TimedWindow &timed, const Work &work, const std::function<void(Job &)> &watch)
{
    const QStringList places{"word/otter", "quantities/oven", "concordance/heron", "presupposition/again"};
    QTimer browsing;
    browsing.callOnTimeout(
        [&, step = 0]() mutable { timed.window().go(Place::parse(places[step++ % places.size()])); });
    browsing.start(std::chrono::seconds(1));

    QPointer<Job> job;
    QObject::connect(
        &timed.session(), &Session::jobStarted, &browsing, [&job](Job *started) { job = started; },
        Qt::SingleShotConnection);
    timed.session().runJob(
        "Benchmark", &browsing,
        [work](Workspace &workspace, Progress &progress) {
            work(workspace, workspace.freeName("made"), progress);
        },
        [] {});
    timed.runUntil([&] {
        if (job)
            watch(*job);
        return !job;
    });
}

Silence findSilence(bench::TimedWindow &timed, const Work &work)
{
    Silence longest;
    Progress::State last;
    QElapsedTimer sinceChange;
    sinceChange.start();
    runWhileBrowsing(timed, work, [&](const Job &job) {
        if (const double still = bench::millisecondsOf(sinceChange); still > longest.milliseconds)
            longest = {last, still};
        if (const Progress::State now = stateOf(job);
            now.stage != last.stage || now.fraction != last.fraction) {
            last = now;
            sinceChange.start();
        }
    });
    return longest;
}

double timeCancelling(bench::TimedWindow &timed, const Work &work, const Progress::State &when)
{
    QElapsedTimer sinceCancel;
    runWhileBrowsing(timed, work, [&](Job &job) {
        const Progress::State now = stateOf(job);
        if (!job.isCancelled() && now.stage == when.stage && now.fraction >= when.fraction) {
            job.cancel();
            sinceCancel.start();
        }
    });
    return sinceCancel.isValid() ? bench::millisecondsOf(sinceCancel) : qQNaN();
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] {
        QStringList chosen = QCoreApplication::arguments().mid(1);
        chosen.removeIf([](const QString &argument) { return bench::chosenSizes().contains(argument); });
        for (const QString &size : bench::chosenSizes()) {
            const test::Scratch scratch;
            QFile::copy(bench::preparedWorkspace(size), scratch.path("copy.semascope"));
            QTextStream(stdout) << ("-- " + size).leftJustified(14)
                                << "   seconds  stall, ms  cancel, ms   in its longest silence\n";
            bench::TimedWindow timed(scratch.path("copy.semascope"));
            for (const std::pair<QString, Work> &job : allJobs(scratch)) {
                if (!chosen.isEmpty() && !chosen.contains(job.first))
                    continue;
                timed.takeLongestStall();
                Silence silence;
                const bench::Timing timing =
                    bench::measure([&] { silence = findSilence(timed, job.second); });
                const double cancelling = timeCancelling(timed, job.second, silence.state);
                QTextStream(stdout) << job.first.leftJustified(14)
                                    << QString::asprintf("%10.1f %10.0f %11.0f   %.0f ms at %.0f%% of ",
                                                         timing.wallSeconds, timed.takeLongestStall(),
                                                         cancelling, silence.milliseconds,
                                                         100 * silence.state.fraction)
                                    << silence.state.stage << '\n';
            }
        }
    });
}
