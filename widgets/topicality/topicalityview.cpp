#include "topicalityview.h"

#include "completion.h"
#include "keywordspage.h"
#include "plantedcorepage.h"
#include "search.h"
#include "textlabels.h"
#include "topiccorepage.h"
#include "topicplace.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::topicality {
namespace {

/// A word of several senses if the text has enough of one, or else a common long word.
QString exampleQuery(Workspace &workspace, const Scope &scope, Progress &progress)
{
    constexpr qint64 EnoughDocuments = 20;
    for (const char *word : {"jaguar", "mercury", "crane", "bass", "spring", "bank"}) {
        if (countDocuments(workspace, searchText(workspace, scope, word, false, progress)) >= EnoughDocuments)
            return word;
    }
    const QStringList common = completeWord(workspace, scope, {}, 300);
    const auto word = std::ranges::find_if(common, [](const QString &each) { return each.size() >= 6; });
    return word != common.end() ? *word : common.value(common.size() - 1);
}

/// The place, with a word if it needs one, and what its collection amounts to.
std::pair<Place, QString> completePlace(Workspace &workspace, Place place, Progress &progress)
{
    try {
        return {place, Collection::of(workspace, requestOf(place), progress)->describe()};
    } catch (const Collection::NoReference &) {
        if (place.path.isEmpty() && place.option("against").isEmpty()) {
            place =
                place.withPath({exampleQuery(workspace, Scope::named(workspace, place.scope()), progress)});
            if (!place.path.isEmpty())
                return completePlace(workspace, place, progress);
        }
    } catch (const Failure &) {
        // The page fails in the same way and says so, under the options that can mend it.
    }
    return {place, {}};
}

} // namespace

TopicalityView::TopicalityView(Session &session)
    : TabbedView(session, tr("Ways of looking at the topic")),
      m_title(new TextLabel(TextLabel::Style::Title)), m_summary(new TextLabel(TextLabel::Style::Muted)),
      m_whole(new QPushButton(tr("Without the W&ord")))
{
    m_summary->setObjectName("summary");
    m_whole->setObjectName("whole");
    m_whole->setToolTip(tr("Take all of the corpus or sub-corpus that is chosen beside the search box"));
    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_whole);
    auto *options = new QHBoxLayout;
    m_context = addOption(options, "context", tr("Read"),
                          {{"", tr("a sentence on each side")},
                           {"0", tr("the hit's sentence")},
                           {"3", tr("three sentences on each side")},
                           {"document", tr("whole documents")}});
    m_against = addOption(options, "against", tr("Against"), {});
    options->addStretch();
    header().addLayout(heading);
    header().addWidget(m_summary);
    header().addLayout(options);
    addPage("", tr("Core and outliers"), new TopicCorePage(session));
    addPage("keywords", tr("Keywords"), new KeywordsPage(session));
    addPage("test", tr("Planted core"), new PlantedCorePage(session));

    connect(m_whole, &QPushButton::clicked, this, [this] { go(place().withPath({})); });
}

void TopicalityView::refresh()
{
    if (session().resources(CorpusKind).isEmpty()) {
        loader().cancel();
        showMissingData(tr("There is no text to find topics in yet"),
                        tr("Add a corpus. A second, general one makes a good reference for keywords."));
        return;
    }
    showHeading();
    m_summary->setText(tr("Counting…"));
    loader().load(
        [wanted = place()](Workspace &workspace, Progress &progress) {
            return completePlace(workspace, wanted, progress);
        },
        [this](const std::pair<Place, QString> &found) {
            if (found.first != place())
                settle(found.first);
            m_summary->setText(found.second);
            showHeading();
            showPage();
        });
}

void TopicalityView::showHeading()
{
    const bool hasWord = !place().path.isEmpty();
    const QString scope = place().scope().isEmpty() ? tr("All corpora") : place().scope();
    m_title->setText(hasWord ? tr("Around “%1”").arg(place().path.join('/')) : scope);
    m_whole->setVisible(hasWord && !place().scope().isEmpty());
    m_context->setEnabled(hasWord);
    m_against->setChoices(scopeChoices(session(), tr("all other text")));
}

} // namespace semascope::topicality
