#include "parallelimporter.h"

#include "parallelreader.h"
#include "parallelstore.h"
#include "unicode.h"
#include "wordaligner.h"
#include "xmlstream.h"

#include <QFileInfo>

namespace semascope::translation {

QString ParallelImporter::kind() const
{
    return ParallelKind;
}

QString ParallelImporter::title() const
{
    return Tr::tr("Parallel corpus");
}

Confidence ParallelImporter::recognise(const FileSample &sample) const
{
    if (sample.isBinary() || sample.files != QStringList{sample.path})
        return Confidence::No;
    return rootElement(sample.head) == "tmx" ? Confidence::Certain : recognisePairLines(sample);
}

QList<ImportOption> ParallelImporter::options() const
{
    using Type = ImportOption::Type;
    return {{paralleloption::Target, Tr::tr("File of translations"), Type::File},
            {paralleloption::Links, Tr::tr("File of word links"), Type::File},
            {paralleloption::From, Tr::tr("Source column or language")},
            {paralleloption::To, Tr::tr("Target column or language")},
            {paralleloption::FirstIndex,
             Tr::tr("Links count words from"),
             Type::Choice,
             {{"", Tr::tr("Detect")}, {"0", "0"}, {"1", "1"}}},
            encodingOption(),
            {paralleloption::Swap, Tr::tr("Swap source and target"), Type::Flag},
            {paralleloption::Tokenised, Tr::tr("Words are already set apart by spaces"), Type::Flag}};
}

ImportPreview ParallelImporter::preview(const ImportRequest &request) const
{
    constexpr std::uint32_t ShownPairs = 20;
    constexpr std::size_t ReadPairs = 2000;
    Progress progress;
    const ParallelReading reading = readParallel(request, progress, ReadPairs);
    const ParallelCorpus &corpus = reading.corpus;
    ImportPreview preview{reading.summary, {{Tr::tr("Source"), Tr::tr("Target")}, {}}, reading.skipped};
    for (std::uint32_t pair = 0; pair < std::min(ShownPairs, corpus.size()); ++pair)
        preview.rows.rows << QVariantList{toQString(corpus.source.text(pair)),
                                          toQString(corpus.target.text(pair))};
    return preview;
}

ImportResult ParallelImporter::add(Workspace &workspace, const ImportRequest &request,
                                   Progress &progress) const
{
    Resource resource = request.resource(kind(), options());
    if (request.origin.isEmpty() && request.options.contains(paralleloption::Target))
        resource.origin += ", " + QFileInfo(request.options[paralleloption::Target]).fileName();

    PendingResource pending(workspace, resource);
    ParallelReading reading = readParallel(request, progress);
    if (!reading.corpus.hasGivenLinks)
        reading.corpus.links = alignWords(reading.corpus, {}, progress);
    return {storeParallel(workspace, pending, reading.corpus, progress), reading.skipped};
}

bool holdsBothLanguages(const QString &path)
{
    const FileSample sample = FileSample::take(path);
    const auto hasColumns = [](std::string_view line) {
        return split(line, '\t').size() == 2 || split(line, '\t').size() == 3;
    };
    return sample.suffix == "csv" || std::ranges::all_of(sample.lines(), hasColumns) ||
           ParallelImporter().recognise(sample) != Confidence::No;
}

} // namespace semascope::translation
