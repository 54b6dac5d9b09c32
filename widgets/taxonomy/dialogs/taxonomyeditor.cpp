#include "taxonomyeditor.h"

#include "session.h"
#include "termfield.h"
#include "unicode.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

namespace semascope::taxonomy {
namespace {

QString termIn(const QLineEdit *line)
{
    return toQString(normalisedTerm(line->text()));
}

/// All of a term's edges, its hypernyms first and the commonest first, for choosing several.
class EdgePicker : public QListWidget
{
public:
    EdgePicker(const Taxonomy &taxonomy, TermId term)
    {
        std::vector<const Link *> links = taxonomy.linksDown(term);
        for (const Link &link : taxonomy.linksUp(term))
            links.push_back(&link);
        std::ranges::stable_sort(links, std::greater(), [term](const Link *link) {
            return std::pair(link->child == term, link->count);
        });
        setUniformItemSizes(true);
        setSelectionMode(MultiSelection);
        QStringList rows;
        for (const Link *link : links) {
            m_edges << taxonomy.pairOf(*link);
            const QString sentence = isASentence(taxonomy.name(link->child), taxonomy.name(link->parent));
            rows << (link->count > 1 ? QString("%1  (%L2)").arg(sentence).arg(qint64(link->count))
                                     : sentence);
        }
        addItems(rows);
    }

    QList<TermPair> chosen() const
    {
        QList<TermPair> edges;
        for (const QModelIndex &index : selectedIndexes())
            edges << m_edges[index.row()];
        return edges;
    }

private:
    QList<TermPair> m_edges;
};

} // namespace

TaxonomyEditor::TaxonomyEditor(Session &session, QWidget *owner)
    : QObject(owner), m_session(session), m_owner(owner)
{
}

void TaxonomyEditor::fillMenu(QMenu &menu, const DiskMark &mark)
{
    menu.clear();
    const Tree tree = m_taxonomy;
    const TermId term = mark.term != NoTerm ? mark.term : mark.link->child;
    const auto heading = [&menu](QString text) {
        menu.addAction(text.replace('&', "&&"))->setEnabled(false);
    };

    if (const Link *link = mark.link ? mark.link : tree->link(term, tree->parent(term))) {
        heading(isASentence(tree->name(link->child), tree->name(link->parent)));
        const TermPair edge = tree->pairOf(*link);
        const Verdict current = tree->edits().verdicts.value(edge);
        const auto addVerdict = [&](const QString &text, Verdict verdict) {
            menu.addAction(text, this, [=, this] { judge({edge}, verdict); })->setEnabled(verdict != current);
        };
        addVerdict(tr("&Accept"), Verdict::Right);
        addVerdict(tr("Re&ject"), Verdict::Wrong);
        addVerdict(tr("&Leave to the Model"), Verdict::None);
        menu.addSeparator();
    }
    const auto addDialog = [&](const QString &text, void (TaxonomyEditor::*ask)(const Tree &, TermId)) {
        menu.addAction(text, this, [=, this] { (this->*ask)(tree, term); });
    };
    if (tree->isTerm(term)) {
        heading(tree->title(term));
        addDialog(tr("&Move Under…"), &TaxonomyEditor::askToMove);
        addDialog(tr("&Rename…"), &TaxonomyEditor::askToRename);
        addDialog(tr("Mer&ge Into…"), &TaxonomyEditor::askToMerge);
        addDialog(tr("&Split…"), &TaxonomyEditor::askToSplit);
        addDialog(tr("Accept or Reject Se&veral Edges…"), &TaxonomyEditor::askToJudgeMany);
    }
    addDialog(tr("Add an &Edge…"), &TaxonomyEditor::askToAdd);
}

void TaxonomyEditor::judge(const QList<TermPair> &edges, Verdict verdict)
{
    QList<Label> labels;
    for (const TermPair &edge : edges)
        labels << m_taxonomy->edits().judge(edge, verdict);
    const auto count = int(edges.size());
    m_session.setLabels(verdict == Verdict::Right   ? tr("Accept %Ln edge(s)", nullptr, count)
                        : verdict == Verdict::Wrong ? tr("Reject %Ln edge(s)", nullptr, count)
                                                    : tr("Leave %Ln edge(s) to the model", nullptr, count),
                        labels);
}

void TaxonomyEditor::askToAdd(const Tree &tree, TermId term)
{
    auto *dialog = new FormDialog(tr("Add an Edge"), tr("One of the two may be a new term."), m_owner);
    const QLineEdit *child = addTerm(dialog, tr("Narrower term"), tree);
    const QLineEdit *parent = addTerm(dialog, tr("Broader term"), tree, toQString(tree->name(term)));
    dialog->ask(tr("Add"), [=, this] {
        m_session.setLabels(tr("Add an Edge"), tree->adding(child->text(), parent->text()));
    });
}

void TaxonomyEditor::askToMove(const Tree &tree, TermId term)
{
    auto *dialog = new FormDialog(tr("Move a Term"),
                                  tr("“%1” moves with everything under it.").arg(tree->title(term)), m_owner);
    const QLineEdit *parent = addTerm(dialog, tr("New parent"), tree);
    dialog->ask(tr("Move"), [=, this] {
        m_session.setLabels(tr("Move “%1”").arg(tree->title(term)), tree->moving(term, parent->text()));
    });
}

void TaxonomyEditor::askToRename(const Tree &tree, TermId term)
{
    auto *dialog = new FormDialog(tr("Rename a Term"),
                                  tr("“%1” keeps its edges and sentences.").arg(tree->title(term)), m_owner);
    auto *name = dialog->add(tr("New name"), new QLineEdit(tree->title(term)));
    name->selectAll();
    dialog->ask(tr("Rename"), [=, this] {
        m_session.setLabels(tr("Rename “%1”").arg(tree->title(term)), tree->renaming(term, name->text()));
    });
}

void TaxonomyEditor::askToMerge(const Tree &tree, TermId term)
{
    auto *dialog = new FormDialog(
        tr("Merge Two Terms"),
        tr("The edges and sentences of “%1” go to the other term.").arg(tree->title(term)), m_owner);
    const QLineEdit *other = addTerm(dialog, tr("Merge into"), tree);
    dialog->ask(tr("Merge"), [=, this] {
        m_session.setLabels(tr("Merge “%1”").arg(tree->title(term)),
                            Edits::rename(tree->title(term), tree->title(tree->require(other->text()))));
    });
}

void TaxonomyEditor::askToSplit(const Tree &tree, TermId term)
{
    auto *dialog =
        new FormDialog(tr("Split a Term"),
                       tr("Select the edges that belong to another sense of “%1”, and name that sense, as "
                          "in “turkey (country)”.")
                           .arg(tree->title(term)),
                       m_owner);
    auto *name = dialog->add(tr("New term"), new QLineEdit(tree->title(term) + " ()"));
    name->setCursorPosition(int(name->text().size()) - 1);
    const EdgePicker *edges = dialog->add(tr("Its edges"), new EdgePicker(*tree, term));
    dialog->ask(tr("Split"), [=, this] {
        m_session.setLabels(tr("Split “%1”").arg(tree->title(term)),
                            Edits::split(tree->title(term), termIn(name), edges->chosen()));
    });
}

void TaxonomyEditor::askToJudgeMany(const Tree &tree, TermId term)
{
    auto *dialog = new FormDialog(tr("Accept or Reject Edges"),
                                  tr("Select any of the edges of “%1”.").arg(tree->title(term)), m_owner);
    const EdgePicker *edges = dialog->add(tr("Edges"), new EdgePicker(*tree, term));
    auto *verdict = dialog->add(tr("They are"), new QComboBox);
    verdict->addItems({tr("left to the model"), tr("accepted"), tr("rejected")});
    verdict->setCurrentIndex(int(Verdict::Wrong));
    dialog->ask(tr("Apply"), [=, this] {
        if (edges->chosen().isEmpty())
            throw Failure(tr("Select one or more edges first."));
        judge(edges->chosen(), Verdict(verdict->currentIndex()));
    });
}

} // namespace semascope::taxonomy
