#include "documenttable.h"

#include "labelfilter.h"
#include "translate.h"

#include <QCollator>

#include <numeric>

namespace semascope {
namespace {

QStringList commonestFirst(const QHash<QString, qint64> &counts)
{
    std::vector<std::pair<qint64, QString>> ranked;
    for (const auto &[text, count] : counts.asKeyValueRange())
        ranked.emplace_back(-count, text);
    std::ranges::sort(ranked);
    QStringList texts;
    std::ranges::transform(ranked, std::back_inserter(texts), [](const auto &entry) { return entry.second; });
    return texts;
}

struct CellOrder
{
    bool operator<(const CellOrder &other) const
    {
        return number || other.number ? number && (!other.number || *number < *other.number)
                                      : text < other.text;
    }

    DocumentTable::Row row;
    std::optional<double> number;
    QCollatorSortKey text;
};

} // namespace

bool isComputedColumn(const QString &name)
{
    return QStringList{"corpus", "tokens"}.contains(name, Qt::CaseInsensitive);
}

DocumentTable::DocumentTable(Workspace &workspace, const Scope &scope)
    : m_columns{"title", "corpus", "tokens"}
{
    QHash<QString, qint64> uses;
    for (const Scope::Part &part : scope.parts) {
        const Corpus corpus(workspace, part.corpus.id);
        const auto resource = std::make_shared<const Resource>(part.corpus);
        const auto documents = cachedDocuments(workspace, part.corpus.id);
        m_owners.insert(m_owners.end(), {resource, documents});
        for (const DocumentInfo &document : *documents) {
            if (!part.contains(document.number))
                continue;
            const TextSpan span = corpus.documentSpan(document.number);
            m_rows.push_back({resource.get(), &document, span.end - span.begin});
            for (auto field = document.metadata.keyBegin(); field != document.metadata.keyEnd(); ++field)
                ++uses[*field];
        }
    }
    m_columns << commonestFirst(uses);
    m_columns.removeDuplicates();
}

qint64 DocumentTable::tokenCount() const
{
    return std::transform_reduce(m_rows.begin(), m_rows.end(), qint64(0), std::plus(),
                                 [](const Row &row) { return qint64(row.tokens); });
}

QString DocumentTable::spellingOf(const QString &name) const
{
    const QString wanted = name.simplified();
    const auto isWanted = [&wanted](const QString &column) {
        return column.compare(wanted, Qt::CaseInsensitive) == 0;
    };
    const auto found = std::ranges::find_if(m_columns, isWanted);
    return m_columns.contains(name) ? name : found == m_columns.end() ? wanted : *found;
}

int DocumentTable::requireColumn(const QString &name) const
{
    const qsizetype column = m_columns.indexOf(spellingOf(name));
    if (column < 0)
        throw Failure(
            Tr::tr("No document has a field called “%1”. There are: %2.").arg(name, m_columns.join(", ")));
    return int(column);
}

void DocumentTable::addColumn(const QString &name)
{
    if (!name.isEmpty() && !m_columns.contains(spellingOf(name)))
        m_columns << spellingOf(name);
}

QString DocumentTable::text(const Row &row, int column) const
{
    if (column == CorpusColumn)
        return row.corpus->name;
    return column == TokensColumn ? QString::number(row.tokens) : row.document->field(m_columns[column]);
}

QStringList DocumentTable::commonValues(int column, int count) const
{
    QHash<QString, qint64> uses;
    for (const Row &row : m_rows)
        ++uses[text(row, column)];
    uses.remove({});
    return commonestFirst(uses).mid(0, count);
}

void DocumentTable::keep(const MetadataCondition &condition)
{
    const int column = requireColumn(condition.field);
    std::erase_if(m_rows, [&](const Row &row) { return !condition.accepts(text(row, column)); });
}

void DocumentTable::keepMarked(Workspace &workspace, const QString &filter)
{
    if (const LabelFilter labels(workspace, filter, DocumentLabelKind); labels.isActive())
        std::erase_if(
            m_rows, [&](const Row &row) { return !labels.accepts({DocumentLabelKind, row.document->hash}); });
}

QList<MetadataCondition> DocumentTable::keepSubcorpus(QList<MetadataCondition> conditions)
{
    for (MetadataCondition &condition : conditions) {
        if (requireColumn(condition.field) == TokensColumn)
            throw Failure(Tr::tr("A sub-corpus is chosen by metadata, not by the number of tokens."));
        condition.field = spellingOf(condition.field);
        keep(condition);
    }
    return conditions;
}

std::optional<MetadataCondition> DocumentTable::conditionIn(const QString &filter) const
{
    if (filter.indexOf('=') < 1 && filter.indexOf('~') < 1)
        return std::nullopt;
    MetadataCondition condition = MetadataCondition::parse(filter);
    condition.field = spellingOf(condition.field);
    return m_columns.contains(condition.field) ? std::optional(condition) : std::nullopt;
}

void DocumentTable::keepMatching(const QString &filter)
{
    const QString wanted = filter.trimmed();
    if (const std::optional<MetadataCondition> condition = conditionIn(wanted)) {
        keep(*condition);
    } else if (!wanted.isEmpty()) {
        const auto holdsIt = [&wanted](const QString &cell) {
            return cell.contains(wanted, Qt::CaseInsensitive);
        };
        std::erase_if(m_rows, [&](const Row &row) {
            return !holdsIt(row.document->title) && !holdsIt(row.corpus->name) &&
                   std::ranges::none_of(row.document->metadata, holdsIt);
        });
    }
}

void DocumentTable::sort(int column, Qt::SortOrder order)
{
    // The C locale would put all capitals first.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    collator.setNumericMode(true);

    std::vector<CellOrder> filled;
    std::vector<Row> empty;
    for (const Row &row : m_rows) {
        const QString cell = text(row, column);
        bool isNumber = false;
        const double number = cell.toDouble(&isNumber);
        if (cell.isEmpty())
            empty.push_back(row);
        else if (isNumber && std::isfinite(number))
            filled.push_back({row, number, collator.sortKey({})});
        else
            filled.push_back({row, std::nullopt, collator.sortKey(cell)});
    }
    std::ranges::stable_sort(filled, [order](const CellOrder &left, const CellOrder &right) {
        return order == Qt::AscendingOrder ? left < right : right < left;
    });
    std::ranges::copy(empty, std::ranges::transform(filled, m_rows.begin(), &CellOrder::row).out);
}

int DocumentTable::findTitle(const QString &title) const
{
    auto found = std::ranges::find_if(
        m_rows, [&](const Row &row) { return row.document->title.compare(title, Qt::CaseInsensitive) == 0; });
    if (found == m_rows.end())
        found = std::ranges::find_if(
            m_rows, [&](const Row &row) { return row.document->title.contains(title, Qt::CaseInsensitive); });
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

QStringList DocumentTable::titlesStartingWith(const QString &prefix, int count) const
{
    QStringList titles;
    for (auto row = m_rows.begin(); row != m_rows.end() && titles.size() < count; ++row) {
        const QString &title = row->document->title;
        if (title.startsWith(prefix, Qt::CaseInsensitive) && !titles.contains(title))
            titles << title;
    }
    return titles;
}

void DocumentTable::writeTo(TableSink &sink, Progress &progress) const
{
    sink.begin(m_columns);
    qint64 written = 0;
    for (const Row &row : m_rows) {
        QVariantList cells;
        for (int column = 0; column < m_columns.size(); ++column) {
            const QString cell = text(row, column);
            cells << (column == TokensColumn ? QVariant(qint64(row.tokens))
                      : cell.isEmpty()       ? QVariant()
                                             : cell);
        }
        sink.addRow(cells);
        progress.report(++written, qint64(m_rows.size()));
    }
}

} // namespace semascope
