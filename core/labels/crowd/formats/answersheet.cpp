#include "answersheet.h"

#include "spreadsheetfile.h"
#include "unicode.h"

#include <QRegularExpression>

namespace semascope::crowd {
namespace {

constexpr auto KeyPrefix = "k.";
constexpr auto KeyEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QByteArray checksumOf(const QByteArray &bytes)
{
    return QByteArray::number(qChecksum(bytes), 16);
}

/// Letters, digits and a little punctuation after a letter, which no spreadsheet turns into anything else.
QString keyOfTarget(const LabelTarget &target)
{
    const QByteArray bytes = target.kind.toUtf8() + '\n' + target.item.toUtf8();
    return QString::fromLatin1(KeyPrefix + bytes.toBase64(KeyEncoding) + '.' + checksumOf(bytes));
}

std::optional<LabelTarget> targetOfKey(const std::string &key)
{
    const QByteArrayList parts = QByteArray::fromStdString(key).split('.');
    const QByteArray bytes = QByteArray::fromBase64(parts.value(1), KeyEncoding);
    const QString text = QString::fromUtf8(bytes);
    if (parts.size() != 3 || parts[2] != checksumOf(bytes) || text.indexOf('\n') < 1)
        return std::nullopt;
    return LabelTarget{text.section('\n', 0, 0), text.section('\n', 1)};
}

QString headingOf(const LabelScheme &scheme)
{
    QStringList names;
    for (const LabelScheme::Category &category : scheme.categories)
        names << category.name;
    return QString("%1 [%2]").arg(scheme.field(), scheme.isScale()
                                                      ? QString("%1 to %2").arg(scheme.least).arg(scheme.most)
                                                      : names.join(" / "));
}

/// The headings without their hints in brackets.
TableReader::Row bareHeadings(TableReader::Row header)
{
    for (std::string &heading : header)
        heading = std::string(trimmed(std::string_view(heading).substr(0, heading.rfind(" ["))));
    return header;
}

QString bracketedText(const ItemCard &card)
{
    QString text;
    for (const auto &[stretch, role] : card.stretches())
        text += !role                               ? stretch
                : *role == Highlight::Role::Primary ? "[[" + stretch + "]]"
                                                    : "{{" + stretch + "}}";
    return text.simplified();
}

QString checkedVerdict(const QString &typed)
{
    static const QStringList right{"right", "r", "yes", "y", "1", "true", "correct", "ok", "+", "✓", "✔"};
    static const QStringList wrong{"wrong", "w", "no", "n", "0", "false", "incorrect", "-", "✗", "✘"};
    if (right.contains(typed, Qt::CaseInsensitive))
        return Label::verdict({}, Verdict::Right).value;
    if (wrong.contains(typed, Qt::CaseInsensitive))
        return Label::verdict({}, Verdict::Wrong).value;
    throw Failure(Tr::tr("A verdict is “right” or “wrong”, not “%1”.").arg(typed));
}

/// The labels that one filled cell gives.
QList<Label> labelsOfCell(Label typed, const QList<LabelScheme> &schemes)
{
    if (typed.field == Label::VerdictField)
        typed.value = checkedVerdict(typed.value);
    const auto scheme = std::ranges::find(schemes, typed.field, &LabelScheme::field);
    if (scheme != schemes.end())
        return scheme->labelsFor(typed.target, scheme->checkedValue(typed.value), typed.context);
    if (typed.field.startsWith(LabelScheme::ScalePrefix) && !parseNumber(typed.value.toStdString()))
        throw Failure(Tr::tr("“%1” is not a number.").arg(typed.value));
    return {typed};
}

/// Column and field. The verdict comes first, so that it outranks one that a category implies.
QList<std::pair<std::size_t, QString>> answerColumns(const TableReader::Row &headings)
{
    QList<std::pair<std::size_t, QString>> columns;
    for (const char *field : {Label::VerdictField, Label::NoteField}) {
        if (const std::optional<std::size_t> column = findColumn(headings, {field}))
            columns.emplace_back(*column, field);
    }
    for (std::size_t column = 0; column < headings.size(); ++column) {
        if (const QString field = toQString(headings[column]); !schemeOfField(field).isEmpty())
            columns.emplace_back(column, field);
    }
    return columns;
}

} // namespace

Table answerSheet(const Sample &sample, const QList<LabelScheme> &schemes, const QString &annotator)
{
    Table sheet{{"number", "text", "claim"}, {}};
    if (!sample.isBlind)
        sheet.columns << "reading" << "source";
    sheet.columns << "verdict [right / wrong]";
    std::ranges::transform(schemes, std::back_inserter(sheet.columns), headingOf);
    sheet.columns << "note" << "annotator [your name]" << "key [do not change]";

    for (const Sample::Item &item : sample.items) {
        const ItemCard &card = item.card;
        QVariantList row{sheet.rows.size() + 1, bracketedText(card), card.claim.simplified()};
        if (!sample.isBlind)
            row << card.remark.simplified() << card.source.simplified();
        row.resize(sheet.columns.size() - 2);
        sheet.rows << (row << annotator << keyOfTarget(card.target));
    }
    return sheet;
}

bool isAnswerSheet(const std::vector<TableReader::Row> &firstRows)
{
    const auto key = firstRows.empty() ? std::nullopt : findColumn(bareHeadings(firstRows.front()), {"key"});
    return key && std::ranges::any_of(firstRows, [&key](const TableReader::Row &row) {
               return *key < row.size() && targetOfKey(row[*key]).has_value();
           });
}

FilledSheet readAnswerSheet(TableReader &table, const QList<LabelScheme> &schemes, SkippedRows &skipped)
{
    static const QRegularExpression brackets(R"(\[\[|\]\]|\{\{|\}\})");
    const TableReader::Row headings = bareHeadings(table.next().value_or(TableReader::Row()));
    const auto columns = answerColumns(headings);
    const auto keyColumn = findColumn(headings, {"key"});
    const auto nameColumn = findColumn(headings, {"annotator"});
    const auto textColumn = findColumn(headings, {"text"});
    const auto claimColumn = findColumn(headings, {"claim"});

    FilledSheet sheet;
    QString annotator;
    while (const std::optional<TableReader::Row> row = table.next()) {
        const auto cell = [&row](std::optional<std::size_t> column) {
            return column && *column < row->size() ? toQString(unguarded((*row)[*column])) : QString();
        };
        if (const QString name = cell(nameColumn).simplified(); !name.isEmpty()) {
            if (std::exchange(annotator, name).isEmpty())
                sheet.annotators.fill(name);
        }
        const std::optional<LabelTarget> target = targetOfKey(cell(keyColumn).toStdString());
        if (!target) {
            skipped.add(table.failure(Tr::tr("The row's key is missing or has been changed.")));
            continue;
        }

        const QString context =
            ItemCard{.text = cell(textColumn).remove(brackets), .claim = cell(claimColumn)}.context();
        QStringList answered;
        for (const auto &[column, field] : columns) {
            if (cell(column).isEmpty())
                continue;
            try {
                for (const Label &label : labelsOfCell({*target, field, cell(column), context}, schemes)) {
                    if (answered.contains(label.field))
                        continue;
                    answered << label.field;
                    sheet.labels << label;
                    sheet.annotators << annotator;
                }
            } catch (const Failure &failure) {
                skipped.add(table.failure(failure.message()));
            }
        }
    }
    return sheet;
}

} // namespace semascope::crowd
