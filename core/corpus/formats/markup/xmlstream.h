#pragma once

#include "corpusformat.h"

#include <QXmlStreamReader>

#include <memory>

namespace semascope {

/// Pulls XML from an Input. Whatever is wrong with it is a Failure that names the line. Several root elements
/// may follow each other, as in many corpora.
class XmlStream
{
public:
    enum class Event { Start, End, Text, Finished };

    explicit XmlStream(Input &input);
    Q_DISABLE_COPY_MOVE(XmlStream)
    ~XmlStream();

    Event next();
    /// Moves to the next start tag; false if there is none.
    bool nextElement();

    /// Of the current start or end tag, without its prefix.
    const std::string &name() const { return m_name; }
    /// How many elements are open, a current start tag included.
    int depth() const { return m_depth; }
    QString attribute(const char *name) const;
    Metadata attributes() const;
    QStringView text() const { return m_reader.text(); }
    qint64 lineNumber() const { return m_reader.lineNumber(); }

    /// Moves to the current element's end tag, and gives all text inside it.
    QString readText();
    void skipElement();

private:
    class Device;
    class Entities;

    [[noreturn]] void fail() const;

    Input &m_input;
    std::unique_ptr<Device> m_device;
    std::unique_ptr<Entities> m_entities;
    QXmlStreamReader m_reader;
    std::string m_name;
    int m_depth = 0;
};

/// The name of the first element in \a head, without its prefix; empty if this is not XML.
QString rootElement(std::string_view head);

} // namespace semascope
