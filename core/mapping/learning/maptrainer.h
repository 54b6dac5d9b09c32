#pragma once

#include "learningcurve.h"
#include "linearmap.h"

#include <map>

namespace semascope::mapping {

/// Validation searches this many of the first target words, and those of the pairs.
constexpr std::size_t ValidationWords = 20'000;

/// Fits maps between the two spaces of one task, sharing the work that does not depend on the pairs.
class MapTrainer
{
public:
    struct Trial
    {
        /// With the number of epochs that did best.
        MapSettings settings;
        LearningCurve curve;
        /// The best mean reciprocal rank on the way.
        double merit = 0;
    };

    MapTrainer(const MappingTask &task, Progress &progress, LiveCurve *liveCurve = nullptr)
        : m_task(task), m_progress(progress), m_liveCurve(liveCurve)
    {
    }

    const MappingTask &task() const { return m_task; }
    Progress &progress() const { return m_progress; }

    /// Several threads may call this at once.
    LinearMap fit(const MapSettings &settings, const RowPairs &pairs);
    /// Learns from three quarters of the training pairs and watches the rest: epoch by epoch for ranking,
    /// which stops when it no longer gains, and with more and more of the pairs for a closed form.
    Trial rehearse(const MapSettings &settings);

    /// Whether there are pairs enough to learn anything from holding some out.
    bool canValidate() const;
    /// Sorted.
    Rows validationRows() const;
    /// Fold 0 to 3 of the training pairs.
    PairSplit fold(int number, int seed) const;

private:
    const LinearMap &prepared(const MapSettings &settings);
    Examples examples(const MapSettings &settings, const RowPairs &pairs);
    void rehearseRanking(Trial &trial, const PairSplit &parts);
    void rehearseClosedForm(Trial &trial, const PairSplit &parts);
    void record(Trial &trial, const LearningCurve::Point &point);

    const MappingTask &m_task;
    Progress &m_progress;
    LiveCurve *m_liveCurve;
    std::mutex m_preparing;
    std::map<std::pair<Preparation, double>, LinearMap> m_prepared;
};

} // namespace semascope::mapping
