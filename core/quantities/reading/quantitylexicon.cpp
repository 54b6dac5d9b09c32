#include "quantitylexicon.h"

#include "pieces.h"
#include "tablereader.h"
#include "translate.h"
#include "unicode.h"

#include <QFile>

#include <algorithm>

namespace semascope::quantities {
namespace {

/// Hyphens between words are left out, since they are optional in the text.
std::vector<std::string> piecesOfPhrase(std::string_view phrase)
{
    std::vector<std::string> pieces;
    for (std::string_view word : splitAtBlanks(phrase)) {
        while (!word.empty()) {
            const std::string_view piece = firstPiece(word).text;
            if (piece != "-" || pieces.empty())
                pieces.emplace_back(piece);
            word.remove_prefix(piece.size());
        }
    }
    return pieces;
}

bool isCurrencyCode(std::string_view text)
{
    return text.size() == 3 &&
           std::ranges::all_of(text, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
}

} // namespace

/// A row of a table, by the names of its columns.
class QuantityLexicon::Row
{
public:
    Row(const TableReader &reader, const TableReader::Row &header, TableReader::Row cells)
        : m_reader(reader), m_header(header), m_cells(std::move(cells))
    {
    }

    std::string_view text(const std::string &column) const
    {
        const auto index = findColumn(m_header, {column});
        return index && *index < m_cells.size() ? m_cells[*index] : std::string_view();
    }

    /// A number or a quotient such as 5/9; nothing for an empty cell.
    std::optional<double> number(const std::string &column) const
    {
        const std::string_view cell = text(column);
        if (cell.empty())
            return std::nullopt;
        const auto parts = split(cell, '/');
        const auto numerator = m_reader.number(parts.front());
        const auto denominator = parts.size() == 2 ? m_reader.number(parts.back()) : 1.0;
        if (parts.size() > 2 || !numerator || !denominator || *denominator == 0)
            throw failure(Tr::tr("“%1” is not a number.").arg(toQString(cell)));
        return *numerator / *denominator;
    }

    /// The items between commas, with "metre(s)" written out. "(comma)" is the comma itself.
    std::vector<std::string> list(const std::string &column) const
    {
        std::vector<std::string> items;
        for (const std::string_view untrimmed : split(text(column), ',')) {
            const std::string_view item = trimmed(untrimmed);
            const std::size_t bracket = item.find('(');
            if (item == "(comma)") {
                items.emplace_back(",");
            } else if (bracket != 0 && bracket != std::string_view::npos && item.ends_with(')')) {
                const std::string stem(item.substr(0, bracket));
                items.push_back(stem);
                items.push_back(stem + std::string(item.substr(bracket + 1, item.size() - bracket - 2)));
            } else if (!item.empty()) {
                items.emplace_back(item);
            }
        }
        return items;
    }

    template <typename Value>
    Value choice(const std::string &column, const std::vector<std::pair<std::string, Value>> &choices) const
    {
        QStringList names;
        for (const auto &[name, value] : choices) {
            if (name == toLower(text(column)))
                return value;
            if (!name.empty())
                names << toQString(name);
        }
        throw failure(Tr::tr("“%1” is not one of: %2.").arg(toQString(text(column)), names.join(", ")));
    }

    Failure failure(const QString &cause) const { return m_reader.failure(cause); }

private:
    const TableReader &m_reader;
    const TableReader::Row &m_header;
    TableReader::Row m_cells;
};

const std::shared_ptr<const QuantityLexicon> &QuantityLexicon::english()
{
    static const std::shared_ptr<const QuantityLexicon> shared = [] {
        auto lexicon = std::make_shared<QuantityLexicon>();
        for (const QString name : {"units", "numbers", "cues"}) {
            Input input(":/quantities/" + name + ".tsv");
            SkippedRows skipped;
            lexicon->add(input, skipped);
            if (skipped.count > 0)
                throw Failure(skipped.reasons.front());
        }
        return lexicon;
    }();
    return shared;
}

std::optional<QuantityLexicon::FileKind> QuantityLexicon::kindOf(const std::vector<std::string> &header)
{
    const auto has = [&](const std::string &name) { return findColumn(header, {name}).has_value(); };
    if (has("unit") && has("dimension") && has("after"))
        return FileKind::Units;
    if (has("number") && has("words"))
        return FileKind::Numbers;
    return has("cue") && has("words") ? std::optional(FileKind::Cues) : std::nullopt;
}

qint64 QuantityLexicon::add(Input &input, SkippedRows &skipped)
{
    input.decodeText();
    TableReader reader(input, skipped);
    const TableReader::Row header = reader.next().value_or(TableReader::Row());
    const auto kind = kindOf(header);
    if (!kind) {
        throw Failure::inFile(input.name(),
                              Tr::tr("The header must name the columns “unit”, “dimension” and “after”; or "
                                     "“number” and “words”; or “cue” and “words”."));
    }

    const std::size_t firstSense = m_senses.size();
    qint64 used = 0;
    while (auto cells = reader.next()) {
        const Row row(reader, header, std::move(*cells));
        try {
            if (kind == FileKind::Units)
                addUnit(row, firstSense);
            else if (kind == FileKind::Numbers)
                addNumber(row);
            else
                addCue(row);
            ++used;
        } catch (const Failure &reason) {
            skipped.add(reason);
        }
    }
    return used;
}

void QuantityLexicon::addUnit(const Row &row, std::size_t firstOfFile)
{
    using Need = UnitSense::Need;
    const std::string_view dimensionCell = row.text("dimension");
    const bool isMoney = isCurrencyCode(dimensionCell);
    const auto dimension = isMoney ? Dimension::Currency : findDimension(toQString(dimensionCell));
    if (!dimension || dimension == Dimension::Time || (dimension == Dimension::Currency && !isMoney)) {
        throw row.failure(Tr::tr("“%1” is neither a dimension with units nor a currency code such as EUR.")
                              .arg(toQString(dimensionCell)));
    }

    const UnitSense sense{
        .unit = Unit{std::string(row.text("unit")), *dimension, row.number("size").value_or(isMoney ? 1 : 0),
                     row.number("zero").value_or(0), std::string(isMoney ? dimensionCell : "")},
        .part = row.number("part").value_or(0),
        .need = row.choice<Need>("needs", {{"", Need::Nothing},
                                           {"context", Need::Context},
                                           {"digits", Need::Digits},
                                           {"boundary", Need::Boundary}}),
        .least = row.number("least"),
        .context = row.text("context").empty() ? 0 : contextNamed(row, row.text("context"))};
    if (sense.unit.size <= 0)
        throw row.failure(Tr::tr("A unit needs a size above zero."));

    for (const bool standsBefore : {false, true}) {
        for (const std::string &text : row.list(standsBefore ? "before" : "after")) {
            Spelling spelling{piecesOfPhrase(text), text != toLower(text) || text.size() == 1, standsBefore,
                              m_senses.size()};
            auto &spellings = entryFor(spelling.pieces.front()).spellings;
            const auto older = std::ranges::find_if(
                spellings, [&](const Spelling &other) { return other.sense < firstOfFile; });
            spellings.insert(older, std::move(spelling));
        }
    }
    m_senses.push_back(sense);
}

void QuantityLexicon::addNumber(const Row &row)
{
    using NumberRole = NumberWord::Role;
    const auto value = row.number("number");
    if (!value)
        throw row.failure(Tr::tr("The number is missing."));
    const auto role = row.choice<NumberRole>("role", {{"", NumberRole::Count},
                                                      {"count", NumberRole::Count},
                                                      {"multiplier", NumberRole::Multiplier},
                                                      {"abbreviation", NumberRole::Abbreviation},
                                                      {"fraction", NumberRole::Fraction},
                                                      {"ordinal", NumberRole::Ordinal}});
    for (const std::string &word : row.list("words"))
        entryFor(word).number = {role, *value};
}

void QuantityLexicon::addCue(const Row &row)
{
    const std::string name = toLower(row.text("cue"));
    const std::vector<std::string> words = row.list("words");
    if (const auto cue = findCue(name)) {
        for (const std::string &word : words) {
            const std::vector<std::string> pieces = piecesOfPhrase(toLower(word));
            auto &phrases = entryFor(pieces.front()).phrases;
            const auto known = std::ranges::find(phrases, pieces, &CuePhrase::pieces);
            (known == phrases.end() ? phrases.emplace_back(CuePhrase{pieces}) : *known).cues |= setOf(*cue);
        }
    } else if (const auto role = findRole(name)) {
        const std::string value = toLower(row.text("value"));
        for (const std::string &word : words) {
            auto &roles = entryFor(word).roles;
            roles.emplace(roles.begin(), *role, value.empty() ? toLower(word) : value);
        }
    } else if (name == "context") {
        const ContextSet context = contextNamed(row, row.text("value"));
        for (const std::string &word : words)
            entryFor(word).contexts |= context;
    } else if (name == "decimal mark") {
        m_usesDecimalComma = words == std::vector<std::string>{","};
    } else {
        throw row.failure(Tr::tr("“%1” is not a kind of cue.").arg(toQString(name)));
    }
}

QuantityLexicon::Entry &QuantityLexicon::entryFor(std::string_view piece)
{
    const std::uint32_t id = m_keys.intern(toLower(piece));
    m_entries.resize(m_keys.size());
    return m_entries[id];
}

ContextSet QuantityLexicon::contextNamed(const Row &row, std::string_view name)
{
    constexpr int MaxContexts = std::numeric_limits<ContextSet>::digits;
    const std::uint32_t id = m_contexts.intern(toLower(name));
    if (id >= MaxContexts)
        throw row.failure(Tr::tr("There can be at most %n context(s).", nullptr, MaxContexts));
    return ContextSet(1) << id;
}

const QuantityLexicon::Entry *QuantityLexicon::find(std::string_view lowerCase) const
{
    const auto id = m_keys.find(lowerCase);
    return id ? &m_entries[*id] : nullptr;
}

std::optional<std::string_view> QuantityLexicon::valueOf(Role role, std::string_view lemma) const
{
    if (const Entry *entry = find(lemma)) {
        for (const auto &[played, value] : entry->roles) {
            if (played == role)
                return value;
        }
    }
    return std::nullopt;
}

} // namespace semascope::quantities
