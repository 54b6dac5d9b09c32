#include "completion.h"

#include "unicode.h"

namespace semascope {

QStringList completeWord(Workspace &workspace, const Scope &scope, const QString &prefix, int count)
{
    QHash<QString, qint64> frequencies;
    for (const Scope::Part &part : scope.parts) {
        Corpus corpus(workspace, part.corpus.id);
        const KeyTable &table = corpus.keys();
        const auto candidates = table.withPrefix(foldedKey(prefix.toStdString()));
        // More than asked for, since a word can be commonest overall without leading in any one corpus.
        Column commonest(std::min(candidates.size(), std::size_t(count) * 4));
        std::ranges::partial_sort_copy(candidates, commonest,
                                       [&table](std::uint32_t left, std::uint32_t right) {
                                           return table.counts[left] > table.counts[right];
                                       });
        for (const std::uint32_t key : commonest)
            frequencies[toQString(table.keys[key])] += table.counts[key];
    }
    frequencies.remove({});
    QStringList words = frequencies.keys();
    std::ranges::sort(
        words, {}, [&frequencies](const QString &word) { return std::pair(-frequencies.value(word), word); });
    return words.mid(0, count);
}

} // namespace semascope
