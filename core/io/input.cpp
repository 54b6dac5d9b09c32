#include "input.h"

#include "archivereader.h"
#include "failure.h"
#include "openworkspaces.h"
#include "translate.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <unicode/ucnv.h>

#include <array>
#include <cstring>

namespace semascope {
namespace {

constexpr std::size_t ReadSize = std::size_t(1) << 16;

Input::Source deviceSource(const QString &name, const std::shared_ptr<QIODevice> &device)
{
    return [name, device](char *buffer, std::size_t capacity) {
        const qint64 size = device->read(buffer, qint64(capacity));
        if (size < 0)
            throw Failure::inFile(name, device->errorString());
        return std::size_t(size);
    };
}

Input::Source decompressed(const QString &name, Input::Source source)
{
    auto reader = std::make_shared<ArchiveReader>(name, std::move(source), ArchiveReader::Layer::Compression);
    if (!reader->nextFile())
        return [](char *, std::size_t) { return std::size_t(0); };
    return [reader](char *buffer, std::size_t capacity) { return reader->read(buffer, capacity); };
}

/// Streams a named encoding into UTF-8.
class Transcoder
{
public:
    Transcoder(QString name, QString encoding, Input::Source source)
        : m_name(std::move(name)), m_encoding(std::move(encoding)), m_source(std::move(source))
    {
        UErrorCode status = U_ZERO_ERROR;
        m_from.adoptInstead(ucnv_open(qPrintable(m_encoding), &status));
        m_to.adoptInstead(ucnv_open("UTF-8", &status));
        ucnv_setToUCallBack(m_from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
        if (U_FAILURE(status))
            throw Failure(Tr::tr("There is no encoding called “%1”.").arg(m_encoding));
    }

    std::size_t read(char *buffer, std::size_t capacity)
    {
        char *target = buffer;
        while (target == buffer && !m_finished) {
            if (m_next == m_end) {
                m_next = m_bytes.data();
                m_end = m_next + m_source(m_bytes.data(), m_bytes.size());
            }
            const bool isLast = m_next == m_end;
            UErrorCode status = U_ZERO_ERROR;
            ucnv_convertEx(m_to.getAlias(), m_from.getAlias(), &target, buffer + capacity, &m_next, m_end,
                           m_pivot.data(), &m_pivotSource, &m_pivotTarget, m_pivot.data() + m_pivot.size(),
                           UBool(false), UBool(isLast), &status);
            m_line += std::count(buffer, target, '\n');
            if (U_FAILURE(status) && status != U_BUFFER_OVERFLOW_ERROR)
                throw Failure::atLine(m_name, m_line, Tr::tr("This is not %1 text.").arg(m_encoding));
            m_finished = isLast && U_SUCCESS(status);
        }
        return std::size_t(target - buffer);
    }

private:
    QString m_name;
    QString m_encoding;
    Input::Source m_source;
    icu::LocalUConverterPointer m_from;
    icu::LocalUConverterPointer m_to;
    std::array<char, ReadSize> m_bytes{};
    const char *m_next = nullptr;
    const char *m_end = nullptr;
    std::array<UChar, 1024> m_pivot{};
    UChar *m_pivotSource = m_pivot.data();
    UChar *m_pivotTarget = m_pivot.data();
    qint64 m_line = 1;
    bool m_finished = false;
};

QFileInfo withoutCompressionSuffix(const QString &path)
{
    static const QRegularExpression suffix(R"(\.(gz|bz2|xz|zst|dz)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(QString(path).remove(suffix));
}

} // namespace

Input::Input(const QString &path) : m_name(path == "-" ? Tr::tr("standard input") : path)
{
    // By its descriptor, since on Windows Qt takes the end of a piped FILE for an error.
    constexpr int StandardInput = 0;
    refuseOpenWorkspace(path);
    auto file = std::make_shared<QFile>(path);
    if (path != "-" && !file->exists())
        throw Failure::inFile(m_name, Tr::tr("There is no such file."));
    if (!(path == "-" ? file->open(StandardInput, QIODevice::ReadOnly) : file->open(QIODevice::ReadOnly)))
        throw Failure::inFile(m_name, file->errorString());
    m_source = decompressed(m_name, deviceSource(m_name, file));
    m_fraction = [file, size = double(file->size())] { return size > 0 ? double(file->pos()) / size : 0; };
}

Input::Input(QString name, Source source, std::function<double()> fraction)
    : m_name(std::move(name)), m_source(decompressed(m_name, std::move(source))),
      m_fraction(std::move(fraction))
{
}

Input Input::fromBytes(const QString &name, QByteArray bytes)
{
    auto buffer = std::make_shared<QBuffer>();
    buffer->buffer() = std::move(bytes);
    buffer->open(QIODevice::ReadOnly);
    return {name, deviceSource(name, buffer)};
}

QString Input::stem() const
{
    return fileStem(m_name);
}

QString Input::suffix() const
{
    return fileSuffix(m_name);
}

void Input::decodeText(const QString &encoding)
{
    if (std::exchange(m_decoded, true))
        return;

    const std::string_view head = peek(4);
    UErrorCode status = U_ZERO_ERROR;
    const QString marked = ucnv_detectUnicodeSignature(head.data(), int(head.size()), nullptr, &status);
    const QString name = marked.isEmpty() ? encoding : marked;
    if (!name.isEmpty() && ucnv_compareNames(qPrintable(name), "UTF-8") != 0) {
        auto transcoder = std::make_shared<Transcoder>(m_name, name, takeSource());
        m_source = [transcoder](char *buffer, std::size_t capacity) {
            return transcoder->read(buffer, capacity);
        };
    }
    if (peek(3) == "\xEF\xBB\xBF")
        skip(3);
}

/// The source with what has been peeked put back in front of it.
Input::Source Input::takeSource()
{
    std::string peeked = m_buffer.substr(m_position);
    m_buffer.clear();
    m_position = 0;
    m_exhausted = false;
    return
        [peeked = std::move(peeked), rest = std::move(m_source)](char *buffer, std::size_t capacity) mutable {
            if (peeked.empty())
                return rest(buffer, capacity);
            const std::size_t size = peeked.copy(buffer, capacity);
            peeked.erase(0, size);
            return size;
        };
}

std::string_view Input::peek(std::size_t size)
{
    while (m_buffer.size() - m_position < size && !m_exhausted) {
        m_buffer.erase(0, std::exchange(m_position, 0));
        const std::size_t filled = m_buffer.size();
        m_buffer.resize(filled + ReadSize);
        const std::size_t added = m_source(m_buffer.data() + filled, ReadSize);
        m_buffer.resize(filled + added);
        m_exhausted = added == 0;
    }
    return std::string_view(m_buffer).substr(m_position, size);
}

std::size_t Input::read(char *destination, std::size_t size)
{
    std::size_t done = 0;
    while (done < size && !atEnd()) {
        const std::size_t copied = m_buffer.copy(destination + done, size - done, m_position);
        m_position += copied;
        done += copied;
    }
    return done;
}

std::string Input::readAll()
{
    if (peek(MaxRecordBytes + 1).size() > MaxRecordBytes)
        throw Failure::inFile(m_name, Tr::tr("One document may hold 256 MiB at most. Split the file."));
    m_buffer.erase(0, std::exchange(m_position, 0));
    return std::exchange(m_buffer, {});
}

QString fileStem(const QString &path)
{
    return withoutCompressionSuffix(path).completeBaseName();
}

QString fileSuffix(const QString &path)
{
    return withoutCompressionSuffix(path).suffix().toLower();
}

} // namespace semascope
