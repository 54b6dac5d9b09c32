#include "modelopinion.h"

#include "labelfilter.h"
#include "pairoccurrences.h"
#include "tablecells.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::preferences {
namespace {

/// Of rarer words the model knows too little to propose them, or to call them odd.
constexpr std::uint32_t LeastPairsForOpinion = 20;

QString describeContexts(const std::vector<Explanation::Context> &contexts)
{
    QStringList clauses;
    for (const Role role : nounRoles()) {
        QStringList words;
        for (const Explanation::Context &context : contexts) {
            if (context.role == role)
                words << toQString(context.word);
        }
        if (!words.isEmpty())
            clauses << role.describe(words);
    }
    return clauses.join("; ");
}

/// The words that can stand opposite \a role, and that the model knows well enough. In a small text those are
/// the commonest.
Column candidatesFor(const PairCounts &counts, Role role)
{
    constexpr std::size_t EnoughWords = 500;
    Column known;
    Column wellKnown;
    for (std::uint32_t word = 0; word < counts.words().size(); ++word) {
        const std::uint32_t total = counts.total(role.opposite(), word);
        if (total == 0 || (!role.isSelected() && counts.uses(word).isMostlyName()))
            continue;
        known.push_back(word);
        if (total >= LeastPairsForOpinion)
            wellKnown.push_back(word);
    }
    known.resize(std::min(known.size(), EnoughWords));
    return wellKnown.size() > known.size() ? wellKnown : known;
}

} // namespace

std::vector<ModelOpinion> ModelOpinion::on(Workspace &workspace, const WordSketch &sketch,
                                           const PreferenceModel &model, std::size_t count,
                                           const QString &marked, Progress &progress)
{
    const LabelFilter filter(workspace, marked, PairLabelKind);
    const QHash<QString, Verdict> verdicts = LabelStore(workspace).verdicts(PairLabelKind);
    const Lexicon &words = model.counts().words();
    std::vector<float> products;
    std::vector<ModelOpinion> opinions;
    for (const WordSketch::Column &column : sketch.columns) {
        progress.throwIfCancelled();
        if (!isSelecting(column.role.relation))
            continue;
        ModelOpinion &opinion = opinions.emplace_back(ModelOpinion{column.role});
        const std::optional<std::uint32_t> word = model.find(column.role, sketch.words[0]);
        if (!word)
            continue;
        std::vector<const WordSketch::Tally *> attested(words.size());
        for (const WordSketch::Line &line : column.lines) {
            if (const auto partner = words.find(line.partner); partner && line.tallies[0].count > 0)
                attested[*partner] = line.tallies.data();
        }

        const Column partners = candidatesFor(model.counts(), column.role);
        const std::vector<Judgement> judgements = model.judge(column.role, *word, partners, &products);
        for (std::size_t index = 0; index < partners.size(); ++index) {
            Judgement judgement = judgements[index];
            // The model may have learnt from other texts, or have forgotten a rare pair.
            if (const WordSketch::Tally *tally = attested[partners[index]])
                judgement.association = tally->association;
            const double margin = judgement.margin.value_or(0);
            // Verbs such as "have" take every noun now and then, and would head every noun's list.
            const bool isOdd = margin < 0 && (!column.role.isSelected() || judgement.association.pmi() > 0);
            if (attested[partners[index]] ? isOdd : margin > 0 && judgement.association.together == 0)
                (margin < 0 ? opinion.odd : opinion.unseen)
                    .push_back({std::string(words[partners[index]]), judgement});
        }

        for (std::vector<Entry> *entries : {&opinion.unseen, &opinion.odd}) {
            std::ranges::stable_sort(*entries, std::greater(),
                                     [](const Entry &entry) { return std::abs(*entry.judgement.margin); });
            std::vector<Entry> chosen;
            for (auto entry = entries->begin(); entry != entries->end() && chosen.size() < count; ++entry) {
                const LabelTarget target =
                    labelTargetOf(Dependency::of(column.role, sketch.words[0], entry->partner));
                entry->verdict = verdicts.value(target.item);
                if (filter.accepts(target))
                    chosen.push_back(*entry);
            }
            *entries = std::move(chosen);
        }
    }
    return opinions;
}

QString describe(const Explanation &explanation, const Dependency &pair, bool isAccepted)
{
    const Role role = Role::ofNounIn(pair.relation);
    const QString noun = toQString(pair.wordIn(role));
    const QString predicate = toQString(pair.wordIn(role.opposite()));
    QStringList sentences;
    if (isAccepted && !explanation.likeExamples.empty()) {
        QStringList examples;
        std::ranges::transform(explanation.likeExamples, std::back_inserter(examples), toQString);
        sentences << Tr::tr("“%1” is used like words that do occur with “%2”: %3.")
                         .arg(noun, predicate, examples.join(", "));
    }
    if (isAccepted && !explanation.contextsFor.empty())
        sentences << Tr::tr("In its favour: %1.").arg(describeContexts(explanation.contextsFor));
    if (!isAccepted)
        sentences
            << Tr::tr("“%1” is used unlike the words that usually occur with “%2”.").arg(noun, predicate);
    if (!isAccepted && !explanation.contextsAgainst.empty())
        sentences << Tr::tr("Against it: %1.").arg(describeContexts(explanation.contextsAgainst));
    return sentences.join(' ');
}

Table tableOf(const std::vector<ModelOpinion> &opinions, const std::string &word,
              const PreferenceModel &model)
{
    Table table{{"word", "relation", "partner", "status", "margin", "count", "pmi", "reasons"}, {}};
    for (const ModelOpinion &opinion : opinions) {
        for (const bool isAccepted : {true, false}) {
            for (const ModelOpinion::Entry &entry : isAccepted ? opinion.unseen : opinion.odd) {
                const Dependency pair = Dependency::of(opinion.role, word, entry.partner);

                table.rows << QVariantList{toQString(word),
                                           opinion.role.key(),
                                           toQString(entry.partner),
                                           isAccepted ? "unseen" : "odd",
                                           *entry.judgement.margin,
                                           qint64(entry.judgement.association.together),
                                           numberCell(entry.judgement.association.pmi()),
                                           describe(model.explain(pair), pair, isAccepted)};
            }
        }
    }
    return table;
}

} // namespace semascope::preferences
