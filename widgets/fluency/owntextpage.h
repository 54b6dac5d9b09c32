#pragma once

#include "view.h"

class QPlainTextEdit;

namespace semascope::fluency {

class ShadedList;

/// Scores whatever the user types, with the refined model.
class OwnTextPage : public View
{
    Q_OBJECT

public:
    explicit OwnTextPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    QString text() const;
    void drawSamples();

    /// By row.
    QList<Evidence> m_calls;
    int m_draws = 0;
    QTimer m_typingPause;
    QPlainTextEdit *m_editor;
    ShadedList *m_list;
};

} // namespace semascope::fluency
