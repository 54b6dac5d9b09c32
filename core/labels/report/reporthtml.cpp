#include "reporthtml.h"

#include "precision.h"
#include "printedcell.h"
#include "translate.h"
#include "typesetting.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSize>
#include <QtEndian>

namespace semascope {
namespace {

constexpr auto ReportHead = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font-family: sans-serif; color: #1b1b1b; background: white; max-width: 52em; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 28px; margin-bottom: 6px; font-size: large }
table { border-collapse: collapse; margin-top: 6px; margin-bottom: 6px }
th { background: #e9edf2 }
th, td { padding: 3px 8px; vertical-align: top; overflow-wrap: break-word }
.cell { font-size: small }
tr.even { background: #f6f7f9 }
img { max-width: 100%; block-size: auto }
.aside { color: #5c6169; font-size: small; overflow-wrap: anywhere }
.label { color: #005a8f; font-size: small }
</style>
)";

/// What fits between the margins of a printed page.
constexpr QSize LargestPicture(620, 720);

QString element(const QString &tag, const QString &text, const QString &attributes = {})
{
    return '<' + (tag + ' ' + attributes).trimmed() + '>' + text.toHtmlEscaped().replace('\n', "<br>") +
           "</" + tag + ">\n";
}

QString aside(const QString &text)
{
    return element("p", text, R"(class="aside")");
}

/// From the header that every PNG file starts with.
QSizeF sizeOfPng(const QByteArray &png)
{
    constexpr qsizetype WidthAt = 16;
    const QByteArray header = png.leftJustified(WidthAt + 8, 0, true);
    return QSizeF(qFromBigEndian<quint32>(header.constData() + WidthAt),
                  qFromBigEndian<quint32>(header.constData() + WidthAt + 4))
        .expandedTo({1, 1});
}

/// Given only a width, Qt would print the picture at its full height.
QString pictureHtml(const QByteArray &png, int width, const QString &description)
{
    // Qt would print any format that it can tell, and an SVG may draw on local files.
    if (!png.startsWith("\x89PNG"))
        return {};
    const QSize size = sizeOfPng(png)
                           .scaled(std::clamp(width, 1, LargestPicture.width()), LargestPicture.height(),
                                   Qt::KeepAspectRatio)
                           .toSize();
    return QString(R"(<img width="%1" height="%2" alt="%3" src="data:image/png;base64,%4">)")
        .arg(QString::number(size.width()), QString::number(size.height()), description.toHtmlEscaped(),
             QString::fromLatin1(png.toBase64()));
}

QString tableHtml(const Table &table)
{
    const auto alignment = [&table](qsizetype column) {
        return isNumberColumn(table, column) ? R"(class="cell" align="right")"
                                             : R"(class="cell" align="left")";
    };
    QString html = "<table><thead><tr>";
    for (qsizetype column = 0; column < table.columns.size(); ++column)
        html += element("th", table.columns[column], alignment(column));
    html += "</tr></thead>\n";
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        html += row % 2 == 1 ? R"(<tr class="even">)" : "<tr>";
        for (qsizetype column = 0; column < table.columns.size(); ++column)
            html += element("td", printedCell(table.rows[row].value(column), QLocale()), alignment(column));
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

/// As lines of "key: value", with the keys of nested settings joined by dots.
QStringList settingLines(const QJsonObject &settings, const QString &prefix = {})
{
    QStringList lines;
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        const QJsonValue value = setting.value();
        if (value.isObject())
            lines += settingLines(value.toObject(), prefix + setting.key() + '.');
        else if (value.isArray())
            lines << prefix + setting.key() + ": " +
                         QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact));
        else
            lines << prefix + setting.key() + ": " + value.toVariant().toString();
    }
    return lines;
}

class ReportWriter
{
public:
    explicit ReportWriter(Workspace &workspace) : m_workspace(workspace), m_labels(workspace) {}

    QString entryHtml(const ReportEntry &entry)
    {
        const QString heading =
            entry.type == ReportEntry::Type::Examples
                ? entry.title
                : Tr::tr("%1 %2. %3", "Figure 1. Title")
                      .arg(entry.typeTitle(), QString::number(++m_counts[entry.type]), entry.title);
        QString html = element("h2", heading);
        if (!entry.caption.isEmpty())
            html += element("p", entry.caption);
        return html + bodyOf(entry) + originOf(entry);
    }

    QString appendixHtml() { return labellingHtml() + sourcesHtml() + rulesHtml(); }

private:
    QString bodyOf(const ReportEntry &entry)
    {
        switch (entry.type) {
        case ReportEntry::Type::Figure:
            return "<p>" + pictureHtml(entry.picture, entry.width, entry.title) + "</p>\n";
        case ReportEntry::Type::Table:
            return tableHtml(entry.table) + (entry.rowCount > entry.table.rows.size()
                                                 ? aside(Tr::tr("These are the first %L1 of %L2 rows.")
                                                             .arg(entry.table.rows.size())
                                                             .arg(entry.rowCount))
                                                 : QString());
        case ReportEntry::Type::Examples:
            return examplesHtml(entry.examples);
        case ReportEntry::Type::Sample:
            break;
        }
        return sampleHtml(entry.sample);
    }

    QString examplesHtml(const QList<ItemCard> &cards)
    {
        QString html = "<table>\n";
        for (const ItemCard &card : cards) {
            const ItemLabels labels = m_labels.labelsOf(card.target);
            const QStringList verdicts{{}, Tr::tr("✓ right"), Tr::tr("✗ wrong")};
            QStringList given{verdicts[int(toVerdict(labels.value(Label::VerdictField)))],
                              describeSchemeLabels(labels), labels.value(Label::NoteField)};
            QStringList about{card.remark.isEmpty() ? card.claim : card.remark, card.source};
            given.removeAll(QString());
            about.removeAll(QString());

            html += R"(<tr><td style="white-space: nowrap">()" + QString::number(++m_examples) +
                    R"()</td><td dir="auto">)";
            if (!card.picture.isEmpty())
                html += pictureHtml(card.picture, 64, card.text) + "<br>";
            html += markedHtml(card);
            if (!about.isEmpty())
                html += "<br>" + element("span", about.join(" · "), R"(class="aside")");
            if (!given.isEmpty())
                html += "<br>" + element("span", given.join(" · "), R"(class="label")");
            html += "</td></tr>\n";
        }
        return html + "</table>\n";
    }

    QString sampleHtml(const QString &name)
    {
        SampleStore samples(m_workspace);
        if (!samples.names().contains(name))
            return element("p", Tr::tr("The sample “%1” has been removed.").arg(name));
        const Sample sample = samples.read(name);
        const SampleResults results = SampleResults::of(m_workspace, sample);
        const QString drawn = sample.isBlind ? Tr::tr("%1: %2, reviewed blind.") : Tr::tr("%1: %2.");
        return element("p", drawn.arg(sample.description, sample.describeDesign())) +
               element("p", results.summary()) + tableHtml(results.printedTable());
    }

    QString originOf(const ReportEntry &entry)
    {
        QStringList numbers;
        for (Resource source : entry.sources) {
            source.id = 0;
            source.uses.clear();
            if (!m_sources.contains(source))
                m_sources << source;
            numbers << QString::number(m_sources.indexOf(source) + 1);
        }
        QStringList parts{entry.place, entry.date.toString(Qt::ISODate)};
        if (!numbers.isEmpty())
            parts << Tr::tr("sources %1").arg(numbers.join(", "));
        return aside(parts.join(" · "));
    }

    QString labellingHtml()
    {
        QString html;
        QStringList names;
        for (const LabelAuthor &author : m_labels.authors())
            names << (author.name.isEmpty() ? Tr::tr("unnamed (%1)").arg(author.id.left(8)) : author.name);
        if (!names.isEmpty())
            html += element("p", Tr::tr("Labels were given by: %1. Where they differ, the latest counts.")
                                     .arg(names.join(", ")));
        for (const LabelScheme &scheme : readSchemes(m_workspace))
            html += element("p", Tr::tr("Scheme “%1”: %2.").arg(scheme.name, scheme.describeChoices()));
        if (m_counts.contains(ReportEntry::Type::Sample))
            html += element(
                "p",
                Tr::tr(
                    "Intervals of shares are Wilson's, and those of means Student's. The items of a stratified sample are weighted by the size of their stratum, and its intervals use Kish's effective size."));
        return html.isEmpty() ? html : element("h2", Tr::tr("Labelling")) + html;
    }

    QString sourcesHtml() const
    {
        QString html =
            element("h2", Tr::tr("Sources and settings")) +
            element(
                "p",
                Tr::tr(
                    "The grey line under each part names its place, which holds all the settings of its view. To repeat a part, add these sources to a workspace and paste the place into the search box."));
        int number = 0;
        for (const Resource &source : m_sources) {
            QStringList facts{source.origin, source.licence, settingLines(source.settings).join("; ")};
            facts.removeAll(QString());
            const QString name =
                Tr::tr("[%1] %2 (%3, %Ln item(s))", nullptr, int(std::min<qint64>(source.items, INT_MAX)))
                    .arg(QString::number(++number), source.name, source.kind);
            html += "<p>" + element("b", name) + "<br>" +
                    element("span", facts.join('\n'), R"(class="aside")") + "</p>\n";
        }
        return html;
    }

    /// Such as the user's own patterns.
    QString rulesHtml()
    {
        QString html;
        Statement row = m_workspace.database().query(
            "SELECT key, value FROM settings WHERE key NOT LIKE 'labels/%' AND key NOT LIKE '%revision' "
            "AND key <> 'bookmarks' AND value <> '' ORDER BY key");
        while (row.next())
            html += "<p>" + element("b", row.text(0)) + "<br>" +
                    element("span", row.text(1), R"(class="aside")") + "</p>\n";
        return html;
    }

    Workspace &m_workspace;
    LabelStore m_labels;
    QMap<ReportEntry::Type, int> m_counts;
    int m_examples = 0;
    QList<Resource> m_sources;
};

} // namespace

QString reportHtml(Workspace &workspace, const QList<ReportEntry> &entries, const QString &title)
{
    if (entries.isEmpty())
        throw Failure(
            Tr::tr("The report is empty. Add a figure, a table, examples or a sample to it first."));
    const QFileInfo file(workspace.file().path);
    const QString heading = title.isEmpty() ? file.completeBaseName() : title;
    QString html = ReportHead + element("title", heading) + "</head><body>\n" + element("h1", heading) +
                   aside(Tr::tr("Written on %1 by Semascope %2 from %3")
                             .arg(QDate::currentDate().toString(Qt::ISODate),
                                  QCoreApplication::applicationVersion(), file.fileName()));
    ReportWriter writer(workspace);
    for (const ReportEntry &entry : entries)
        html += writer.entryHtml(entry);
    return html + writer.appendixHtml() + "</body></html>\n";
}

} // namespace semascope
