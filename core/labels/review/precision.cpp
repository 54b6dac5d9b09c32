#include "precision.h"

#include "translate.h"

#include <QSet>

#include <array>
#include <cmath>

namespace semascope {
namespace {

/// The normal quantile of a 95% interval.
constexpr double Z95 = 1.959963984540054;

/// Each item of a stratum stands for an equal part of it.
QHash<int, double> weightsOf(const Sample &sample, const QList<int> &items)
{
    QHash<QString, int> counts;
    for (const int item : items)
        ++counts[sample.items[item].stratum];
    QHash<int, double> weights;
    for (const int item : items) {
        const QString &stratum = sample.items[item].stratum;
        weights[item] = double(std::max<qint64>(1, sample.strata.value(stratum))) / counts[stratum];
    }
    return weights;
}

struct WeightedMean
{
    double mean = 0;
    double variance = 0;
    /// Kish's: the size of a simple sample that would be as exact.
    double effectiveSize = 0;
};

WeightedMean weightedMean(const QList<int> &items, const QHash<int, double> &weights,
                          const std::function<double(int)> &valueOf)
{
    double total = 0;
    double squares = 0;
    WeightedMean result;
    for (const int item : items) {
        total += weights[item];
        squares += weights[item] * weights[item];
        result.mean += weights[item] * valueOf(item);
    }
    result.mean /= total;
    for (const int item : items)
        result.variance += weights[item] * std::pow(valueOf(item) - result.mean, 2) / total;
    result.effectiveSize = total * total / squares;
    return result;
}

/// Student's t for a 95% interval, by Cornish and Fisher's expansion, which needs two degrees of freedom.
double t95(double freedom)
{
    const double z = Z95;
    const std::array terms{(std::pow(z, 3) + z) / 4, (5 * std::pow(z, 5) + 16 * std::pow(z, 3) + 3 * z) / 96,
                           (3 * std::pow(z, 7) + 19 * std::pow(z, 5) + 17 * std::pow(z, 3) - 15 * z) / 384};
    return z + (terms[0] + (terms[1] + terms[2] / freedom) / freedom) / freedom;
}

class ResultBuilder
{
public:
    using Row = SampleResults::Row;

    ResultBuilder(const Sample &sample, const QList<ItemLabels> &labels) : m_sample(sample), m_labels(labels)
    {
    }

    QList<int> itemsWhere(const std::function<bool(int)> &isWanted) const
    {
        QList<int> items;
        for (int item = 0; item < m_labels.size(); ++item) {
            if (isWanted(item))
                items << item;
        }
        return items;
    }

    Verdict verdictOf(int item) const { return toVerdict(m_labels[item].value(Label::VerdictField)); }

    Row precision(Row row, const std::optional<QString> &stratum) const
    {
        row.judged = itemsWhere([&](int item) {
            return verdictOf(item) != Verdict::None && (!stratum || m_sample.items[item].stratum == *stratum);
        });
        return withShare(std::move(row), [this](int item) { return verdictOf(item) == Verdict::Right; });
    }

    /// A category's share is of all the items that have been judged, so that kinds of error add up to the
    /// error rate although right items have none.
    QList<Row> categories(const QString &field, QStringList names) const
    {
        const auto held = [&](int item) { return categoriesIn(m_labels[item].value(field)); };
        const QList<int> judged = itemsWhere(
            [&](int item) { return m_labels[item].contains(field) || verdictOf(item) != Verdict::None; });
        for (const int item : judged)
            names += held(item);
        names.removeDuplicates();
        QList<Row> rows;
        for (const QString &name : std::as_const(names))
            rows << withShare({Row::Type::Category, schemeOfField(field), name, judged},
                              [&](int item) { return held(item).contains(name); });
        return rows;
    }

    Row scale(const QString &field, const LabelScheme *scheme) const
    {
        Row row{Row::Type::Scale, schemeOfField(field)};
        row.judged = row.matching = itemsWhere([&](int item) { return m_labels[item].contains(field); });
        const auto [mean, variance, size] =
            weightedMean(row.judged, weightsOf(m_sample, row.judged),
                         [&](int item) { return m_labels[item][field].toDouble(); });
        constexpr double Unbounded = std::numeric_limits<double>::infinity();
        const double margin = size > 2.999 ? t95(size - 1) * std::sqrt(variance / (size - 1)) : Unbounded;
        row.estimate = {mean,
                        std::max(mean - margin, scheme ? std::min<double>(mean, scheme->least) : -Unbounded),
                        std::min(mean + margin, scheme ? std::max<double>(mean, scheme->most) : Unbounded)};
        return row;
    }

private:
    Row withShare(Row row, const std::function<bool(int)> &matches) const
    {
        if (row.judged.isEmpty())
            return row;
        std::ranges::copy_if(row.judged, std::back_inserter(row.matching), matches);
        const WeightedMean found = weightedMean(row.judged, weightsOf(m_sample, row.judged), matches);
        row.estimate = wilsonInterval(found.mean, found.effectiveSize);
        return row;
    }

    const Sample &m_sample;
    const QList<ItemLabels> &m_labels;
};

QString percentOf(double share)
{
    return Tr::tr("%1%").arg(QLocale().toString(100 * share, 'f', 1));
}

/// In alphabetical order.
QStringList schemeFieldsIn(const QList<ItemLabels> &labels)
{
    QSet<QString> fields;
    for (const ItemLabels &held : labels) {
        for (const QString &field : held.keys()) {
            if (!schemeOfField(field).isEmpty())
                fields << field;
        }
    }
    QStringList sorted = fields.values();
    sorted.sort();
    return sorted;
}

} // namespace

ShareEstimate wilsonInterval(double share, double size)
{
    const double pull = Z95 * Z95 / size;
    const double centre = (share + pull / 2) / (1 + pull);
    const double margin =
        Z95 * std::sqrt(std::max(0.0, share * (1 - share)) / size + pull / (4 * size)) / (1 + pull);
    return {share, share <= 0 ? 0 : centre - margin, share >= 1 ? 1 : centre + margin};
}

SampleResults SampleResults::of(Workspace &workspace, const Sample &sample, const QString &authorId)
{
    SampleResults results;
    LabelStore store(workspace);
    for (const Sample::Item &item : sample.items)
        results.labels << store.labelsOf(item.card.target, authorId);

    const ResultBuilder builder(sample, results.labels);
    results.rows << builder.precision({}, std::nullopt);
    if (!sample.design.stratifiedBy.isEmpty()) {
        for (const QString &stratum : sample.strata.keys()) {
            results.rows << builder.precision({Row::Type::Stratum, sample.design.stratifiedBy, stratum},
                                              stratum);
            results.unjudgedStrata += results.rows.last().judged.isEmpty() ? 1 : 0;
        }
    }

    const QList<LabelScheme> schemes = readSchemes(workspace);
    for (const QString &field : schemeFieldsIn(results.labels)) {
        const auto found = std::ranges::find(schemes, field, &LabelScheme::field);
        const LabelScheme *scheme = found == schemes.end() ? nullptr : &*found;
        if (field.startsWith(LabelScheme::ScalePrefix)) {
            results.rows << builder.scale(field, scheme);
            continue;
        }
        QStringList names;
        if (scheme)
            std::ranges::transform(scheme->categories, std::back_inserter(names),
                                   &LabelScheme::Category::name);
        results.rows += builder.categories(field, names);
    }
    return results;
}

QString SampleResults::summary() const
{
    const Row &all = rows.first();
    if (!all.estimate)
        return Tr::tr("No item has been marked right or wrong yet.");
    const QLocale locale;
    const QString sentence =
        Tr::tr("Precision %1 (95% interval %2 to %3): %4 right of %5 judged.")
            .arg(percentOf(all.estimate->share), percentOf(all.estimate->low), percentOf(all.estimate->high),
                 locale.toString(all.matching.size()), locale.toString(all.judged.size()));
    if (unjudgedStrata == 0)
        return sentence;
    return sentence + ' ' +
           Tr::tr("It leaves out %Ln group(s) with no item judged.", nullptr, unjudgedStrata);
}

Table SampleResults::table() const
{
    const QStringList measures{"precision", "precision", "share", "mean"};
    const auto cell = [](double value) { return std::isfinite(value) ? QVariant(value) : QVariant(); };
    Table table{{"measure", "group", "name", "count", "judged", "estimate", "low", "high"}};
    for (const Row &row : rows) {
        QVariantList cells{measures[int(row.type)], row.group, row.name, row.matching.size(),
                           row.judged.size()};
        if (row.estimate)
            cells << cell(row.estimate->share) << cell(row.estimate->low) << cell(row.estimate->high);
        cells.resize(table.columns.size());
        table.rows << cells;
    }
    return table;
}

Table SampleResults::printedTable() const
{
    const QLocale locale;
    Table table{{Tr::tr("What"), Tr::tr("Items"), Tr::tr("Estimate"), Tr::tr("95% interval")}};
    for (const Row &row : rows) {
        const bool isMean = row.type == Row::Type::Scale;
        const auto text = [&](double value) {
            return isMean ? locale.toString(value, 'f', 2) : percentOf(value);
        };
        QVariantList cells{row.title(), Tr::tr("%L1 of %L2").arg(row.matching.size()).arg(row.judged.size())};
        if (row.estimate)
            cells << text(row.estimate->share);
        if (row.estimate && std::isfinite(row.estimate->low))
            cells << (isMean ? Tr::tr("%1 to %2").arg(text(row.estimate->low), text(row.estimate->high))
                             : Tr::tr("%1–%2").arg(locale.toString(100 * row.estimate->low, 'f', 1),
                                                   text(row.estimate->high)));
        cells.resize(table.columns.size());
        table.rows << cells;
    }
    return table;
}

QString SampleResults::Row::title() const
{
    switch (type) {
    case Type::Precision:
        return Tr::tr("right");
    case Type::Stratum:
        return Tr::tr("%1: right").arg(name);
    case Type::Category:
        return Tr::tr("%1: %2").arg(group, name);
    case Type::Scale:
        break;
    }
    return Tr::tr("%1: mean").arg(group);
}

Table itemTable(const Sample &sample, const QList<ItemLabels> &labels)
{
    const QStringList fields = QStringList{Label::VerdictField, Label::NoteField} + schemeFieldsIn(labels);
    Table table{QStringList{"number", "text", "marked", "reading", "source", "stratum"} + fields};
    for (const auto &[card, stratum] : sample.items) {
        const qsizetype number = table.rows.size();
        QVariantList cells{number + 1, card.text, card.markedText()};
        if (sample.isBlind)
            cells << card.claim << QVariant() << QVariant();
        else
            cells << (card.remark.isEmpty() ? card.claim : card.remark) << card.source << stratum;
        for (const QString &field : fields)
            cells << labelCell(labels.value(number), field);
        table.rows << cells;
    }
    return table;
}

} // namespace semascope
