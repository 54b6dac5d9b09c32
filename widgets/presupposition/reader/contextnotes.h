#pragma once

#include "assessment.h"

#include <QWidget>

class QLabel;

namespace semascope {
class TextLabel;
}

namespace semascope::presupposition {

/// Three lines under a context: what it takes for granted, where that was said, and what the model thinks.
class ContextNotes : public QWidget
{
    Q_OBJECT

public:
    explicit ContextNotes(QWidget *parent = nullptr);

    /// \a before is the probability before the user edited the context.
    void present(const AssessedContext &context, std::optional<float> before = std::nullopt);
    /// In place of the three lines.
    void say(const QString &text);

signals:
    void antecedentRequested();

private:
    TextLabel *m_glossTitle;
    TextLabel *m_gloss;
    TextLabel *m_antecedentTitle;
    QLabel *m_antecedent;
    TextLabel *m_modelTitle;
    TextLabel *m_model;
};

/// As in "78%", with a decimal where it is small.
QString percentText(double share);

} // namespace semascope::presupposition
