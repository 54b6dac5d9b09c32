#include "conllu.h"

#include "translate.h"
#include "unicode.h"

#include <algorithm>

namespace semascope {
namespace {

enum ConlluColumn {
    Id,
    Form,
    Lemma,
    Upos,
    Xpos,
    Features,
    Head,
    Relation,
    Enhanced,
    Misc,
    ConlluColumnCount
};

std::string unlessUnderscore(std::string_view field)
{
    return std::string(field == "_" ? std::string_view() : field);
}

/// A field or comment must stay on its line and in its column.
std::string conlluField(std::string_view text)
{
    std::string field(text.empty() ? "_" : text);
    std::ranges::replace_if(
        field, [](char byte) { return byte == '\t' || byte == '\n' || byte == '\r'; }, ' ');
    return field;
}

} // namespace

std::optional<ConlluSentence> ConlluReader::next()
{
    ConlluSentence result;
    m_range = {};
    std::size_t bytes = 0;
    while (const std::optional<std::string_view> line = m_lines.next()) {
        bytes += line->size();
        if (bytes > MaxRecordBytes)
            throw m_lines.failure(Tr::tr("One line or record may hold 256 MiB at most."));
        if (trimmed(*line).empty()) {
            if (!result.sentence.text.empty())
                break;
        } else if (line->starts_with('#')) {
            const QString comment = toQString(line->substr(1));
            result.comments.insert(comment.section('=', 0, 0).trimmed(), comment.section('=', 1).trimmed());
        } else {
            readToken(trimmed(*line), result.sentence);
        }
    }
    if (result.sentence.text.empty())
        return std::nullopt;
    checkComplete(result.sentence);
    result.sentence.id = result.comments.value("sent_id").toStdString();
    return result;
}

void ConlluReader::readToken(std::string_view line, Sentence &sentence)
{
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() != ConlluColumnCount)
        throw m_lines.failure(
            Tr::tr("A CoNLL-U row has 10 columns between tabs; this has %1.").arg(fields.size()));
    if (fields[Id].find('.') != std::string_view::npos)
        return;

    const std::size_t dash = fields[Id].find('-');
    const auto id = std::ssize(sentence.words) + 1;
    if (parseInteger(fields[Id].substr(0, dash)) != id || fields[Form].empty())
        throw m_lines.failure(Tr::tr("Word %1 should come here, with its form.").arg(id));

    if (id > m_range.lastId) {
        const bool isRange = dash != std::string_view::npos;
        m_range = {.lastId = isRange ? parseInteger(fields[Id].substr(dash + 1)).value_or(0) : id,
                   .line = m_lines.lineNumber(),
                   .begin = sentence.text.size(),
                   .surface = std::string(fields[Form])};
        sentence.text += fields[Form];
        if (fields[Misc].find("SpaceAfter=No") == std::string_view::npos)
            sentence.text += ' ';
        if (isRange)
            return;
    }

    Word word{.form = std::string(fields[Form]),
              .lemma = unlessUnderscore(fields[Lemma]),
              .upos = unlessUnderscore(fields[Upos]),
              .xpos = unlessUnderscore(fields[Xpos]),
              .features = unlessUnderscore(fields[Features]),
              .relation = unlessUnderscore(fields[Relation])};
    if (fields[Head] != "_") {
        const qint64 head = parseInteger(fields[Head]).value_or(-1);
        if (head < 0 || head == id || head > std::numeric_limits<int>::max())
            throw m_lines.failure(Tr::tr("“%1” cannot be this word's head.").arg(toQString(fields[Head])));
        word.head = int(head) - 1;
    }
    word.begin = std::uint32_t(m_range.begin);
    word.end = std::uint32_t(m_range.begin + m_range.surface.size());
    sentence.words.push_back(std::move(word));

    // Words that spell their token out, as "do" and "n't" do, each get their own part of it.
    if (m_range.used != std::string_view::npos &&
        std::string_view(m_range.surface).substr(m_range.used).starts_with(fields[Form]))
        m_range.used += fields[Form].size();
    else
        m_range.used = std::string_view::npos;
    if (id == m_range.lastId && m_range.used == m_range.surface.size()) {
        std::uint32_t end = sentence.words.back().end;
        for (auto part = sentence.words.rbegin(); end > m_range.begin; ++part) {
            part->end = end;
            part->begin = end -= std::uint32_t(part->form.size());
        }
    }
}

void ConlluReader::checkComplete(Sentence &sentence) const
{
    const auto count = qint64(sentence.words.size());
    if (m_range.lastId > count || count == 0)
        throw Failure::atLine(m_lines.input().name(), m_range.line,
                              Tr::tr("The range names words that are not there."));
    if (std::ranges::any_of(sentence.words, [count](const Word &word) { return word.head >= count; }))
        throw m_lines.failure(Tr::tr("The sentence that ends here has a head beyond its last word."));
    sentence.text.resize(sentence.words.back().end);
}

bool looksLikeConllu(std::string_view head)
{
    for (const std::string_view line : split(head, '\n')) {
        if (!trimmed(line).empty() && !line.starts_with('#'))
            return (line.starts_with("1\t") || line.starts_with("1-")) &&
                   split(trimmed(line), '\t').size() == ConlluColumnCount;
    }
    return false;
}

std::string toConllu(const Sentence &sentence)
{
    std::string rows;
    if (!sentence.id.empty())
        rows += "# sent_id = " + conlluField(sentence.id) + '\n';
    rows += "# text = " + conlluField(sentence.text) + '\n';

    const std::vector<Word> &words = sentence.words;
    for (std::size_t first = 0, last = 0; first < words.size(); first = last) {
        while (last < words.size() && words[last].begin == words[first].begin)
            ++last;
        const std::string spacing =
            last < words.size() && words[last].begin == words[first].end ? "SpaceAfter=No" : "_";
        const bool isRange = last - first > 1;
        if (isRange) {
            rows += std::to_string(first + 1) + '-' + std::to_string(last) + '\t' +
                    conlluField(sentence.textOf(first, last)) + "\t_\t_\t_\t_\t_\t_\t_\t" + spacing + '\n';
        }
        for (std::size_t index = first; index < last; ++index) {
            const Word &word = words[index];
            const std::string head = word.head == Word::Unattached ? "" : std::to_string(word.head + 1);
            rows += std::to_string(index + 1);
            for (const std::string *field :
                 {&word.form, &word.lemma, &word.upos, &word.xpos, &word.features, &head, &word.relation})
                rows += '\t' + conlluField(*field);
            rows += "\t_\t" + (isRange ? "_" : spacing) + '\n';
        }
    }
    return rows + '\n';
}

} // namespace semascope
