#include "linereader.h"

#include "translate.h"
#include "unicode.h"

namespace semascope {

LineReader::LineReader(Input &input, InvalidUtf8 policy) : m_input(input), m_policy(policy)
{
    m_input.decodeText();
}

std::optional<std::string_view> LineReader::next()
{
    if (m_input.atEnd())
        return std::nullopt;
    ++m_lineNumber;

    for (std::size_t wanted = 4096;; wanted = std::min(wanted * 2, MaxRecordBytes + 2)) {
        const std::string_view window = m_input.peek(wanted);
        std::string_view line = window.substr(0, window.find('\n'));
        line = line.substr(0, line.find('\r'));
        if (line.size() > MaxRecordBytes)
            throw failure(Tr::tr("One line or record may hold 256 MiB at most."));
        // Two bytes must be in sight to tell CR from CRLF.
        if (line.size() + 2 > window.size() && window.size() == wanted)
            continue;

        if (m_policy == InvalidUtf8::Refuse && !isValidUtf8(line))
            throw failure(notUtf8Message());
        const std::size_t endSize = window.substr(line.size()).starts_with("\r\n") ? 2 : 1;
        m_input.skip(std::min(line.size() + endSize, window.size()));
        return line;
    }
}

QString notUtf8Message()
{
    return Tr::tr("This is not UTF-8 text. Name the file's encoding, for example Windows-1252.");
}

} // namespace semascope
