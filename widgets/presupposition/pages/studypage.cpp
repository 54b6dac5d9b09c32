#include "studypage.h"

#include "examplebrowser.h"
#include "labelfilter.h"
#include "textlabels.h"
#include "triggerchips.h"

#include <QVBoxLayout>

namespace semascope::presupposition {

StudyPage::StudyPage(Session &session, Filters filters)
    : TriggerPage(session), m_summary(new TextLabel(TextLabel::Style::Muted))
{
    QHBoxLayout *heading = addRow();
    m_chips = addChips(heading);
    m_models = addOption(heading, "model", tr("Model"));
    m_datasets = addDatasetOption(heading);

    QHBoxLayout *row = addRow();
    m_governors = addOption(row, "governor", tr("Governor"));
    m_sources = addOption(row, "in", tr("Source"));
    if (filters == Filters::All) {
        OptionBox::Choices levels{{"", tr("any")}};
        for (const int percent : {60, 70, 80, 90, 95})
            levels.emplace_back(QString::number(percent), tr("%L1% or more").arg(percent));
        addOption(row, "confidence", tr("Confidence"), levels);
        m_cues = addOption(row, "cue", tr("Cue"));
    }
    row->addStretch();

    m_summaryRow = addRow();
    m_summary->setObjectName("study summary");
    m_summaryRow->addWidget(m_summary, 1);
}

StudySource StudyPage::source() const
{
    return {place().option("dataset"), place().option("model"), place().scope()};
}

StudyFilter StudyPage::filter() const
{
    StudyFilter wanted{trigger(), place().option("governor"), query()};
    if (m_cues) {
        wanted.marked = place().option(LabelFilterOption);
        wanted.confidence = place().option("confidence").toDouble() / 100;
        wanted.cue = place().option("cue");
        wanted.cueReach = place().option("reach") == "context" ? CueReach::Context : CueReach::Sentence;
    }
    return wanted;
}

int StudyPage::chosenCell(const QStringList &names) const
{
    const auto cell = int(names.indexOf(place().option("cell")));
    return cell < 0 ? 1 : cell;
}

void StudyPage::setSummary(const QString &text)
{
    if (m_study.dataset && !trigger().isEmpty() && !m_study.dataset->triggers().contains(trigger()))
        m_summary->setText(
            tr("These examples have no “%1”. Make a dataset with it under Models.").arg(trigger()));
    else
        m_summary->setText(query().isEmpty() ? text : tr("In sentences with “%1”. %2").arg(query(), text));
}

ExampleBrowser *StudyPage::addBrowser(QWidget *chooser)
{
    auto *browser = new ExampleBrowser(session(), chooser);
    body().addWidget(browser, 1);
    setFocusProxy(browser);
    connect(browser, &ExampleBrowser::placeChosen, this, &StudyPage::go);
    connect(browser, &ExampleBrowser::evidenceChosen, this, &StudyPage::showEvidence);
    return browser;
}

StudyPage::Opened StudyPage::open(Workspace &workspace, const StudySource &source, const StudyFilter &filter,
                                  Progress &progress)
{
    constexpr int GovernorsOffered = 60;
    Opened opened{Study::open(workspace, source, progress)};
    const Study &study = opened.study;
    opened.models = study.modelNames(workspace);
    opened.governors = commonGovernors(
        study, filterExamples(workspace, study, study.heldOut, {filter.trigger}, progress), GovernorsOffered);
    opened.cues = listedCues(workspace);
    return opened;
}

bool StudyPage::showOpened(const Opened &opened)
{
    m_study = opened.study;
    if (m_study.dataset->size() == 0) {
        showMissingData(tr("There are no examples to study"),
                        tr("An example needs a trigger, and the same governor in a sentence without one. Add "
                           "more text."));
        return false;
    }
    // A trigger that these examples lack is shown all the same, as what emptied the list.
    QStringList offered = m_study.dataset->triggers();
    if (!trigger().isEmpty() && !offered.contains(trigger()))
        offered << trigger();
    std::ranges::stable_sort(
        offered, {}, [all = triggers()](const QString &name) { return std::size_t(all.indexOf(name)); });
    m_chips->setTriggers(offered, trigger());
    m_models->setChoices(modelChoices(opened.models));
    showDataset(m_datasets, m_study.resource.name);

    const OptionBox::Choices any{{"", tr("any")}};
    m_governors->setChoices(any + choicesOf(opened.governors));
    m_sources->setChoices(scopeChoices(session()));
    if (m_cues) {
        OptionBox::Choices cues{{AnyCue, tr("(any listed)")}, {NoCue, tr("(none listed)")}};
        m_cues->setChoices(OptionBox::Choices{{"", tr("whichever")}} + cues + choicesOf(opened.cues));
    }
    showContent();
    return true;
}

} // namespace semascope::presupposition
