#include "blobstore.h"

#include "interruption.h"
#include "largebuffer.h"
#include "parallelwork.h"
#include "unpacking.h"

namespace semascope {
namespace {

constexpr std::size_t PartBytes = std::size_t(1) << 20;

} // namespace

void BlobStore::putPart(std::string_view name, qint64 part, std::string_view bytes)
{
    m_database.run("INSERT OR REPLACE INTO blobs VALUES (?, ?, ?, ?)", m_resource, name, part, Blob{bytes});
}

std::optional<std::string> BlobStore::part(std::string_view name, qint64 part)
{
    return std::move(parts(name, part, 1).front());
}

std::vector<std::optional<std::string>> BlobStore::parts(std::string_view name, qint64 first, qint64 count)
{
    std::vector<std::optional<std::string>> found(std::size_t(count), std::nullopt);
    Statement row = m_database.query(
        "SELECT part, data FROM blobs WHERE resource = ? AND name = ? AND part >= ? AND part < ?", m_resource,
        name, first, first + count);
    while (row.next()) {
        requireIntact(row.integer(0) >= first && row.integer(0) < first + count);
        found[std::size_t(row.integer(0) - first)] = row.bytes(1);
    }
    return found;
}

qint64 BlobStore::partCount(std::string_view name)
{
    return m_database.integer("SELECT max(part) + 1 FROM blobs WHERE resource = ? AND name = ?", m_resource,
                              name);
}

void BlobStore::append(std::string_view name, std::string_view bytes)
{
    qint64 part = partCount(name);
    for (std::size_t at = 0; at < bytes.size(); at += PartBytes) {
        Interruption::watched().throwIfCancelled();
        putPart(name, part++, compress(bytes.substr(at, PartBytes)));
    }
}

std::string BlobStore::read(std::string_view name)
{
    // Growing would copy it, and touch twice the memory. What is reserved in vain is never touched.
    constexpr qint64 UsualRatio = 4;
    std::string bytes;
    reserveLarge(bytes, std::size_t(UsualRatio *
                                    m_database.integer(
                                        "SELECT sum(length(data)) FROM blobs WHERE resource = ? AND name = ?",
                                        m_resource, name)));
    Statement row = m_database.query("SELECT data FROM blobs WHERE resource = ? AND name = ? ORDER BY part",
                                     m_resource, name);
    // A batch is small, since each part may unpack to a megabyte before the whole is found implausible.
    constexpr std::size_t PartsAtOnce = 32;
    std::uint64_t packedBytes = 0;
    for (bool hasRow = row.next(); hasRow;) {
        std::vector<std::string> batch;
        for (; hasRow && batch.size() < PartsAtOnce; hasRow = row.next())
            packedBytes += batch.emplace_back(row.bytes(0)).size();
        inParallel(batch.size(),
                   [&batch](std::size_t index) { batch[index] = decompress(batch[index], PartBytes); });
        for (const std::string &part : batch)
            bytes += part;
        requirePlausibleSize(bytes.size(), packedBytes);
    }
    return bytes;
}

} // namespace semascope
