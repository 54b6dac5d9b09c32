#include "views.h"

#include "translate.h"
#ifdef HAVE_QUANTITIES
#include "quantitiesview.h"
#endif
#ifdef HAVE_TAXONOMY
#include "taxonomyview.h"
#endif
#ifdef HAVE_MAPPING
#include "mappingview.h"
#endif
#ifdef HAVE_PRESUPPOSITION
#include "presuppositionview.h"
#endif
#ifdef HAVE_CONCORDANCE
#include "concordanceview.h"
#endif
#ifdef HAVE_DOCUMENTS
#include "documentsview.h"
#endif
#ifdef HAVE_SOURCES
#include "sourcesview.h"
#endif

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
#ifdef HAVE_QUANTITIES
        {"quantities", Tr::tr("Quantities"), createView<quantities::QuantitiesView>, {"quantities"}},
#endif
#ifdef HAVE_TAXONOMY
        {"taxonomy", Tr::tr("Taxonomy"), createView<taxonomy::TaxonomyView>, {"hypernyms", "taxonomy"}},
#endif
#ifdef HAVE_MAPPING
        {"mapping", Tr::tr("Mapping"), createView<mapping::MappingView>, {"vectors", "pictures"}},
#endif
#ifdef HAVE_PRESUPPOSITION
        {"presupposition", Tr::tr("Presupposition"), createView<presupposition::PresuppositionView>, {}},
#endif
#ifdef HAVE_CONCORDANCE
        {"concordance", Tr::tr("Concordance"), createView<concordance::ConcordanceView>, {CorpusKind}},
#endif
#ifdef HAVE_DOCUMENTS
        {"documents", Tr::tr("Documents"), createView<documents::DocumentsView>, {}},
#endif
#ifdef HAVE_SOURCES
        {"sources", Tr::tr("Sources"), createView<sources::SourcesView>, {}},
#endif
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
