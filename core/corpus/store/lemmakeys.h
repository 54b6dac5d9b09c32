#pragma once

#include "corpus.h"

#include <algorithm>

namespace semascope {

/// The keys under which each lemma occurs. With them the postings serve a query for a lemma too.
class LemmaKeys
{
public:
    /// Null until they are stored.
    static std::shared_ptr<const LemmaKeys> of(Corpus &corpus);
    /// For those of the \a corpora that are wholly parsed, and so have all their lemmas.
    static void store(Workspace &workspace, const QList<Resource> &corpora, Progress &progress);

    /// \a lemma is a number of Layer::Lemma.
    std::span<const std::uint32_t> operator[](std::uint32_t lemma) const
    {
        const auto run = std::ranges::equal_range(m_lemmas, lemma);
        return std::span(m_keys).subspan(std::size_t(run.begin() - m_lemmas.begin()), run.size());
    }

private:
    Column m_lemmas;
    Column m_keys;
};

} // namespace semascope
