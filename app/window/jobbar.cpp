#include "jobbar.h"

#include "textlabels.h"
#include "translate.h"

#include <QElapsedTimer>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope {
namespace {

QString describeTimeLeft(double seconds)
{
    if (seconds < 55)
        return Tr::tr("%n s left", nullptr, 5 * qCeil(seconds / 5));
    return Tr::tr("%n min left", nullptr, qRound(seconds / 60));
}

class JobLine : public QWidget
{
public:
    explicit JobLine(Job &job) : m_job(job)
    {
        auto *cancel = new QPushButton(Tr::tr("Cancel"));
        cancel->setObjectName("cancelJob");
        m_stage->setWordWrap(false);
        m_timeLeft->setWordWrap(false);
        m_timeLeft->setMinimumWidth(fontMetrics().horizontalAdvance(describeTimeLeft(6000)));
        m_bar->setAccessibleName(job.title());
        m_bar->setFixedWidth(240);

        auto *layout = new QHBoxLayout(this);
        layout->setContentsMargins(10, 3, 10, 3);
        layout->addWidget(m_stage, 1);
        layout->addWidget(m_bar);
        layout->addWidget(m_timeLeft);
        layout->addWidget(cancel);

        connect(cancel, &QPushButton::clicked, &job, &Job::cancel);
        connect(cancel, &QPushButton::clicked, this, [this] { setEnabled(false); });
        startTimer(std::chrono::milliseconds(200));
        poll();
    }

protected:
    void timerEvent(QTimerEvent *) override { poll(); }

private:
    void poll()
    {
        const Progress::State state = m_job.progress().state();
        const QString stage = state.stage.isEmpty() ? m_job.title() : state.stage;
        // A resumed stage starts part of the way along, so its pace is measured from where it was first seen
        // moving.
        if (stage != m_stage->text() || m_startFraction == 0) {
            m_startFraction = state.fraction;
            m_clock.start();
        }
        m_stage->setText(stage);
        m_bar->setRange(0, state.fraction > 0 ? 100 : 0);
        m_bar->setValue(int(100 * state.fraction));

        const double gained = state.fraction - m_startFraction;
        const double seconds = double(m_clock.elapsed()) / 1000;
        m_timeLeft->setText(seconds > 1.5 && gained > 0
                                ? describeTimeLeft(seconds * (1 - state.fraction) / gained)
                                : QString());
    }

    Job &m_job;
    TextLabel *m_stage = new TextLabel;
    QProgressBar *m_bar = new QProgressBar;
    TextLabel *m_timeLeft = new TextLabel(TextLabel::Style::Muted);
    QElapsedTimer m_clock;
    double m_startFraction = 0;
};

} // namespace

JobBar::JobBar(Session &session, QWidget *parent) : QWidget(parent)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    connect(&session, &Session::jobStarted, this, &JobBar::watch);
}

void JobBar::watch(Job *job)
{
    auto *line = new JobLine(*job);
    layout()->addWidget(line);
    ++m_jobs;
    connect(job, &Job::ended, this, [this, line] {
        --m_jobs;
        delete line;
    });
}

} // namespace semascope
