#pragma once

#include "preferencetraining.h"
#include "table.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace semascope {
class ResultTable;
class Session;
class TextLabel;
} // namespace semascope

namespace semascope::word {

/// Trains the preference model with the chosen feature groups, and evaluates it. It deletes itself when
/// closed; its jobs go on.
class PreferenceDialog : public QDialog
{
    Q_OBJECT

public:
    PreferenceDialog(Session &session, QString scope, QWidget *parent);

private:
    QLayout *makeSettings(const preferences::PreferenceSettings &settings);
    preferences::PreferenceRequest request() const;
    void train();
    void testOnHeldOutPairs();
    void testOnJudgements();
    void showFigures(const QString &caption, Table figures);

    Session &m_session;
    QString m_scope;
    QList<QCheckBox *> m_groups;
    QComboBox *m_space = nullptr;
    QSpinBox *m_leastCount = nullptr;
    QComboBox *m_relation;
    TextLabel *m_caption;
    ResultTable *m_figures;
};

} // namespace semascope::word
