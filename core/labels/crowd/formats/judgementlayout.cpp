#include "judgementlayout.h"

#include "unicode.h"

#include <QRegularExpression>

#include <map>
#include <set>
#include <span>

namespace semascope::crowd {
namespace {

using Rows = std::vector<TableReader::Row>;
using Shape = JudgementLayout::Shape;

constexpr std::size_t NamesListed = 12;

std::optional<std::size_t> findAnnotatorColumn(const TableReader::Row &header)
{
    return findColumn(header,
                      {"annotator", "annotator id", "annotator name", "worker", "worker id", "workerid",
                       "!amt worker ids", "_worker id", "rater", "rater id", "coder", "coder id", "labeller",
                       "labeler", "judge", "performer", "participant", "participant id", "respondent"});
}

bool isNamedLike(const std::string &name, const QRegularExpression &pattern)
{
    return toQString(name).toLower().contains(pattern);
}

bool isRemarkColumn(const std::string &name)
{
    static const QRegularExpression pattern("comment|feedback|remark|^notes?$|timestamp|^date$|^time$");
    return isNamedLike(name, pattern);
}

bool namesAnAnnotator(const std::string &name)
{
    static const QRegularExpression pattern(
        R"(^(annotator|rater|coder|judge|worker|labell?er)[ _.-]?(?!id$|name$)\w+$)");
    return isNamedLike(name, pattern);
}

QString listOfNames(const std::vector<std::string> &names)
{
    QStringList shown;
    for (const std::string &name : std::span(names).first(std::min(names.size(), NamesListed)))
        shown << toQString(name).left(40);
    return shown.join(", ") + (names.size() > NamesListed ? ", …" : "");
}

/// Works a layout out, column by column.
class LayoutFinder
{
public:
    explicit LayoutFinder(const Rows &rows) : m_body(std::span(rows).subspan(1))
    {
        m_layout.header = rows.front();
    }

    JudgementLayout find(const ColumnChoice &choice, bool isOneOfMany)
    {
        const TableReader::Row &header = m_layout.header;
        const bool listsAnnotators = choice.annotator.contains(',') && !named(choice.annotator);
        m_layout.item = choice.item.isEmpty() ? findItemColumn(header) : require(choice.item);
        m_layout.gold = choice.gold.isEmpty() ? findGoldColumn(header) : require(choice.gold);
        if (!listsAnnotators)
            m_layout.annotator =
                choice.annotator.isEmpty() ? findAnnotatorColumn(header) : require(choice.annotator);
        const bool isTurk =
            findColumn(header, {"hitid"}) && findColumn(header, {"workerid"}) && !turkAnswers().empty();
        const auto label = choice.label.isEmpty() || isTurk ? findLabelColumn(header) : require(choice.label);
        if (label == m_layout.gold && choice.gold.isEmpty())
            m_layout.gold.reset();

        if (isTurk)
            takeTurk(choice);
        else if (listsAnnotators)
            takeListed(choice.annotator.split(',', Qt::SkipEmptyParts));
        else if (label && (m_layout.annotator || isOneOfMany))
            takeLong(*label, choice);
        else if (m_layout.annotator && !m_layout.item)
            takeColumns(Shape::Survey);
        else if (!m_layout.annotator && choice.label.isEmpty())
            takeColumns(Shape::Wide);

        if (m_layout.answers.empty() || (!m_layout.item && m_layout.shape != Shape::Survey))
            throw Failure(
                Tr::tr(
                    "Name the columns of item, annotator and label, by heading or by number. There are: %1.")
                    .arg(listOfNames(header)));
        for (std::size_t column = 0; column < header.size() && m_layout.shape != Shape::Turk; ++column) {
            if (m_layout.shape != Shape::Survey && holdsText(column) && isFree(column) &&
                !isRemarkColumn(header[column]))
                m_layout.texts.push_back(column);
        }
        return m_layout;
    }

    /// Whether most cells of a column are several words.
    bool holdsText(std::size_t column) const
    {
        const std::vector<std::string_view> cells = cellsOf(column);
        const auto isLong = [](std::string_view cell) { return splitAtBlanks(cell).size() > 3; };
        const bool isNamedSo =
            findColumn({m_layout.header[column]}, {"text", "sentence", "content"}).has_value();
        return isNamedSo || std::size_t(std::ranges::count_if(cells, isLong)) * 2 > cells.size();
    }

    std::vector<std::string_view> cellsOf(std::size_t column) const
    {
        std::vector<std::string_view> cells;
        for (const TableReader::Row &row : m_body) {
            if (column < row.size() && !isMissing(row[column]))
                cells.emplace_back(row[column]);
        }
        return cells;
    }

private:
    /// A number is a position before it is a heading, since the first row may be data.
    std::optional<std::size_t> named(const QString &name) const
    {
        if (const std::size_t number = name.toUInt(); number > 0 && number <= m_layout.header.size())
            return std::nullopt;
        const std::string text = name.trimmed().toStdString();
        return findColumn(m_layout.header, {text, "answer." + text, "input." + text});
    }

    std::size_t require(const QString &name) const
    {
        if (const std::optional<std::size_t> column = named(name))
            return *column;
        if (const std::size_t number = name.toUInt(); number > 0 && number <= m_layout.header.size())
            return number - 1;
        throw Failure(
            Tr::tr("No column is called “%1”. There are: %2.").arg(name, listOfNames(m_layout.header)));
    }

    bool isFree(std::size_t column) const
    {
        return column != m_layout.item && column != m_layout.annotator && column != m_layout.gold &&
               std::ranges::count(m_layout.answers, column, &JudgementLayout::Answer::column) == 0;
    }

    void takeLong(std::size_t label, const ColumnChoice &choice)
    {
        m_layout.shape = m_layout.annotator ? Shape::Long : Shape::OneAnnotator;
        if (label == m_layout.item || label == m_layout.annotator ||
            (m_layout.item && m_layout.item == m_layout.annotator))
            throw Failure(Tr::tr("Item, annotator and label must be three different columns."));
        m_layout.answers = {{m_layout.header[label], label}};

        // Columns chosen by number may have no headings, in which case the first row looks like the rest.
        const auto recurs = [this](std::size_t column) {
            return std::ranges::count(cellsOf(column), m_layout.header[column]) > 0;
        };
        if (!choice.label.isEmpty() && !named(choice.label))
            m_layout.hasHeader = !parseNumber(m_layout.header[label]) && !recurs(label) &&
                                 !(m_layout.item && recurs(*m_layout.item));
    }

    void takeListed(const QStringList &names)
    {
        m_layout.shape = Shape::Wide;
        for (const QString &name : names) {
            const std::optional<std::size_t> headed =
                findColumn(m_layout.header, {name.trimmed().toStdString()});
            const std::size_t column = headed ? *headed : require(name);
            m_layout.answers.push_back({m_layout.header[column], column});
        }
        if (!m_layout.item && isFree(0))
            m_layout.item = 0;
    }

    void takeColumns(Shape shape)
    {
        m_layout.shape = shape;
        if (shape == Shape::Wide && !m_layout.item)
            m_layout.item = 0;
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < m_layout.header.size(); ++column) {
            const std::string &name = m_layout.header[column];
            if (isFree(column) && !name.empty() && !isRemarkColumn(name))
                columns.push_back(column);
        }
        const auto isAnnotator = [this](std::size_t column) {
            return namesAnAnnotator(m_layout.header[column]);
        };
        if (shape == Shape::Survey)
            std::erase_if(columns, [this](std::size_t column) { return holdsText(column); });
        else if (std::ranges::count_if(columns, isAnnotator) > 1)
            std::erase_if(columns, std::not_fn(isAnnotator));
        else
            keepThoseAlike(columns);
        for (const std::size_t column : columns) {
            if (columns.size() > 1)
                m_layout.answers.push_back({m_layout.header[column], column});
        }
    }

    /// Annotators' columns share their labels, or are all numbers; a column of genres or texts is unlike
    /// them.
    void keepThoseAlike(std::vector<std::size_t> &columns) const
    {
        const auto valuesOf = [this](std::size_t column) {
            std::set<std::string> values;
            for (const std::string_view cell : cellsOf(column)) {
                const bool isNumber =
                    parseNumber(cell) || cell.find_first_not_of("+-0123456789.,") == std::string_view::npos;
                values.insert(isNumber ? "0" : foldedKey(cell));
            }
            return values;
        };
        std::map<std::string, int> columnsWith;
        for (const std::size_t column : columns) {
            for (const std::string &value : valuesOf(column))
                ++columnsWith[value];
        }
        std::erase_if(columns, [&](std::size_t column) {
            const std::set<std::string> values = valuesOf(column);
            return !values.empty() && std::ranges::none_of(values, [&](const std::string &value) {
                return columnsWith[value] > 1;
            });
        });
    }

    std::vector<JudgementLayout::Answer> turkAnswers() const
    {
        constexpr std::string_view Prefix = "answer.";
        std::vector<JudgementLayout::Answer> answers;
        for (std::size_t column = 0; column < m_layout.header.size(); ++column) {
            if (!toLower(m_layout.header[column]).starts_with(Prefix) ||
                isRemarkColumn(m_layout.header[column]))
                continue;
            const std::string name = m_layout.header[column].substr(Prefix.size());
            const std::size_t dot = name.rfind('.');
            const std::vector<std::string_view> cells = cellsOf(column);
            const auto isTick = [](std::string_view cell) {
                return toLower(cell) == "true" || toLower(cell) == "false";
            };
            if (dot == std::string::npos || cells.empty() || !std::ranges::all_of(cells, isTick)) {
                answers.push_back({name, column});
                continue;
            }
            const std::string question = name.substr(0, dot);
            if (answers.empty() || answers.back().name != question)
                answers.push_back({question, column});
            answers.back().ticks.emplace_back(column, name.substr(dot + 1));
        }
        return answers;
    }

    void takeTurk(const ColumnChoice &choice)
    {
        const TableReader::Row &header = m_layout.header;
        m_layout.shape = Shape::Turk;
        m_layout.status = findColumn(header, {"assignmentstatus"});
        if (choice.item.isEmpty())
            m_layout.item = findColumn(header, {"hitid"});
        if (choice.annotator.isEmpty() || !m_layout.annotator)
            m_layout.annotator = findColumn(header, {"workerid"});
        for (std::size_t column = 0; column < header.size(); ++column) {
            if (toLower(header[column]).starts_with("input.") && isFree(column))
                m_layout.texts.push_back(column);
        }

        // Numbered answers are one question about several items. Any others are other questions.
        static const QRegularExpression digits(R"(\d+)");
        const auto stemOf = [](const std::string &name) { return toQString(name).toLower().remove(digits); };
        m_layout.answers = turkAnswers();
        if (const auto column = named(choice.label); column && !choice.label.isEmpty()) {
            m_layout.answers = {{header[*column], *column}};
            return;
        }
        const QString wanted =
            stemOf(choice.label.isEmpty() ? m_layout.answers.front().name : choice.label.toStdString());
        std::erase_if(m_layout.answers, [&](const JudgementLayout::Answer &answer) {
            return stemOf(answer.name) != wanted && "answer." + stemOf(answer.name) != wanted;
        });
        if (m_layout.answers.empty())
            m_layout.answers = {{header[require(choice.label)], require(choice.label)}};
        if (m_layout.answers.size() > 1)
            m_layout.gold.reset();
    }

    std::span<const TableReader::Row> m_body;
    JudgementLayout m_layout;
};

} // namespace

JudgementLayout JudgementLayout::of(const Rows &rows, const ColumnChoice &choice, bool isOneOfMany)
{
    if (rows.empty())
        throw Failure(Tr::tr("The file is empty."));
    return LayoutFinder(rows).find(choice, isOneOfMany);
}

QString JudgementLayout::describe() const
{
    std::vector<std::string> names;
    std::ranges::transform(answers, std::back_inserter(names), &Answer::name);
    const auto nameOf = [this](std::optional<std::size_t> column) { return toQString(header[*column]); };
    switch (shape) {
    case Shape::Long:
        return hasHeader
                   ? Tr::tr("A judgement a row: the item is “%1”, the annotator “%2” and the label “%3”.")
                         .arg(nameOf(item), nameOf(annotator), listOfNames(names))
                   : Tr::tr("A judgement a row, without headings.");
    case Shape::Wide:
        return Tr::tr("An item a row, and a column for each annotator: %1.").arg(listOfNames(names));
    case Shape::Survey:
        return Tr::tr("An annotator a row, and a column for each item: %1.").arg(listOfNames(names));
    case Shape::Turk:
        return Tr::tr("A Mechanical Turk batch, with the answers to: %1.").arg(listOfNames(names));
    case Shape::OneAnnotator:
        break;
    }
    return Tr::tr("A file for each annotator: the item is “%1” and the label “%2”.")
        .arg(nameOf(item), listOfNames(names));
}

Confidence recogniseJudgements(const Rows &rows)
{
    if (rows.size() < 2)
        return Confidence::No;
    const JudgementLayout layout = JudgementLayout::of(rows, {}, false);
    if (layout.shape == Shape::Turk)
        return Confidence::Certain;

    const LayoutFinder finder(rows);
    const auto valuesOf = [&finder](std::size_t column) {
        const std::vector<std::string_view> cells = finder.cellsOf(column);
        return std::set(cells.begin(), cells.end());
    };
    const bool hasText = !layout.texts.empty() || (layout.item && finder.holdsText(*layout.item));
    if (layout.shape == Shape::Long) {
        // A corpus may well say who labelled each text, but it has each text once.
        const bool itemsRecur = valuesOf(*layout.item).size() < rows.size() - 1;
        if (hasText)
            return itemsRecur ? Confidence::Likely : Confidence::LastResort;
        return itemsRecur ? Confidence::Certain : Confidence::Likely;
    }
    if (std::ranges::all_of(layout.answers, namesAnAnnotator, &JudgementLayout::Answer::name))
        return hasText ? Confidence::Possible : Confidence::Certain;

    // With only people's names to go by, the columns must share a few labels.
    constexpr std::size_t FewLabels = 12;
    std::set<std::string_view> labels;
    std::size_t cells = 0;
    for (const JudgementLayout::Answer &answer : layout.answers) {
        labels.merge(valuesOf(answer.column));
        cells += finder.cellsOf(answer.column).size();
    }
    const bool isHeaded =
        layout.shape == Shape::Survey || findColumn(layout.header, {"item", "item id", "id", "stimulus"});
    if (hasText || !isHeaded || labels.size() > FewLabels || labels.size() * 2 > cells)
        return Confidence::No;
    const bool areWords =
        std::ranges::none_of(labels, [](std::string_view label) { return parseNumber(label).has_value(); });
    return areWords && layout.shape == Shape::Wide ? Confidence::Likely : Confidence::LastResort;
}

std::optional<std::size_t> findItemColumn(const TableReader::Row &header)
{
    return findColumn(header, {"item",        "item id",  "itemid",      "orig id",  "task id",     "task",
                               "question id", "question", "instance id", "instance", "example id",  "example",
                               "_unit id",    "unit id",  "hitid",       "stimulus", "sentence id", "doc id",
                               "document",    "id",       "sentence",    "text",     "word"});
}

std::optional<std::size_t> findLabelColumn(const TableReader::Row &header)
{
    return findColumn(header, {"label", "response", "answer", "judgement", "judgment", "annotation", "rating",
                               "verdict", "choice", "category", "class", "code", "tag", "score", "value"});
}

std::optional<std::size_t> findGoldColumn(const TableReader::Row &header)
{
    return findColumn(header, {"gold", "gold label", "truth", "true label", "ground truth", "correct answer",
                               "input.gold", "input.gold label"});
}

std::vector<std::size_t> findTextColumns(const Rows &rows)
{
    const LayoutFinder finder(rows);
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        if (finder.holdsText(column))
            columns.push_back(column);
    }
    return columns;
}

bool isMissing(std::string_view cell)
{
    return cell.empty() || cell == "NA" || cell == "NaN" || cell == "nan" || cell == "#N/A";
}

} // namespace semascope::crowd
