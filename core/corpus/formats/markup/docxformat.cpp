#include "filetree.h"
#include "formats.h"
#include "markuptag.h"
#include "translate.h"
#include "xmlstream.h"

namespace semascope {
namespace {

std::string readWordBody(Input &part)
{
    ParagraphWriter text;
    for (XmlStream xml(part); xml.nextElement();) {
        if (xml.name() == "t")
            text.append(xml.readText().toStdString());
        else if (isListed(xml.name(), " p br cr "))
            text.endParagraph();
        else if (xml.name() == "tab")
            text.append(" ");
        else if (xml.name() == "noBreakHyphen")
            text.append("-");
        // Tracked removals, ruby, and the second copy that Word keeps of a text box.
        else if (isListed(xml.name(), " del moveFrom rt Fallback "))
            xml.skipElement();
        checkDocumentSize(part, text.size());
    }
    return text.take();
}

void readWordProperties(Input &part, Document &document)
{
    for (XmlStream xml(part); xml.nextElement();) {
        const QString name = QString::fromStdString(xml.name());
        if (name == "title")
            document.title = xml.readText();
        else if (isListed(xml.name(), " creator created subject keywords language "))
            document.metadata.insert(name, xml.readText());
    }
}

void readDocx(Input &input, ReadContext &context)
{
    if (!isArchive(input))
        throw Failure::inFile(input.name(), Tr::tr("This is not a Word document."));
    Document document;
    bool hasBody = false;
    forEachEntry(input, [&](Input &part) {
        const QString path = part.name().mid(input.name().size() + 1);
        if (path.startsWith("word/document") && path.endsWith(".xml")) {
            document.text = readWordBody(part);
            hasBody = true;
        } else if (path == "docProps/core.xml") {
            readWordProperties(part, document);
        }
        return true;
    });
    if (!hasBody)
        throw Failure::inFile(input.name(), Tr::tr("This is not a Word document, or it is cut short."));
    if (!document.text.empty())
        context.addDocument(std::move(document));
}

} // namespace

CorpusFormat docxFormat()
{
    return {"docx", Tr::tr("Word document"),
            [](const FileSample &sample) {
                return sample.suffix == "docx" ? Confidence::Certain : Confidence::No;
            },
            readDocx};
}

} // namespace semascope
