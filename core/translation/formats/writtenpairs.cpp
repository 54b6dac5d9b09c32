#include "writtenpairs.h"

#include "input.h"
#include "unicode.h"

#include <charconv>

namespace semascope::translation {

void WrittenPairs::add(WrittenPair pair, const Input &input)
{
    constexpr std::size_t MaxBytes = std::size_t(1) << 30;
    progress.report(input.fraction());
    bytes += sizeof(WrittenPair) + pair.source.text.size() + pair.target.text.size() + pair.links.size();
    if (bytes > MaxBytes)
        throw Failure::inFile(input.name(),
                              Tr::tr("A parallel corpus may hold 1 GiB at most. Split the file."));
    pairs.push_back(std::move(pair));
}

std::optional<std::vector<WrittenLink>> parseLinks(std::string_view text)
{
    // More would be a year, as in a column of dates.
    constexpr std::size_t MaxDigits = 3;
    const auto read = [](std::string_view digits, std::uint32_t &number) {
        const char *end = digits.data() + digits.size();
        return !digits.empty() && digits.size() <= MaxDigits &&
               std::from_chars(digits.data(), end, number).ptr == end;
    };
    std::vector<WrittenLink> links;
    for (const std::string_view item : splitAtBlanks(text)) {
        const std::size_t mark = item.find_first_of("-p?");
        WrittenLink link;
        if (mark == std::string_view::npos || !read(item.substr(0, mark), link.source) ||
            !read(item.substr(mark + 1), link.target))
            return std::nullopt;
        link.isSure = item[mark] == '-';
        links.push_back(link);
    }
    return links;
}

} // namespace semascope::translation
