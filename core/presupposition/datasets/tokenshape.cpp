#include "tokenshape.h"

#include "firstcharacter.h"
#include "unicode.h"

namespace semascope::presupposition {

char tokenShape(std::string_view form)
{
    if (form.empty())
        return EdgeShape;
    const auto byte = static_cast<unsigned char>(form.front());
    const bool isAscii = byte < 0x80;
    const QChar first = isAscii ? QChar(byte) : firstCharacter(form);
    if (first.isUpper())
        return 'A';
    if (first.isDigit())
        return '0';
    if (first.isLetter() || hasLetterOrDigit(form))
        return 'a';
    if (isAscii)
        return form.front();
    return first.category() == QChar::Punctuation_Dash ? '-' : '"';
}

} // namespace semascope::presupposition
