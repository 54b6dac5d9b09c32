#pragma once

#include "triggermodel.h"

namespace semascope::presupposition {

struct TrainingRequest
{
    /// A model of this name is replaced. Empty for defaultName(), numbered if that is taken.
    QString name;
    /// Empty for the newest.
    QString dataset;
    /// One trigger, or empty for all.
    QString task;
    ModelKind kind = ModelKind::Default;
    bool usesTags = true;
    /// Of the LSTM in each direction, or filters of each width. The paper has 300; 0 is what suits the kind.
    int units = 0;
    /// A vector space whose vectors stand for the words, fixed. Empty for the parser's.
    QString vectors;
    /// The most passes through the training split; 0 for what suits the kind.
    int epochs = 0;
    /// Training stops after this many points of the curve without a better one.
    int patience = 4;
    unsigned seed = 1;

    /// Such as "weighted-pooling-again".
    QString defaultName() const;
};

struct CurvePoint
{
    double epoch = 0;
    /// On the training examples since the point before.
    double trainingLoss = 0;
    /// On the development split; the accuracy is from 0 to 1.
    double loss = 0;
    double accuracy = 0;
};

using TrainingCurve = QList<CurvePoint>;
/// Called on the training thread with the whole curve, whenever it has grown.
using CurveCallback = std::function<void(const TrainingCurve &)>;

/// What a model's resource says about its training.
struct TrainingRecord
{
    TrainingRequest request;
    TrainingCurve curve;
    /// If not, it was cancelled: it predicts as at its best point so far, and can be resumed.
    bool isFinished = false;

    static TrainingRecord of(const Resource &model);
    void storeIn(Resource &model) const;
};

/// Trains a model and stores it as it was at the best point of its curve. If cancelled, it stores what it has
/// as an unfinished model before it throws Cancelled.
Resource trainModel(Workspace &workspace, const TrainingRequest &request, Progress &progress,
                    const CurveCallback &onCurve = {});
/// The model of this name; with no name, the newest that was cancelled.
Resource unfinishedModel(Workspace &workspace, const QString &name);
/// Goes on with an unfinished model, to the same result as if it had never stopped.
Resource resumeTraining(Workspace &workspace, const Resource &model, Progress &progress,
                        const CurveCallback &onCurve = {});

/// A trained model as a file.
QByteArray modelBytes(Workspace &workspace, const Resource &model);

} // namespace semascope::presupposition
