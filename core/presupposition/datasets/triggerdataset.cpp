#include "triggerdataset.h"

#include "translate.h"
#include "unicode.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace semascope::presupposition {
namespace {

constexpr char FieldSeparator = '\x1f';
constexpr std::uint8_t StartsSentenceFlag = 1;
constexpr std::uint8_t SpaceAfterFlag = 2;
constexpr int GapShift = 2;
constexpr Position LongestGap = 63;
constexpr std::uint32_t MostRelations = 256;

/// ExampleInfo without padding, and with no value that a damaged file could make invalid.
struct StoredExampleInfo
{
    qint64 corpus;
    std::uint32_t document, governor, triggerBegin, triggerEnd;
    std::uint16_t slot, trigger, isPositive, split;
};

/// Writes a few megabytes at a time, so that cancelling is prompt.
template <typename Value>
void appendInPieces(BlobStore &blobs, std::string_view name, std::span<const Value> values,
                    Progress &progress)
{
    constexpr std::size_t Piece = (std::size_t(4) << 20) / sizeof(Value);
    for (std::size_t first = 0; first < values.size(); first += Piece) {
        progress.report(qint64(first), qint64(values.size()));
        blobs.appendArray(name, values.subspan(first, std::min(Piece, values.size() - first)));
    }
}

} // namespace

QStringList splitNames()
{
    return {"train", "dev", "test"};
}

std::shared_ptr<const Dataset> Dataset::of(Workspace &workspace, const Resource &dataset)
{
    return workspace.cached(dataset.id, "dataset", 0, [&] {
        BlobStore blobs(workspace, dataset.id);
        return load(blobs);
    });
}

Resource Dataset::named(Workspace &workspace, const QString &name)
{
    if (!name.isEmpty())
        return workspace.require(name, DatasetKind);
    const QList<Resource> datasets = workspace.resources(DatasetKind);
    if (datasets.isEmpty())
        throw Failure(
            Tr::tr("The workspace has no dataset of triggers. Make one in the Presupposition view, or "
                   "with “triggers dataset”."));
    return datasets.last();
}

Example Dataset::example(std::size_t index) const
{
    const auto packed = std::span(m_tokens).subspan(m_starts[index], tokenCount(index));
    Example example{std::vector<ExampleToken>(packed.size()), m_governors[index]};
    Position position = 0;
    for (std::size_t i = 0; i < packed.size(); ++i) {
        ExampleToken &token = example.tokens[i];
        std::string_view fields = m_words[packed[i].word];
        for (std::string *field : {&token.upos, &token.xpos, &token.lemma}) {
            *field = fields.substr(0, fields.find(FieldSeparator));
            fields.remove_prefix(std::min(field->size() + 1, fields.size()));
        }
        token.form = fields;
        token.relation = m_relations[packed[i].relation];
        token.head = packed[i].head;
        token.startsSentence = (packed[i].flags & StartsSentenceFlag) != 0;
        token.hasSpaceAfter = (packed[i].flags & SpaceAfterFlag) != 0;
        position += 1 + (packed[i].flags >> GapShift);
        token.position = position;
    }
    const Position shift = m_infos[index].governor - example.tokens[example.governor].position;
    for (ExampleToken &token : example.tokens)
        token.position += shift;
    return example;
}

std::string Dataset::governorLemma(std::size_t index) const
{
    const auto fields = split(m_words[m_tokens[m_starts[index] + m_governors[index]].word], FieldSeparator);
    return fields.size() > 2 ? toLower(fields[2]) : std::string();
}

std::vector<std::size_t> Dataset::select(Split split, const QString &task) const
{
    const qsizetype trigger = m_triggers.indexOf(task);
    if (!task.isEmpty() && trigger < 0)
        throw Failure(
            Tr::tr("The dataset has no task “%1”. Its triggers are: %2.").arg(task, m_triggers.join(", ")));
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < size(); ++index) {
        if (m_infos[index].split == split && (task.isEmpty() || m_infos[index].trigger == trigger))
            chosen.push_back(index);
    }
    return chosen;
}

void Dataset::add(const ExampleInfo &info, const Example &example)
{
    std::string fields;
    Position next = example.tokens.front().position;
    for (const ExampleToken &token : example.tokens) {
        fields.clear();
        for (const std::string *field : {&token.upos, &token.xpos, &token.lemma})
            (fields += *field) += FieldSeparator;
        fields += token.form;
        const std::uint32_t relation = m_relations.intern(token.relation);
        if (relation >= MostRelations)
            throw Failure(Tr::tr("The trees have more than %n kind(s) of relation.", nullptr, MostRelations));
        const Position gap = std::min(token.position - std::exchange(next, token.position + 1), LongestGap);
        m_tokens.push_back({m_words.intern(fields), std::int16_t(token.head), std::uint8_t(relation),
                            std::uint8_t((token.startsSentence ? StartsSentenceFlag : 0) |
                                         (token.hasSpaceAfter ? SpaceAfterFlag : 0) | gap << GapShift)});
    }
    m_infos.push_back(info);
    m_governors.push_back(std::uint8_t(example.governor));
    m_starts.push_back(std::uint32_t(m_tokens.size()));
}

void Dataset::arrange(std::span<const std::size_t> order)
{
    const auto infos = std::exchange(m_infos, {});
    const auto governors = std::exchange(m_governors, {});
    const auto starts = std::exchange(m_starts, {0});
    const auto tokens = std::exchange(m_tokens, {});
    m_tokens.reserve(tokens.size());
    for (const std::size_t index : order) {
        m_infos.push_back(infos[index]);
        m_governors.push_back(governors[index]);
        m_tokens.insert(m_tokens.end(), tokens.begin() + starts[index], tokens.begin() + starts[index + 1]);
        m_starts.push_back(std::uint32_t(m_tokens.size()));
    }
}

void Dataset::save(BlobStore &blobs, Progress &progress) const
{
    const QJsonObject about{{"triggers", QJsonArray::fromStringList(m_triggers)},
                            {"rates", m_rates.toJson()}};
    blobs.append("about", QJsonDocument(about).toJson(QJsonDocument::Compact).toStdString());
    std::vector<StoredExampleInfo> infos;
    infos.reserve(size());
    for (const ExampleInfo &info : m_infos)
        infos.push_back({info.corpus, info.document, info.governor, info.triggerBegin, info.triggerEnd,
                         info.slot, info.trigger, info.isPositive, std::uint16_t(info.split)});
    appendInPieces<StoredExampleInfo>(blobs, "examples", infos, progress);
    blobs.appendArray("starts", m_starts);
    blobs.appendArray("governors", m_governors);
    appendInPieces<char>(blobs, "words", m_words.strings().bytes(), progress);
    blobs.append("relations", m_relations.strings().bytes());
    appendInPieces<PackedToken>(blobs, "tokens", m_tokens, progress);
}

Dataset Dataset::load(BlobStore &blobs)
{
    const QJsonObject about =
        QJsonDocument::fromJson(QByteArray::fromStdString(blobs.read("about"))).object();
    Dataset dataset(about["triggers"].toVariant().toStringList());
    const auto triggers = std::size_t(dataset.m_triggers.size());
    requireIntact(triggers > 0 && triggers <= MaxDatasetTriggers);
    dataset.m_rates = SamplingRates::fromJson(about["rates"].toObject(), triggers);
    for (const StoredExampleInfo &info : blobs.readArray<StoredExampleInfo>("examples")) {
        requireIntact(info.trigger < triggers && info.split <= std::uint16_t(Split::Test) &&
                      info.triggerBegin <= info.triggerEnd);
        dataset.m_infos.push_back({info.corpus, info.document, info.governor, info.triggerBegin,
                                   info.triggerEnd, info.slot, std::uint8_t(info.trigger),
                                   info.isPositive != 0, Split(info.split)});
    }
    dataset.m_starts = blobs.readArray<std::uint32_t>("starts");
    dataset.m_governors = blobs.readArray<std::uint8_t>("governors");
    dataset.m_tokens = blobs.readArray<PackedToken>("tokens");
    dataset.m_words = Lexicon(StringList::fromBytes(blobs.read("words")));
    dataset.m_relations = Lexicon(StringList::fromBytes(blobs.read("relations")));
    dataset.checkIntact();
    return dataset;
}

void Dataset::checkIntact() const
{
    requireIntact(m_starts.size() == size() + 1 && m_governors.size() == size() &&
                  std::ranges::is_sorted(m_starts) && m_starts.back() == m_tokens.size());
    for (std::size_t index = 0; index < size(); ++index) {
        const std::size_t count = tokenCount(index);
        requireIntact(m_governors[index] < count && m_infos[index].slot <= count &&
                      count <= ContextTokens + Sentence::MaxWords);
        for (const PackedToken &token : std::span(m_tokens).subspan(m_starts[index], count))
            requireIntact(token.word < m_words.size() && token.relation < m_relations.size() &&
                          token.head >= Word::Unattached && token.head < int(count));
    }
}

} // namespace semascope::presupposition
