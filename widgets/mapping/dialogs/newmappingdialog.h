#pragma once

#include "maptraining.h"
#include "trainingjob.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace semascope {
class Chart;
class TextLabel;
} // namespace semascope

namespace semascope::mapping {

class FileChoice;

/// Asks for two spaces and their pairs, and shows the learning curve while it trains. It deletes itself when
/// closed.
class NewMappingDialog : public QDialog
{
    Q_OBJECT

public:
    NewMappingDialog(Session &session, QWidget *parent);

    void reject() override;

signals:
    void trained(const QString &name);

private:
    void addDataRows();
    void addMethodRows();
    void listResources();
    void showRelevantRows();
    void showRunning(bool isRunning);
    std::optional<Method> method() const;
    TrainingRequest request() const;
    void train();

    Session &m_session;
    TrainingJob m_job;
    QWidget *m_fields;
    QFormLayout *m_form;
    QComboBox *m_from;
    QComboBox *m_to;
    QLineEdit *m_name;
    QComboBox *m_method;
    FileChoice *m_pairs;
    FileChoice *m_test;
    QCheckBox *m_holdOut;
    FileChoice *m_matrix;
    FileChoice *m_trainingLabels;
    QComboBox *m_retrieval;
    QCheckBox *m_tune;
    QComboBox *m_preparation;
    QDoubleSpinBox *m_lambda;
    QDoubleSpinBox *m_margin;
    QSpinBox *m_negatives;
    QSpinBox *m_chimeras;
    TextLabel *m_status;
    Chart *m_curve;
    QPushButton *m_train = nullptr;
};

} // namespace semascope::mapping
