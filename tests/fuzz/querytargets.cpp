#include "documenttable.h"
#include "fuzztargets.h"
#include "hearstmatcher.h"
#include "hitgroups.h"
#include "labelfilter.h"
#include "namepattern.h"
#include "patternset.h"
#include "place.h"
#include "rulequery.h"
#include "search.h"

namespace semascope::fuzz {
namespace {

Hits sampleHits(const QString &query, bool matchCase = false)
{
    Progress progress;
    return searchText(sampleWorkspace(), Scope::named(sampleWorkspace(), {}), query, matchCase, progress);
}

void runQuery(const QByteArray &bytes)
{
    const Hits hits = sampleHits(QString::fromUtf8(bytes), bytes.size() % 2 == 0);
    expect(std::ranges::is_sorted(hits), "hits are in order");
    for (const TextSpan &hit : hits)
        expect(hit.begin < hit.end && hit.end - hit.begin <= MaxMatchTokens, "a hit has a length");
}

/// The small languages of the fields beside the search box.
void applyFilters(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    Workspace &workspace = sampleWorkspace();
    Progress progress;
    const QList<Target> filters{
        [&](const QByteArray &) { Scope::matching(workspace, {MetadataCondition::parse(text)}); },
        [&](const QByteArray &) { DocumentTable(workspace, Scope::named(workspace, {})).keepMatching(text); },
        [&](const QByteArray &) { NamePattern(text).matchPath("novels/eliot_1871_v2.txt"); },
        [&](const QByteArray &) { LabelFilter(workspace, text).exceptions(); },
        [&](const QByteArray &) { sortHits(workspace, sampleHits("*"), text, progress); }};
    for (const Target &filter : filters)
        accepts(filter, bytes);
}

void matchPatterns(const QByteArray &bytes)
{
    const auto patterns = taxonomy::PatternSet::parse(QString::fromUtf8(bytes), "patterns");
    Corpus corpus(sampleWorkspace(), sampleWorkspace().resources().first().id);
    for (const Position position : {Position(0), corpus.size() - 1}) {
        const Sentence sentence = corpus.sentenceAt(position);
        patterns.hasCue(sentence);
        taxonomy::findHypernyms(sentence, patterns);
    }
}

/// A query, and on the next line a rule as a place names it.
void matchRule(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    translation::RuleQuery query(text.section('\n', 0, 0));
    const std::string rule = translation::ruleOfLine(text.section('\n', 1));
    translation::ruleLine(rule);
    query.describeOrder(QString::fromStdString(query.match(rule).value_or("")));
}

void readPlace(const QByteArray &bytes)
{
    const Place place = Place::parse(QString::fromUtf8(bytes));
    const Place again = Place::parse(place.toString());
    expect(again.path == place.path && again.options == place.options, "a link leads back to its place");
}

} // namespace

Targets queryTargets()
{
    return {{"filters", applyFilters},
            {"patterns", matchPatterns},
            {"place", readPlace},
            {"query", runQuery},
            {"rules", matchRule}};
}

} // namespace semascope::fuzz
