#include "pairevidence.h"

#include "hitevidence.h"
#include "modelopinion.h"
#include "pairoccurrences.h"
#include "preferencestore.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::word {
namespace {

using preferences::Dependency;
using preferences::PreferenceModel;
using preferences::Role;

struct PairInText
{
    preferences::PairOccurrence occurrence;
    /// An index into the pairs that are listed.
    std::size_t pair = 0;
};

QString claimOf(const Dependency &pair)
{
    return Tr::tr("%1: %2").arg(
        toQString(pair.argument),
        Role{pair.relation, isSymmetric(pair.relation)}.describe({toQString(pair.head)}));
}

Evidence cardOfPair(const Dependency &pair, const preferences::WordSketch::Tally &tally,
                    const PreferenceModel *model, Progress &progress)
{
    Evidence card{.text = pair.phrase() + '\n' + describeTally(tally),
                  .source = Tr::tr("Is this pair plausible?"),
                  .target = labelTargetOf(pair)};
    card.highlights << Highlight{0, int(pair.phrase().size())};
    const auto judgement = model ? model->judge({&pair, 1}, progress).front() : std::nullopt;
    if (judgement && judgement->margin) {
        const bool isAccepted = *judgement->margin > 0;
        const QString margin = QLocale().toString(*judgement->margin, 'f', 2);
        card.remark = (isAccepted ? Tr::tr("The model accepts it (margin %1).")
                                  : Tr::tr("The model finds it odd (margin %1)."))
                          .arg(margin) +
                      ' ' + describe(model->explain(pair), pair, isAccepted);
    }
    return card;
}

/// The attested pairs that have the same predicate, and nouns like that of \a pair.
std::vector<Dependency> likePairs(const Dependency &pair, const PreferenceModel &model)
{
    const Role role = Role::ofNounIn(pair.relation);
    std::vector<Dependency> pairs;
    for (const std::string &noun : model.explain(pair).likeExamples)
        pairs.push_back(Dependency::of(role, noun, pair.wordIn(role.opposite())));
    return pairs;
}

EvidenceList sentencesOf(Workspace &workspace, const Scope &scope, Role role,
                         const std::vector<Dependency> &pairs, std::size_t perPair, Progress &progress)
{
    const auto found = std::make_shared<std::vector<PairInText>>();
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const std::vector<preferences::PairOccurrence> all =
            occurrencesOf(workspace, scope, pairs[index], progress);
        for (const preferences::PairOccurrence &occurrence :
             std::span(all).first(std::min(perPair, all.size())))
            found->push_back({occurrence, index});
    }
    const auto fetch = [found, pairs, role](Workspace &reader, qint64 first, qint64 count) {
        Corpora corpora(reader);
        QList<Evidence> items;
        for (const auto &[occurrence, index] : std::span(*found).subspan(first, count)) {
            Corpus &corpus = corpora[occurrence.head.corpus];
            // The partner is what the line is about.
            Evidence item = evidenceInText(corpus, role.isHead ? occurrence.argument : occurrence.head, {},
                                           {role.isHead ? occurrence.head : occurrence.argument});
            item.target = occurrence.labelTarget(corpus, pairs[index]);
            item.claim = claimOf(pairs[index]);
            item.remark = pairs.size() > 1 ? pairs[index].phrase() : QString();
            item.facets = {{Tr::tr("pair"), pairs[index].phrase()}};
            items << item;
        }
        return items;
    };
    return {.count = std::ssize(*found), .fetch = fetch};
}

} // namespace

QString describeTally(const preferences::WordSketch::Tally &tally)
{
    if (tally.count <= 0)
        return Tr::tr("Never seen, so it has no PMI");
    return Tr::tr("%1; logDice %2, PMI %3")
        .arg(timesText(tally.count, tally.documents), QLocale().toString(tally.association.logDice(), 'f', 1),
             QLocale().toString(*tally.association.pmi(), 'f', 1));
}

ItemSource evidenceOfPairs(const SketchSource &source, Role role,
                           const std::vector<std::pair<Dependency, preferences::WordSketch::Tally>> &pairs)
{
    return [=](Workspace &workspace, Progress &progress) {
        constexpr std::size_t SentencesOfLikePair = 3;
        const std::optional<Resource> resource = preferences::findPreferenceModel(workspace, source.model);
        const auto model = resource && isSelecting(role.relation)
                               ? preferences::loadPreferenceModel(workspace, *resource)
                               : nullptr;
        QList<Evidence> cards;
        QStringList phrases;
        std::vector<Dependency> asked;
        for (const auto &[pair, tally] : pairs) {
            cards << cardOfPair(pair, tally, model.get(), progress);
            phrases << pair.phrase();
            asked.push_back(pair);
        }

        const Scope scope = Scope::named(workspace, source.request.scope);
        EvidenceList list =
            sentencesOf(workspace, scope, role, asked, std::numeric_limits<std::size_t>::max(), progress);
        list.summary = Tr::tr("%Ln sentence(s) in these texts", nullptr, int(list.count));
        if (list.count == 0 && model && asked.size() == 1) {
            list = sentencesOf(workspace, scope, role, likePairs(asked.front(), *model), SentencesOfLikePair,
                               progress);
            list.summary =
                list.count == 0
                    ? Tr::tr("These texts do not have it.")
                    : Tr::tr("These texts do not have it. Below are some of the pairs that it is like.");
        }
        list.title = phrases.join(" · ");
        return withCardsFirst(cards, list);
    };
}

ItemSource evidenceOfLine(const SketchSource &source, const preferences::WordSketch &sketch,
                          const preferences::WordSketch::Column &column,
                          const preferences::WordSketch::Line &line)
{
    std::vector<std::pair<Dependency, preferences::WordSketch::Tally>> pairs;
    pairs.reserve(sketch.words.size());
    for (std::size_t side = 0; side < (sketch.isComparison() ? 2U : 1U); ++side)
        pairs.emplace_back(sketch.pairOf(column, line, side), line.tallies[side]);
    return evidenceOfPairs(source, column.role, pairs);
}

} // namespace semascope::word
