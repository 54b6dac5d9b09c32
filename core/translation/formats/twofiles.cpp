#include "conllu.h"
#include "unicode.h"
#include "writtenpairs.h"

#include <unordered_map>

namespace semascope::translation {
namespace {

/// Each word gets text of its own, so a contraction such as German "im" is spelt out as "in dem".
WrittenSentence spellOut(Sentence sentence)
{
    WrittenSentence written;
    std::optional<std::uint32_t> previousEnd;
    for (Word &word : sentence.words) {
        if (previousEnd && previousEnd != word.begin)
            written.text += ' ';
        previousEnd = word.end;
        word.begin = std::uint32_t(written.text.size());
        written.text += word.form;
        word.end = std::uint32_t(written.text.size());
    }
    written.words = std::move(sentence.words);
    return written;
}

/// The sentences of a treebank, or the lines of any other file.
class SentenceFile
{
public:
    SentenceFile(Input &input, const QString &encoding)
    {
        input.decodeText(encoding);
        if (looksLikeConllu(FileSample::take(input).head))
            m_treebank.emplace(input);
        else
            m_lines.emplace(input);
    }

    bool isTreebank() const { return m_treebank.has_value(); }
    /// Of the sentence last read.
    const std::string &id() const { return m_id; }
    /// Without empty lines at the end.
    qint64 filledCount() const { return m_filledCount; }

    std::optional<WrittenSentence> next()
    {
        std::optional<WrittenSentence> sentence;
        if (!m_treebank) {
            if (const std::optional<std::string_view> line = m_lines->next())
                sentence = {std::string(trimmed(*line))};
        } else if (std::optional<ConlluSentence> read = m_treebank->next()) {
            m_id = read->sentence.id;
            sentence = spellOut(std::move(read->sentence));
        }
        ++m_count;
        if (sentence && !sentence->text.empty())
            m_filledCount = m_count;
        return sentence;
    }

private:
    std::optional<LineReader> m_lines;
    std::optional<ConlluReader> m_treebank;
    std::string m_id;
    qint64 m_count = 0;
    qint64 m_filledCount = 0;
};

/// Treebanks that share their sentence ids may have the sentences in any order, or lack some.
bool matchByIds(WrittenPairs &written, const std::vector<std::string> &sourceIds,
                const std::vector<std::string> &targetIds)
{
    std::unordered_map<std::string_view, std::size_t> targets;
    for (std::size_t index = 0; index < targetIds.size(); ++index) {
        if (targetIds[index].empty() || !targets.emplace(targetIds[index], index).second)
            return false;
    }
    const auto shared =
        std::ranges::count_if(sourceIds, [&](const std::string &id) { return targets.contains(id); });
    if (std::size_t(shared) * 2 <= std::min(sourceIds.size(), targetIds.size()))
        return false;

    std::vector<WrittenSentence> sentences;
    sentences.reserve(written.pairs.size());
    for (WrittenPair &pair : written.pairs)
        sentences.push_back(std::exchange(pair.target, {}));
    written.pairs.resize(sourceIds.size());
    for (std::size_t index = 0; index < sourceIds.size(); ++index) {
        if (const auto match = targets.extract(sourceIds[index]))
            written.pairs[index].target = std::move(sentences[match.mapped()]);
    }
    for (const std::string &id : targetIds) {
        if (targets.contains(id))
            written.skipped.add(Failure::inFile(
                written.file,
                Tr::tr("No sentence has the id “%1”, which a translation has.").arg(toQString(id))));
    }
    return true;
}

} // namespace

void readTwoFiles(Input &source, Input &target, WrittenPairs &written)
{
    SentenceFile sources(source, written.option("encoding"));
    SentenceFile targets(target, written.option("encoding"));
    const bool areTreebanks = sources.isTreebank() && targets.isTreebank();
    std::vector<std::string> sourceIds;
    std::vector<std::string> targetIds;
    // Even a preview needs all the ids.
    for (qint64 number = 1; areTreebanks || !written.isFull(); ++number) {
        std::optional<WrittenSentence> first = sources.next();
        std::optional<WrittenSentence> second = targets.next();
        if (!first && !second)
            break;
        if (areTreebanks && first)
            sourceIds.push_back(sources.id());
        if (areTreebanks && second)
            targetIds.push_back(targets.id());
        written.add({.source = std::move(first).value_or(WrittenSentence()),
                     .target = std::move(second).value_or(WrittenSentence()),
                     .line = number},
                    source);
    }

    written.format =
        areTreebanks ? Tr::tr("two treebanks") : Tr::tr("two files with their sentences in one order");
    if (areTreebanks && matchByIds(written, sourceIds, targetIds))
        return;
    const bool isReadWhole = areTreebanks || !written.isFull();
    if (isReadWhole && sources.filledCount() != targets.filledCount())
        throw Failure::inFile(
            source.name(),
            Tr::tr(
                "The files must match line by line, but this one ends at sentence %L1 and %3 at sentence %L2.")
                .arg(sources.filledCount())
                .arg(targets.filledCount())
                .arg(target.name()));
}

void readLinkFile(Input &input, WrittenPairs &written)
{
    input.decodeText();
    LineReader lines(input);
    for (WrittenPair &pair : written.pairs) {
        written.progress.throwIfCancelled();
        const std::optional<std::string_view> line = lines.next();
        if (!line && !pair.source.text.empty())
            throw lines.failure(Tr::tr("The links end here, before the sentences do."));
        pair.links = line.value_or("");
        if (!parseLinks(pair.links))
            throw lines.failure(Tr::tr("Links are written as in “0-0 1-2 2p1”."));
    }
    while (const std::optional<std::string_view> line = written.isFull() ? std::nullopt : lines.next()) {
        if (!trimmed(*line).empty())
            throw lines.failure(Tr::tr("The links go on here, after the last sentence pair."));
    }
    written.hasLinks = true;
}

} // namespace semascope::translation
