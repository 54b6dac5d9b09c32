#pragma once

#include "passstate.h"

#include <QWidget>

class QPushButton;

namespace semascope {

class Session;
class TextLabel;

/// Says how much of the text a view's results come from while the second pass is unfinished, and offers to go
/// on with it. It hides itself otherwise.
class PassNotice : public QWidget
{
    Q_OBJECT

public:
    /// What the view depends on: what the analyses extract, or tags and trees for every sentence.
    enum class Needs { Findings, Trees };

    explicit PassNotice(Session &session, QWidget *parent = nullptr);

    void setState(const PassState &state, Needs needs = Needs::Findings);

private:
    void nameButton();

    Session &m_session;
    TextLabel *m_text;
    QPushButton *m_button;
};

} // namespace semascope
