#pragma once

class QWidget;

namespace semascope {
class Session;
}

namespace semascope::mapping {

/// Opens a dialog, which starts a job that builds word vectors from a corpus.
void askToBuildWordVectors(Session &session, QWidget *owner);

} // namespace semascope::mapping
