#include "triggerpage.h"

#include "study.h"
#include "triggerchips.h"
#include "triggerlists.h"

#include <QAbstractItemView>
#include <QVBoxLayout>

namespace semascope::presupposition {
namespace {

constexpr auto AllTriggers = "all";

} // namespace

TriggerPage::TriggerPage(Session &session) : View(session), m_body(new QVBoxLayout(content()))
{
    m_body->setContentsMargins(0, 2, 0, 0);
}

QHBoxLayout *TriggerPage::addRow()
{
    auto *row = new QHBoxLayout;
    m_body->addLayout(row);
    return row;
}

OptionBox *TriggerPage::addOption(QBoxLayout *row, const QString &key, const QString &label,
                                  const OptionBox::Choices &choices)
{
    OptionBox *box = View::addOption(row, key, label, choices);
    box->setMaximumWidth(22 * fontMetrics().averageCharWidth());
    box->view()->setMinimumWidth(box->maximumWidth());
    return box;
}

TriggerChips *TriggerPage::addChips(QBoxLayout *row)
{
    auto *chips = new TriggerChips;
    row->addWidget(chips, 1);
    connect(chips, &TriggerChips::triggerChosen, this, &TriggerPage::chooseTrigger);
    return chips;
}

OptionBox *TriggerPage::addDatasetOption(QBoxLayout *row)
{
    OptionBox *box = addOption(row, "dataset", tr("Examples"));
    box->setToolTip(tr("The test split of a dataset, or a sample of up to %L1 examples drawn on the spot.")
                        .arg(SampleSize));
    disconnect(box, &OptionBox::placeChosen, this, nullptr);
    connect(box, &OptionBox::placeChosen, this,
            [this](const Place &next) { go(next.withOption("model", {}).withOption("against", {})); });
    return box;
}

void TriggerPage::showDataset(OptionBox *box, const QString &name)
{
    const QStringList names = resourceNames(session().resources(DatasetKind));
    box->setChoices(OptionBox::Choices{{SampleName, tr("a sample")}} + choicesOf(names));
    if (!names.isEmpty())
        settle(place().withOption("dataset", name));
}

QStringList TriggerPage::triggers() const
{
    return TriggerInventory::of(session().resources(TriggerListKind)).texts();
}

QString TriggerPage::trigger() const
{
    if (!place().word().isEmpty() && query().isEmpty())
        return place().word().toLower();
    const QString named = place().option("trigger").toLower();
    return named == AllTriggers ? QString() : named;
}

QString TriggerPage::query() const
{
    return triggers().contains(place().word().toLower()) ? QString() : place().word();
}

QString TriggerPage::readingModel() const
{
    const QString named = place().option("model");
    return triggerModelNames(session().resources()).contains(named) ? named : ShippedModelName;
}

bool TriggerPage::lacksCorpus()
{
    if (!session().resources(CorpusKind).isEmpty())
        return false;
    showMissingData(tr("There is no text to look in yet"),
                    tr("Add a corpus, and each “too”, “again”, “also”, “still” and “yet” appears here in its "
                       "context. “Try a text”, above, needs none."));
    return true;
}

OptionBox::Choices TriggerPage::modelChoices(const QStringList &names)
{
    OptionBox::Choices choices = choicesOf(names);
    choices.first().second = tr("built-in");
    return choices;
}

void TriggerPage::chooseTrigger(const QString &chosen)
{
    Place next = place();
    for (const char *key : {"governor", "trigger", "reading", "at"})
        next.options.remove(key);
    if (query().isEmpty() && !chosen.isEmpty())
        go(next.withPath({chosen}));
    else
        go(next.withPath({query()}).withOption("trigger", chosen.isEmpty() ? AllTriggers : chosen));
}

} // namespace semascope::presupposition
