#include "labelevidence.h"

#include "edits.h"

#include <QLocale>

namespace semascope::labels {
namespace {

Evidence evidenceOfItem(Workspace &workspace, LabelledItemFinder &finder, const crowd::CrowdStudy &study,
                        std::uint32_t item, std::optional<std::uint32_t> annotator = {})
{
    const crowd::Judgements &judgements = study.everyone;
    const QVariant value = study.combination.valueOf(study.counted, item);
    const QString combined = judgements.isNumeric() && !value.isNull()
                                 ? QLocale().toString(value.toDouble(), 'g', 4)
                                 : value.toString();
    Evidence evidence;
    if (study.subject.isTable) {
        evidence.text = judgements.texts[item].isEmpty() ? judgements.items[item] : judgements.texts[item];
        evidence.source = judgements.texts[item].isEmpty()
                              ? study.subject.name
                              : Tr::tr("%1 · %2").arg(judgements.items[item], study.subject.name);
        evidence.target = LabelTarget::ofTerms(
            crowd::CombinedLabelKind, {study.subject.name, judgements.items[item], value.toString()});
        evidence.claim = Tr::tr("Combined: %1").arg(combined);
    } else {
        evidence = evidenceOfLabel(workspace, finder, study.targets[item], judgements.texts[item]);
    }
    QStringList remarks{evidence.remark};
    for (const crowd::Judgement &judgement : judgements.of(item)) {
        if (judgement.annotator == annotator)
            remarks << Tr::tr("Said: %1").arg(judgements.labels[judgement.label]);
    }
    remarks << study.describeVotes(item);
    if (!combined.isEmpty())
        remarks << Tr::tr("Combined: %1").arg(combined);
    if (judgements.gold[item] != crowd::NoLabel)
        remarks << Tr::tr("Gold: %1").arg(judgements.labels[judgements.gold[item]]);
    remarks.removeAll(QString());
    evidence.remark = remarks.join(" — ");
    return evidence;
}

} // namespace

Evidence evidenceOfLabel(Workspace &workspace, LabelledItemFinder &finder, const LabelTarget &target,
                         const QString &context)
{
    // A context is the item's text and, on a last line, any claim about it.
    const bool hasClaim = context.contains('\n');
    Evidence evidence{.text = hasClaim ? context.section('\n', 0, -2) : context};
    if (const std::optional<TextSpan> span = finder.locate(target)) {
        Corpus corpus(workspace, span->corpus);
        evidence = evidenceInText(corpus, *span, target.kind);
    } else if (target.kind == taxonomy::edgeTarget({}).kind) {
        evidence.link = Place{"taxonomy", {target.terms().first()}};
    }
    if (evidence.text.isEmpty())
        evidence.text = target.terms().join(' ');
    evidence.target = target;
    evidence.claim = hasClaim ? context.section('\n', -1) : QString();
    evidence.remark =
        evidence.claim.isEmpty() && evidence.span ? target.detail().simplified() : evidence.claim;
    evidence.isGone = crowd::isItemGone(workspace, finder, target);
    return evidence;
}

EvidenceList evidenceOfItems(const QString &title, const StudyPointer &study,
                             std::vector<std::uint32_t> items, const QString &summary,
                             std::optional<std::uint32_t> annotator)
{
    const auto shared = std::make_shared<const std::vector<std::uint32_t>>(std::move(items));
    const auto fetch = [study, shared, annotator](Workspace &workspace, qint64 first, qint64 count) {
        LabelledItemFinder finder(workspace);
        QList<Evidence> found;
        for (const std::uint32_t item : std::span(*shared).subspan(first, count))
            found << evidenceOfItem(workspace, finder, *study, item, annotator);
        return found;
    };
    const QString size = Tr::tr("%Ln item(s)", nullptr, int(shared->size()));
    return {title, summary.isEmpty() ? size : Tr::tr("%1 · %2").arg(size, summary), std::ssize(*shared),
            fetch};
}

EvidenceList evidenceOfVotes(const StudyPointer &study, std::uint32_t item)
{
    const auto fetch = [study, item](Workspace &workspace, qint64 first, qint64 count) {
        LabelledItemFinder finder(workspace);
        QList<Evidence> found{evidenceOfItem(workspace, finder, *study, item)};
        const crowd::Judgements &judgements = study->everyone;
        QMap<std::uint32_t, QStringList> voters;
        for (const crowd::Judgement &judgement : judgements.of(item)) {
            const QString &name = judgements.annotators[judgement.annotator];
            voters[judgement.label] << (study->isLeftOut[judgement.annotator]
                                            ? Tr::tr("%1 (not counted)").arg(name)
                                            : name);
        }
        for (const auto &[label, names] : voters.asKeyValueRange())
            found << Evidence{.text = judgements.labels[label],
                              .highlights = {{0, int(judgements.labels[label].size())}},
                              .remark = names.join(", ")};
        return found.mid(first, count);
    };
    const std::span<const crowd::Judgement> judgements = study->everyone.of(item);
    crowd::Votes votes;
    return {Tr::tr("Who said what"), Tr::tr("%Ln judgement(s)", nullptr, int(judgements.size())),
            1 + std::ssize(votes.count(judgements)), fetch};
}

} // namespace semascope::labels
