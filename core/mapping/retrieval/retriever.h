#pragma once

#include "hubterms.h"
#include "linearmap.h"
#include "nearestindex.h"

namespace semascope::mapping {

/// The whole target space under a map, ready to be searched.
class SearchSpace
{
public:
    /// With \a isUnit, queries and candidates are scaled to length 1, so that dot products are cosines.
    SearchSpace(MappingTask task, LinearMap map, bool isUnit, Progress &progress);
    Q_DISABLE_COPY_MOVE(SearchSpace)
    ~SearchSpace() = default;

    static bool needsUnitLength(Retrieval retrieval) { return retrieval < Retrieval::Dot; }

    const MappingTask &task() const { return m_task; }
    const DenseMatrix &candidates() const { return m_candidates; }
    const NearestIndex &index() const { return m_index; }
    const std::vector<bool> &trainingLabels() const { return m_trainingLabels; }

    DenseMatrix mapped(ConstRows sourceVectors) const;
    DenseMatrix mapped(std::span<const VectorRow> sources) const;
    /// The source rows against which hubs are measured: all, unless both spaces are large.
    Rows pivots() const;

private:
    MappingTask m_task;
    LinearMap m_map;
    bool m_isUnit;
    std::vector<bool> m_trainingLabels;
    DenseMatrix m_candidates;
    NearestIndex m_index;
};

/// Ranks a search space's candidates by one retrieval. Where both spaces are one, a word is never its own
/// answer.
class Retriever
{
public:
    /// \a hubTerms, if not empty, are those of an earlier retriever of the same kind, which saves most of the
    /// work.
    Retriever(std::shared_ptr<const SearchSpace> space, const RetrievalSettings &settings, Progress &progress,
              DenseMatrix hubTerms = {});

    const SearchSpace &space() const { return *m_space; }
    const RetrievalSettings &settings() const { return m_settings; }
    /// A row for each candidate, or empty if the retrieval needs none.
    const DenseMatrix &hubTerms() const { return m_hubTerms; }

    /// By plain cosine, dot product or distance, whichever this one builds on.
    Retriever uncorrected(Progress &progress) const;

    /// \a allowed, if not empty, says by candidate whether it may be an answer.
    std::vector<Ranking> search(std::span<const VectorRow> sources, std::size_t count, Progress &progress,
                                const std::vector<bool> &allowed = {}) const;
    /// For \a mapped vectors that stand in for those of the \a sources.
    std::vector<Ranking> search(ConstRows mapped, std::span<const VectorRow> sources, std::size_t count,
                                Progress &progress, const std::vector<bool> &allowed = {}) const;
    /// By candidate.
    std::vector<float> scores(VectorRow source) const;

private:
    DenseMatrix measureHubs(Progress &progress) const;
    bool isLinear() const;
    float penalty(VectorRow source, VectorRow candidate) const;
    /// Turns a query's dot products with the candidates from \a first on into scores.
    void finishScores(std::span<float> products, VectorRow first, VectorRow source,
                      std::span<const float> querySpread) const;
    DenseMatrix spreadsOf(ConstRows mapped) const;
    std::vector<Ranking> scanAll(ConstRows mapped, std::span<const VectorRow> sources, std::size_t count,
                                 Progress &progress, const std::vector<bool> &allowed) const;

    std::shared_ptr<const SearchSpace> m_space;
    RetrievalSettings m_settings;
    DenseMatrix m_hubTerms;
    std::vector<float> m_bias;
    std::optional<CosineSpread> m_candidateSpread;
};

} // namespace semascope::mapping
