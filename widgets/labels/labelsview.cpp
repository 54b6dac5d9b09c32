#include "labelsview.h"

#include "agreementpage.h"
#include "alllabelspage.h"
#include "annotatorspage.h"
#include "combinedpage.h"
#include "crowdcurvepage.h"
#include "disputespage.h"
#include "exchangepage.h"
#include "judgementreader.h"
#include "judgementstore.h"
#include "optionbox.h"
#include "resourcechoices.h"
#include "sample.h"
#include "textlabels.h"
#include "translate.h"

#include <QVBoxLayout>

namespace semascope::labels {
namespace {

constexpr auto AllTab = "all";
constexpr auto ExchangeTab = "exchange";

crowd::StudyRequest requestAt(const Place &place)
{
    crowd::StudyRequest request{.subject = place.option("of"),
                                .gold = place.option("gold"),
                                .scale = crowd::scaleNamed(place.option("scale"))};
    if (!place.option("method").isEmpty())
        request.settings.method = crowd::methodNamed(place.option("method"));
    return request;
}

OptionBox::Choices goldChoices(const crowd::CrowdStudy &study)
{
    // With more annotators than this, the gold is not one of them.
    constexpr qsizetype MostListed = 200;
    OptionBox::Choices choices{{"", study.hasOwnGold ? Tr::tr("the table's") : Tr::tr("none")}};
    if (study.hasOwnGold)
        choices.emplace_back(crowd::StudyRequest::NoGold, Tr::tr("none"));
    QStringList names =
        study.everyone.annotators.size() <= MostListed ? study.everyone.annotators : QStringList();
    names.sort(Qt::CaseInsensitive);
    return choices + choicesOf(names);
}

} // namespace

struct LabelsView::Contents
{
    /// With the subject and the tab filled in.
    Place place;
    QList<crowd::StudySubject> subjects;
    bool isEmpty = false;
    /// For the tabs that need one: the study, or why there is none.
    StudyPointer study;
    QString problem;
    QString summary;
};

LabelsView::LabelsView(Session &session)
    : TabbedView(session, tr("Ways of looking at the labels")),
      m_summary(new TextLabel(TextLabel::Style::Muted)), m_studyOptions(new QWidget)
{
    m_summary->setObjectName("summary");
    addPage(AllTab, tr("All labels"), new AllLabelsPage(session));
    addPage("agreement", tr("Agreement"), new AgreementPage(session));
    addPage("annotators", tr("Annotators"), new AnnotatorsPage(session));
    addPage("curve", tr("How many"), new CrowdCurvePage(session));
    addPage("disputes", tr("Disputes"), new DisputesPage(session));
    addPage("combined", tr("Combined"), new CombinedPage(session));
    addPage(ExchangeTab, tr("Hand out and merge"), new ExchangePage(session));

    auto *row = new QHBoxLayout;
    m_subject = new OptionBox("of", tr("Of"), {}, row);
    m_method = new OptionBox("method", tr("Method"), {}, row);
    m_gold = new OptionBox("gold", tr("Gold"), {}, row);
    m_scale = new OptionBox("scale", tr("As"), {}, row);
    row->addStretch();
    for (OptionBox *box : {m_subject, m_method, m_gold, m_scale}) {
        box->setMaximumWidth(34 * fontMetrics().averageCharWidth());
        connect(box, &OptionBox::placeChosen, this, &LabelsView::choose);
    }
    auto *options = new QVBoxLayout(m_studyOptions);
    options->setContentsMargins({});
    options->addLayout(row);
    options->addWidget(m_summary);

    header().addWidget(new TextLabel(TextLabel::Style::Title, tr("Labels")));
    underTabs().addWidget(m_studyOptions);
}

/// Goes there without the options that the change has made pointless.
void LabelsView::choose(Place wanted)
{
    const auto changes = [&](const char *key) { return wanted.option(key) != place().option(key); };
    wanted.options.remove("item");
    if (changes("of")) {
        for (const char *key : {"method", "gold", "scale", "annotator"})
            wanted.options.remove(key);
    } else if (changes("scale") || (changes("gold") && wanted.option("method") == "corrected")) {
        wanted.options.remove("method");
    }
    go(wanted);
}

Place LabelsView::placeOfTab(const QString &name) const
{
    return TabbedView::placeOfTab(name).withOption("item", {});
}

void LabelsView::refresh()
{
    m_summary->setText(tr("Working…"));
    loader().load([wanted = place()](Workspace &workspace,
                                     Progress &progress) { return load(workspace, wanted, progress); },
                  [this](const Contents &contents) { showContents(contents); });
}

LabelsView::Contents LabelsView::load(Workspace &workspace, const Place &place, Progress &progress)
{
    Contents contents{place, crowd::studySubjects(workspace)};
    contents.isEmpty = contents.subjects.isEmpty() && LabelStore(workspace).authors().isEmpty();
    const QString subject = place.option("of", crowd::defaultSubject(workspace, contents.subjects));
    if (place.option("tab").isEmpty()) {
        const bool hasOnlySamples = contents.isEmpty && !SampleStore(workspace).names().isEmpty();
        const bool isStudied = place.options.contains("of") || workspace.find(subject);
        contents.place.options["tab"] = hasOnlySamples ? ExchangeTab : isStudied ? "annotators" : AllTab;
    }
    if (const QString tab = contents.place.option("tab"); tab == AllTab || tab == ExchangeTab)
        return contents;

    contents.place = contents.place.withOption("of", subject);
    try {
        contents.study = crowd::CrowdStudy::of(workspace, requestAt(contents.place), progress);
        contents.summary = crowd::describeSize(contents.study->counted);
        const std::vector<bool> &isLeftOut = contents.study->isLeftOut;
        if (const auto leftOut = std::count(isLeftOut.begin(), isLeftOut.end(), true) -
                                 int(contents.study->goldAnnotator.has_value()))
            contents.summary += ' ' + tr("Left out: %Ln annotator(s).", nullptr, int(leftOut));
    } catch (const Failure &failure) {
        // The options stay on screen, since they are how to mend it.
        contents.problem = failure.message();
    }
    return contents;
}

void LabelsView::showContents(const Contents &contents)
{
    if (contents.isEmpty && contents.place.option("tab") != ExchangeTab) {
        showMissingData(
            tr("There are no labels yet"),
            tr("Mark items right or wrong in any view, with R and W. Or add colleagues' label files, a table of item, annotator and label, or a Mechanical Turk batch file."));
        return;
    }
    // A page may have recorded a new selection since the load began.
    if (const Place filled = place()
                                 .withOption("tab", contents.place.option("tab"))
                                 .withOption("of", contents.place.option("of"));
        filled != place())
        settle(filled);
    showChoices(contents);
    for (LabelsPage *page : findChildren<LabelsPage *>())
        page->setStudy(contents.study, contents.problem);
    showPage();
}

void LabelsView::showChoices(const Contents &contents)
{
    m_studyOptions->setVisible(contents.study || !contents.problem.isEmpty());
    m_summary->setText(contents.summary);
    OptionBox::Choices subjects;
    for (const crowd::StudySubject &subject : contents.subjects)
        subjects.emplace_back(subject.name, subject.title);
    m_subject->setChoices(subjects);

    const OptionBox::Choices usual{{"", tr("default")}};
    OptionBox::Choices methods;
    OptionBox::Choices scales = usual;
    if (contents.study) {
        const crowd::Judgements &judgements = contents.study->counted;
        for (const crowd::Method method : crowd::methodsFor(judgements))
            methods.emplace_back(methods.isEmpty() ? QString() : crowd::nameOf(method, judgements.scale),
                                 crowd::titleOf(method, judgements.scale));
        scales = {{crowd::nameOf(crowd::Scale::Categories), tr("categories")}};
        if (!judgements.numbers.empty())
            scales.emplace_back(crowd::nameOf(crowd::Scale::Numbers), tr("numbers"));
    }
    m_method->setChoices(contents.study ? methods : usual);
    m_gold->setChoices(contents.study ? goldChoices(*contents.study) : usual);
    m_scale->setChoices(scales);
    m_scale->setEnabled(scales.size() > 1 || !contents.study);
    for (OptionBox *box : {m_subject, m_method, m_gold})
        box->reflect(place());
    m_scale->reflect(
        contents.study ? place().withOption("scale", crowd::nameOf(contents.study->counted.scale)) : place());
}

} // namespace semascope::labels
