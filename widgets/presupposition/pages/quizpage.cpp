#include "quizpage.h"

#include "cellmatrix.h"
#include "contextnotes.h"
#include "currentauthor.h"
#include "mcnemarpage.h"
#include "proseview.h"
#include "textlabels.h"
#include "theme.h"
#include "triggerevidence.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::presupposition {

QuizPage::QuizPage(Session &session)
    : StudyPage(session, Filters::WithoutConfidenceAndCue), m_prose(new ProseView(tr("Question"))),
      m_asked(new TextLabel(TextLabel::Style::Heading)), m_yes(new QPushButton(tr("&Yes"))),
      m_no(new QPushButton(tr("&No"))),
      m_matrix(new CellMatrix(tr("You against the model"),
                              {theme::Sky, theme::Green, theme::Purple, theme::Orange})),
      m_score(new TextLabel)
{
    m_asked->setObjectName("asked");
    m_yes->setObjectName("yes");
    m_no->setObjectName("no");
    m_score->setObjectName("score");
    m_score->setAlignment(Qt::AlignVCenter);
    body().addWidget(m_prose, 1);

    auto *band = new QWidget;
    band->setBackgroundRole(QPalette::AlternateBase);
    band->setAutoFillBackground(true);
    auto *question = new QHBoxLayout(band);
    question->setContentsMargins(22, 12, 12, 12);
    question->addWidget(m_asked, 1);
    question->addWidget(m_yes);
    question->addWidget(m_no);
    body().addWidget(band);
    QHBoxLayout *score = addRow();
    score->addWidget(m_matrix);
    score->addSpacing(12);
    score->addWidget(m_score, 1);
    setFocusProxy(m_yes);

    connect(m_yes, &QPushButton::clicked, this, [this] { answer(true); });
    connect(m_no, &QPushButton::clicked, this, [this] { answer(false); });
    connect(m_matrix, &CellMatrix::cellChosen, this, [this](int cell) {
        showEvidence(evidenceOfExamples(tr("Your answers"), study(), m_quiz.didOccur.cells[cell]));
    });
}

Figure QuizPage::figure()
{
    return Figure::of(m_matrix);
}

/// The buttons' letters answer without Alt, ahead of the evidence panel's keys.
bool QuizPage::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto *key = static_cast<QKeyEvent *>(event);
        for (QPushButton *button : {m_yes, m_no}) {
            if (key->modifiers() != Qt::NoModifier ||
                !button->text().contains('&' + key->text(), Qt::CaseInsensitive) || key->text().isEmpty())
                continue;
            if (event->type() == QEvent::KeyPress && !key->isAutoRepeat())
                button->click();
            event->accept();
            return true;
        }
    }
    return StudyPage::event(event);
}

void QuizPage::refresh()
{
    using Opened = std::pair<Quiz, std::optional<QuizQuestion>>;
    const auto open = [author = currentAuthor().id](Workspace &workspace, const Study &study,
                                                    const StudyFilter &filter, Progress &progress) {
        Opened opened{Quiz::of(workspace, study,
                               filterExamples(workspace, study, study.heldOut, filter, progress), author),
                      std::nullopt};
        if (!opened.first.open.empty())
            opened.second = QuizQuestion::of(workspace, study, opened.first.open.front());
        return opened;
    };
    loadStudy(open, [this](Opened opened) { showQuiz(std::move(opened.first), std::move(opened.second)); });
}

void QuizPage::showQuiz(Quiz quiz, std::optional<QuizQuestion> question)
{
    if (!question || !m_question || question->target != m_question->target)
        m_didOccur.reset();
    m_quiz = std::move(quiz);
    m_question = std::move(question);
    m_prose->setProse(m_question ? m_question->text : QString());
    if (m_question) {
        m_prose->setMarks({.governor = m_question->governor});
        m_prose->reveal(m_question->governor);
    }
    ask();
    showScore();
}

void QuizPage::ask()
{
    m_yes->setEnabled(m_question.has_value());
    m_no->setEnabled(m_question.has_value());
    if (!m_question) {
        m_asked->setText(tr("No question is left within these filters."));
        return;
    }
    const QString word = m_question->text.sliced(m_question->governor.begin,
                                                 m_question->governor.end - m_question->governor.begin);
    if (trigger().isEmpty())
        m_asked->setText(m_didOccur ? tr("Whatever the writer did, could one stand with “%1”?").arg(word)
                                    : tr("Did the writer put one of these with “%1”: %2?")
                                          .arg(word, study().dataset->triggers().join(", ")));
    else
        m_asked->setText((m_didOccur ? tr("Whatever the writer did, could “%2” stand with “%1”?")
                                     : tr("Did the writer put “%2” with “%1”?"))
                             .arg(word, trigger()));
}

void QuizPage::answer(bool isYes)
{
    if (!m_question)
        return;
    if (!m_didOccur) {
        m_didOccur = isYes;
        ask();
        return;
    }
    session().setLabels(tr("Answer a Question"),
                        std::exchange(m_question, std::nullopt)->labelsFor(*m_didOccur, isYes));
}

void QuizPage::showScore()
{
    const JudgeComparison &did = m_quiz.didOccur;
    const FourCells &could = m_quiz.couldOccur;
    m_matrix->setCells(did,
                       {{tr("You right"), tr("You wrong")},
                        {tr("Model right"), tr("Model wrong")},
                        {tr("both"), tr("only you"), tr("only the model"), tr("neither")}},
                       -1);
    if (m_quiz.answered.empty()) {
        setSummary(
            tr("You see what the model sees. In half of these passages a trigger has been taken out."));
        m_score->setText(
            tr("Answer with Y and N. Your answers are kept as labels, so you can stop and go on later."));
        return;
    }
    const std::size_t last = m_quiz.answered.back();
    const QString probability = percentText(study().probability(last));
    setSummary(
        study().dataset->info(last).isPositive
            ? tr("In the last passage the writer put “%1”. The model said %2.")
                  .arg(study().triggerOf(last), probability)
            : tr("In the last passage the writer put no trigger. The model said %1.").arg(probability));

    const auto share = [](qint64 part, qint64 whole) {
        return percentText(double(part) / double(std::max<qint64>(whole, 1)));
    };
    QStringList lines{
        tr("Did occur: you are right on %1 and the model on %2 of %Ln passage(s). %3", nullptr,
           int(did.total()))
            .arg(share(did.count(0) + did.count(1), did.total()),
                 share(did.count(0) + did.count(2), did.total()), describeTest(did)),
        tr("Could occur: you accept a trigger in %L1 of the %L2 where none was written, and in %L3 of "
           "the %L4 where one was. The model agrees with you on %5.")
            .arg(could.count(1))
            .arg(could.count(1) + could.count(3))
            .arg(could.count(0))
            .arg(could.count(0) + could.count(2))
            .arg(share(m_quiz.modelAgreesOnCould, could.total()))};
    if (m_quiz.pairsWithOthers > 0)
        lines << tr("Others guessed as you did in %1 of %Ln case(s).", nullptr, int(m_quiz.pairsWithOthers))
                     .arg(share(m_quiz.agreeingPairs, m_quiz.pairsWithOthers));
    m_score->setText(lines.join('\n'));
}

} // namespace semascope::presupposition
