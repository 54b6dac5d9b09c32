#pragma once

#include <QDialog>

namespace semascope {
class Session;
}

namespace semascope::mapping {

/// Starts a job that builds word vectors from a corpus. It deletes itself when closed.
class WordVectorsDialog : public QDialog
{
    Q_OBJECT

public:
    WordVectorsDialog(Session &session, QWidget *parent);
};

} // namespace semascope::mapping
