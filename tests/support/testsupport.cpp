#include "testsupport.h"

#include "failure.h"
#include "sourcefolder.h"
#include "table.h"

#include <QDir>

#include <archive.h>
#include <archive_entry.h>

namespace semascope::test {

QString sourcePath(const QString &relative)
{
    return QDir::cleanPath(QDir(SourceFolder).filePath(relative));
}

QString sharedPath(const QString &relative)
{
    return sourcePath("../shared/" + relative);
}

QString failureOf(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Failure &failure) {
        return failure.message();
    }
    return {};
}

QByteArray fileContents(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray archived(const QMap<QString, QByteArray> &files, const char *format, const char *filter)
{
    QByteArray bytes;
    const std::unique_ptr<archive, int (*)(archive *)> writer(archive_write_new(), archive_write_free);
    archive_write_set_format_by_name(writer.get(), format);
    if (filter)
        archive_write_add_filter_by_name(writer.get(), filter);
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive *, void *target, const void *data, std::size_t size) {
        static_cast<QByteArray *>(target)->append(static_cast<const char *>(data), qsizetype(size));
        return la_ssize_t(size);
    };
    archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
    for (const auto &[name, contents] : files.asKeyValueRange()) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry *)> entry(archive_entry_new(),
                                                                              archive_entry_free);
        archive_entry_set_pathname_utf8(entry.get(), name.toUtf8().constData());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), contents.size());
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), contents.constData(), std::size_t(contents.size()));
    }
    archive_write_close(writer.get());
    return bytes;
}

Scratch::Scratch() : m_folder(QDir::temp().filePath("Żółć 狮-XXXXXX")) {}

QString Scratch::write(const QString &name, const QByteArray &contents) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    saveFile(path(name), contents);
    return path(name);
}

} // namespace semascope::test
