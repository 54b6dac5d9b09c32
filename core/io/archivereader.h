#pragma once

#include "input.h"

#include <exception>
#include <memory>
#include <optional>

struct archive;

namespace semascope {

/// libarchive over an Input::Source. Use Input and forEachFile() rather than this.
class ArchiveReader
{
public:
    enum class Layer { Compression, Container };

    ArchiveReader(QString name, Input::Source source, Layer layer);
    Q_DISABLE_COPY_MOVE(ArchiveReader)
    ~ArchiveReader() = default;

    /// Moves to the next regular file and gives its path.
    std::optional<QString> nextFile();
    std::size_t read(char *buffer, std::size_t capacity);

private:
    [[noreturn]] void fail() const;

    QString m_name;
    Input::Source m_source;
    std::string m_block;
    /// What the source threw, which must not unwind through C.
    std::exception_ptr m_sourceError;
    std::unique_ptr<archive, int (*)(archive *)> m_archive;
};

} // namespace semascope
