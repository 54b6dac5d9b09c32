#pragma once

#include "quantityindex.h"

namespace semascope::quantities {

/// A distribution without its observations.
struct WordRow
{
    static WordRow of(const Distribution &distribution);

    QString word;
    /// The commonest among its observations.
    WordClass wordClass = WordClass::Noun;
    std::optional<qint64> count;
    int documents = 0;
    QString currency;
    Summary summary;
};

QString titleOf(WordClass wordClass);

/// Every word with at least so many observations, the best attested first.
std::vector<WordRow> allWords(const QuantityIndex &index, Dimension dimension, int leastCount,
                              Progress &progress);

/// The nouns whose median is within a factor of 1.5, five kelvins or an hour of the word's, the nearest
/// first.
std::vector<WordRow> wordsOfLikeSize(const QuantityIndex &index, const Distribution &word, int leastCount,
                                     Progress &progress);

/// The word and its phrases, such as "fast car", from least to greatest.
std::vector<WordRow> modifiersOf(const QuantityIndex &index, const Distribution &word, int leastCount);

/// "sea lion" for "sea lions".
QString dictionaryFormOf(const QString &phrase);

/// A noun that many documents measure and agree on; none if nothing is measured.
std::optional<std::pair<QString, Dimension>> chooseExample(const QuantityIndex &index, Progress &progress);

} // namespace semascope::quantities
