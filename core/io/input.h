#pragma once

#include <QString>

#include <functional>
#include <string>
#include <string_view>

namespace semascope {

/// The most that one document, record or line may hold, after decompression.
constexpr std::size_t MaxRecordBytes = std::size_t(256) << 20;

/// The bytes of one file, read once from start to end. gzip, bzip2, xz and zstd are undone on the way.
/// Whatever goes wrong is a Failure that names the file.
class Input
{
public:
    /// Fills the buffer and returns how many bytes it wrote; 0 at the end.
    using Source = std::function<std::size_t(char *buffer, std::size_t capacity)>;

    /// "-" is standard input.
    explicit Input(const QString &path);
    /// A file inside something else, such as an archive, whose \a fraction tells how far reading has got.
    Input(QString name, Source source, std::function<double()> fraction = {});
    static Input fromBytes(const QString &name, QByteArray bytes);

    /// For messages: the path, with the way through any archives.
    const QString &name() const { return m_name; }
    /// The name without folders and extensions: "a/lion.txt.gz" gives "lion".
    QString stem() const;
    /// The lower-case extension under that of the compression: "a/lion.TXT.gz" gives "txt".
    QString suffix() const;

    /// From here on, gives UTF-8 without a byte order mark. With no \a encoding the file must be Unicode.
    /// Only the first call counts, so a reader's default does not undo the user's choice.
    void decodeText(const QString &encoding = {});

    /// The next \a size bytes, or all that remain, without consuming them. Valid until the next call.
    std::string_view peek(std::size_t size);
    void skip(std::size_t size) { m_position += peek(size).size(); }
    /// Returns less than \a size only at the end.
    std::size_t read(char *destination, std::size_t size);
    /// Refuses more than MaxRecordBytes.
    std::string readAll();
    bool atEnd() { return peek(1).empty(); }

    /// How much of the file on disk has been read, from 0 to 1.
    double fraction() const { return m_fraction ? m_fraction() : 0; }

private:
    Source takeSource();

    QString m_name;
    Source m_source;
    std::function<double()> m_fraction;
    std::string m_buffer;
    std::size_t m_position = 0;
    bool m_exhausted = false;
    bool m_decoded = false;
};

/// As Input::stem() and Input::suffix().
QString fileStem(const QString &path);
QString fileSuffix(const QString &path);

} // namespace semascope
