#pragma once

#include "session.h"

#include <QWidget>

namespace semascope {

/// A line for each running job, with its progress, the time left and a Cancel button.
class JobBar : public QWidget
{
    Q_OBJECT

public:
    explicit JobBar(Session &session, QWidget *parent = nullptr);

    int jobCount() const { return m_jobs; }

private:
    void watch(Job *job);

    int m_jobs = 0;
};

} // namespace semascope
