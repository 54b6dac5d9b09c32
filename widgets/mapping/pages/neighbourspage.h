#pragma once

#include "mappingpage.h"

class QLabel;
class QPushButton;
class QSpinBox;

namespace semascope::mapping {

class AnswerTable;
class LocalMap;
class PictureStrip;

/// One word or picture, and where it lands.
class NeighboursPage : public MappingPage
{
    Q_OBJECT

public:
    explicit NeighboursPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    QLayout *makeHeading();
    void showNeighbourhood(const QImage &picture);
    QString verdictText() const;
    void showAnswers();
    void showAnswer(int answer);
    void showTrainingPair(int pair);
    void showIntruder();
    void showChimera();

    Neighbourhood m_around;
    QLabel *m_picture;
    TextLabel *m_title;
    TextLabel *m_verdict;
    QSpinBox *m_item;
    QPushButton *m_intruder;
    QPushButton *m_chimera;
    AnswerTable *m_answers;
    LocalMap *m_map;
    TextLabel *m_trainingTitle;
    PictureStrip *m_training;
};

} // namespace semascope::mapping
