#pragma once

#include "failure.h"
#include "input.h"

#include <optional>

namespace semascope {

/// Hands out the lines of an Input as views, whether they end in LF, CRLF or CR.
class LineReader
{
public:
    enum class InvalidUtf8 { Refuse, Keep };

    explicit LineReader(Input &input, InvalidUtf8 policy = InvalidUtf8::Refuse);

    /// Without its line end, and valid until the next call.
    std::optional<std::string_view> next();

    /// Of the line last handed out, from 1.
    qint64 lineNumber() const { return m_lineNumber; }
    Input &input() const { return m_input; }

    /// An error that names the file and the current line.
    Failure failure(const QString &cause) const
    {
        return Failure::atLine(m_input.name(), m_lineNumber, cause);
    }

private:
    Input &m_input;
    InvalidUtf8 m_policy;
    qint64 m_lineNumber = 0;
};

/// What to tell the user about bytes that are not UTF-8.
QString notUtf8Message();

} // namespace semascope
