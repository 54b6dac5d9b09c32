#include "corpusreader.h"

#include "filetree.h"
#include "jsonlinesformat.h"
#include "translate.h"

namespace semascope {
namespace {

QList<CorpusFormat> corpusFormats()
{
    return {jsonLinesFormat()};
}

} // namespace

Confidence recogniseCorpus(const FileSample &sample)
{
    Confidence best = Confidence::No;
    for (const CorpusFormat &format : corpusFormats())
        best = std::max(best, format.recognise(sample));
    return best;
}

QList<ImportOption> corpusOptions()
{
    return {encodingOption()};
}

void readCorpus(const QString &path, ReadContext &context, const FileObserver &observe)
{
    forEachFile(path, [&](Input &input) {
        const FileSample sample = FileSample::take(input);
        const CorpusFormat format = std::ranges::max(
            corpusFormats(), {}, [&](const CorpusFormat &candidate) { return candidate.recognise(sample); });
        if (format.recognise(sample) == Confidence::No) {
            context.skipped.add(Failure::inFile(
                input.name(), Tr::tr("This is not a text in a format that Semascope reads.")));
            return true;
        }
        if (const QString encoding = context.options.value("encoding"); !encoding.isEmpty())
            input.decodeText(encoding);
        if (observe)
            observe(input, format);
        format.read(input, context);
        return true;
    });
}

} // namespace semascope
