#include "neighbourscard.h"

#include "hitevidence.h"
#include "mark.h"
#include "search.h"
#include "session.h"
#include "vectorstore.h"
#include "wordfrequency.h"
#include "wordvectorsdialog.h"

#include <QVBoxLayout>

namespace semascope::word {
namespace {

/// The claim that the two are alike, and then the sentences that hold both.
ItemSource evidenceOfNeighbour(const Place &place, const QString &word, const QString &neighbour,
                               const QString &remark, const QString &space)
{
    return [=](Workspace &workspace, Progress &progress) {
        const auto both =
            std::make_shared<const std::vector<std::pair<TextSpan, TextSpan>>>(profile::sentencesWithBoth(
                workspace, Scope::named(workspace, place.scope()), neighbour, word, progress));
        const QString title = NeighboursCard::tr("“%1” is used like “%2”").arg(neighbour, word);
        const Evidence card{.text = title,
                            .source = space,
                            .remark = remark,
                            .target = profile::WordNeighbours::labelTarget(word, neighbour),
                            .link = place.withPath({word}).withOption("versus", neighbour)};
        const auto fetch = [both](Workspace &reader, qint64 first, qint64 count) {
            Corpora corpora(reader);
            QList<Evidence> items;
            for (const auto &[hit, other] : std::span(*both).subspan(first, count))
                items << evidenceInText(corpora[hit.corpus], hit, LineLabelKind, {other});
            return items;
        };
        return withCardsFirst(
            {card}, {title, NeighboursCard::tr("%Ln sentence(s) with both words", nullptr, int(both->size())),
                     std::ssize(*both), fetch});
    };
}

} // namespace

struct NeighboursCard::Found
{
    QString word;
    profile::WordNeighbours neighbours;
    QHash<QString, Verdict> verdicts;
};

Place NeighboursCard::fullView() const
{
    return placeIn("mapping", {place().word()});
}

void NeighboursCard::offerVectors()
{
    if (session().resources(CorpusKind).isEmpty()) {
        addMissing(tr("Add word vectors to see the words that are used like it."));
        return;
    }
    addRemark(body(), tr("Word vectors show the words that are used like it."));
    addLink(body(), tr("Build them from the texts"),
            [this] { mapping::askToBuildWordVectors(session(), window()); });
}

void NeighboursCard::refresh()
{
    if (session().resources(VectorsKind).isEmpty()) {
        fill([this] { offerVectors(); });
        return;
    }
    loadEach(
        [space = place().option("space"), count = words().size() == 1 ? 7U : 4U](
            Workspace &workspace, const QString &, const QString &word, Progress &progress) {
            const QString headword = profile::headwordOf(workspace, word, progress);
            return Found{headword, profile::WordNeighbours::of(workspace, space, headword, count),
                         LabelStore(workspace).verdicts(profile::NeighbourLabelKind)};
        },
        [this](const std::vector<Found> &found) {
            setNote(found.front().neighbours.space);
            for (int side = 0; const Found &each : found)
                addWord(side++, each);
        });
}

void NeighboursCard::addWord(int side, const Found &found)
{
    if (found.neighbours.space.isEmpty()) {
        addRemark(body(), tr("“%1” has no vector.").arg(found.word));
        return;
    }
    QLayout *row = addChipRow(body());
    for (const profile::WordNeighbours::Entry &entry : found.neighbours.entries) {
        const QString cosine = tr("Cosine %1").arg(locale().toString(entry.cosine, 'f', 2));
        auto *chip = new WordChip(QString("near:%1:%2").arg(found.word, entry.word), entry.word,
                                  tr("%1: %2").arg(entry.word, cosine),
                                  evidenceOfNeighbour(place().withOption("at", {}), found.word, entry.word,
                                                      cosine, found.neighbours.space));
        chip->setLook(
            side, WordChip::Style::Attested,
            found.verdicts.value(profile::WordNeighbours::labelTarget(found.word, entry.word).item));
        chip->linkToWord(place(), entry.word);
        row->addWidget(chip);
    }
}

} // namespace semascope::word
