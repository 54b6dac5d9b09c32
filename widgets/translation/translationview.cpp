#include "translationview.h"

#include "addparalleldialog.h"
#include "messagebox.h"
#include "pairlinespage.h"
#include "parallelimporter.h"
#include "parallelstore.h"
#include "rulenotation.h"
#include "rulequery.h"
#include "rulespage.h"
#include "textlabels.h"
#include "wordpairspage.h"

#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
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
    : View(session), m_title(new TextLabel(TextLabel::Style::Title)), m_tabs(new QTabBar),
      m_pages(new QStackedWidget)
{
    m_tabs->setAccessibleName(tr("Ways of looking at the translations"));
    m_tabs->setExpanding(false);
    addPage(SentencesTab, tr("Sentences"), new PairLinesPage(session));
    addPage(RulesTab, tr("Rules"), new RulesPage(session));
    addPage("words", tr("Word pairs"), new WordPairsPage(session));

    auto *add = new QPushButton(tr("Add…"));
    add->setAccessibleName(tr("Add a parallel corpus"));
    add->setToolTip(add->accessibleName());
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    m_corpora = new OptionBox("corpus", tr("Corpus"), {}, heading);
    m_corpora->setMaximumWidth(28 * fontMetrics().averageCharWidth());
    heading->addWidget(add);
    auto *layout = new QVBoxLayout(content());
    layout->addLayout(heading);
    layout->addWidget(m_tabs);
    layout->addWidget(m_pages, 1);

    connect(add, &QPushButton::clicked, this, &TranslationView::addCorpus);
    connect(m_corpora, &OptionBox::placeChosen, this, [this] {
        go(withoutChoices(place()).withOption("corpus", m_corpora->currentData().toString()));
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &TranslationView::chooseTab);
}

void TranslationView::addPage(const QString &name, const QString &title, TranslationPage *page)
{
    page->setObjectName(name);
    m_tabs->addTab(title);
    m_pages->addWidget(page);
    connect(page, &TranslationPage::placeChosen, this, &TranslationView::go);
    connect(page, &TranslationPage::placeSettled, this,
            [this](const Place &settled) { settle(m_shownPlace = settled); });
    connect(page, &TranslationPage::evidenceChosen, this, &TranslationView::showEvidence);
    connect(page, &TranslationPage::failed, this, [this](const QString &error) {
        showMessage(tr("This cannot be shown"), error, tr("Start Over"),
                    [this] { go(Place{place().view}.withOption("corpus", place().option("corpus"))); });
    });
}

TranslationPage *TranslationView::currentPage() const
{
    return qobject_cast<TranslationPage *>(m_pages->currentWidget());
}

TranslationPage *TranslationView::shownPage() const
{
    return message().isEmpty() && !m_shownPlace.view.isEmpty() ? currentPage() : nullptr;
}

void TranslationView::chooseTab(int tab)
{
    // A construction has no sentences but those of a rule, so the chosen one goes along.
    const Place next =
        asksForConstruction(place()) ? place().withOption("pair", {}) : withoutChoices(place());
    go(next.withOption("tab", m_pages->widget(tab)->objectName()));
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
    loader().cancel();
    currentPage()->leave();
    const std::optional<Resource> resource = chosenCorpus();
    if (session().resources(ParallelKind).isEmpty()) {
        showMessage(
            tr("There are no translations yet"),
            tr("Add sentences with their translations: two files that match line by line, two treebanks, a table or a TMX file. Semascope links their words, and finds the rules by which one language is put into the other."),
            tr("Add a parallel corpus…"), [this] { addCorpus(); });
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
    OptionBox::Choices corpora;
    for (const Resource &resource : session().resources(ParallelKind))
        corpora.emplace_back(resource.name, resource.name);
    m_corpora->setChoices(corpora);
    m_corpora->reflect(completed.withOption("corpus", parallel.resource.name));

    auto *page = m_pages->findChild<TranslationPage *>(tabOf(completed), Qt::FindDirectChildrenOnly);
    m_pages->setCurrentIndex(std::max(0, m_pages->indexOf(page)));
    const QSignalBlocker blocker(m_tabs);
    m_tabs->setCurrentIndex(m_pages->currentIndex());
    const QString query = completed.path.join('/');
    m_title->setText(query.isEmpty() ? parallel.resource.name : tr("How is “%1” translated?").arg(query));
    setFocusProxy(currentPage());
    showContent();
    currentPage()->present(parallel, completed);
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
                emit session().notice(tr("Added “%1”.").arg(result.resource.name));
                go(Place{"translation"}.withOption("corpus", result.resource.name));
                if (result.skipped.count == 0)
                    return;
                newMessageBox(QMessageBox::Information,
                              tr("“%1” was added, but not all of it").arg(result.resource.name),
                              result.skipped.summary(), this)
                    ->open();
            });
    });
    dialog->open();
}

void TranslationView::applyLabels()
{
    if (shownPage() && !loader().isLoading())
        shownPage()->applyLabels();
}

Figure TranslationView::figure()
{
    return shownPage() ? shownPage()->figure() : Figure();
}

TableSource TranslationView::table()
{
    return shownPage() ? shownPage()->table() : TableSource();
}

ItemSource TranslationView::reviewItems()
{
    return shownPage() ? shownPage()->reviewItems() : ItemSource();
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
