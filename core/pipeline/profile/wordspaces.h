#pragma once

#include "nearestindex.h"
#include "vectorstore.h"

namespace semascope::profile {

/// A space of word vectors as neighbours are found in it: less their mean, and of length 1. Without that, the
/// commonest words would be near everything.
class WordSpace
{
public:
    /// Read once, then shared by all threads.
    static std::shared_ptr<const WordSpace> of(Workspace &workspace, const Resource &space);
    /// Those that have the word, oldest first.
    static std::vector<std::shared_ptr<const WordSpace>> knowing(Workspace &workspace, const QString &word);

    const QString &name() const { return m_name; }
    std::optional<VectorRow> find(const QString &word) const { return m_space->find(word.toStdString()); }
    QString word(VectorRow row) const;

    /// For cosine().
    std::vector<float> direction(VectorRow row) const;
    float cosine(std::span<const float> direction, VectorRow row) const;
    /// Without the row itself and its namesakes.
    Ranking nearest(VectorRow row, std::size_t count) const;

private:
    QString m_name;
    std::shared_ptr<const VectorSpace> m_space;
    std::vector<float> m_mean;
    /// Of each vector less the mean, so that the space need not be copied.
    std::vector<float> m_lengths;
};

} // namespace semascope::profile
