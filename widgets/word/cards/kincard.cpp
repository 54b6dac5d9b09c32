#include "kincard.h"

#include "edgeevidence.h"
#include "mark.h"
#include "textlabels.h"
#include "wordfrequency.h"

#include <QVBoxLayout>

namespace semascope::word {

Place KinCard::fullView() const
{
    return placeIn("taxonomy", {m_term.isEmpty() ? place().word() : m_term});
}

void KinCard::refresh()
{
    m_term.clear();
    loadEach(
        [](Workspace &workspace, const QString &scope, const QString &word, Progress &progress) {
            return profile::WordKin::of(workspace, scope, profile::headwordOf(workspace, word, progress),
                                        progress);
        },
        [this](const std::vector<profile::WordKin> &found) {
            const profile::WordKin &first = found.front();
            if (!first.tree) {
                addMissing(tr("Add texts or WordNet to see what it is a kind of."));
                return;
            }
            m_term = first.isKnown() ? first.tree->title(first.term) : QString();
            setNote(taxonomy::sourceTitle(first.tree->source().resource.name));
            for (int side = 0; const profile::WordKin &kin : found)
                addWord(side++, kin, found.size() == 1 ? 3 : 2);

            const auto shared = std::ranges::find_first_of(first.ancestors, found.back().ancestors);
            if (found.size() > 1 && shared != first.ancestors.end())
                addTerms(0, first, tr("both are"), {&*shared, 1}, 1);
        });
}

void KinCard::addWord(int side, const profile::WordKin &kin, std::size_t count)
{
    const QString word = words().at(side);
    if (!kin.isKnown()) {
        addRemark(body(), tr("“%1” is not in it.").arg(word));
        return;
    }
    if (words().size() > 1) {
        addTerms(side, kin, tr("%1 is a").arg(word), kin.ancestors, count);
        return;
    }
    if (const QString definition = kin.definition(); !definition.isEmpty()) {
        // Examples follow the semicolon.
        addRemark(body(), definition.section("; \"", 0, 0));
    }
    addTerms(side, kin, tr("is a"), kin.ancestors, count);
    addTerms(side, kin, tr("kinds"), kin.kinds, count);
    addTerms(side, kin, tr("beside"), kin.siblings, count);
}

void KinCard::addTerms(int side, const profile::WordKin &kin, const QString &lead,
                       std::span<const taxonomy::TermId> terms, std::size_t count)
{
    if (terms.empty())
        return;
    QLayout *row = addChipRow(body(), lead);
    const Place base = placeIn("taxonomy", {});
    for (const taxonomy::TermId term : terms.first(std::min(count, terms.size()))) {
        // The edge that puts the term there: an ancestor's comes up from the word, and any other goes to its
        // parent.
        const auto ancestor = std::ranges::find(kin.ancestors, term);
        const taxonomy::TermId child = ancestor == kin.ancestors.end()     ? term
                                       : ancestor == kin.ancestors.begin() ? kin.term
                                                                           : *(ancestor - 1);
        const taxonomy::TermPair edge{kin.tree->title(child), kin.tree->title(kin.tree->parent(child))};
        const Place full = placeOfTerm(base, *kin.tree, term);
        auto *chip = new WordChip(
            QString("kin:%1:%2:%3")
                .arg(words().at(side), QString::number(body()->count()), kin.tree->title(term)),
            kin.tree->shortTitle(term), tr("“%1” is a kind of “%2”").arg(edge.first, edge.second),
            [tree = kin.tree, full, edge](Workspace &workspace, Progress &) {
                return evidenceForEdge(workspace, full, *tree, edge);
            });
        chip->setLook(side);
        chip->linkToWord(place(), kin.tree->shortTitle(term));
        chip->addLink(full, tr("Show in the Taxonomy"));
        row->addWidget(chip);
    }
    if (terms.size() > count && terms.data() != kin.ancestors.data()) {
        auto *more = new TextLabel(TextLabel::Style::Muted, tr("+%L1").arg(terms.size() - count));
        more->setFont(smallFont(more->font()));
        more->setWordWrap(false);
        row->addWidget(more);
    }
}

} // namespace semascope::word
