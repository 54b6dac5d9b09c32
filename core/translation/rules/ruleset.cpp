#include "ruleset.h"

#include "blobstore.h"
#include "parallelstore.h"
#include "translate.h"

#include <algorithm>
#include <cmath>

namespace semascope::translation {
namespace {

constexpr std::size_t UsesPerPart = 1 << 15;
constexpr float UseCountUnit = 10'000;

/// Two numbers a use: its pair; and its span, its count and whether it is in the best parse.
std::string packUses(std::span<const RuleUse> uses)
{
    std::vector<std::uint32_t> numbers(2 * uses.size());
    for (std::size_t index = 0; index < uses.size(); ++index) {
        const RuleUse &use = uses[index];
        const auto count = std::uint32_t(std::lround(std::min(use.count, 1.0F) * UseCountUnit));
        numbers[index] = use.pair;
        numbers[uses.size() + index] =
            use.begin | use.end << 8 | count << 16 | std::uint32_t(use.isInBestParse) << 31;
    }
    return packIntegers(numbers);
}

RuleUse unpackUse(std::span<const std::uint32_t> numbers, std::size_t index)
{
    requireIntact(index < numbers.size() / 2);
    const std::uint32_t packed = numbers[numbers.size() / 2 + index];
    return {numbers[index], std::uint8_t(packed), std::uint8_t(packed >> 8), packed >> 31 == 1,
            float(packed >> 16 & 0x7FFF) / UseCountUnit};
}

} // namespace

std::optional<std::uint32_t> RuleSet::find(std::string_view text) const
{
    for (std::uint32_t rule = 0; rule < size(); ++rule) {
        if (texts[rule] == text)
            return rule;
    }
    return std::nullopt;
}

std::optional<Resource> rulesOf(const Resource &parallel, const QList<Resource> &resources)
{
    const auto found = std::ranges::find_if(resources, [&](const Resource &resource) {
        return resource.kind == RulesKind && resource.uses.contains(parallel.id);
    });
    return found == resources.end() ? std::nullopt : std::optional(*found);
}

void storeRules(Workspace &workspace, ResourceId id, const RuleSet &rules, std::span<const RuleUse> uses,
                Progress &progress)
{
    progress.beginStage(Tr::tr("Saving the rules"));
    BlobStore blobs(workspace, id);
    const std::string_view texts = rules.texts.bytes();
    const std::string_view counts(reinterpret_cast<const char *>(rules.counts.data()),
                                  rules.counts.size() * sizeof(RuleCounts));
    const qint64 total = std::ssize(texts) + std::ssize(counts) + std::ssize(std::as_bytes(uses));
    qint64 done = 0;
    const auto append = [&](std::string_view name, std::string_view bytes) {
        constexpr std::size_t Step = std::size_t(1) << 20;
        for (std::size_t first = 0; first < bytes.size(); first += Step) {
            progress.report(done + qint64(first), total);
            blobs.append(name, bytes.substr(first, Step));
        }
        done += std::ssize(bytes);
    };
    append("texts", texts);
    append("counts", counts);
    for (std::size_t first = 0; first < uses.size(); first += UsesPerPart) {
        progress.report(done + qint64(first * sizeof(RuleUse)), total);
        blobs.putPart("uses", qint64(first / UsesPerPart),
                      packUses(uses.subspan(first, std::min(UsesPerPart, uses.size() - first))));
    }
}

std::shared_ptr<const RuleSet> loadRules(Workspace &workspace, ResourceId id)
{
    return workspace.cached(id, "rules", 0, [&] {
        BlobStore blobs(workspace, id);
        RuleSet rules{StringList::fromBytes(blobs.read("texts")), blobs.readArray<RuleCounts>("counts")};
        requireIntact(rules.counts.size() == rules.size());
        return rules;
    });
}

std::vector<RuleUse> loadRuleUses(Workspace &workspace, ResourceId id, std::uint32_t rule, Progress &progress)
{
    const std::shared_ptr<const RuleSet> rules = loadRules(workspace, id);
    const auto corpus =
        loadParallel(workspace, workspace.resource(workspace.resource(id).uses.value(0)), progress);
    std::size_t first = 0;
    for (const RuleCounts &before : std::span(rules->counts).first(rule))
        first += before.uses;

    BlobStore blobs(workspace, id);
    std::vector<RuleUse> uses;
    std::vector<std::uint32_t> numbers;
    for (std::size_t index = first; index < first + rules->counts[rule].uses; ++index) {
        if (index == first || index % UsesPerPart == 0) {
            progress.throwIfCancelled();
            const std::optional<std::string> part = blobs.part("uses", qint64(index / UsesPerPart));
            requireIntact(part.has_value());
            numbers = unpackIntegers(*part, 2 * UsesPerPart);
        }
        const RuleUse &use = uses.emplace_back(unpackUse(numbers, index % UsesPerPart));
        requireIntact(use.pair < corpus->size() && use.begin < use.end &&
                      use.end <= corpus->source.length(use.pair));
    }
    std::ranges::stable_sort(uses, std::greater(), &RuleUse::count);
    return uses;
}

} // namespace semascope::translation
