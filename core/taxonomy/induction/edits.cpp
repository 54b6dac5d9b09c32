#include "edits.h"

#include "terms.h"
#include "translate.h"

namespace semascope::taxonomy {
namespace {

constexpr auto EdgeKind = "edge";
constexpr auto TermKind = "term";
constexpr auto NameField = "name";
constexpr auto ParentField = "parent";
constexpr auto HyponymField = "hyponym";
constexpr auto HypernymField = "hypernym";

TermPair afterRenaming(TermPair edge, const Edits::Renaming &renaming)
{
    if (renaming.onlyIn && edge != *renaming.onlyIn)
        return edge;
    for (QString *end : {&edge.first, &edge.second}) {
        if (*end == renaming.from)
            *end = renaming.to;
    }
    return edge;
}

/// A label's item and field hold one value, but a name can be given up, taken again and given up again. So
/// what it is changed to is part of the field.
QString fieldFor(const char *field, const QString &name)
{
    return QString("%1 %2").arg(field, name);
}

QString edgeSentence(const TermPair &edge)
{
    return isASentence(edge.first.toStdString(), edge.second.toStdString());
}

void checkNames(const QString &first, const QString &second)
{
    if (first.isEmpty() || second.isEmpty())
        throw Failure(Tr::tr("A term needs a name."));
    if (first == second)
        throw Failure(Tr::tr("The two terms must differ, but both are “%1”.").arg(first));
}

std::optional<Edits::Renaming> renamingOf(const Label &label)
{
    const QStringList terms = label.target.terms();
    const QString field = label.field.section(' ', 0, 0);
    if (label.target.kind == TermKind && field == NameField)
        return Edits::Renaming{terms[0], label.value};
    if (label.target.kind == EdgeKind && terms.size() == 2 &&
        (field == HyponymField || field == HypernymField))
        return Edits::Renaming{terms[field == HyponymField ? 0 : 1], label.value,
                               TermPair(terms[0], terms[1])};
    return std::nullopt;
}

/// Someone whose labels were merged in may not have seen the others' \a renamings, which are by \a authors.
TermPair afterUnseenRenamings(TermPair edge, const QString &author,
                              std::span<const Edits::Renaming> renamings, const QStringList &authors)
{
    for (std::size_t index = 0; index < renamings.size(); ++index) {
        const auto isNameReused = [&] {
            return std::ranges::count(renamings.subspan(index), renamings[index].from, &Edits::Renaming::to) >
                   0;
        };
        if (authors[qsizetype(index)] != author && !isNameReused())
            edge = afterRenaming(std::move(edge), renamings[index]);
    }
    return edge;
}

} // namespace

QString Edits::questionOf(const Label &label)
{
    return renamingOf(label) ? label.field.section(' ', 0, 0) : label.field;
}

Edits Edits::read(Workspace &workspace)
{
    QHash<QStringList, QString> lastAuthors;
    for (const char *kind : {EdgeKind, TermKind}) {
        for (const auto &[label, author, time] : LabelStore(workspace).authoredLabels(kind))
            lastAuthors.insert({kind, label.target.item, label.field}, author.id);
    }
    const auto authorOf = [&lastAuthors](const Label &label) {
        return lastAuthors.value({label.target.kind, label.target.item, label.field});
    };

    Edits edits;
    QStringList renamers;
    QList<std::pair<Label, qsizetype>> judgements;
    for (const Label &label : LabelStore(workspace).labels()) {
        if ((label.target.kind != EdgeKind && label.target.kind != TermKind) ||
            label.field == Label::NoteField)
            continue;
        edits.fingerprint =
            qHashMulti(edits.fingerprint, label.target.item, label.field, label.value, authorOf(label));
        std::optional<Renaming> renaming = renamingOf(label);
        if (!renaming) {
            judgements.emplace_back(label, edits.renamings.size());
            continue;
        }
        if (std::optional<TermPair> &edge = renaming->onlyIn) {
            const bool isOfHyponym = renaming->from == edge->first;
            const TermPair now = afterUnseenRenamings(*edge, authorOf(label), edits.renamings, renamers);
            // Of two splits of one edge, as of two renamings of one term, the first holds.
            if (std::ranges::count(edits.renamings, edge, &Renaming::onlyIn) == 0) {
                edge = now;
                renaming->from = isOfHyponym ? now.first : now.second;
            }
        }
        edits.renamings << *renaming;
        renamers << authorOf(label);
    }
    for (const auto &[label, renamingsBefore] : std::as_const(judgements)) {
        const QStringList terms = label.target.terms();
        const bool isMove = label.field == ParentField;
        TermPair edge{terms[0], isMove ? label.value : terms.value(1)};
        edge = afterUnseenRenamings(edge, authorOf(label),
                                    std::span(edits.renamings).first(std::size_t(renamingsBefore)), renamers);
        for (const Renaming &renaming : std::span(edits.renamings).subspan(std::size_t(renamingsBefore)))
            edge = afterRenaming(edge, renaming);
        if (edge.first == edge.second || edge.first.isEmpty() || edge.second.isEmpty())
            continue;
        if (isMove) {
            edits.parents.insert(edge.first, edge.second);
        } else if (label.field == Label::VerdictField && toVerdict(label.value) != Verdict::None) {
            edits.verdicts.insert(edge, toVerdict(label.value));
            edits.verdictTargets.insert(edge, label.target);
        }
    }
    return edits;
}

bool Edits::mentions(const QString &term) const
{
    return std::ranges::count(renamings, term, &Renaming::to) > 0 ||
           std::ranges::any_of(verdicts.keys(Verdict::Right), [&](const TermPair &edge) {
               return edge.first == term || edge.second == term;
           });
}

TermPair Edits::renamed(TermPair edge) const
{
    for (const Renaming &renaming : renamings)
        edge = afterRenaming(std::move(edge), renaming);
    return edge;
}

QList<Label> Edits::judge(const TermPair &edge, Verdict verdict) const
{
    checkNames(edge.first, edge.second);
    QList<Label> labels;
    for (const LabelTarget &earlier : verdictTargets.values(edge)) {
        if (earlier != edgeTarget(edge))
            labels << Label::verdict(earlier, Verdict::None);
    }
    return labels << Label::verdict(edgeTarget(edge), verdict, edgeSentence(edge));
}

QList<Label> Edits::move(const TermPair &edge, const QString &oldParent) const
{
    QList<Label> labels = judge(edge, Verdict::Right);
    if (!oldParent.isEmpty() && oldParent != edge.second)
        labels << judge({edge.first, oldParent}, Verdict::Wrong);
    return labels << Label{LabelTarget::ofTerms(TermKind, {edge.first}), ParentField, edge.second,
                           edgeSentence(edge)};
}

QList<Label> Edits::rename(const QString &term, const QString &name)
{
    checkNames(term, name);
    return {{LabelTarget::ofTerms(TermKind, {term}), fieldFor(NameField, name), name, term}};
}

QList<Label> Edits::split(const QString &term, const QString &name, const QList<TermPair> &edges)
{
    checkNames(term, name);
    if (edges.isEmpty())
        throw Failure(Tr::tr("Choose at least one edge for “%1”.").arg(name));
    QList<Label> labels;
    for (const TermPair &edge : edges)
        labels << Label{edgeTarget(edge), fieldFor(edge.first == term ? HyponymField : HypernymField, name),
                        name, edgeSentence(edge)};
    return labels;
}

LabelTarget edgeTarget(const TermPair &edge)
{
    return LabelTarget::ofTerms(EdgeKind, {edge.first, edge.second});
}

} // namespace semascope::taxonomy
