#pragma once

#include "study.h"
#include "triggerpage.h"
#include "triggertraining.h"
#include "watchedjob.h"

#include <mutex>

class QPushButton;

namespace semascope {
class Chart;
class ResultTable;
} // namespace semascope

namespace semascope::presupposition {

/// Datasets, training with its curve, and every model's accuracy by trigger.
class TriggerModelsPage : public TriggerPage
{
    Q_OBJECT

public:
    explicit TriggerModelsPage(Session &session);

    Figure figure() override;
    TableSource table() override { return sourceOf(m_accuracies); }

protected:
    void refresh() override;

private:
    /// Written by the training thread and read by the page.
    struct GrowingCurve
    {
        std::mutex mutex;
        TrainingCurve points;
    };
    using Trainer = std::function<Resource(Workspace &, Progress &, const CurveCallback &)>;

    void addButtons();
    void showModels(const Study &study, const Table &accuracies);
    void showModel(int row);
    void showCurve(const QString &title, const TrainingCurve &curve);
    std::optional<Resource> trainedModel(int row) const;
    void train(const QString &name, const Trainer &trainer);
    void showTraining(bool isRunning);

    Study m_study;
    Table m_accuracies;
    Loader m_mistakes;

    WatchedJob m_training;
    /// The model to choose once its training has ended.
    QString m_trainedName;
    std::shared_ptr<GrowingCurve> m_curve;

    OptionBox *m_datasets = nullptr;
    QPushButton *m_export = nullptr;
    QPushButton *m_import = nullptr;
    QPushButton *m_train = nullptr;
    QPushButton *m_resume;
    QPushButton *m_stop;
    TextLabel *m_summary;
    TextLabel *m_curveTitle;
    ResultTable *m_table;
    Chart *m_chart;
};

} // namespace semascope::presupposition
