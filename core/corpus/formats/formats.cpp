#include "formats.h"

#include "translate.h"

namespace semascope {

void checkDocumentSize(const Input &input, std::size_t bytes)
{
    if (bytes > MaxRecordBytes)
        throw Failure::inFile(
            input.name(),
            Tr::tr(
                "One document may hold 256 MiB at most. Split the file or, if it is plain text, make each line or paragraph a document."));
}

QString numberedTitle(const Input &input, qint64 number)
{
    return input.stem() + ' ' + QString::number(number);
}

} // namespace semascope
