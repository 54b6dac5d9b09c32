#include "mergeplan.h"

#include "analyses.h"
#include "excerpts.h"
#include "parsedsentence.h"
#include "passstate.h"
#include "resourcerows.h"
#include "translate.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

#include <algorithm>

namespace semascope {
namespace {

/// Metadata and annotation are left out: copies of a corpus that have been worked on are still one corpus.
QString digestOfTexts(Corpus &corpus, Progress &progress)
{
    QCryptographicHash digest(QCryptographicHash::Md5);
    for (std::uint32_t document = 0; document < corpus.documentCount(); ++document) {
        progress.throwIfCancelled();
        digest.addData(corpus.document(document).hash.toUtf8());
        digest.addData(QByteArray::number(corpus.documentSpan(document).end));
    }
    return digest.result().toHex();
}

/// What shards of one corpus must share besides its name: the parser, or how much text excerpts have.
QString makeOfCorpus(Workspace &workspace, const Resource &corpus, Progress &progress)
{
    if (const std::optional<ExcerptExtent> extent = excerptExtentOf(corpus))
        return QString::number(int(*extent));
    const QString name = corpus.settings["options"][ParserOption].toString();
    const std::optional<Resource> parser = workspace.find(name);
    return parser ? name + digestOfRows(workspace, parser->id, progress) : name;
}

/// The settings in which one resource names others.
void renameReferences(QJsonObject &settings, const QHash<QString, QString> &newNames)
{
    static const QStringList keys{ParserOption, "scope",   "in",          "from",       "space",
                                  "vectors",    "dataset", "alignedWith", "listedFrom", "conditions"};
    const auto rename = [&newNames](QJsonValueRef value) {
        if (newNames.contains(value.toString()))
            value = newNames[value.toString()];
    };
    for (const QString &key : settings.keys()) {
        if (key == "options") {
            QJsonObject options = settings[key].toObject();
            renameReferences(options, newNames);
            settings[key] = options;
        } else if (keys.contains(key) && settings[key].isArray()) {
            QJsonArray names = settings[key].toArray();
            std::for_each(names.begin(), names.end(), rename);
            settings[key] = names;
        } else if (keys.contains(key)) {
            rename(settings[key]);
        }
    }
}

/// Those that all the shards were read with.
QJsonObject commonOptions(const QList<MergeShard> &shards)
{
    QJsonObject common = shards.first().source().resource.settings["options"].toObject();
    for (const MergeShard &shard : shards) {
        for (const QString &key : common.keys()) {
            if (shard.source().resource.settings["options"][key] != std::as_const(common)[key])
                common.remove(key);
        }
    }
    return common;
}

class MergePlanner
{
public:
    explicit MergePlanner(Progress &progress) : m_progress(progress) {}

    void addInput(const QString &path)
    {
        MergeInput &input = m_plan.inputs.emplace_back(MergeInput{path});
        m_identityOfId.clear();
        input.read([&](Workspace &workspace) {
            input.rules = rulesOf(workspace);
            for (const Resource &resource : workspace.resources())
                addResource(workspace, resource);
        });
    }

    MergePlan finish()
    {
        for (PlannedResource &planned : m_plan.resources)
            placeShards(planned);
        giveNames();
        for (PlannedResource &planned : m_plan.resources)
            describe(planned);
        noteCopiedTexts();
        return std::move(m_plan);
    }

private:
    void addResource(Workspace &workspace, const Resource &resource)
    {
        const MergeSource source{m_plan.inputs.size() - 1, resource};
        QStringList traits{resource.name, resource.kind, resource.origin};
        QString make;
        Position tokens = 0;
        if (holdsTokens(resource)) {
            Corpus corpus(workspace, resource.id);
            tokens = corpus.size();
            make = makeOfCorpus(workspace, resource, m_progress);
            traits << make << digestOfTexts(corpus, m_progress);
        } else {
            traits << QJsonDocument(resource.settings).toJson()
                   << digestOfRows(workspace, resource.id, m_progress);
        }
        for (const ResourceId used : resource.uses)
            traits << m_identityOfId.value(used).toHex();
        const QByteArray identity =
            QCryptographicHash::hash(traits.join('\n').toUtf8(), QCryptographicHash::Md5);
        m_identityOfId.insert(resource.id, identity);

        if (!m_shardOfIdentity.contains(identity)) {
            const qsizetype index = homeOfShard(resource, make);
            m_shardOfIdentity.insert(identity, {index, m_plan.resources[index].shards.size()});
            m_plan.resources[index].shards << MergeShard{{}, tokens};
        }
        const auto [index, shard] = m_shardOfIdentity[identity];
        m_plan.resources[index].shards[shard].copies << source;
    }

    /// The index of the planned resource that it is a shard of, which may be a new one.
    qsizetype homeOfShard(const Resource &resource, const QString &make)
    {
        const auto areShards = mergerOfKind(resource.kind).areShards;
        for (qsizetype index = 0; index < m_plan.resources.size(); ++index) {
            const Resource &other = m_plan.resources[index].resource;
            if (other.name == resource.name && other.kind == resource.kind &&
                (holdsTokens(resource) ? m_makes[index] == make : areShards && areShards(other, resource)))
                return index;
        }
        m_plan.resources << PlannedResource{resource};
        m_plan.resources.last().resource.id = m_plan.resources.size();
        m_makes << make;
        return m_plan.resources.size() - 1;
    }

    void placeShards(PlannedResource &planned)
    {
        const auto workDone = [](const MergeSource &copy) {
            const PassState state = PassState::of(copy.resource);
            return (double(state.extracted) + state.parsed) / std::max(1U, state.blocks);
        };
        qint64 tokens = 0;
        qint64 items = 0;
        for (MergeShard &shard : planned.shards) {
            std::ranges::stable_sort(shard.copies, std::greater(), workDone);
            for (const MergeSource &copy : std::as_const(shard.copies))
                m_plan.inputs[copy.input].destinations.insert(
                    copy.resource.id, {planned.resource.id, Position(tokens), std::uint32_t(items)});
            tokens += shard.tokens;
            items += shard.source().resource.items;
        }
        planned.resource.items = items;
        if (tokens > MaxCorpusTokens) {
            throw Failure(
                Tr::tr(
                    "One corpus may hold 2 billion tokens at most, and the shards of “%1” have %L2. Merge fewer of them, or their results without text.")
                    .arg(planned.resource.name)
                    .arg(tokens));
        }
    }

    void noteCopiedTexts()
    {
        const auto isCopiedText = [](const MergeShard &shard) {
            return shard.tokens > 0 && shard.copies.size() > 1;
        };
        QStringList names;
        for (const PlannedResource &planned : std::as_const(m_plan.resources)) {
            if (std::ranges::any_of(planned.shards, isCopiedText))
                names << planned.resource.name;
        }
        if (!names.isEmpty())
            m_plan.notes << Tr::tr("Texts of which several workspaces have a copy were taken once, in: %1.")
                                .arg(names.join("; "));
    }

    /// Corpora choose first, since most of what goes by a name means one of them.
    void giveNames()
    {
        QSet<QString> known;
        QList<PlannedResource *> choosers;
        for (PlannedResource &planned : m_plan.resources) {
            known << planned.resource.name;
            choosers << &planned;
        }
        std::ranges::stable_partition(
            choosers, [](const PlannedResource *each) { return each->resource.kind == CorpusKind; });
        QSet<QString> given;
        for (PlannedResource *planned : std::as_const(choosers)) {
            if (const QString wanted = planned->resource.name; given.contains(wanted)) {
                for (int number = 2; known.contains(planned->resource.name); ++number)
                    planned->resource.name = wanted + ' ' + QString::number(number);
                known << planned->resource.name;
                recordNewName(*planned, wanted);
            }
            given << planned->resource.name;
        }
    }

    void recordNewName(const PlannedResource &planned, const QString &oldName)
    {
        const QString &name = planned.resource.name;
        for (const MergeShard &shard : planned.shards) {
            for (const MergeSource &copy : shard.copies) {
                QHash<QString, QString> &newNames = m_plan.inputs[copy.input].newNames;
                newNames.insert(oldName, name);
                // A sub-corpus names its corpus in a condition.
                newNames.insert(MetadataCondition{.field = "corpus", .value = oldName}.toString(),
                                MetadataCondition{.field = "corpus", .value = name}.toString());
            }
        }
        const QString note =
            planned.resource.kind == CorpusKind
                ? Tr::tr("“%1” of %2 was made with another parser than its namesake, so it is now “%3”.")
                : Tr::tr("“%1” of %2 differs from its namesake, so it is now “%3”.");
        const QString &path = m_plan.inputs[planned.shards.first().source().input].path;
        m_plan.notes << note.arg(oldName, QFileInfo(path).fileName(), name);
    }

    void describe(PlannedResource &planned) const
    {
        Resource &merged = planned.resource;
        const MergeSource &first = planned.shards.first().source();
        const MergeInput &input = m_plan.inputs[first.input];
        merged.settings = first.resource.settings;
        if (merged.settings.contains("options"))
            merged.settings["options"] = commonOptions(planned.shards);
        renameReferences(merged.settings, input.newNames);
        merged.uses.clear();
        for (const ResourceId used : first.resource.uses)
            merged.uses << input.destinations.value(used).resource;

        QStringList origins;
        QStringList licences;
        for (const MergeShard &shard : std::as_const(planned.shards)) {
            origins << shard.source().resource.origin;
            for (const MergeSource &copy : shard.copies)
                licences << copy.resource.licence.split("; ", Qt::SkipEmptyParts);
        }
        origins.removeDuplicates();
        licences.removeDuplicates();
        constexpr qsizetype MostOriginsListed = 5;
        merged.origin = origins.size() > MostOriginsListed ? origins.first() + " … " + origins.last()
                                                           : origins.join(", ");
        if (planned.shards.size() > 1 || planned.shards.first().copies.size() > 1)
            merged.licence = licences.join("; ");
    }

    Progress &m_progress;
    MergePlan m_plan;
    /// By planned resource: see makeOfCorpus().
    QStringList m_makes;
    /// Resources of one identity are copies of one another.
    QHash<QByteArray, std::pair<qsizetype, qsizetype>> m_shardOfIdentity;
    /// In the current input.
    QHash<ResourceId, QByteArray> m_identityOfId;
};

} // namespace

void MergeInput::read(const std::function<void(Workspace &)> &work) const
{
    Workspace workspace({.path = path, .isReadOnly = true});
    workspace.database().execute("BEGIN");
    try {
        work(workspace);
    } catch (const Failure &failure) {
        // Damaged data does not say which of the inputs it is in.
        if (failure.message().contains(path))
            throw;
        throw Failure(Tr::tr("While merging %1: %2").arg(path, failure.message()));
    }
}

MergePlan MergePlan::of(const QStringList &paths, Progress &progress)
{
    for (const QString &path : paths)
        MergeInput{path}.read([&progress](Workspace &) { progress.throwIfCancelled(); });
    progress.beginStage(Tr::tr("Comparing the workspaces"));
    MergePlanner planner(progress);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        progress.report(index, paths.size());
        planner.addInput(paths[index]);
    }
    return planner.finish();
}

void MergePlan::visit(const MergeSource &source, const std::function<void(const MergePart &)> &work) const
{
    const MergeInput &input = inputs[source.input];
    input.read([&](Workspace &workspace) {
        // Its second pass may have gone on since the plan was made.
        work({workspace, workspace.resource(source.resource.id), input.destinations});
    });
}

bool holdsTokens(const Resource &resource)
{
    return resource.kind == CorpusKind || resource.kind == ExcerptsKind;
}

QByteArrayList rulesOf(Workspace &workspace)
{
    QByteArrayList rules;
    for (const Analysis &analysis : analyses()) {
        if (analysis.findingsMerger)
            rules << QCryptographicHash::hash(analysis.findingsMerger->rules(workspace),
                                              QCryptographicHash::Md5);
    }
    return rules;
}

ResourceMerger mergerOfKind(const QString &kind)
{
    for (const Analysis &analysis : analyses()) {
        for (const ResourceMerger &merger : analysis.resourceMergers) {
            if (merger.kind == kind)
                return merger;
        }
    }
    return {};
}

} // namespace semascope
