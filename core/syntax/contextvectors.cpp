#include "contextvectors.h"

#include "packing.h"

namespace semascope::syntax {

ContextVectors::ContextVectors(Lexicon words, std::size_t dimensions, std::string levels)
    : m_words(std::move(words)), m_dimensions(dimensions), m_levels(std::move(levels))
{
    requireIntact(m_levels.size() == m_words.size() * m_dimensions);
}

ContextVectors ContextVectors::read(neural::ModelReader &reader)
{
    constexpr std::size_t MaxDimensions = 512;
    Lexicon words(reader.readStrings());
    const std::size_t dimensions = reader.readCount(0, MaxDimensions);
    return {std::move(words), dimensions, std::string(reader.readBytes())};
}

void ContextVectors::write(neural::ModelWriter &writer) const
{
    writer.writeStrings(m_words.strings());
    writer.writeCount(m_dimensions);
    writer.writeBytes(m_levels);
}

void ContextVectors::copyVector(std::uint32_t word, std::span<float> destination) const
{
    constexpr float Step = 2.0F / (Levels - 1);
    std::ranges::transform(std::string_view(m_levels).substr(word * m_dimensions, m_dimensions),
                           destination.begin(),
                           [](char level) { return float(level & (Levels - 1)) * Step - 1; });
}

bool ContextVectors::isMostlyCapitalised(std::uint32_t word) const
{
    return m_dimensions > 0 && m_levels[(word + 1) * m_dimensions - 1] >= Levels * 3 / 4;
}

} // namespace semascope::syntax
