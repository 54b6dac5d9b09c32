#include "commands.h"

#include "labelfilter.h"
#include "topictables.h"

namespace semascope {
namespace {

QCommandLineOption againstOption()
{
    return {"against", Tr::tr("The corpus or sub-corpus that stands for the general language, if not all."),
            "NAME"};
}

QList<QCommandLineOption> withCollectionOptions(const QList<QCommandLineOption> &own)
{
    return QList<QCommandLineOption>{
               againstOption(),
               {"hits", Tr::tr("Take only the text around the hits of this query."), "QUERY"},
               {"context", Tr::tr("The sentences on each side of a hit's own, or “document”."), "N",
                QString::number(topicality::CollectionRequest::UsualContext)}} +
           own;
}

topicality::CollectionRequest collectionRequest(const Invocation &call)
{
    if (call.argument(1).isEmpty() && call.text("hits").isEmpty())
        throw UsageError(Tr::tr("Name a corpus or sub-corpus, or give --hits."));
    return {call.argument(1), call.text("against"), call.text("hits"),
            topicality::CollectionRequest::parseContext(call.text("context"))};
}

std::shared_ptr<const topicality::Collection> readCollection(Invocation &call,
                                                             const topicality::CollectionRequest &request)
{
    auto collection = topicality::Collection::of(call.workspace(), request, call.progress());
    if (collection->documents.empty())
        throw Failure(Tr::tr("Nothing was found, so there is no collection."));
    printMessage(collection->describe());
    return collection;
}

void rankByTopic(Invocation &call)
{
    using topicality::Core;
    topicality::Topic topic{collectionRequest(call),
                            {topicality::Method(call.choice("method", topicality::methodNames())),
                             !call.isSet("sum"), call.text("towards"), call.integer("number", 1)}};
    topic.collection = readCollection(call, topic.request);
    topic.clustering = topicality::Clustering::of(*topic.collection, topic.settings, call.progress());
    const Core core(call.workspace(), topic, Core::parseSize(call.text("core"), topic.clustering));
    const Column listed = topicality::listDocuments(call.workspace(), topic, call.text(LabelFilterOption));

    printMessage(Tr::tr("The core has %Ln document(s). Its words: %1", nullptr, int(core.count()))
                     .arg(topic.leadingWords(core.contains, 12).join(", ")));
    if (call.isSet("save"))
        core.save(call.workspace(), topic, call.text("save"), Core::Side::Core);
    if (call.isSet("save-rest"))
        core.save(call.workspace(), topic, call.text("save-rest"), Core::Side::Rest);
    topicality::documentTable(call.workspace(), topic, core, listed, call.progress()).writeTo(call.output());
}

void listKeywords(Invocation &call)
{
    using topicality::KeywordSettings;
    const KeywordSettings settings{KeywordSettings::Order(call.choice("by", KeywordSettings::orderNames())),
                                   call.isSet("min-documents") ? call.integer("min-documents", 1) : 0};
    const auto limit = std::size_t(call.integer("limit"));
    const auto collection = readCollection(call, collectionRequest(call));
    std::vector<topicality::Keyword> keywords = topicality::findKeywords(*collection, settings);
    if (limit > 0 && keywords.size() > limit) {
        printMessage(Tr::tr("These are the first %L1 of %Ln keyword(s). --limit 0 lists all.", nullptr,
                            int(keywords.size()))
                         .arg(limit));
        keywords.resize(limit);
    }
    topicality::keywordTable(*collection, keywords).writeTo(call.output());
}

void evaluateOnPlantedCore(Invocation &call)
{
    const auto named = [&call](const QString &name) { return Scope::named(call.workspace(), name); };
    const topicality::Planting planting{named(call.argument(1)), named(call.text("noise")),
                                        named(call.text("against")), call.number("share"),
                                        call.integer("documents", 3)};
    topicality::plantingTable(topicality::runPlanting(call.workspace(), planting, call.integer("trials", 1),
                                                      call.integer("seed"), call.progress()))
        .writeTo(call.output());
}

} // namespace

QList<Command> topicalityCommands()
{
    const QStringList methods = topicality::methodNames();
    const QStringList orders = topicality::KeywordSettings::orderNames();
    const topicality::Planting usual;
    return {
        {"topic", "WS [NAME]",
         Tr::tr("Ranks a collection's documents from the core of its topic to the outliers."),
         withCollectionOptions(
             {{"method", Tr::tr("One of: %1.").arg(methods.join(", ")), "METHOD", methods.first()},
              {"sum", Tr::tr("Sum over a document's words instead of taking their mean.")},
              {"towards", Tr::tr("Start from the documents that have one of these words."), "WORDS"},
              {"number",
               Tr::tr("1 for the strongest topic, 2 for the strongest of what that leaves, and so on."), "N",
               "1"},
              {"core", Tr::tr("Its size, such as 40 or 30%, if not the method's own."), "SIZE"},
              {"save", Tr::tr("Save the core as a sub-corpus."), "NAME"},
              {"save-rest", Tr::tr("Save the other documents as a sub-corpus."), "NAME"},
              {LabelFilterOption, Tr::tr("Only those labelled so, such as right or wrong."), "FILTER"}}),
         rankByTopic},
        {"keywords", "WS [NAME]",
         Tr::tr("Lists the words that a collection uses more than a reference does."),
         withCollectionOptions(
             {{"by", Tr::tr("One of: %1.").arg(orders.join(", ")), "ORDER", orders.first()},
              {"min-documents", Tr::tr("The fewest documents that a keyword is in; usually 3."), "N"},
              {"limit", Tr::tr("The most rows; 0 for all."), "N", "100"}}),
         listKeywords},
        {"topic eval",
         "WS CORE",
         Tr::tr("Hides documents of CORE among others, and gives each method's precision in finding them."),
         {{"noise", Tr::tr("Where the other documents come from, if not from all corpora."), "NAME"},
          againstOption(),
          {"share", Tr::tr("The core's share of the documents."), "X", QString::number(usual.share)},
          {"documents", Tr::tr("The most documents in a trial."), "N", QString::number(usual.documents)},
          {"trials", Tr::tr("How many mixtures to draw."), "N", "5"},
          {"seed", Tr::tr("The seed of the random choices."), "N", "1"}},
         evaluateOnPlantedCore},
    };
}

} // namespace semascope
