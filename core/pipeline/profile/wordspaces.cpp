#include "wordspaces.h"

#include "unicode.h"

namespace semascope::profile {

std::shared_ptr<const WordSpace> WordSpace::of(Workspace &workspace, const Resource &space)
{
    return workspace.cached(space.id, "centred", 0, [&] {
        // The mean of a few words is no common direction, and taking it off would set them against each
        // other.
        constexpr VectorRow EnoughForMean = 200;
        WordSpace centred;
        centred.m_name = space.name;
        centred.m_space = loadSpace(workspace, space.id);
        const VectorSpace &vectors = *centred.m_space;
        centred.m_mean = vectors.size() < EnoughForMean ? std::vector<float>(vectors.dimensions())
                                                        : meanRow(vectors.vectors());
        std::vector<float> difference(vectors.dimensions());
        for (VectorRow row = 0; row < vectors.size(); ++row) {
            std::ranges::copy(vectors.vector(row), difference.begin());
            addScaled(difference, centred.m_mean, -1);
            centred.m_lengths.push_back(vectorLength(difference));
        }
        return centred;
    });
}

std::vector<std::shared_ptr<const WordSpace>> WordSpace::knowing(Workspace &workspace, const QString &word)
{
    std::vector<std::shared_ptr<const WordSpace>> spaces;
    for (const Resource &resource : workspace.resources(VectorsKind)) {
        if (std::shared_ptr<const WordSpace> space = of(workspace, resource); space->find(word))
            spaces.push_back(std::move(space));
    }
    return spaces;
}

QString WordSpace::word(VectorRow row) const
{
    return toQString(m_space->label(row));
}

// The last number is the direction's product with the mean.
std::vector<float> WordSpace::direction(VectorRow row) const
{
    std::vector<float> direction(m_space->vector(row).begin(), m_space->vector(row).end());
    addScaled(direction, m_mean, -1);
    normalise(direction);
    direction.push_back(dotProduct(direction, m_mean));
    return direction;
}

float WordSpace::cosine(std::span<const float> direction, VectorRow row) const
{
    const float product = dotProduct(direction.first(m_mean.size()), m_space->vector(row)) - direction.back();
    return m_lengths[row] > 0 ? product / m_lengths[row] : 0;
}

Ranking WordSpace::nearest(VectorRow row, std::size_t count) const
{
    const std::vector<float> own = direction(row);
    BestRows best(count);
    for (VectorRow other = 0; other < m_space->size(); ++other) {
        if (const float value = cosine(own, other);
            value >= best.threshold() && m_space->label(other) != m_space->label(row))
            best.offer(other, value);
    }
    return best.take();
}

} // namespace semascope::profile
