#include "views.h"

#include "concordanceview.h"
#include "documentsview.h"
#include "mappingview.h"
#include "presuppositionview.h"
#include "quantitiesview.h"
#include "sourcesview.h"
#include "taxonomyview.h"
#include "translate.h"

namespace semascope {
namespace {

template <typename Concrete>
View *createView(Session &session)
{
    return new Concrete(session);
}

} // namespace

QList<ViewEntry> allViews()
{
    return {
        {"quantities", Tr::tr("Quantities"), createView<quantities::QuantitiesView>, {"quantities", "units"}},
        {"taxonomy", Tr::tr("Taxonomy"), createView<taxonomy::TaxonomyView>, {"hypernyms", "taxonomy"}},
        {"mapping", Tr::tr("Mapping"), createView<mapping::MappingView>, {"vectors", "pictures", "pairs"}},
        {"presupposition", Tr::tr("Presupposition"), createView<presupposition::PresuppositionView>, {}},
        {"concordance", Tr::tr("Concordance"), createView<concordance::ConcordanceView>, {CorpusKind}},
        {"documents", Tr::tr("Documents"), createView<documents::DocumentsView>, {}},
        {"sources", Tr::tr("Sources"), createView<sources::SourcesView>, {}},
    };
}

QString problemWith(const Place &place)
{
    QStringList names;
    for (const ViewEntry &entry : allViews())
        names << entry.name;
    if (names.contains(place.view))
        return {};
    return Tr::tr("There is no view called “%1”. A place starts with one of: %2.")
        .arg(place.view, names.join(", "));
}

} // namespace semascope
