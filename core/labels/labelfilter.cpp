#include "labelfilter.h"

#include "translate.h"

#include <QRegularExpression>

#include <numeric>

namespace semascope {
namespace {

/// What one of an item's labels must be like.
struct LabelCondition
{
    /// Empty for any.
    QString field;
    std::function<bool(const QString &)> acceptsValue = [](const QString &) { return true; };
};

LabelCondition schemeCondition(Workspace &workspace, const QString &text)
{
    static const QRegularExpression form(R"(^([^=<>]+)(?:(>=|<=|=)(.+))?$)");
    const QRegularExpressionMatch match = form.match(text);
    const QList<LabelScheme> schemes = readSchemes(workspace);
    const auto scheme = std::ranges::find(schemes, match.captured(1).trimmed(), &LabelScheme::name);
    if (scheme == schemes.end() || (!scheme->isScale() && match.capturedLength(2) > 1))
        throw Failure(
            Tr::tr(
                "“%1” is no filter of labels. Use right, wrong, none, noted, labelled, or the name of a scheme, alone or as in error=unit or fluency>=4.")
                .arg(text));
    const QString test = match.captured(2);
    if (test.isEmpty())
        return {scheme->field()};

    const QString wanted = scheme->checkedValue(match.captured(3));
    return {scheme->field(), [test, wanted](const QString &value) {
                if (test != "=")
                    return test == ">=" ? value.toDouble() >= wanted.toDouble()
                                        : value.toDouble() <= wanted.toDouble();
                const QStringList held = categoriesIn(value);
                return std::ranges::all_of(categoriesIn(wanted),
                                           [&](const QString &name) { return held.contains(name); });
            }};
}

LabelCondition conditionOf(Workspace &workspace, const QString &text)
{
    if (toVerdict(text) != Verdict::None)
        return {Label::VerdictField, [text](const QString &value) { return value == text; }};
    if (text == "none")
        return {Label::VerdictField};
    if (text == "noted")
        return {Label::NoteField};
    return text == "labelled" ? LabelCondition() : schemeCondition(workspace, text);
}

} // namespace

LabelFilter::LabelFilter(Workspace &workspace, const QString &text, const QString &kind)
{
    const QString whole = text.simplified();
    if (whole.isEmpty())
        return;
    const bool isNegated = whole.startsWith("not ");
    const QString positive = isNegated ? whole.section(' ', 1) : whole;
    m_acceptsUnlabelled = isNegated != (positive == "none");

    const LabelCondition condition = conditionOf(workspace, positive);
    for (const Label &label : LabelStore(workspace).labels(kind, condition.field)) {
        if (condition.acceptsValue(label.value))
            m_exceptions.insert({label.target.kind, label.target.item});
    }
}

bool LabelFilter::accepts(const LabelTarget &target) const
{
    return m_exceptions.contains({target.kind, target.item}) != m_acceptsUnlabelled;
}

QList<LabelTarget> LabelFilter::exceptions() const
{
    QList<LabelTarget> targets;
    for (const auto &[kind, item] : m_exceptions)
        targets << LabelTarget{kind, item};
    return targets;
}

QList<std::pair<QString, QString>> LabelFilter::choices(const QList<LabelScheme> &schemes)
{
    QList<std::pair<QString, QString>> offered{{"", Tr::tr("any")},
                                               {"none", Tr::tr("not yet")},
                                               {"right", Tr::tr("right")},
                                               {"wrong", Tr::tr("wrong")},
                                               {"not wrong", Tr::tr("anything but wrong")},
                                               {"noted", Tr::tr("with a note")},
                                               {"labelled", Tr::tr("with any label")}};
    for (const LabelScheme &scheme : schemes) {
        offered.emplace_back("not " + scheme.name, Tr::tr("%1: not yet").arg(scheme.name));
        for (const LabelScheme::Category &choice : scheme.choices())
            offered.emplace_back(scheme.name + '=' + choice.name,
                                 Tr::tr("%1: %2").arg(scheme.name, choice.name));
        if (!scheme.isScale())
            continue;
        const QString lower = QString::number(std::midpoint(scheme.least, scheme.most));
        const QString upper = QString::number(std::midpoint(scheme.most, scheme.least));
        offered.emplace_back(scheme.name + "<=" + lower, Tr::tr("%1: at most %2").arg(scheme.name, lower));
        offered.emplace_back(scheme.name + ">=" + upper, Tr::tr("%1: at least %2").arg(scheme.name, upper));
    }
    return offered;
}

} // namespace semascope
