#include "teiheader.h"

namespace semascope {
namespace {

class TeiHeaderReader
{
public:
    explicit TeiHeaderReader(XmlStream &xml) : m_xml(xml) {}

    Metadata read()
    {
        for (const int outside = m_xml.depth() - 1; m_xml.depth() > outside;) {
            if (m_xml.next() != XmlStream::Event::Start)
                continue;
            m_path.resize(m_xml.depth() - outside - 2);
            m_path << (m_xml.attribute("type") == "firstEdition" ? "firstEdition"
                                                                 : QString::fromStdString(m_xml.name()));
            readElement();
        }
        if (!m_dates.isEmpty())
            m_fields.insert(m_dates.first().toInt() > 0 ? "year" : "date", m_dates.first());
        return m_fields;
    }

private:
    void readElement()
    {
        const std::string name = m_xml.name();
        if (m_path.contains("titleStmt") && name == "title" && !m_fields.contains("title"))
            append("title", m_xml.readText());
        else if (m_path.contains("titleStmt") && name == "author")
            append("author", m_xml.readText());
        else if (m_path.contains("keywords") && name == "term")
            append("keywords", m_xml.readText());
        else if (name == "language")
            append("language", valueOr("ident"));
        else if (name == "classCode" || name == "catRef")
            append("class", valueOr("target"));
        else if (m_path.size() > 1 && m_path[m_path.size() - 2] == "textDesc")
            append(QString::fromStdString(name), valueOr("key"));
        else if (name == "date")
            readDate();
    }

    /// When the text came into being, not when its file did.
    void readDate()
    {
        static const QStringList bestFirst{"creation", "firstEdition", "sourceDesc"};
        const auto place =
            std::ranges::find_if(bestFirst, [this](const QString &name) { return m_path.contains(name); });
        const QString date = valueOr("when").simplified();
        if (place != bestFirst.end() && !date.isEmpty() && !m_dates.contains(place - bestFirst.begin()))
            m_dates.insert(place - bestFirst.begin(), date);
    }

    QString valueOr(const char *attribute)
    {
        const QString value = m_xml.attribute(attribute);
        return value.isEmpty() ? m_xml.readText() : value;
    }

    void append(const QString &field, const QString &value)
    {
        QString &all = m_fields[field];
        all += (all.isEmpty() ? "" : "; ") + value.simplified();
    }

    XmlStream &m_xml;
    QStringList m_path;
    Metadata m_fields;
    QMap<qsizetype, QString> m_dates;
};

} // namespace

Metadata readTeiHeader(XmlStream &xml)
{
    return TeiHeaderReader(xml).read();
}

} // namespace semascope
