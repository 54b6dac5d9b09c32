#pragma once

#include "corpus.h"

namespace semascope {

/// The sentences of one corpus that analyses pass over. They stay in the text, and a search still finds them.
class LeftOut
{
public:
    enum class Reason { Boilerplate, Junk };

    /// One whole sentence.
    struct Entry
    {
        Position begin = 0;
        Position end = 0;
        Reason reason = Reason::Boilerplate;

        bool operator==(const Entry &) const = default;
    };

    /// Shared, and cheap to ask for. PassState::restarts goes up whenever it changes, so that, or
    /// PassState::findingsVersion(), can be the version of a result that heeds it.
    static std::shared_ptr<const LeftOut> of(Workspace &workspace, ResourceId corpus);

    /// Replaces the corpus's list and returns the one that would undo it. The second pass must then extract
    /// again, and starts over by itself if it is running.
    static std::vector<Entry> store(Workspace &workspace, ResourceId corpus, std::vector<Entry> entries);

    /// Without reading the list.
    static qint64 sentenceCount(const Resource &corpus);

    /// In the order of the text.
    const std::vector<Entry> &entries() const { return m_entries; }
    bool contains(Position position) const;
    /// What remains of \a span, for scanners that go through whole documents or blocks.
    std::vector<TextSpan> keptParts(const TextSpan &span) const;

private:
    std::vector<Entry>::const_iterator firstEndingAfter(Position position) const;

    std::vector<Entry> m_entries;
};

} // namespace semascope
