#include "translationview.h"

#include "addparalleldialog.h"
#include "notices.h"
#include "pairlinespage.h"
#include "parallelimporter.h"
#include "parallelstore.h"
#include "resourcechoices.h"
#include "rulenotation.h"
#include "rulequery.h"
#include "rulespage.h"
#include "textlabels.h"
#include "translationdialogs.h"
#include "wordpairspage.h"

#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::translation {
namespace {

constexpr auto SentencesTab = "sentences";
constexpr auto RulesTab = "rules";

bool asksForConstruction(const Place &place)
{
    const QString query = place.path.join('/');
    return query.contains(" + ") || (query.contains('+') && RuleQuery(query).asksForOrder());
}

/// A construction is a question for the rules, and a word one for the sentences.
QString tabOf(const Place &place)
{
    return place.option("tab", asksForConstruction(place) ? RulesTab : SentencesTab);
}

/// Without what belongs to one query of one corpus.
Place withoutChoices(Place place)
{
    for (const char *key : {"as", "order", "pair", "rule"})
        place.options.remove(key);
    return place;
}

/// Fills in the opening example, and the rule whose sentences stand for a construction's.
Place completePlace(Workspace &workspace, const OpenParallel &parallel, const Place &place,
                    Progress &progress)
{
    const bool hasRules = rulesOf(parallel.resource, workspace.resources(RulesKind)).has_value();
    if (place.path.isEmpty() && !place.options.contains("tab") && !place.options.contains("rule") &&
        !place.options.contains("pair"))
        return place.withPath(
            {hasRules ? RuleQuery::examples().first() : exampleSourceWord(*parallel.corpus)});
    if (!hasRules || tabOf(place) != SentencesTab || !asksForConstruction(place) ||
        place.options.contains("rule"))
        return place;
    const RuleMatches matches =
        searchRules(workspace, parallel.resource, RulesPage::filterOf(place), progress);
    return matches.rules.empty()
               ? place
               : place.withOption("rule", ruleLine(matches.set->texts[matches.rules.front()]));
}

} // namespace

TranslationView::TranslationView(Session &session)
    : TabbedView(session, tr("Ways of looking at the translations")),
      m_title(new TextLabel(TextLabel::Style::Title))
{
    addPage(SentencesTab, tr("Sentences"), new PairLinesPage(session));
    addPage(RulesTab, tr("Rules"), new RulesPage(session));
    addPage("words", tr("Word pairs"), new WordPairsPage(session));

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    m_corpora = new OptionBox("corpus", tr("Corpus"), {}, heading);
    m_corpora->setMaximumWidth(28 * fontMetrics().averageCharWidth());
    heading->addWidget(makeMoreButton());
    header().addLayout(heading);

    connect(m_corpora, &OptionBox::placeChosen, this, [this] {
        go(withoutChoices(place()).withOption("corpus", m_corpora->currentData().toString()));
    });
    connect(this, &View::placeSettled, this, [this](const Place &settled) { m_shownPlace = settled; });
}

QWidget *TranslationView::makeMoreButton()
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("Add a Parallel Corpus…"), this, &TranslationView::addCorpus);
    QAction *align = menu->addAction(tr("Align Anew…"), this, [this] {
        askToAlign(session(), this, m_parallel.resource,
                   [this](const QString &name) { go(Place{place().view}.withOption("corpus", name)); });
    });
    QAction *aligner = menu->addAction(tr("Evaluate the Aligner…"), this, [this] {
        askToEvaluateAligner(session(), this, m_parallel.resource);
    });
    QAction *rules = menu->addAction(tr("Evaluate the Rules…"), this,
                                     [this] { askToEvaluateRules(session(), this, m_parallel); });
    connect(menu, &QMenu::aboutToShow, this, [this, align, aligner, rules] {
        const ParallelCorpus *corpus = m_parallel.corpus.get();
        align->setEnabled(corpus != nullptr);
        aligner->setEnabled(corpus && corpus->hasGivenLinks);
        rules->setEnabled(corpus && corpus->hasTrees());
    });
    auto *more = new QPushButton(tr("More"));
    more->setObjectName("more");
    more->setMenu(menu);
    return more;
}

Place TranslationView::placeOfTab(const QString &name) const
{
    // A construction has no sentences but those of a rule, so the chosen one goes along.
    const Place next =
        asksForConstruction(place()) ? place().withOption("pair", {}) : withoutChoices(place());
    return next.withOption(TabOption, name);
}

std::optional<Resource> TranslationView::chosenCorpus() const
{
    const QList<Resource> corpora = session().resources(ParallelKind);
    if (!place().options.contains("corpus"))
        return corpora.isEmpty() ? std::nullopt : std::optional(corpora.last());
    const auto named = std::ranges::find(corpora, place().option("corpus"), &Resource::name);
    return named == corpora.end() ? std::nullopt : std::optional(*named);
}

void TranslationView::refresh()
{
    leave();
    const std::optional<Resource> resource = chosenCorpus();
    if (session().resources(ParallelKind).isEmpty()) {
        showMessage(
            tr("There are no translations yet"),
            tr("Add sentences with their translations: two files that match line by line, two treebanks, a table or a TMX file. Semascope links their words, and finds the rules by which one language is put into the other."),
            tr("Add a Parallel Corpus…"), [this] { addCorpus(); });
        return;
    }
    if (!resource) {
        showMessage(tr("There is no parallel corpus “%1”").arg(place().option("corpus")), {},
                    tr("Show Another"), [this] { go({place().view}); });
        return;
    }
    // The search box keeps the options of the query before, and a construction belongs under its rules.
    if (place().path != m_shownPlace.path && place().options == m_shownPlace.options &&
        !place().path.isEmpty())
        settle(asksForConstruction(place()) ? withoutChoices(place()).withOption("tab", {})
                                            : withoutChoices(place()));

    loader().load(
        [resource, wanted = place()](Workspace &workspace, Progress &progress) {
            const OpenParallel parallel{*resource, loadParallel(workspace, *resource, progress)};
            return std::pair(parallel, completePlace(workspace, parallel, wanted, progress));
        },
        [this](const std::pair<OpenParallel, Place> &loaded) { showCorpus(loaded.first, loaded.second); });
}

void TranslationView::showCorpus(const OpenParallel &parallel, const Place &completed)
{
    if (completed != place())
        settle(completed);
    m_shownPlace = completed;
    m_parallel = parallel;
    m_corpora->setChoices(choicesOf(session().resources(ParallelKind)));
    m_corpora->reflect(completed.withOption("corpus", parallel.resource.name));

    const QString query = completed.path.join('/');
    m_title->setText(query.isEmpty() ? parallel.resource.name : tr("How is “%1” translated?").arg(query));
    for (TranslationPage *page : findChildren<TranslationPage *>())
        page->setParallel(parallel);
    showPage(tabOf(completed));
}

void TranslationView::addCorpus()
{
    auto *dialog = new AddParallelDialog(session(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const ImportRequest request = dialog->request();
        session().runJob(
            tr("Adding %1").arg(request.name), this,
            [request](Workspace &workspace, Progress &progress) {
                return ParallelImporter().add(workspace, request, progress);
            },
            [this](const ImportResult &result) {
                go(Place{place().view}.withOption("corpus", result.resource.name));
                announceAdded(session(), this, result);
            });
    });
    dialog->open();
}

WordCompleter TranslationView::completer() const
{
    return [resource = chosenCorpus()](Workspace &workspace, const QString &prefix, int count) {
        QStringList words = RuleQuery::examples();
        words.removeIf([&](const QString &question) { return !question.startsWith(prefix); });
        Progress progress;
        if (resource)
            words += completeParallelWord(*loadParallel(workspace, *resource, progress), prefix, count);
        return words.mid(0, count);
    };
}

} // namespace semascope::translation
