#pragma once

#include "evidence.h"
#include "loader.h"

#include <QDialog>

class QDialogButtonBox;

namespace semascope::concordance {

/// Stands in for the context of a finding that was shared without its text, and offers to get that.
class MissingTextDialog : public QDialog
{
    Q_OBJECT

public:
    /// \a evidence must have a span.
    MissingTextDialog(Session &session, const Evidence &evidence, QWidget *parent = nullptr);

signals:
    void placeRequested(const semascope::Place &place);

private:
    Loader m_loader;
};

/// Adds a button that opens \a link in the browser, unless there is no link.
void addLinkButton(QDialogButtonBox &buttons, const QUrl &link);

} // namespace semascope::concordance
