#include "quantityindex.h"

#include "doqstore.h"
#include "excerpts.h"
#include "labelfilter.h"
#include "parallelwork.h"
#include "passstate.h"
#include "scopefingerprint.h"
#include "unicode.h"

#include <unordered_map>

namespace semascope::quantities {
namespace {

constexpr auto AliasKind = "alias";
constexpr auto AliasField = "counts as";

QList<Resource> textsWithFindings(Workspace &workspace)
{
    return workspace.resources(ExcerptsKind) + workspace.resources(CorpusKind);
}

/// Where the filter's exceptions are, by word.
QMultiHash<QString, TextSpan> locateExceptions(Workspace &workspace, const LabelFilter &filter)
{
    QMultiHash<QString, TextSpan> spans;
    const QList<Resource> corpora = textsWithFindings(workspace);
    Corpora open(workspace);
    for (const LabelTarget &target : filter.exceptions()) {
        for (const Resource &corpus : corpora) {
            for (const TextSpan &span : open[corpus.id].locate(target.anchor().value_or(TextAnchor())))
                spans.insert(target.detail(), span);
        }
    }
    return spans;
}

std::shared_ptr<const QMultiHash<QString, TextSpan>> findMarkedWrong(Workspace &workspace)
{
    const QList<Resource> corpora = textsWithFindings(workspace);
    return workspace.cached(
        corpora.isEmpty() ? 0 : corpora.last().id, "measurements.wrong", LabelStore(workspace).revision(),
        [&] { return locateExceptions(workspace, LabelFilter(workspace, "wrong", MeasurementLabel)); });
}

bool isIncidental(const Observation &observation)
{
    return observation.attribute == AmountAttribute || observation.attribute == "distance";
}

Observation observationFrom(const Findings &findings, const Mention &mention, ResourceId corpus,
                            bool isAttached)
{
    const MeasurementRecord &record = findings.records[mention.record];
    const bool isFacet = (mention.flags & Mention::Facet) != 0;
    const std::string_view part = findings.names[record.part];
    const bool isThePart = isFacet && findings.names[mention.term].ends_with(part);
    return {.value = middleOf(record.dimension, record.low, record.high),
            .low = record.low,
            .high = record.high,
            .span = {corpus, record.position, record.position + record.length},
            .document = record.document,
            .attribute = std::string(isAttached ? findings.names[record.attribute] : ""),
            .part = std::string(isAttached && !isThePart ? part : ""),
            .currency = std::string(findings.names[record.currency]),
            .head = std::string(findings.names[mention.head]),
            .dimension = record.dimension,
            .wordClass = mention.wordClass,
            .qualifier = record.qualifier,
            .sex = isAttached ? record.sex : Sex::Unstated,
            .stage = isAttached && !isFacet ? record.stage : Stage::Unstated,
            .isInCompound = (mention.flags & Mention::InCompound) != 0};
}

} // namespace

QString termOf(const QString &word)
{
    return toQString(foldedKey(word.simplified().toStdString()));
}

Label aliasLabel(const QString &alias, const QString &word)
{
    return {LabelTarget::ofTerms(AliasKind, {termOf(alias)}), AliasField,
            termOf(word.isEmpty() ? alias : word), termOf(alias)};
}

QMap<QString, QString> readAliases(Workspace &workspace)
{
    QMap<QString, QString> aliases;
    for (const Label &label : LabelStore(workspace).labels(AliasKind, AliasField))
        aliases.insert(label.target.item, label.value);
    // An alias of an alias counts for the last word of the chain, and a ring for one of its words.
    for (auto alias = aliases.begin(); alias != aliases.end(); ++alias) {
        for (qsizetype step = 0; step < aliases.size() && aliases.contains(*alias); ++step)
            *alias = aliases.value(*alias);
    }
    aliases.removeIf([](QMap<QString, QString>::iterator alias) { return alias.key() == alias.value(); });
    return aliases;
}

QuantityIndex::QuantityIndex(Workspace &workspace, const Scope &scope, ObservationFilter filter)
    : m_workspace(workspace), m_scope(scope), m_filter(std::move(filter)), m_aliases(readAliases(workspace)),
      m_markedWrong(findMarkedWrong(workspace))
{
    if (const LabelFilter labels(workspace, m_filter.marked, MeasurementLabel); labels.isActive()) {
        m_labelExceptions = locateExceptions(workspace, labels);
        m_acceptsUnlabelled = labels.acceptsUnlabelled();
    }
    if (!m_filter.table.isEmpty()) {
        m_tables << workspace.require(m_filter.table, DoqKind);
        return;
    }
    m_parts = parts(m_filter.window == Window::Attached ? Tier::Attached : Tier::Windows);
    const bool isEverything =
        std::ssize(scope.parts) == workspace.resources(CorpusKind).size() &&
        std::ssize(scope.excerpts) == workspace.resources(ExcerptsKind).size() &&
        std::ranges::all_of(scope.parts, [](const auto &part) { return part.documents.empty(); });
    if (!m_filter.companion.isEmpty())
        findCompanions();
    else if (isEverything && m_acceptsUnlabelled)
        m_tables = workspace.resources(DoqKind);
}

QuantityIndex::QuantityIndex(Workspace &workspace, const QMap<QString, QString> &options)
    : QuantityIndex(workspace, Scope::named(workspace, options["in"]), ObservationFilter::from(options))
{
}

QuantityIndex QuantityIndex::inTermsOf(const Distribution &word) const
{
    ObservationFilter filter = m_filter;
    filter.currency = word.currency.isEmpty() ? "USD" : word.currency.toStdString();
    if (!word.table.isEmpty())
        filter.table = word.table;
    return with(filter);
}

std::size_t QuantityIndex::version() const
{
    std::size_t version = qHashMulti(fingerprintOf(m_scope), PassState::of(m_scope).findingsVersion(),
                                     LabelStore(m_workspace).revision(), m_filter);
    for (const Scope::Part &part : m_scope.excerpts)
        version = qHashMulti(version, fingerprintOf(part));
    for (const Resource &table : m_tables)
        version = qHashMulti(version, table.id);
    return version;
}

std::vector<QuantityIndex::Part> QuantityIndex::parts(Tier tier) const
{
    std::vector<Part> found;
    for (const Scope::Part &part : m_scope.partsWithFindings())
        found.push_back({part});
    inParallel(found.size(), [&](std::size_t index) {
        const Resource &corpus = found[index].scope.corpus;
        found[index].findings = m_workspace.cached(
            corpus.id, QString("measurements.%1").arg(int(tier)), PassState::of(corpus).findingsVersion(),
            [&] { return Findings::load(Workspace(m_workspace.file()).database(), corpus.id, tier); });
    });
    return found;
}

void QuantityIndex::findCompanions()
{
    for (const auto &[scope, findings] : parts(Tier::Windows)) {
        if (const auto term = findings->names.find(termOf(m_filter.companion).toStdString())) {
            for (const Mention &mention : findings->mentionsOf(*term))
                m_withCompanion.insert({scope.corpus.id, findings->records[mention.record].position});
        }
    }
}

bool QuantityIndex::reaches(const Mention &mention) const
{
    return (m_filter.window != Window::TenTokens || mention.distance <= 10) &&
           (m_filter.window != Window::ThreeTokens || mention.distance <= 3);
}

std::vector<Observation> QuantityIndex::observationsOf(const QString &term,
                                                       std::optional<Dimension> dimension) const
{
    std::vector<Observation> found;
    std::unordered_map<std::uint64_t, std::size_t> indexOfSentence;
    const QList<TextSpan> wrong = m_markedWrong->values(term);
    const QList<TextSpan> exceptions = m_labelExceptions.values(term);
    for (const QString &name : QStringList{term} + m_aliases.keys(term)) {
        for (const auto &[scope, findings] : m_parts) {
            const auto id = findings->names.find(name.toStdString());
            for (const Mention &mention : id ? findings->mentionsOf(*id) : std::span<const Mention>()) {
                const MeasurementRecord &record = findings->records[mention.record];
                if (dimension.value_or(record.dimension) != record.dimension || !reaches(mention) ||
                    !scope.contains(record.document) ||
                    !(m_filter.companion.isEmpty() ||
                      m_withCompanion.contains({scope.corpus.id, record.position})))
                    continue;
                const Observation observation =
                    observationFrom(*findings, mention, scope.corpus.id, m_filter.window == Window::Attached);
                const auto [known, isNew] = indexOfSentence.try_emplace(record.fingerprint, found.size());
                Observation &kept = isNew ? found.emplace_back(observation) : found[known->second];
                kept.isInCompound = kept.isInCompound && observation.isInCompound;
                // The label may be on any copy of the sentence, and is undone on that copy.
                if (wrong.contains(observation.span) || exceptions.contains(observation.span)) {
                    kept = observation;
                    // Whoever asks for labelled ones wants to see the wrong ones among them.
                    kept.isMarkedWrong = m_acceptsUnlabelled && wrong.contains(observation.span);
                }
            }
        }
    }
    std::erase_if(found, [&](const Observation &each) {
        return exceptions.contains(each.span) == m_acceptsUnlabelled;
    });
    return found;
}

bool QuantityIndex::passesFacets(const Observation &observation) const
{
    using Stages = ObservationFilter::Stages;
    if ((observation.isInCompound && !m_filter.takesCompounds) ||
        m_filter.qualifier.value_or(observation.qualifier) != observation.qualifier)
        return false;
    if (m_filter.window != Window::Attached)
        return true;
    const bool isOpen = m_filter.attribute.empty() || m_filter.attribute == ObservationFilter::Any;
    const bool isOwn = m_filter.attribute == ObservationFilter::Own && !isIncidental(observation);
    return (isOpen || isOwn || m_filter.attribute == observation.attribute) &&
           (m_filter.part == ObservationFilter::Any || m_filter.part == observation.part) &&
           m_filter.sex.value_or(observation.sex) == observation.sex &&
           (m_filter.stages == Stages::All ||
            (m_filter.stages == Stages::Young) == (observation.stage == Stage::Young));
}

Distribution QuantityIndex::distributionOf(const QString &term, Dimension dimension,
                                           std::vector<Observation> found) const
{
    for (const Resource &table : found.empty() ? m_tables : QList<Resource>()) {
        if (Distribution precomputed = readDoqDistribution(m_workspace, table, term, dimension);
            !precomputed.isEmpty())
            return precomputed;
    }
    Distribution distribution{.word = term, .name = term, .dimension = dimension};
    Distribution::Remainder &remainder = distribution.remainder;
    const auto setAside = [&found](std::vector<Observation> &aside, const auto &goes) {
        std::ranges::copy_if(found, std::back_inserter(aside), goes);
        std::erase_if(found, goes);
    };
    setAside(remainder.markedWrong, [](const Observation &each) { return each.isMarkedWrong; });
    for (const Observation &observation : found) {
        ++remainder.attributes[observation.attribute];
        ++remainder.parts[observation.part];
    }
    setAside(remainder.filtered, [this](const Observation &each) { return !passesFacets(each); });

    if (m_filter.attribute.empty() && !std::ranges::all_of(found, isIncidental))
        setAside(remainder.filtered, isIncidental);

    if (dimension == Dimension::Currency && !found.empty()) {
        for (const Observation &observation : found)
            ++remainder.currencies[observation.currency];
        const auto commonest =
            std::ranges::max_element(remainder.currencies, {}, [](const auto &each) { return each.second; });
        const std::string currency = m_filter.currency.empty() ? commonest->first : m_filter.currency;
        distribution.currency = toQString(currency);
        std::erase_if(found, [&](const Observation &each) { return each.currency != currency; });
    }
    distribution.setObservations(std::move(found));
    return distribution;
}

Distribution QuantityIndex::distribution(const QString &word, Dimension dimension) const
{
    const QString term = m_aliases.value(termOf(word), termOf(word));
    return distributionOf(term, dimension, observationsOf(term, dimension));
}

std::vector<Distribution> QuantityIndex::profile(const QString &word) const
{
    std::vector<Distribution> distributions;
    for (const Dimension dimension : Dimensions) {
        Distribution found = distribution(word, dimension);
        if (!found.isEmpty() || !found.remainder.attributes.empty() || !found.remainder.markedWrong.empty())
            distributions.push_back(std::move(found));
    }
    std::ranges::stable_sort(distributions, std::greater(),
                             [](const Distribution &each) { return each.count.value_or(1); });
    return distributions;
}

QStringList QuantityIndex::words(Dimension dimension, int leastCount) const
{
    std::unordered_map<std::string_view, int> counts;
    for (const auto &[scope, findings] : m_parts) {
        std::vector<int> byTerm(findings->names.size());
        for (const Mention &mention : findings->mentions)
            byTerm[mention.term] +=
                findings->records[mention.record].dimension == dimension && reaches(mention) ? 1 : 0;
        for (std::uint32_t term = 1; term < byTerm.size(); ++term) {
            if (byTerm[term] > 0)
                counts[findings->names[term]] += byTerm[term];
        }
    }
    QStringList found = m_aliases.values();
    for (const auto &[term, count] : counts) {
        if (count >= leastCount && !m_aliases.contains(toQString(term)))
            found << toQString(term);
    }
    if (m_parts.empty() && !m_tables.isEmpty())
        found = readDoqWords(m_workspace, m_tables.front(), dimension);
    found.sort();
    found.removeDuplicates();
    return found;
}

QStringList QuantityIndex::phrasesEndingIn(const QString &word) const
{
    const std::string ending = ' ' + termOf(word).toStdString();
    QStringList phrases;
    for (const auto &[scope, findings] : m_parts) {
        for (std::uint32_t id = 1; id < findings->names.size(); ++id) {
            const std::string_view name = findings->names[id];
            if (name.ends_with(ending) && name.find(' ') == name.size() - ending.size())
                phrases << toQString(name);
        }
    }
    phrases.sort();
    phrases.removeDuplicates();
    return phrases;
}

QStringList QuantityIndex::complete(const QString &prefix, int count) const
{
    const std::string start = termOf(prefix).toStdString();
    QMap<QString, std::size_t> mentions;
    for (const auto &[scope, findings] : m_parts) {
        for (std::uint32_t id = 1; id < findings->names.size(); ++id) {
            if (findings->names[id].starts_with(start) && !findings->mentionsOf(id).empty())
                mentions[toQString(findings->names[id])] += findings->mentionsOf(id).size();
        }
    }
    QStringList found = mentions.keys();
    std::ranges::stable_sort(found, std::greater(),
                             [&](const QString &term) { return mentions.value(term); });
    for (const Resource &table : m_tables)
        found << completeDoqWord(m_workspace, table, termOf(prefix), count);
    found.removeDuplicates();
    return found.mid(0, count);
}

} // namespace semascope::quantities
