#include "plantedcore.h"

#include "subcorpus.h"
#include "translate.h"

#include <cmath>

namespace semascope::topicality {
namespace {

struct Candidate
{
    const Resource *corpus = nullptr;
    std::uint32_t document = 0;
};

std::vector<Candidate> shuffledDocuments(const Scope &scope, const Scope &except, std::mt19937_64 &random)
{
    std::vector<Candidate> all;
    for (const Scope::Part &part : scope.parts) {
        for (std::uint32_t document = 0; document < part.corpus.items; ++document) {
            if (!part.contains(document) || except.contains(part.corpus.id, document))
                continue;
            // Not std::shuffle, whose result differs between standard libraries.
            all.push_back({&part.corpus, document});
            std::swap(all.back(), all[random() % all.size()]);
        }
    }
    return all;
}

void addCandidates(Scope &scope, std::span<const Candidate> candidates)
{
    for (const Candidate &candidate : candidates) {
        auto part = std::ranges::lower_bound(scope.parts, candidate.corpus->id, {},
                                             [](const Scope::Part &each) { return each.corpus.id; });
        if (part == scope.parts.end() || part->corpus.id != candidate.corpus->id)
            part = scope.parts.insert(part, {*candidate.corpus, std::vector<bool>(candidate.corpus->items)});
        part->documents[candidate.document] = true;
    }
}

/// The share of the first k documents that were planted, where k is how many were.
double precisionOf(const Clustering &clustering, const Collection &collection, const Scope &planted)
{
    const qint64 size = countDocuments(planted);
    const auto isPlanted = [&](std::uint32_t index) {
        return planted.contains(collection.documents[index].corpus, collection.documents[index].number);
    };
    return double(std::ranges::count_if(std::span(clustering.order).first(size), isPlanted)) / double(size);
}

} // namespace

Planting::Mixture Planting::draw(std::mt19937_64 &random) const
{
    if (!(share > 0 && share < 1))
        throw Failure(Tr::tr("The core's share must lie between 0 and 1."));
    const std::vector<Candidate> onTopic = shuffledDocuments(core, {}, random);
    const std::vector<Candidate> others = shuffledDocuments(noise, core, random);
    const double size =
        std::min({double(documents), double(onTopic.size()) / share, double(others.size()) / (1 - share)});
    const auto planted = std::size_t(std::lround(size * share));
    const auto rest = std::size_t(std::lround(size * (1 - share)));
    if (planted < 2 || rest < 1)
        throw Failure(
            Tr::tr("There are too few documents to plant a core: it needs two, and others outside it."));

    Mixture mixture;
    addCandidates(mixture.planted, std::span(onTopic).first(planted));
    mixture.all = mixture.planted;
    addCandidates(mixture.all, std::span(others).first(rest));
    return mixture;
}

PlantingResult runPlanting(Workspace &workspace, const Planting &planting, int trials, int seed,
                           Progress &progress)
{
    std::mt19937_64 random(seed);
    PlantingResult result;
    result.precisions.resize(methodNames().size());
    for (int trial = 0; trial < trials; ++trial) {
        const Planting::Mixture mixture = planting.draw(random);
        result.documents = countDocuments(mixture.all);
        result.planted = countDocuments(mixture.planted);
        const auto collection = std::make_shared<const Collection>(
            Collection::ofDocuments(workspace, mixture.all, planting.reference, progress));
        for (std::size_t method = 0; method < result.precisions.size(); ++method) {
            Clustering clustering = Clustering::of(*collection, {Method(method)}, progress);
            result.precisions[method].push_back(precisionOf(clustering, *collection, mixture.planted));
            if (trial == 0)
                result.firstClusterings.push_back(std::move(clustering));
        }
        if (trial == 0) {
            result.firstPlanted = mixture.planted;
            result.firstCollection = collection;
        }
    }
    return result;
}

} // namespace semascope::topicality
