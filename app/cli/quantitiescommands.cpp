#include "commands.h"

#include "comparison.h"
#include "currentauthor.h"
#include "doqformat.h"
#include "lexiconimporter.h"
#include "pairtable.h"
#include "peaks.h"
#include "quantityestimate.h"
#include "quantityoptions.h"
#include "splits.h"
#include "textreading.h"
#include "unicode.h"
#include "wordlists.h"

namespace semascope {
namespace {

using quantities::Dimension;
using quantities::Distribution;
using quantities::QuantityIndex;

QVariant textOrNull(const std::string &text)
{
    return text.empty() ? QVariant() : toQString(text);
}

QVariantList facetCells(const auto &described, quantities::Qualifier qualifier)
{
    return {textOrNull(described.attribute), textOrNull(described.part),
            QVariantList{{}, "male", "female"}.at(int(described.sex)),
            QVariantList{{}, "adult", "young"}.at(int(described.stage)),
            QStringList{"typical", "at-most", "at-least", "record"}.at(int(qualifier))};
}

void extractQuantities(Invocation &call)
{
    quantities::QuantityLexicon lexicon = *quantities::QuantityLexicon::english();
    SkippedRows skipped;
    for (const QString &path : call.texts("lexicon")) {
        Input table(path);
        lexicon.add(table, skipped);
    }
    printSkipped(skipped);
    Input input(call.argument(0));
    call.output().begin({"line", "text", "dimension", "low", "high", "unit", "object", "attribute", "part",
                         "sex", "stage", "qualifier"});
    quantities::readMeasurementsInText(
        input, lexicon, call.text("subject"), call.progress(),
        [&](const quantities::FoundMeasurement &found) {
            const quantities::Measurement &measurement = found.measurement;
            const Dimension dimension = measurement.unit.dimension;
            call.output().addRow(
                QVariantList{found.line, toQString(found.text), nameOf(dimension), measurement.low,
                             measurement.high, baseUnit(dimension, toQString(measurement.unit.currency)),
                             textOrNull(found.description.object)} +
                facetCells(found.description, found.description.isRecord ? quantities::Qualifier::Record
                                                                         : measurement.qualifier));
        });
}

/// Of WORD in DIMENSION or in all, and in every currency.
std::vector<Distribution> distributionsAskedFor(Invocation &call, const QuantityIndex &index)
{
    const std::vector<Distribution> asked =
        call.argument(2).isEmpty()
            ? index.profile(call.argument(1))
            : std::vector{index.distribution(call.argument(1), dimensionNamed(call.argument(2)))};
    std::vector<Distribution> all;
    for (const Distribution &distribution : asked) {
        std::ranges::move(splitByCurrency(index, distribution), std::back_inserter(all));
        if (const auto hidden = int(distribution.remainder.filtered.size()); hidden > 0)
            printMessage(Tr::tr("%1: the filters leave out %n observation(s).", nullptr, hidden)
                             .arg(titleOf(distribution.dimension)));
    }
    if (all.empty())
        printMessage(Tr::tr("Nothing is measured for “%1”.").arg(call.argument(1)));
    return all;
}

/// In DIMENSION, or in all that the word's neighbours have something to tell of.
std::vector<profile::QuantityEstimate> estimatesAskedFor(Invocation &call, const QuantityIndex &index)
{
    if (call.argument(2).isEmpty())
        return profile::tellingEstimates(index, call.argument(1), quantities::Dimensions, call.progress());
    const auto estimate = profile::QuantityEstimate::of(index, call.argument(1),
                                                        dimensionNamed(call.argument(2)), call.progress());
    return estimate.isEmpty() ? std::vector<profile::QuantityEstimate>() : std::vector{estimate};
}

void showQuantity(Invocation &call)
{
    const bool mayEstimate = estimateUseOf(call) != profile::EstimateUse::None;
    const auto split = quantities::splitNamed(valuesOf(call, {quantities::splitOption()}).first());
    const QuantityIndex index = quantityIndexFor(call);
    const std::vector<Distribution> wholes = distributionsAskedFor(call, index);
    call.output().begin({"word", "dimension", "count", "median", "unit", "estimated", "documents",
                         "median_low", "median_high", "p5", "p25", "p75", "p95", "source", "rests_on"});
    const auto dimension =
        call.argument(2).isEmpty() ? std::nullopt : std::optional(dimensionNamed(call.argument(2)));
    if (wholes.empty() && mayEstimate && profile::isUnmeasured(index, call.argument(1), dimension)) {
        for (const profile::QuantityEstimate &estimate : estimatesAskedFor(call, index)) {
            const Distribution &guess = estimate.distribution;
            const auto &at = guess.summary.percentiles;
            if (!estimate.isTelling())
                printMessage(Tr::tr("The words that the estimate rests on are not much like it."));
            call.output().addRow({guess.word,
                                  nameOf(guess.dimension),
                                  0,
                                  guess.median(),
                                  guess.unit(),
                                  true,
                                  0,
                                  {},
                                  {},
                                  at[0],
                                  at[1],
                                  at[3],
                                  at[4],
                                  {},
                                  estimate.mainWords()});
        }
    }
    for (const Distribution &whole : wholes) {
        for (const Distribution &part :
             splitDistribution(index, whole, split, quantities::termsInList(call.text("words")))) {
            const auto interval = medianInterval(part);
            const auto &at = part.summary.percentiles;
            call.output().addRow(
                {part.word,
                 nameOf(part.dimension),
                 part.count ? *part.count : QVariant(),
                 part.median(),
                 part.unit(),
                 part.isEstimated,
                 part.table.isEmpty() ? part.documents : QVariant(),
                 interval ? interval->first : QVariant(),
                 interval ? interval->second : QVariant(),
                 at[0],
                 at[1],
                 at[3],
                 at[4],
                 split == quantities::Split::None ? textOrNull(part.table.toStdString()) : part.name,
                 {}});
        }
        if (const QString warning = dominanceWarning(call.workspace(), whole); !warning.isEmpty())
            printMessage(Tr::tr("%1: %2").arg(titleOf(whole.dimension), warning));
    }
}

void listEstimateBasis(Invocation &call)
{
    const auto estimates = estimatesAskedFor(call, quantityIndexFor(call));
    if (estimates.empty())
        printMessage(Tr::tr("No measured word is known to be like “%1”.").arg(call.argument(1)));
    else
        printMessage(Tr::tr("Estimated median: %1 %2.")
                         .arg(estimates.front().distribution.median())
                         .arg(estimates.front().distribution.unit()));
    (estimates.empty() ? profile::QuantityEstimate() : estimates.front()).table().writeTo(call.output());
}

void listObservations(Invocation &call)
{
    const std::vector<Distribution> distributions = distributionsAskedFor(call, quantityIndexFor(call));
    Corpora corpora(call.workspace());
    call.output().begin({"dimension", "low", "high", "unit", "attribute", "part", "sex", "stage", "qualifier",
                         "document", "text", "sentence"});
    for (const Distribution &distribution : distributions) {
        for (const quantities::Observation &observation : distribution.observations) {
            Corpus &corpus = corpora[observation.span.corpus];
            const TextSpan sentence = corpus.sentenceSpan(observation.span.begin);
            call.output().addRow(
                QVariantList{nameOf(distribution.dimension), observation.low, observation.high,
                             distribution.unit()} +
                facetCells(observation, observation.qualifier) +
                QVariantList{corpus.document(observation.document).title,
                             toQString(corpus.text(observation.span.begin, observation.span.end)),
                             toQString(corpus.text(sentence.begin, sentence.end))});
        }
    }
}

void compareQuantities(Invocation &call)
{
    const Dimension dimension = dimensionNamed(call.required("dimension"));
    const QuantityIndex index = quantityIndexFor(call);
    const quantities::StandIn standIn = estimatesFor(index, estimateUseOf(call), call.progress());
    Input input(call.argument(1));
    SkippedRows skipped;
    const std::vector<WordPair> pairs = readPairs(input, skipped);
    call.output().begin({"first", "second", "answer", "first_median", "second_median", "unit", "chance",
                         "confidence", "strength", "first_estimated", "second_estimated"});
    for (const WordPair &pair : pairs) {
        call.progress().report(&pair - pairs.data(), std::ssize(pairs));
        const auto measured = comparable(index, toQString(pair.first), toQString(pair.second), dimension);
        const Distribution first = standIn(measured.first);
        const Distribution second = standIn(measured.second);
        const quantities::Comparison comparison = compare(first, second);
        const auto ifAnswered = [&comparison](const QVariant &cell) {
            return comparison.answer ? cell : QVariant();
        };
        call.output().addRow(
            {toQString(pair.first), toQString(pair.second), cellOf(comparison.answer),
             ifAnswered(first.median()), ifAnswered(second.median()), ifAnswered(first.unit()),
             ifAnswered(comparison.chance), comparison.confidence ? *comparison.confidence : QVariant(),
             ifAnswered(QStringList{"weak", "moderate", "strong"}.at(int(comparison.strength))),
             first.isEstimated, second.isEstimated});
    }
    printSkipped(skipped);
}

void printWordRows(Invocation &call, const std::vector<quantities::WordRow> &rows, Dimension dimension)
{
    call.output().begin({"word", "class", "count", "documents", "median", "unit", "p25", "p75"});
    for (const quantities::WordRow &row : rows) {
        call.output().addRow({row.word, QStringList{"noun", "adjective", "verb"}.at(int(row.wordClass)),
                              row.count ? *row.count : QVariant(), row.documents, row.summary.median(),
                              baseUnit(dimension, row.currency), row.summary.percentiles[1],
                              row.summary.percentiles[3]});
    }
}

void listMeasuredWords(Invocation &call)
{
    const Dimension dimension = dimensionNamed(call.argument(1));
    printWordRows(call,
                  allWords(quantityIndexFor(call), dimension, call.integer("least", 1), call.progress()),
                  dimension);
}

void listLikeSizes(Invocation &call)
{
    const Dimension dimension = dimensionNamed(call.argument(2));
    const QuantityIndex index = quantityIndexFor(call);
    printWordRows(call,
                  wordsOfLikeSize(index, index.distribution(call.argument(1), dimension),
                                  call.integer("least", 1), call.progress()),
                  dimension);
}

void listModifiers(Invocation &call)
{
    const Dimension dimension = dimensionNamed(call.argument(2));
    const QuantityIndex index = quantityIndexFor(call);
    printWordRows(
        call, modifiersOf(index, index.distribution(call.argument(1), dimension), call.integer("least", 1)),
        dimension);
}

void orderAdjectives(Invocation &call)
{
    const Dimension dimension = dimensionNamed(call.argument(1));
    const auto scale = quantities::AdjectiveScale::of(
        quantityIndexFor(call), quantities::termsInList(call.argumentsFrom(2).join(',')), dimension);
    call.output().begin({"adjective", "score", "heads", "count", "median", "unit"});
    for (const auto &[distribution, medians, score] : scale.steps) {
        call.output().addRow({distribution.word, score, qint64(medians.size()),
                              distribution.count ? *distribution.count : QVariant(),
                              distribution.isEmpty() ? QVariant() : distribution.median(),
                              distribution.unit()});
    }
}

void listPeaks(Invocation &call)
{
    const QuantityIndex index = quantityIndexFor(call);
    const Distribution distribution = index.distribution(call.argument(1), dimensionNamed(call.argument(2)));
    call.output().begin({"median", "unit", "count", "words"});
    for (const quantities::Peak &peak : findPeaks(index, distribution))
        call.output().addRow({peak.median, distribution.unit(), qint64(peak.end - peak.first), peak.words});
}

void declareAlias(Invocation &call)
{
    if (!call.argument(1).isEmpty())
        LabelStore(call.workspace())
            .set({quantities::aliasLabel(call.argument(1), call.argument(2))}, currentAuthor());
    const QMap<QString, QString> aliases = quantities::readAliases(call.workspace());
    call.output().begin({"alias", "word"});
    for (const auto &[alias, word] : aliases.asKeyValueRange())
        call.output().addRow({alias, word});
}

void exportQuantities(Invocation &call)
{
    const qint64 rows =
        exportDoq(quantityIndexFor(call),
                  {call.argument(1), call.integer("least", 1), !call.isSet("summary")}, call.progress());
    Table{{"file", "rows"}, {{call.argument(1), rows}}}.writeTo(call.output());
}

} // namespace

QList<Command> quantitiesCommands()
{
    using Options = QList<QCommandLineOption>;
    const Options filters = quantityFilterOptions();
    const Options estimating = commandOptionsFor({profile::estimateOption()});
    const auto least = [&filters](const char *count) {
        return filters + Options{{"least", Tr::tr("Observations that a word needs (default %1).").arg(count),
                                  "n", count}};
    };
    return {
        {"extract quantities",
         "FILE",
         Tr::tr("Find the measurements in a text, and what each describes."),
         {{"subject", Tr::tr("What “it” and “males” stand for."), "word"},
          {"lexicon", Tr::tr("A table of further units, number words or cues; may be repeated."), "file"}},
         extractQuantities},
        {"quantity show", "WS WORD [DIMENSION]", Tr::tr("Summarise a word's distributions."),
         filters + estimating + commandOptionsFor({quantities::splitOption()}) +
             Options{
                 {"words", Tr::tr("The co-occurring words to split by, with commas between them."), "list"}},
         showQuantity},
        {"quantity estimate", "WS WORD DIMENSION",
         Tr::tr("List the words that an estimate rests on, leaving the word's own measurements aside."),
         filters, listEstimateBasis},
        {"quantity evidence", "WS WORD [DIMENSION]",
         Tr::tr("List a word's observations with their sentences."), filters, listObservations},
        {"quantity compare", "WS PAIRS", Tr::tr("Say which word of each pair is the greater."),
         filters + estimating + Options{{"dimension", Tr::tr("The dimension to compare in."), "name"}},
         compareQuantities},
        {"quantity words", "WS DIMENSION", Tr::tr("List every word that is measured in a dimension."),
         least("3"), listMeasuredWords},
        {"quantity similar", "WS WORD DIMENSION", Tr::tr("List what else measures this much."), least("3"),
         listLikeSizes},
        {"quantity modifiers", "WS WORD DIMENSION", Tr::tr("Order a word and its phrases."), least("1"),
         listModifiers},
        {"quantity scale", "WS DIMENSION ADJECTIVE...",
         Tr::tr("Order adjectives by the nouns that they share."), filters, orderAdjectives},
        {"quantity peaks", "WS WORD DIMENSION", Tr::tr("Name the peaks of a distribution by their words."),
         filters, listPeaks},
        {"quantity alias",
         "WS [ALIAS] [WORD]",
         Tr::tr("Count ALIAS as WORD, or without WORD as itself again; list the aliases."),
         {},
         declareAlias},
        {"quantity export", "WS FILE", Tr::tr("Write all distributions as a DoQ table."),
         least("1") + Options{{"summary", Tr::tr("Leave out the histograms.")}}, exportQuantities},
    };
}

} // namespace semascope
