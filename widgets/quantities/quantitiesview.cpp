#include "quantitiesview.h"

#include "adjectivepage.h"
#include "distributionpage.h"
#include "doqstore.h"
#include "estimatepage.h"
#include "excerpts.h"
#include "observationfilterpanel.h"
#include "passnotice.h"
#include "quantityevaluationpage.h"
#include "textlabels.h"
#include "truthpage.h"
#include "wordlistpage.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace semascope::quantities {

namespace {

constexpr auto EstimatePageName = "estimate";

} // namespace

struct QuantitiesView::Overview
{
    /// Empty if nothing in the scope is measured.
    std::shared_ptr<const Distribution> distribution;
    /// What each dimension has of the word; a table may not tell.
    QList<std::pair<Dimension, std::optional<qint64>>> counts;
    QStringList aliases;
    PassState state;
    /// Nothing at all is measured of the word in this dimension, but of words like it.
    bool isEstimated = false;
};

QuantitiesView::QuantitiesView(Session &session)
    : TabbedView(session, tr("What to show")), m_title(new TextLabel(TextLabel::Style::Title)),
      m_filterButton(new QToolButton), m_filters(new ObservationFilterPanel),
      m_notice(new PassNotice(session))
{
    layOut();
    addPage({}, tr("Distribution"), new DistributionPage(session));
    addPage(EstimatePageName, tr("Estimate"), new EstimatePage(session));
    addPage("similar", tr("Similar"), new WordListPage(session, WordListPage::List::Similar));
    addPage("modifiers", tr("Modifiers"), new WordListPage(session, WordListPage::List::Modifiers));
    addPage("adjectives", tr("Adjectives"), new AdjectivePage(session));
    addPage("words", tr("All words"), new WordListPage(session, WordListPage::List::All));
    addPage("truth", tr("True values"), new TruthPage(session));
    addPage("evaluation", tr("Evaluation"), new QuantityEvaluationPage(session));

    connect(m_dimension, &QComboBox::activated, this, [this] {
        // What was an attribute of length is none of mass.
        go(place()
               .withPath({place().word(), m_dimension->currentData().toString()})
               .withOption("attribute", {}));
    });
    connect(m_window, &OptionBox::placeChosen, this, &QuantitiesView::go);
    connect(m_units, &OptionBox::placeChosen, this, &QuantitiesView::go);
    connect(m_filters, &ObservationFilterPanel::placeChosen, this, &QuantitiesView::go);
    connect(m_filters, &ObservationFilterPanel::aliasesChosen, this, &QuantitiesView::setAliases);
    connect(m_filterButton, &QToolButton::toggled, m_filters, &QWidget::setVisible);
}

void QuantitiesView::layOut()
{
    m_title->setWordWrap(false);

    m_filterButton->setObjectName("filters");
    m_filterButton->setCheckable(true);
    m_filters->hide();

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title);
    m_dimension = addOptionBox(heading, {"dimension", tr("Dimension"), {}});
    heading->addStretch();
    m_window = addOptionBox(heading, ObservationFilter::options().front(), tr("Count for"));
    m_window->setToolTip(tr("Which words a measurement counts for"));
    m_units = addOptionBox(heading,
                           {"units", tr("Units"), {{"metric", tr("metric")}, {"imperial", tr("imperial")}}});
    heading->addWidget(m_filterButton);

    header().addLayout(heading);
    header().addWidget(m_filters);
    header().addWidget(m_notice);
}

WordCompleter QuantitiesView::completer() const
{
    return [options = place().options](Workspace &workspace, const QString &prefix, int count) {
        return QuantityIndex(workspace, options).complete(prefix, count);
    };
}

void QuantitiesView::refresh()
{
    // When the second pass has found more, the user goes on reading the same evidence.
    m_isNewPlace = m_isNewPlace || sender() != &session();
    load();
}

QuantitiesView::Overview QuantitiesView::overviewOf(Workspace &workspace, const Place &place,
                                                    Progress &progress)
{
    const QuantityIndex index(workspace, place.options);
    Overview overview{.state = PassState::of(index.scope())};
    QString word = place.word();
    std::optional<Dimension> dimension;
    if (place.path.size() > 1)
        dimension = requireDimension(place.path[1]);
    if (word.trimmed().isEmpty()) {
        const auto example = chooseExample(index, progress);
        if (!example)
            return overview;
        std::tie(word, dimension) = *example;
    }
    std::vector<Distribution> profile = index.profile(word);
    if (profile.empty()) {
        profile = index.profile(dictionaryFormOf(word));
        word = profile.empty() ? word : profile.front().word;
    }
    for (const Distribution &each : profile)
        overview.counts.emplace_back(each.dimension, each.count);
    overview.distribution = std::make_shared<Distribution>(index.distribution(
        word, dimension.value_or(profile.empty() ? Dimension::Length : profile.front().dimension)));
    overview.isEstimated =
        place.tab().isEmpty() && profile::isUnmeasured(index, word, overview.distribution->dimension) &&
        !profile::QuantityEstimate::of(index, word, overview.distribution->dimension, progress).isEmpty();
    overview.aliases = readAliases(workspace).keys(overview.distribution->word);
    return overview;
}

void QuantitiesView::load()
{
    if (session().resources(CorpusKind).isEmpty() && session().resources(ExcerptsKind).isEmpty() &&
        session().resources(DoqKind).isEmpty()) {
        loader().cancel();
        showMissingData(tr("How large is a lion?"),
                        tr("Add texts to see what they say of sizes, weights, speeds and prices, or add "
                           "a table of Distributions over Quantities."));
        return;
    }
    loader().load([place = place()](Workspace &workspace,
                                    Progress &progress) { return overviewOf(workspace, place, progress); },
                  [this](const Overview &overview) { present(overview); });
}

void QuantitiesView::present(const Overview &overview)
{
    if (!overview.distribution) {
        m_isNewPlace = true;
        if (overview.state.isExtracted())
            showMissingData(
                tr("No measurements here"),
                tr("These texts hold no number with a unit that could be tied to a word. Add others."));
        else if (session().isParsing())
            showMessage(tr("No measurements yet"), tr("They will appear here as the texts are analysed."));
        else
            showMessage(tr("No measurements yet"), tr("The texts have not been analysed."),
                        tr("Analyse Them"), [this] { session().resumeParsing(); });
        return;
    }
    const Distribution &distribution = *overview.distribution;
    // A word with nothing yet keeps its dimension open, to take the first that the second pass finds.
    if (place().word().isEmpty() || !overview.counts.isEmpty())
        settle(place().withPath({distribution.word, nameOf(distribution.dimension)}));
    m_word = distribution.word;
    m_aliases = overview.aliases;

    m_title->setText(distribution.word);
    listDimensions(overview);
    m_window->reflect(place());
    m_units->reflect(place());
    m_filters->present(place(), distribution, session().resources(DoqKind), m_aliases);
    m_filterButton->setText(m_filters->activeCount() > 0 ? tr("Fi&lters (%1)").arg(m_filters->activeCount())
                                                         : tr("Fi&lters"));
    m_notice->setState(overview.state);
    if (const ObservationFilter filter = ObservationFilter::from(place().options);
        (filter.window != Window::Attached || !filter.companion.isEmpty()) && place().scope().isEmpty() &&
        !session().resources(ExcerptsKind).isEmpty())
        emit session().notice(tr(
            "Word windows and co-occurring words need the full text, so results that were shared without it are left out."));

    for (QuantityPage *page : findChildren<QuantityPage *>())
        page->setDistribution(overview.distribution, m_isNewPlace);
    m_isNewPlace = false;
    showPage(overview.isEstimated ? EstimatePageName : place().tab());
}

void QuantitiesView::listDimensions(const Overview &overview)
{
    OptionBox::Choices choices;
    for (const auto &[dimension, count] : overview.counts)
        choices.emplace_back(nameOf(dimension),
                             count ? tr("%1 (%L2)").arg(titleOf(dimension)).arg(*count) : titleOf(dimension));
    for (const Dimension dimension : Dimensions) {
        if (std::ranges::find(choices, nameOf(dimension), &std::pair<QString, QString>::first) ==
            choices.end())
            choices.emplace_back(nameOf(dimension), tr("%1 (0)").arg(titleOf(dimension)));
    }
    m_dimension->setChoices(choices);
    m_dimension->setCurrentIndex(m_dimension->findData(nameOf(overview.distribution->dimension)));
}

void QuantitiesView::setAliases(const QStringList &aliases)
{
    QList<Label> labels;
    for (const QString &alias : m_aliases + aliases) {
        if (m_aliases.contains(alias) != aliases.contains(alias))
            labels << aliasLabel(alias, aliases.contains(alias) ? m_word : QString());
    }
    if (!labels.isEmpty()) {
        m_isNewPlace = true;
        session().setLabels(tr("Change the Names of “%1”").arg(m_word), labels);
    }
}

} // namespace semascope::quantities
