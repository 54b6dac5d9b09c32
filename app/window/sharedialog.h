#pragma once

#include "session.h"

#include <QDialog>

class QRadioButton;

namespace semascope {

/// Saves the workspace's results for people who may not be given its texts.
class ShareDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ShareDialog(Session &session, QWidget *parent = nullptr);

    /// Starts the job. What it left out is shown when it ends.
    void saveAs(const QString &path);

private:
    Session &m_session;
    QRadioButton *m_withSentences;
};

} // namespace semascope
