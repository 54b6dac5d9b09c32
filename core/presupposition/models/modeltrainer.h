#pragma once

#include "adam.h"
#include "objective.h"
#include "storedmodel.h"
#include "triggertraining.h"

namespace semascope::presupposition {

/// One run of training. Each step's randomness comes from the seed and the step's number, so a run that is
/// saved and restored ends as an unbroken one does.
class ModelTrainer
{
public:
    /// An untrained model for the request. \a vectors may be null.
    static StoredModel freshModel(const Dataset &dataset, const TrainingRequest &request,
                                  const VectorSpace *vectors, Progress &progress);

    /// The dataset must outlive the trainer.
    ModelTrainer(const Dataset &dataset, TrainingRecord record, StoredModel model);

    /// Until the record says that it is finished.
    void run(Progress &progress, const CurveCallback &onCurve);
    /// Learns from one batch.
    void step();

    const TrainingRecord &record() const { return m_record; }
    /// The model at the best point of the curve, or as it is if there is no point yet.
    QByteArray bestModel() const { return m_best.isEmpty() ? m_model.toBytes() : m_best; }

    /// Everything, exactly, that bestModel() and record() do not hold.
    void saveState(BlobStore &blobs);
    void restoreState(BlobStore &blobs, QByteArray bestModel);

private:
    /// How a kind of model learns.
    struct Recipe
    {
        int epochs = 0;
        float denseRate = 0;
        float tableRate = 0;
        float tableCaution = 0;
        /// The rates fall to 0 at the last epoch, and the loss judges a point rather than the accuracy.
        bool anneals = false;
    };

    Recipe recipe() const;
    Objective::Label labelOf(std::size_t example) const;
    std::vector<Example> examplesAt(std::span<const std::size_t> indices) const;
    CurvePoint measure(Progress &progress) const;
    /// Returns how many points have come since the best.
    qsizetype addPoint(const CurvePoint &point);
    std::vector<neural::Tensor *> state();

    const Dataset &m_dataset;
    TrainingRecord m_record;
    StoredModel m_model;
    Objective m_objective;
    Classifier::Learnt m_learnt;
    neural::Adam m_adam;
    std::vector<std::size_t> m_training;
    std::vector<std::size_t> m_development;
    Recipe m_recipe;
    std::vector<float> m_offsets;
    std::size_t m_stepsPerEpoch;

    /// The training examples as shuffled for the epoch m_orderEpoch.
    std::vector<std::size_t> m_order;
    std::size_t m_orderEpoch = 0;
    std::size_t m_steps = 0;
    /// The sum of the training loss since the last point, and its number of examples.
    neural::Tensor m_recentLoss{1, 2};
    QByteArray m_best;
};

} // namespace semascope::presupposition
