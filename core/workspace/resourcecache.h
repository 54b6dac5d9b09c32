#pragma once

#include <QCache>
#include <QString>

#include <memory>
#include <mutex>

namespace semascope {

/// What is too slow to load for every query, shared by all threads. The least recently used entries go first.
class ResourceCache
{
public:
    /// The value under \a key, made by \a load unless the one at hand has this \a version. Threads that ask
    /// together wait for one load.
    template <typename Load>
    auto get(const QString &key, qint64 version, Load load)
    {
        using Value = const std::invoke_result_t<Load>;
        const std::shared_ptr<Entry> entry = entryFor(key);
        const std::scoped_lock lock(entry->mutex);
        if (!entry->value || entry->version != version) {
            entry->value = std::make_shared<Value>(load());
            entry->version = version;
        }
        return std::static_pointer_cast<Value>(entry->value);
    }

private:
    static constexpr int MaxEntries = 256;

    struct Entry
    {
        std::mutex mutex;
        std::shared_ptr<const void> value;
        qint64 version = 0;
    };

    std::shared_ptr<Entry> entryFor(const QString &key)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_entries.contains(key))
            m_entries.insert(key, new std::shared_ptr<Entry>(std::make_shared<Entry>()));
        return *m_entries.object(key);
    }

    std::mutex m_mutex;
    QCache<QString, std::shared_ptr<Entry>> m_entries{MaxEntries};
};

} // namespace semascope
