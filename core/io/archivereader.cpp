#include "archivereader.h"

#include "failure.h"
#include "translate.h"

#include <archive.h>
#include <archive_entry.h>

namespace semascope {

ArchiveReader::ArchiveReader(QString name, Input::Source source, Layer layer)
    : m_name(std::move(name)), m_source(std::move(source)), m_block(std::size_t(1) << 16, '\0'),
      m_archive(archive_read_new(), archive_read_free)
{
    archive *reader = m_archive.get();
    if (layer == Layer::Compression) {
        archive_read_support_filter_gzip(reader);
        archive_read_support_filter_bzip2(reader);
        archive_read_support_filter_xz(reader);
        archive_read_support_filter_zstd(reader);
        archive_read_support_format_raw(reader);
        archive_read_support_format_empty(reader);
    } else {
        archive_read_support_format_tar(reader);
        archive_read_support_format_zip_streamable(reader);
    }

    const auto supply = [](archive *, void *context, const void **block) -> la_ssize_t {
        auto *self = static_cast<ArchiveReader *>(context);
        try {
            *block = self->m_block.data();
            return la_ssize_t(self->m_source(self->m_block.data(), self->m_block.size()));
        } catch (...) {
            self->m_sourceError = std::current_exception();
            return ARCHIVE_FATAL;
        }
    };
    if (archive_read_open(reader, this, nullptr, supply, nullptr) != ARCHIVE_OK)
        fail();
}

std::optional<QString> ArchiveReader::nextFile()
{
    for (;;) {
        archive_entry *entry = nullptr;
        const int status = archive_read_next_header(m_archive.get(), &entry);
        if (status == ARCHIVE_EOF)
            return std::nullopt;
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            fail();
        if (archive_entry_filetype(entry) == AE_IFREG) {
            const char *path = archive_entry_pathname_utf8(entry);
            return QString::fromUtf8(path ? path : archive_entry_pathname(entry));
        }
    }
}

std::size_t ArchiveReader::read(char *buffer, std::size_t capacity)
{
    const la_ssize_t size = archive_read_data(m_archive.get(), buffer, capacity);
    if (size < 0)
        fail();
    return std::size_t(size);
}

void ArchiveReader::fail() const
{
    if (m_sourceError)
        std::rethrow_exception(m_sourceError);
    const QString detail = QString::fromUtf8(archive_error_string(m_archive.get()));
    const QString cause = Tr::tr("The file is cut short or damaged. Copy or download it again.");
    throw Failure::inFile(m_name, detail.isEmpty() ? cause : Tr::tr("%1 (%2)").arg(cause, detail));
}

} // namespace semascope
