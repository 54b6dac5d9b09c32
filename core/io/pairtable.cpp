#include "pairtable.h"

#include "tablereader.h"
#include "translate.h"
#include "unicode.h"

#include <QLocale>
#include <QRegularExpression>

namespace semascope {
namespace {

/// Each in the order in which the pairs are wanted.
const QList<QStringList> &pairHeaders()
{
    static const QList<QStringList> known{
        {"source", "target"},    {"src", "tgt"},       {"src", "trg"},      {"from", "to"},
        {"hyponym", "hypernym"}, {"child", "parent"},  {"first", "second"}, {"word", "translation"},
        {"term", "hypernym"},    {"head", "argument"}, {"query", "gold"},   {"bigger", "smaller"}};
    return known;
}

bool isHeaderInOrder(std::string_view first, std::string_view second)
{
    return pairHeaders().contains(QStringList{toQString(first).toLower(), toQString(second).toLower()});
}

} // namespace

bool isPairHeader(std::string_view first, std::string_view second)
{
    static const QRegularExpression numbered(R"(^(word|term|obj|object|noun|item|w)[ _]?[12ab]$)");
    const QString left = toQString(first).toLower();
    const QString right = toQString(second).toLower();
    if (left == right)
        return false;
    // Two-letter codes are left out: "it", "no" and "de" are words too.
    const auto isLanguage = [](const QString &name) {
        for (int code = QLocale::C + 1; code <= QLocale::LastLanguage; ++code) {
            if (QLocale::languageToString(QLocale::Language(code)).toLower() == name)
                return true;
        }
        return false;
    };
    return isHeaderInOrder(first, second) || isHeaderInOrder(second, first) ||
           (left.contains(numbered) && right.contains(numbered)) || (isLanguage(left) && isLanguage(right));
}

std::vector<WordPair> readPairs(Input &input, SkippedRows &skipped)
{
    TableReader table(input, skipped);
    std::vector<WordPair> pairs;
    bool hasHeader = false;
    bool isReversed = false;
    while (std::optional<TableReader::Row> row = table.next()) {
        while (row->back().empty())
            row->pop_back();
        if (row->size() == 1) {
            const std::string line = row->front();
            const auto words = splitAtBlanks(line);
            row->assign(words.begin(), words.end());
        }

        if (row->size() < 2 || row->front().empty() || (*row)[1].empty()) {
            skipped.add(table.failure(Tr::tr("A pair needs two words.")));
        } else if (pairs.empty() && !hasHeader && isPairHeader((*row)[0], (*row)[1])) {
            hasHeader = true;
            isReversed = isHeaderInOrder((*row)[1], (*row)[0]);
        } else if (row->size() > 2 && !hasHeader) {
            skipped.add(
                table.failure(Tr::tr("Ambiguous: more than two fields. Put a tab between the two terms.")));
        } else {
            pairs.push_back({(*row)[isReversed ? 1 : 0], (*row)[isReversed ? 0 : 1]});
        }
    }
    if (pairs.empty())
        throw skipped.nothingUsable(input.name(), Tr::tr("The file holds no pairs."));
    return pairs;
}

} // namespace semascope
