#pragma once

#include "input.h"
#include "progress.h"
#include "skippedrows.h"
#include "vectorspace.h"

namespace semascope {

/// What a format's reader fills. It holds every format to the same limits and checks.
class VectorRows
{
public:
    VectorRows(std::size_t limit, Progress &progress) : m_limit(limit), m_progress(progress) {}

    /// Takes the sizes that the file claims, \a count being 0 if it gives none.
    void begin(const Input &input, const QString &format, quint64 count, quint64 dimensions);
    /// Why the row cannot be used, or else empty.
    QString add(std::string_view label, std::span<const float> values);
    /// For formats without labels, where leaving out a row would shift all later labels.
    void addUnlabelled(std::span<const float> values);
    /// Throws a Failure if there were no rows, or fewer than claimed.
    void finish(quint64 rowsSeen) const;

    bool isFull() const { return m_limit != 0 && vectors.rows() >= m_limit; }

    QString format;
    StringList labels;
    DenseMatrix vectors;
    SkippedRows skipped;

private:
    void append(std::span<const float> values);

    std::size_t m_limit;
    Progress &m_progress;
    const Input *m_input = nullptr;
    quint64 m_claimed = 0;
    std::size_t m_reserved = 0;
};

QString cutShortMessage();

} // namespace semascope
