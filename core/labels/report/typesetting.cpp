#include "typesetting.h"

#include "printedcell.h"

#include <QHash>
#include <QRegularExpression>

namespace semascope {
namespace {

QString onOneLine(QString text)
{
    static const QRegularExpression blanks(R"([\s\p{Cc}]+)", QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(blanks, " ");
}

QString markedLatex(const ItemCard &card)
{
    QString latex;
    for (const auto &[text, role] : card.stretches()) {
        if (!role)
            latex += latexText(text);
        else
            latex += (role == Highlight::Role::Primary ? "\\textbf{" : "\\emph{") + latexText(text) + '}';
    }
    return latex.trimmed();
}

QString latexExample(const ItemCard &card)
{
    // Both packages would take one of these at the start for a judgement of the sentence.
    const QString text = markedLatex(card);
    const bool needsGuard = text.startsWith('?') || text.startsWith("\\#") || text.startsWith("\\%");
    return (needsGuard ? "{}" : "") + text +
           (card.source.isEmpty() ? QString() : " \\hfill (" + latexText(card.source) + ')');
}

QString latexCell(const QVariant &cell)
{
    QString text = latexText(printedCell(cell, QLocale::c()));
    return isNumberCell(cell) && text.startsWith('-') ? text.replace(0, 1, "$-$") : text;
}

} // namespace

QString latexText(const QString &text)
{
    // Brackets and stars are read as arguments after \\ or \ex.
    static const QHash<QChar, QString> escapes{{'\\', "\\textbackslash{}"},
                                               {'~', "\\textasciitilde{}"},
                                               {'^', "\\textasciicircum{}"},
                                               {'<', "\\textless{}"},
                                               {'>', "\\textgreater{}"},
                                               {'|', "\\textbar{}"},
                                               {'"', "\\textquotedbl{}"},
                                               {'`', "\\textasciigrave{}"},
                                               {'&', "\\&"},
                                               {'%', "\\%"},
                                               {'$', "\\$"},
                                               {'#', "\\#"},
                                               {'_', "\\_"},
                                               {'{', "\\{"},
                                               {'}', "\\}"},
                                               {'[', "{[}"},
                                               {']', "{]}"},
                                               {'*', "{*}"},
                                               {u'−', "$-$"}};
    QString escaped;
    for (const QChar character : onOneLine(text)) {
        if (character == '-' && escaped.endsWith('-'))
            escaped += "{}";
        escaped += escapes.value(character, character);
    }
    return escaped;
}

QString latexTable(const Table &table)
{
    QString alignments;
    QStringList headings;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        alignments += isNumberColumn(table, column) ? 'r' : 'l';
        headings << latexText(table.columns[column]);
    }
    QString latex = "% \\usepackage{booktabs}\n\\begin{tabular}{" + alignments + "}\n\\toprule\n" +
                    headings.join(" & ") + " \\\\\n\\midrule\n";
    for (const QVariantList &row : table.rows) {
        QStringList cells;
        for (qsizetype column = 0; column < table.columns.size(); ++column)
            cells << latexCell(row.value(column));
        latex += cells.join(" & ") + " \\\\\n";
    }
    return latex + "\\bottomrule\n\\end{tabular}\n";
}

QStringList exampleStyleNames()
{
    return {"plain", "gb4e", "linguex"};
}

QString numberedExamples(const QList<ItemCard> &cards, ExampleStyle style)
{
    QString text;
    int number = 0;
    for (const ItemCard &card : cards) {
        if (style == ExampleStyle::Gb4e)
            text += "  \\ex " + latexExample(card) + '\n';
        else if (style == ExampleStyle::Linguex)
            text += "\\ex. " + latexExample(card) + "\n\n";
        else
            text += '(' + QString::number(++number) + ")\t" +
                    onOneLine(card.source.isEmpty() ? card.text : card.text + " (" + card.source + ')') +
                    '\n';
    }
    return style == ExampleStyle::Gb4e && !cards.isEmpty() ? "\\begin{exe}\n" + text + "\\end{exe}\n" : text;
}

QString numberedExamplesAsHtml(const QList<ItemCard> &cards)
{
    QString html;
    int number = 0;
    for (const ItemCard &card : cards)
        html += "<p>(" + QString::number(++number) + ")&emsp;" + markedHtml(card) +
                (card.source.isEmpty() ? QString() : " (" + card.source.toHtmlEscaped() + ')') + "</p>\n";
    return html;
}

QString markedHtml(const ItemCard &card)
{
    QString html;
    for (const auto &[text, role] : card.stretches()) {
        const QString escaped = text.toHtmlEscaped();
        if (!role)
            html += escaped;
        else
            html += role == Highlight::Role::Primary ? "<b>" + escaped + "</b>" : "<u>" + escaped + "</u>";
    }
    return html;
}

} // namespace semascope
