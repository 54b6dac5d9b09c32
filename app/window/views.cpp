#include "views.h"

#include "concordanceview.h"
#include "documentsview.h"
#include "fluencyview.h"
#include "labelsview.h"
#include "mappingview.h"
#include "presuppositionview.h"
#include "quantitiesview.h"
#include "reviewview.h"
#include "sourcesview.h"
#include "taxonomyview.h"
#include "topicalityview.h"
#include "translate.h"
#include "translationview.h"
#include "welcomeview.h"
#include "wordview.h"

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
    using enum ViewEntry::Group;
    return {
        {"word", Tr::tr("Word"), Main, createView<word::WordView>, {}},
        {"quantities",
         Tr::tr("Quantities"),
         Main,
         createView<quantities::QuantitiesView>,
         {"quantities", "units"}},
        {"taxonomy", Tr::tr("Taxonomy"), Main, createView<taxonomy::TaxonomyView>, {"hypernyms", "taxonomy"}},
        {"mapping",
         Tr::tr("Mapping"),
         Main,
         createView<mapping::MappingView>,
         {"vectors", "pictures", "pairs"}},
        {"presupposition",
         Tr::tr("Presupposition"),
         Main,
         createView<presupposition::PresuppositionView>,
         {"triggers", "predictions"}},
        {"concordance", Tr::tr("Concordance"), Texts, createView<concordance::ConcordanceView>, {CorpusKind}},
        {"documents", Tr::tr("Documents"), Texts, createView<documents::DocumentsView>, {}},
        {"topicality", Tr::tr("Topics"), Texts, createView<topicality::TopicalityView>, {}, "topics"},
        {"fluency", Tr::tr("Fluency"), Texts, createView<fluency::FluencyView>, {}},
        {"translation", Tr::tr("Translation"), Texts, createView<translation::TranslationView>, {"parallel"}},
        {"review", Tr::tr("Review"), Own, createView<review::ReviewView>, {}, "labelling"},
        {"labels",
         Tr::tr("Labels"),
         Own,
         createView<labels::LabelsView>,
         {"labels", "judgements"},
         "annotators"},
        {"sources", Tr::tr("Sources"), Own, createView<sources::SourcesView>, {}, "window"},
        {WelcomeViewName, Tr::tr("Welcome"), Unlisted, createView<welcome::WelcomeView>, {}, "starter"},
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
