#pragma once

#include "packing.h"
#include "workspace.h"

#include <span>

namespace semascope {

/// A resource's named binary data. A name has numbered parts, which can be used one by one or as one long
/// value.
class BlobStore
{
public:
    BlobStore(Workspace &workspace, ResourceId resource)
        : m_database(workspace.database()), m_resource(resource)
    {
    }

    void putPart(std::string_view name, qint64 part, std::string_view bytes);
    std::optional<std::string> part(std::string_view name, qint64 part);
    /// Neighbouring parts in one query.
    std::vector<std::optional<std::string>> parts(std::string_view name, qint64 first, qint64 count);
    /// One more than the number of the last part.
    qint64 partCount(std::string_view name);

    /// Adds to the value, compressed, a megabyte to a part and so to a transaction.
    void append(std::string_view name, std::string_view bytes);
    /// All that was appended; empty if nothing was.
    std::string read(std::string_view name);

    template <std::ranges::contiguous_range Values>
    void appendArray(std::string_view name, const Values &values)
    {
        const auto bytes = std::as_bytes(std::span(values));
        append(name, {reinterpret_cast<const char *>(bytes.data()), bytes.size()});
    }

    template <typename Value>
        requires std::is_trivially_copyable_v<Value>
    std::vector<Value> readArray(std::string_view name)
    {
        const std::string bytes = read(name);
        requireIntact(bytes.size() % sizeof(Value) == 0);
        std::vector<Value> values(bytes.size() / sizeof(Value));
        bytes.copy(reinterpret_cast<char *>(values.data()), bytes.size());
        return values;
    }

private:
    Database &m_database;
    ResourceId m_resource;
};

} // namespace semascope
