#include "analyses.h"

#include "corpusimporter.h"
#include "corpusreader.h"
#include "formats.h"
#include "labelimporters.h"
#include "mappinganalysis.h"
#include "presuppositionanalysis.h"
#include "quantitiesanalysis.h"
#include "taxonomyanalysis.h"
#include "translate.h"
#include "translationanalysis.h"
#include "vectorsanalysis.h"

namespace semascope {
namespace {

/// A sample that an importer chokes on is not meant for it.
Confidence confidenceOf(const Importer &importer, const FileSample &sample)
{
    try {
        return importer.recognise(sample);
    } catch (const Failure &) {
        return Confidence::No;
    }
}

} // namespace

const QList<Analysis> &analyses()
{
    static const QList<Analysis> all{
        {.importers = {std::make_shared<CorpusImporter>()}},
        {.importers = labelImporters()},
        vectors::analysis(),
        quantities::analysis(),
        taxonomy::analysis(),
        mapping::analysis(),
        presupposition::analysis(),
        translation::analysis(),
    };
    return all;
}

QList<const Importer *> importers()
{
    QList<const Importer *> all;
    for (const Analysis &analysis : analyses()) {
        for (const std::shared_ptr<const Importer> &importer : analysis.importers)
            all << importer.get();
    }
    return all;
}

const Importer &importerOfKind(const QString &kind)
{
    QStringList kinds;
    for (const Importer *importer : importers()) {
        if (importer->kind() == kind)
            return *importer;
        kinds << importer->kind();
    }
    throw Failure(Tr::tr("There is no kind “%1”. The kinds are: %2.").arg(kind, kinds.join(", ")));
}

const Importer &detectImporter(const QString &path)
{
    const FileSample sample = FileSample::take(path);
    const Importer *best = nullptr;
    Confidence bestConfidence = Confidence::No;
    for (const Importer *importer : importers()) {
        if (const Confidence confidence = confidenceOf(*importer, sample); confidence > bestConfidence) {
            best = importer;
            bestConfidence = confidence;
        }
    }
    if (best)
        return *best;
    const QString foreign = foreignFileMessage(sample);
    if (foreign.isEmpty() && isTableSuffix(sample.suffix))
        throw Failure::inFile(
            path, sample.isBinary()
                      ? Tr::tr("It holds zero bytes, which no table has. Save it again as CSV in UTF-8.")
                      : Tr::tr("It is not clear what this table holds. Choose its kind."));
    throw Failure::inFile(
        path,
        foreign.isEmpty()
            ? Tr::tr(
                  "This is not a kind of file that Semascope reads: it is neither text, a table, vectors nor labelled pictures.")
            : foreign);
}

} // namespace semascope
