#include "triggerscard.h"

#include "hitevidence.h"
#include "mark.h"
#include "session.h"
#include "triggerevidence.h"
#include "wordfrequency.h"

#include <QVBoxLayout>

namespace semascope::word {

Place TriggersCard::fullView() const
{
    return m_fullView.value_or(placeIn("presupposition", {place().word()}));
}

void TriggersCard::refresh()
{
    m_fullView.reset();
    if (session().resources(CorpusKind).isEmpty()) {
        fill([this] { addMissing(tr("Add texts to see what is taken for granted of it.")); });
        return;
    }
    loadEach(
        [](Workspace &workspace, const QString &scope, const QString &word, Progress &progress) {
            const QString headword = profile::headwordOf(workspace, word, progress);
            return std::pair(headword, profile::WordTriggers::of(workspace, scope, headword));
        },
        [this](const std::vector<std::pair<QString, profile::WordTriggers>> &found) {
            for (int side = 0; const auto &[word, triggers] : found)
                addWord(side++, word, triggers);
        });
}

void TriggersCard::addWord(int side, const QString &word, const profile::WordTriggers &triggers)
{
    constexpr std::size_t Room = 6;
    if (triggers.entries.empty()) {
        addRemark(body(), tr("“%1” governs no presupposition trigger.").arg(word));
        return;
    }
    const auto placeOf = [this](const QString &trigger, const QString &governor) {
        return placeIn("presupposition", {trigger}).withOption("governor", governor);
    };
    if (side == 0) {
        m_fullView = triggers.isTrigger ? placeOf(word, {}) : placeOf(triggers.entries.front().word, word);
        if (triggers.entries.size() > Room)
            setNote(tr("%Ln more", nullptr, int(triggers.entries.size() - Room)));
    }

    QLayout *row = addChipRow(body(), triggers.isTrigger ? tr("is one, with") : QString());
    for (const auto &entry : std::span(triggers.entries).first(std::min(Room, triggers.entries.size()))) {
        const QString &trigger = triggers.isTrigger ? word : entry.word;
        const QString &governor = triggers.isTrigger ? entry.word : word;
        const QString title = tr("“%1” with “%2”").arg(trigger, governor);
        auto *chip = new WordChip(QString("trigger:%1:%2").arg(word, entry.word), entry.word,
                                  tr("%1: %2").arg(title, timesText(std::ssize(entry.hits), 0)),
                                  evidenceOfHits(title, std::make_shared<const Hits>(entry.hits), 0,
                                                 entry.hits.size(), presupposition::evidenceOfUse));
        chip->setFigure(locale().toString(qint64(entry.hits.size())));
        chip->setLook(side);
        chip->setLink(placeOf(trigger, governor), tr("Open the Contexts"));
        row->addWidget(chip);
    }
}

} // namespace semascope::word
