#pragma once

#include <QLabel>

namespace semascope {

/// A label that wraps and never takes its text for markup. Use it wherever the text can hold the user's
/// words.
class TextLabel : public QLabel
{
public:
    enum class Style { Body, Title, Heading, Muted };

    explicit TextLabel(Style style = Style::Body, const QString &text = {}, QWidget *parent = nullptr);
};

/// For a tool tip, which would otherwise take the user's words for markup.
QString plainToolTip(const QString &text);

} // namespace semascope
