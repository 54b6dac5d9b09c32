#include "entities.h"
#include "formats.h"
#include "linereader.h"
#include "markuptag.h"
#include "translate.h"
#include "unicode.h"
#include "wikitext.h"

#include <QRegularExpression>

namespace semascope {
namespace {

/// The opening line is not quite XML: older versions leave quotation marks in a title as they are.
QRegularExpressionMatch matchArticleOpening(std::string_view line)
{
    static const QRegularExpression opening(
        R"re(^<doc id="([^"]*)"(?: revid="[^"]*")? url="([^"]*)" title="(.*)">$)re");
    return opening.match(toQString(trimmed(line)));
}

void readWikiExtractor(Input &input, ReadContext &context)
{
    std::optional<Document> article;
    LineReader lines(input);
    while (const std::optional<std::string_view> line = lines.next()) {
        if (article && trimmed(*line) == "</doc>") {
            cleanExtractedArticle(*article);
            context.addDocument(*std::exchange(article, std::nullopt));
        } else if (article && !line->starts_with("<doc id=")) {
            article->text.append(*line) += '\n';
            checkDocumentSize(input, article->text.size());
        } else if (const QRegularExpressionMatch found = matchArticleOpening(*line); found.hasMatch()) {
            if (article)
                throw lines.failure(Tr::tr("An article begins before the last one has ended."));
            article = Document{toQString(decodeEntities(found.captured(3).toStdString())),
                               {{"id", found.captured(1)}, {"url", found.captured(2)}}};
        } else if (!trimmed(*line).empty()) {
            context.skipped.add(lines.failure(Tr::tr("The line is outside any article.")));
        }
    }
    if (article)
        throw lines.failure(Tr::tr("The file ends inside an article. It may be cut short."));
}

Confidence recogniseWikiExtractor(const FileSample &sample)
{
    const std::vector<std::string_view> lines = sample.lines();
    return !lines.empty() && matchArticleOpening(lines.front()).hasMatch() ? Confidence::Certain
                                                                           : Confidence::No;
}

} // namespace

void cleanExtractedArticle(Document &article)
{
    // Newer versions escape the tags that they leave in.
    const std::string source = withoutWikiTags(decodeEntities(article.text));
    std::vector<std::string_view> lines = split(source, '\n');
    if (toQString(trimmed(lines.front())) == article.title)
        lines.erase(lines.begin());
    ParagraphWriter text;
    for (const std::string_view line : lines) {
        text.append(line);
        text.endParagraph();
    }
    article.text = text.take();
}

CorpusFormat wikiExtractorFormat()
{
    return {"wikiextractor", Tr::tr("WikiExtractor output"), recogniseWikiExtractor, readWikiExtractor};
}

} // namespace semascope
