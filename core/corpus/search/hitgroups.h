#pragma once

#include "attribute.h"
#include "kwic.h"
#include "scope.h"

namespace semascope {

/// What hits are sorted or counted by.
struct HitKey
{
    /// Of the tokens; if there is none, the key is \a field.
    std::optional<Attribute> attribute = Attribute();
    /// -1 is the token before the hit, 1 the token after it, and 0 the hit itself.
    int offset = 0;
    /// A metadata field, "title" or "corpus".
    QString field;

    /// From `1L`, `2R`, `match`, an attribute, `lemma@1R`, or the name of a field.
    static HitKey parse(const QString &text);
};

/// Hits divided by the value of a key.
struct HitGroups
{
    Lexicon values;
    /// For each hit.
    Column groupOfHit;

    /// \a hits are read fastest in the order of the text.
    static HitGroups make(Workspace &workspace, const Hits &hits, const HitKey &key, Progress &progress);
    Hits members(const Hits &hits, std::uint32_t group) const;
};

/// Sorts by keys between commas, as in `1L,1R`. A last key such as `1L` goes on outward to break ties, and
/// `random` shuffles the same way each time.
Hits sortHits(Workspace &workspace, const Hits &hits, const QString &order, Progress &progress);

struct FrequencyRow
{
    std::uint32_t group = 0;
    qint64 hits = 0;
    qint64 documents = 0;
    /// Of the whole scope; for a field, of the documents with this value.
    double perMillionWords = 0;
};

/// Commonest first. \a hits are in the order of the text.
std::vector<FrequencyRow> countGroups(Workspace &workspace, const Scope &scope, const Hits &hits,
                                      const HitKey &key, const HitGroups &groups);

} // namespace semascope
