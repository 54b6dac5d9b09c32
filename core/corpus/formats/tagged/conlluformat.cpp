#include "conllu.h"
#include "formats.h"
#include "tokencollector.h"

namespace semascope {
namespace {

/// Universal Dependencies has no rule for these; "# meta::author = ..." is how the GUM treebank writes them.
Metadata documentFields(const ConlluSentence &first)
{
    constexpr QStringView Prefix = u"meta::";
    Metadata fields;
    for (const auto &[key, value] : first.comments.asKeyValueRange()) {
        if (key.startsWith(Prefix))
            fields.insert(key.mid(Prefix.size()), value);
    }
    if (!fields.contains("id"))
        fields.insert("id", first.comments.value("newdoc id"));
    return fields;
}

void readConlluCorpus(Input &input, ReadContext &context)
{
    TokenCollector collector(input, context);
    ConlluReader reader(input);
    qint64 documents = 0;
    while (std::optional<ConlluSentence> next = reader.next()) {
        if (next->startsDocument()) {
            collector.endDocument();
            Metadata fields = documentFields(*next);
            const QString title = takeTitle(fields, context);
            ++documents;
            collector.describe(title.isEmpty() ? numberedTitle(input, documents) : title, fields);
        } else if (next->startsParagraph()) {
            collector.endParagraph();
        }
        collector.addSentence(std::move(next->sentence));
    }
    collector.endDocument();
}

Confidence recogniseConllu(const FileSample &sample)
{
    if (looksLikeConllu(sample.head))
        return Confidence::Certain;
    // The reader then says what is wrong with it.
    return sample.suffix == "conllu" ? Confidence::Likely : Confidence::No;
}

} // namespace

CorpusFormat conlluFormat()
{
    return {"conllu", "CoNLL-U", recogniseConllu, readConlluCorpus};
}

} // namespace semascope
