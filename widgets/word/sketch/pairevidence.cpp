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

Evidence sentenceOf(Corpus &corpus, Role role, const Dependency &pair,
                    const preferences::PairOccurrence &occurrence)
{
    // The partner is what the line is about.
    Evidence item = evidenceInText(corpus, role.isHead ? occurrence.argument : occurrence.head, {},
                                   {role.isHead ? occurrence.head : occurrence.argument});
    item.target = occurrence.labelTarget(corpus, pair);
    item.claim = claimOf(pair);
    item.facets = {{Tr::tr("pair"), pair.phrase()}};
    return item;
}

EvidenceList sentencesOf(Workspace &workspace, const Scope &scope, Role role,
                         const std::vector<Dependency> &pairs, qint64 perPair, Progress &progress)
{
    std::vector<std::shared_ptr<preferences::PairOccurrences>> lists;
    qint64 total = 0;
    for (const Dependency &pair : pairs) {
        lists.push_back(std::make_shared<preferences::PairOccurrences>(workspace, scope, pair, progress));
        total += std::min(perPair, lists.back()->size());
    }
    const auto fetch = [lists, pairs, role, perPair](Workspace &reader, qint64 first, qint64 count) {
        Corpora corpora(reader);
        Progress unwatched;
        QList<Evidence> items;
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            const qint64 size = std::min(perPair, lists[index]->size());
            const qint64 wanted = std::min(count - items.size(), size - first);
            for (const preferences::PairOccurrence &occurrence :
                 wanted > 0 ? lists[index]->range(reader, first, wanted, unwatched)
                            : std::vector<preferences::PairOccurrence>()) {
                items << sentenceOf(corpora[occurrence.head.corpus], role, pairs[index], occurrence);
                items.last().remark = pairs.size() > 1 ? pairs[index].phrase() : QString();
            }
            first = std::max<qint64>(0, first - size);
        }
        return items;
    };
    return {.count = total, .fetch = fetch};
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
        constexpr qint64 SentencesOfLikePair = 3;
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
            sentencesOf(workspace, scope, role, asked, std::numeric_limits<qint64>::max(), progress);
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
