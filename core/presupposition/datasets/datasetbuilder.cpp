#include "datasetbuilder.h"

#include "annotator.h"
#include "examplesampler.h"
#include "orderedwork.h"
#include "parsedsentence.h"
#include "passstate.h"
#include "scopecredit.h"
#include "translate.h"
#include "triggerdeletion.h"
#include "unicode.h"

#include <QJsonArray>

#include <deque>
#include <numeric>

namespace semascope::presupposition {
namespace {

/// Few enough to be parsed within the time that cancelling may take.
constexpr std::size_t ExamplesPerTask = 64;
constexpr int MostNegatives = 10;

using PlannedEntries = std::vector<const DatasetPlan::Entry *>;

struct CorpusTools
{
    std::shared_ptr<const Annotator> parser;
    std::shared_ptr<const TriggerTable> triggers;
};

/// One thread's means of cutting examples out of the corpora.
class ExampleCutter
{
public:
    explicit ExampleCutter(const WorkspaceFile &file) : m_workspace(file), m_corpora(m_workspace) {}

    /// The entries are of one corpus.
    std::vector<Example> cut(const PlannedEntries &entries, const CorpusTools &tools)
    {
        Corpus &corpus = m_corpora[entries.front()->info.corpus];
        std::vector<Passage> passages;
        for (const DatasetPlan::Entry *entry : entries)
            passages.push_back(read(corpus, *tools.triggers, entry->info));

        std::vector<Sentence *> sentences;
        for (Passage &passage : passages) {
            for (Sentence &sentence : passage.sentences)
                sentences.push_back(&sentence);
        }
        annotateLacking(std::move(sentences),
                        [&tools](std::span<Sentence> lacking) { tools.parser->annotate(lacking); });

        std::vector<Example> examples;
        for (const Passage &passage : passages) {
            examples.push_back(makeExample(passage.sentences, passage.governor));
            for (ExampleToken &token : examples.back().tokens)
                token.position = passage.positions[token.position];
        }
        return examples;
    }

private:
    struct Passage
    {
        std::vector<Sentence> sentences;
        /// Of all their words.
        std::vector<Position> positions;
        /// In the last sentence.
        std::size_t governor = 0;
    };

    /// The governor's sentence comes bare in both classes, so that one parser treats them alike, whatever
    /// trees the corpus brought.
    static Passage read(Corpus &corpus, const TriggerTable &triggers, const ExampleInfo &info)
    {
        const TextSpan span = corpus.sentenceSpan(info.governor);
        Deletion deletion = deleteTriggers(corpus.sentenceAt(span.begin, Corpus::Detail::Forms),
                                           storedOccurrences(triggers, span));
        Passage passage{.governor = deletion.indexOf(info.governor - span.begin)};
        const auto wanted = Position(ContextTokens - std::min(ContextTokens, passage.governor));
        const Position first =
            span.begin - std::min(wanted, span.begin - corpus.documentSpan(info.document).begin);
        for (Position at = corpus.sentenceSpan(first).begin; at < span.begin;) {
            passage.sentences.push_back(corpus.sentenceAt(at));
            for (std::size_t word = 0; word < passage.sentences.back().words.size(); ++word)
                passage.positions.push_back(at++);
        }
        for (const std::size_t source : deletion.sources)
            passage.positions.push_back(span.begin + Position(source));
        passage.sentences.push_back(std::move(deletion.sentence));
        return passage;
    }

    Workspace m_workspace;
    Corpora m_corpora;
};

/// Estimates from the examples how often the words that the rates do not list govern a trigger.
class TagRateCounter
{
public:
    explicit TagRateCounter(const DatasetPlan &plan) : m_plan(plan) {}

    void count(const ExampleInfo &info, const Example &example)
    {
        if (info.isPositive) {
            const ExampleToken &governor = example.tokens[example.governor];
            Counts &counts = m_counts[governor.upos];
            ++counts.governors;
            counts.unlistedGovernors.resize(m_plan.rates.mix.size());
            counts.unlistedGovernors[info.trigger] += isListed(governor) ? 0 : 1;
            m_positives.resize(m_plan.rates.mix.size());
            ++m_positives[info.trigger];
        }
        // The first token is far enough from the governor to stand for the text at large.
        const ExampleToken &anyWord = example.tokens.front();
        m_counts[anyWord.upos].unlistedWords += isListed(anyWord) ? 0 : 1;
        ++m_words;
    }

    /// \a size is the number of positives that SamplingRates::mix speaks of.
    SamplingRates::NegativeRates rates(double size) const
    {
        constexpr double LeastShareOfGovernors = 0.005;
        const double positives = std::reduce(m_positives.begin(), m_positives.end());
        SamplingRates::NegativeRates table;
        for (const auto &[tag, counts] : m_counts) {
            if (counts.governors < LeastShareOfGovernors * positives || tag == "PUNCT")
                continue;
            const double inText = (counts.unlistedWords + 1) / m_words * double(m_plan.tokens);
            for (std::size_t trigger = 0; trigger < m_positives.size(); ++trigger) {
                const double share = (counts.unlistedGovernors[trigger] + 0.1) / m_positives[trigger];
                table[tag].push_back(float(share * m_plan.rates.mix[trigger] * size / inText));
            }
        }
        return table;
    }

private:
    struct Counts
    {
        double governors = 0;
        std::vector<double> unlistedGovernors;
        double unlistedWords = 0;
    };

    bool isListed(const ExampleToken &word) const
    {
        return m_plan.rates.ofGovernor.contains(foldedKey(word.form));
    }

    const DatasetPlan &m_plan;
    std::map<std::string, Counts> m_counts;
    std::vector<double> m_positives;
    double m_words = 0;
};

/// In the order of the text, so that each block is read once.
std::vector<PlannedEntries> cuttingTasks(const DatasetPlan &plan)
{
    PlannedEntries sorted;
    for (const DatasetPlan::Entry &entry : plan.entries)
        sorted.push_back(&entry);
    std::ranges::stable_sort(sorted, {}, [](const DatasetPlan::Entry *entry) {
        return std::pair(entry->info.corpus, entry->info.governor);
    });
    std::vector<PlannedEntries> tasks;
    for (const DatasetPlan::Entry *entry : sorted) {
        if (tasks.empty() || tasks.back().size() == ExamplesPerTask ||
            tasks.back().front()->info.corpus != entry->info.corpus)
            tasks.emplace_back();
        tasks.back().push_back(entry);
    }
    return tasks;
}

Dataset cutExamples(Workspace &workspace, const Scope &scope, const DatasetPlan &plan, Progress &progress)
{
    std::map<ResourceId, CorpusTools> tools;
    for (const Scope::Part &part : scope.parts)
        tools[part.corpus.id] = {annotatorOf(workspace, part.corpus),
                                 TriggerTable::of(workspace, part.corpus)};
    progress.beginStage(Tr::tr("Parsing the examples without their triggers"));
    const std::vector<PlannedEntries> tasks = cuttingTasks(plan);
    std::deque<ExampleCutter> cutters;
    while (cutters.size() < tasksAhead())
        cutters.emplace_back(workspace.file());
    OrderedWork<std::vector<Example>> cutting(0, tasks.size(), [&](std::size_t task) {
        return cutters[task % cutters.size()].cut(tasks[task], tools.at(tasks[task].front()->info.corpus));
    });

    Dataset dataset(plan.triggers);
    TagRateCounter tagRates(plan);
    std::vector<std::size_t> order(plan.entries.size());
    for (std::size_t done = 0; done < tasks.size(); ++done) {
        progress.report(qint64(done), qint64(tasks.size()));
        const std::vector<Example> examples = cutting.takeNext();
        for (std::size_t i = 0; i < examples.size(); ++i) {
            const Example &example = examples[i];
            const DatasetPlan::Entry &entry = *tasks[done][i];
            ExampleInfo info = entry.info;
            info.slot = std::uint16_t(std::clamp(int(example.governor) + entry.slotOffset,
                                                 int(example.sentenceStart()), int(example.tokens.size())));
            order[std::size_t(&entry - plan.entries.data())] = dataset.size();
            dataset.add(info, example);
            tagRates.count(info, example);
        }
    }
    dataset.arrange(order);
    SamplingRates rates = plan.rates;
    rates.ofTag = tagRates.rates(double(plan.positives));
    dataset.setRates(std::move(rates));
    return dataset;
}

DatasetPlan checkedPlan(Workspace &workspace, const DatasetRequest &request, Progress &progress)
{
    if (request.negatives < 1 || request.negatives > MostNegatives)
        throw Failure(Tr::tr("A positive can have from 1 to %n negative(s).", nullptr, MostNegatives));
    if (request.size < 0 || request.morePositives < 0)
        throw Failure(Tr::tr("The size of a dataset cannot be negative."));
    DatasetPlan plan = planDataset(workspace, request, progress);
    if (plan.entries.size() > MaxDatasetExamples)
        throw Failure(Tr::tr("A dataset can have %Ln example(s) at most.", nullptr, MaxDatasetExamples));
    return plan;
}

} // namespace

Scope unitedScope(Workspace &workspace, const QStringList &names)
{
    Scope united = Scope::named(workspace, names.value(0));
    for (const QString &name : names.mid(1)) {
        for (const Scope::Part &part : Scope::named(workspace, name).parts) {
            const auto same = std::ranges::find(united.parts, part.corpus.id,
                                                [](const Scope::Part &each) { return each.corpus.id; });
            if (same == united.parts.end()) {
                united.parts.push_back(part);
            } else if (part.documents.empty()) {
                same->documents.clear();
            } else {
                for (std::uint32_t document = 0; document < same->documents.size(); ++document)
                    same->documents[document] = same->documents[document] || part.contains(document);
            }
        }
    }
    return united;
}

Dataset drawDataset(Workspace &workspace, const DatasetRequest &request, Progress &progress)
{
    try {
        return cutExamples(workspace, request.scope, checkedPlan(workspace, request, progress), progress);
    } catch (const TooFewTriggers &) {
        return {};
    }
}

DatasetResult makeDataset(Workspace &workspace, const DatasetRequest &request, Progress &progress)
{
    if (request.scope.parts.empty())
        throw Failure(Tr::tr("A dataset needs a corpus. Add one first."));
    Resource resource{.name = request.name, .kind = DatasetKind};
    for (const Scope::Part &part : request.scope.parts) {
        if (!PassState::of(part.corpus).isExtracted())
            throw Failure(Tr::tr("A dataset must wait until all the triggers of %1 have been found. Let the "
                                 "analysis of that corpus go on, and try again.")
                              .arg(part.corpus.name));
        resource.uses << part.corpus.id;
    }
    resource.origin = Tr::tr("examples from %1").arg(describeScope(request.scope, {}));
    resource.licence = licencesOf(request.scope);
    PendingResource pending(workspace, resource);

    const DatasetPlan plan = checkedPlan(workspace, request, progress);
    const Dataset dataset = cutExamples(workspace, request.scope, plan, progress);
    pending.resource().settings = {{"triggers", QJsonArray::fromStringList(dataset.triggers())},
                                   {"size", request.size},
                                   {"equalShares", request.equalShares},
                                   {"morePositives", request.morePositives},
                                   {"negatives", request.negatives},
                                   {"seed", qint64(request.seed)}};
    progress.beginStage(Tr::tr("Storing the dataset"));
    BlobStore blobs(workspace, pending.id());
    dataset.save(blobs, progress);
    return {pending.commit(qint64(dataset.size())), plan.uses, plan.unmatched};
}

} // namespace semascope::presupposition
