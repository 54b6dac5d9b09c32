#include "disputes.h"

#include "labelfileformat.h"
#include "unicode.h"

#include <cmath>

namespace semascope::crowd {
namespace {

constexpr auto SettledField = "label";

bool isDisputed(std::span<const Judgement> judgements)
{
    return std::ranges::adjacent_find(judgements, std::not_equal_to(), &Judgement::label) != judgements.end();
}

LabelTarget settlementTarget(const CrowdStudy &study, std::uint32_t item)
{
    return study.subject.isTable
               ? LabelTarget::ofTerms(TableItemKind, {study.subject.name, study.everyone.items[item]})
               : study.targets[item];
}

QString checkedSettlement(const CrowdStudy &study, const QString &value)
{
    const Judgements &judgements = study.everyone;
    if (judgements.isNumeric()) {
        if (!parseNumber(value.toStdString()))
            throw Failure(Tr::tr("“%1” is not a number.").arg(value));
        return value;
    }
    for (const QString &label : judgements.labels) {
        if (label.compare(value, Qt::CaseInsensitive) == 0)
            return label;
    }
    throw Failure(Tr::tr("Nobody gave the label “%1”. There are: %2.")
                      .arg(value, judgements.labels.mid(0, 30).join(", ")));
}

Settlements settlementsOf(const CrowdStudy &study, const QList<AuthoredLabel> &labels)
{
    const QString subject =
        study.subject.isTable ? QString(TableItemKind) + '/' + SettledField : study.subject.name;
    QHash<QString, QString> settled;
    QHash<QString, QString> latest;
    for (const auto &[label, author, time] : labels) {
        if (subjectOfLabel(label) != subject)
            continue;
        latest.insert(label.target.item, label.value);
        if (isSettler(author))
            settled.insert(label.target.item, label.value);
    }
    Settlements byItem;
    for (std::uint32_t item = 0; !settled.isEmpty() && item < study.everyone.itemCount(); ++item) {
        const QString key = settlementTarget(study, item).item;
        if (settled.contains(key) && settled[key] == latest[key])
            byItem.insert(item, settled[key]);
    }
    return byItem;
}

} // namespace

std::vector<std::uint32_t> disputedItems(const CrowdStudy &study)
{
    std::vector<std::uint32_t> items;
    for (std::uint32_t item = 0; item < study.everyone.itemCount(); ++item) {
        if (isDisputed(study.disputing().of(item)))
            items.push_back(item);
    }
    std::ranges::stable_sort(items, {},
                             [&study](std::uint32_t item) { return study.combination.confidence[item]; });
    return items;
}

Settlements readSettlements(Workspace &workspace, const CrowdStudy &study)
{
    const QString kind = study.subject.isTable ? TableItemKind : study.subject.name.section('/', 0, 0);
    return settlementsOf(study, LabelStore(workspace).authoredLabels(kind));
}

QList<Label> settlingLabels(const CrowdStudy &study, std::uint32_t item, const QString &value)
{
    const QString checked = value.isEmpty() ? value : checkedSettlement(study, value);
    const QString &text = study.everyone.texts[item];
    // Rival names for a term are in rival fields, each of which now gets the name that won.
    QList<Label> labels;
    for (const QString &field : study.subject.isTable ? QStringList{SettledField} : study.fields[item])
        labels << Label{settlementTarget(study, item), field, checked,
                        text.isEmpty() ? study.everyone.items[item] : text};
    return labels;
}

QString proposedLabel(const CrowdStudy &study, std::uint32_t item)
{
    const QVariant value = study.combination.valueOf(study.counted, item);
    if (value.isNull() || !study.counted.isNumeric())
        return value.toString();
    return QString::number(study.subject.isTable ? value.toDouble() : std::round(value.toDouble()), 'g', 7);
}

QList<Label> settlingAllLabels(const CrowdStudy &study, const Settlements &settled)
{
    QList<Label> labels;
    for (const std::uint32_t item : disputedItems(study)) {
        if (const QString value = proposedLabel(study, item); !value.isEmpty() && !settled.contains(item))
            labels << settlingLabels(study, item, value);
    }
    return labels;
}

QList<Label> storeSettlement(Workspace &workspace, const QList<Label> &labels, const LabelAuthor &author)
{
    return LabelStore(workspace).set(labels, asSettler(author));
}

QList<Conflict> labelConflicts(const QList<AuthoredLabel> &labels, Progress &progress)
{
    const QHash<QString, QString> names = authorNames(labels);
    QMap<QString, QList<AuthoredLabel>> bySubject;
    for (AuthoredLabel given : labels) {
        given.author.name = names.value(given.author.id);
        bySubject[subjectOfLabel(given.label)] << given;
    }
    bySubject.remove(QString());

    QList<Conflict> conflicts;
    for (const auto &[subject, own] : bySubject.asKeyValueRange()) {
        progress.throwIfCancelled();
        const CrowdStudy study = CrowdStudy::ofLabels(subject, own);
        const Settlements settled = settlementsOf(study, own);
        for (std::uint32_t item = 0; item < study.everyone.itemCount(); ++item) {
            if (isDisputed(study.everyone.of(item)))
                conflicts << Conflict{subject,
                                      study.everyone.items[item],
                                      study.targets[item],
                                      study.describeItem(item),
                                      study.describeVotes(item),
                                      settled.value(item)};
        }
    }
    std::ranges::stable_sort(conflicts, {}, [](const Conflict &conflict) {
        // Ratings nearly always differ, and would bury the rest.
        return std::pair(!conflict.settled.isEmpty(), conflict.subject.contains(LabelScheme::ScalePrefix));
    });
    return conflicts;
}

int countOpen(const QList<Conflict> &conflicts)
{
    return int(std::ranges::count(conflicts, QString(), &Conflict::settled));
}

} // namespace semascope::crowd
