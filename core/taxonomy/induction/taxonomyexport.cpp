#include "taxonomyexport.h"

#include "failure.h"
#include "translate.h"
#include "unicode.h"

#include <QFileInfo>
#include <QUrl>
#include <QXmlStreamWriter>

namespace semascope::taxonomy {
namespace {

constexpr auto SkosNamespace = "http://www.w3.org/2004/02/skos/core#";
constexpr auto RdfNamespace = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";

/// A subject with its type and its SKOS properties.
struct SkosSubject
{
    QString iri;
    QString type;
    QList<std::pair<QString, QString>> texts;
    QList<std::pair<QString, QString>> references;
};

bool isExported(const Taxonomy &taxonomy, const Link &link, ExportedEdges which)
{
    return which == ExportedEdges::Tree ? taxonomy.isInTree(link) : link.isKept();
}

void forEachSubject(const Taxonomy &taxonomy, ExportedEdges which,
                    const std::function<void(const SkosSubject &)> &write)
{
    const Source &source = taxonomy.source();
    const QString title = sourceTitle(source.resource.name);
    const QString scheme = "urn:semascope:" + QString::fromLatin1(QUrl::toPercentEncoding(title));
    const auto iriOf = [&](TermId term) {
        return scheme + ':' + QString::fromLatin1(QUrl::toPercentEncoding(taxonomy.title(term)));
    };
    SkosSubject whole{scheme, "ConceptScheme", {{"prefLabel", title}}};
    if (!source.resource.licence.isEmpty())
        whole.texts.emplace_back("note", source.resource.licence);
    write(whole);

    for (TermId term = 0; term < taxonomy.idCount(); ++term) {
        if (!taxonomy.isTerm(term))
            continue;
        SkosSubject subject{
            iriOf(term), "Concept", {{"prefLabel", taxonomy.title(term)}}, {{"inScheme", scheme}}};
        for (const std::string_view word : source.glossary.wordsOf(term)) {
            if (word != taxonomy.name(term))
                subject.texts.emplace_back("altLabel", toQString(word));
        }
        if (const std::string_view definition = source.glossary.definition(term); !definition.empty())
            subject.texts.emplace_back("definition", toQString(definition));
        for (const Link &link : taxonomy.linksUp(term)) {
            if (isExported(taxonomy, link, which))
                subject.references.emplace_back("broader", iriOf(link.parent));
        }
        if (subject.references.size() == 1)
            subject.references.emplace_back("topConceptOf", scheme);
        write(subject);
    }
}

QByteArray toTurtle(const Taxonomy &taxonomy, ExportedEdges which)
{
    QByteArray turtle = QByteArray("@prefix skos: <") + SkosNamespace + "> .\n";
    forEachSubject(taxonomy, which, [&](const SkosSubject &subject) {
        QStringList lines{QString("\n<%1> a skos:%2").arg(subject.iri, subject.type)};
        for (auto [property, text] : subject.texts) {
            text = text.simplified().replace('\\', "\\\\").replace('"', "\\\"");
            lines << QString("skos:%1 \"%2\"").arg(property, text);
        }
        for (const auto &[property, iri] : subject.references)
            lines << QString("skos:%1 <%2>").arg(property, iri);
        turtle += lines.join(" ;\n    ").toUtf8() + " .\n";
    });
    return turtle;
}

QByteArray toRdfXml(const Taxonomy &taxonomy, ExportedEdges which)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeNamespace(RdfNamespace, "rdf");
    xml.writeNamespace(SkosNamespace, "skos");
    xml.writeStartElement(RdfNamespace, "RDF");
    forEachSubject(taxonomy, which, [&](const SkosSubject &subject) {
        xml.writeStartElement(SkosNamespace, subject.type);
        xml.writeAttribute(RdfNamespace, "about", subject.iri);
        for (const auto &[property, text] : subject.texts)
            xml.writeTextElement(SkosNamespace, property, text);
        for (const auto &[property, iri] : subject.references) {
            xml.writeEmptyElement(SkosNamespace, property);
            xml.writeAttribute(RdfNamespace, "resource", iri);
        }
        xml.writeEndElement();
    });
    xml.writeEndDocument();
    return bytes;
}

QByteArray toEdgeList(const Taxonomy &taxonomy, ExportedEdges which)
{
    QByteArray lines;
    for (const Link &link : taxonomy.links()) {
        if (isExported(taxonomy, link, which))
            lines += (taxonomy.title(link.child) + '\t' + taxonomy.title(link.parent) + '\n').toUtf8();
    }
    return lines;
}

} // namespace

void writeEdges(const Taxonomy &taxonomy, ExportedEdges which, TableSink &sink)
{
    sink.begin({"hyponym", "hypernym", "mentions", "confidence", "status", "in_tree"});
    for (const Link &link : taxonomy.links()) {
        if (which == ExportedEdges::All || isExported(taxonomy, link, which))
            sink.addRow({taxonomy.title(link.child), taxonomy.title(link.parent), double(link.count),
                         std::round(link.confidence * 1e4) / 1e4, statusKey(link.status()),
                         taxonomy.isInTree(link)});
    }
}

void saveTaxonomy(const Taxonomy &taxonomy, ExportedEdges which, const QString &path)
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "csv") {
        CsvWriter writer(path);
        writeEdges(taxonomy, which, writer);
        writer.commit();
    } else if (format == "ttl") {
        saveFile(path, toTurtle(taxonomy, which));
    } else if (format == "rdf" || format == "xml") {
        saveFile(path, toRdfXml(taxonomy, which));
    } else if (format == "tsv" || format == "txt") {
        saveFile(path, toEdgeList(taxonomy, which));
    } else {
        throw Failure::inFile(path,
                              Tr::tr("A taxonomy is saved as .tsv or .csv, or as SKOS in .ttl or .rdf."));
    }
}

} // namespace semascope::taxonomy
