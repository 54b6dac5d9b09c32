#pragma once

#include "translationevidence.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace semascope {
class Session;
} // namespace semascope

namespace semascope::translation {

/// Asks how to extract a corpus's rules, and starts the job when it is accepted.
class ExtractRulesDialog : public QDialog
{
    Q_OBJECT

public:
    ExtractRulesDialog(Session &session, const OpenParallel &parallel, QWidget *parent);

    void accept() override;

private:
    Session &m_session;
    Resource m_parallel;
    QComboBox *m_trees;
    QDoubleSpinBox *m_beam;
    QSpinBox *m_composed;
    QDoubleSpinBox *m_leastCount;
    QSpinBox *m_pairs;
};

} // namespace semascope::translation
