#include "fittingplaces.h"

#include "triggerlists.h"
#include "triggerslot.h"
#include "triggersuggestions.h"

namespace semascope::presupposition {
namespace {

QString phraseAround(const Discourse &discourse, const FittingPlace &place)
{
    constexpr int WordsEachSide = 6;
    const int words = int(discourse.sentences[place.governor.sentence].words.size());
    const CharacterRange shown = discourse.rangeOf(
        place.governor.sentence, {std::max(0, place.governor.word - WordsEachSide),
                                  std::min(words, place.governor.word + WordsEachSide + 1)});
    const int begin = std::min(shown.begin, place.offset);
    QString phrase = discourse.text.mid(begin, std::max(shown.end, place.offset) - begin);
    if (!place.isWritten)
        phrase.insert(place.offset - begin,
                      QString(place.offset == begin ? "[%1] " : " [%1]").arg(place.trigger));
    return phrase.simplified();
}

} // namespace

FittingPlaces FittingPlaces::of(Workspace &workspace, const QString &text, const QString &model,
                                Progress &progress)
{
    const std::shared_ptr<const TriggerModel> judge = TriggerModel::named(workspace, model);
    const TriggerInventory inventory = TriggerInventory::of(workspace);
    FittingPlaces found{Discourse::typed(text, progress)};
    for (const Suggestion &suggestion : suggestTriggers(*judge, found.discourse.sentences, TriggerFinder(),
                                                        *Annotator::english(), progress)) {
        FittingPlace place{{int(suggestion.sentence), int(suggestion.governor)},
                           suggestion.written,
                           !suggestion.written.isEmpty(),
                           suggestion.prediction.probability};
        if (!place.isWritten)
            place.trigger = judge->triggers().value(qsizetype(suggestion.prediction.likeliestTrigger()));
        const Trigger *trigger = inventory.find(place.trigger.toStdString());
        place.offset = offsetOfSlot(found.discourse, place.governor, trigger ? *trigger : Trigger());
        place.phrase = phraseAround(found.discourse, place);
        found.places.push_back(std::move(place));
    }
    std::ranges::stable_sort(found.places, std::greater(), &FittingPlace::probability);
    return found;
}

} // namespace semascope::presupposition
