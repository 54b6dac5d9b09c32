#pragma once

#include "annotatorprofile.h"

#include <QTableView>

namespace semascope::labels {

/// One annotator's confusion matrix: the reference down, their answers across, shaded by each row's shares.
class AnswerGrid : public QTableView
{
    Q_OBJECT

public:
    explicit AnswerGrid(QWidget *parent = nullptr);

    /// It shows only the labels that occur.
    void setConfusion(const crowd::AnnotatorProfile &profile, const QStringList &labels);

signals:
    void cellChosen(std::uint32_t reference, std::uint32_t answer);

private:
    class Model;

    Model *m_model;
};

} // namespace semascope::labels
