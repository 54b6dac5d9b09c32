#pragma once

#include "quiz.h"
#include "studypage.h"

class QPushButton;

namespace semascope::presupposition {

class CellMatrix;
class ProseView;

/// The user answers what the model is asked, blind, and then says whether a trigger could stand there.
class QuizPage : public StudyPage
{
    Q_OBJECT

public:
    explicit QuizPage(Session &session);

    Figure figure() override;
    TableSource table() override { return sourceOf(m_quiz.table()); }

protected:
    void refresh() override;
    void applyLabels() override { refresh(); }
    bool event(QEvent *event) override;

private:
    void showQuiz(Quiz quiz, std::optional<QuizQuestion> question);
    void showScore();
    void ask();
    void answer(bool isYes);

    Quiz m_quiz;
    std::optional<QuizQuestion> m_question;
    /// The answer to the first of the two questions.
    std::optional<bool> m_didOccur;

    ProseView *m_prose;
    TextLabel *m_asked;
    QPushButton *m_yes;
    QPushButton *m_no;
    CellMatrix *m_matrix;
    TextLabel *m_score;
};

} // namespace semascope::presupposition
