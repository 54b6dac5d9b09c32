#pragma once

#include "translationevidence.h"

#include <QTableView>

namespace semascope::translation {

/// By LabelTarget::kind and item.
using LineVerdicts = QHash<QString, QHash<QString, Verdict>>;

/// A parallel concordance: each sentence above its translation, with the marked words of both down the
/// middle.
class PairLineTable : public QTableView
{
    Q_OBJECT

public:
    explicit PairLineTable(QWidget *parent = nullptr);

    const std::shared_ptr<const PairLines> &lines() const;
    void setLines(std::shared_ptr<const PairLines> lines);
    void setVerdicts(LineVerdicts verdicts);
    void chooseLine(int line);

signals:
    void lineChosen(int line);

private:
    class Model;
    class Delegate;

    Model *m_model;
};

} // namespace semascope::translation
