#include "command.h"

#include "dispersion.h"
#include "unicode.h"

#include <QTextStream>

namespace semascope {

QString Invocation::required(const QString &option) const
{
    if (text(option).isEmpty())
        throw UsageError(Tr::tr("--%1 is needed.").arg(option));
    return text(option);
}

int Invocation::integer(const QString &option, int least) const
{
    bool isInteger = false;
    const int value = required(option).toInt(&isInteger);
    if (!isInteger || value < least)
        throw UsageError(Tr::tr("--%1 takes a whole number from %2 up, not “%3”.")
                             .arg(option, QString::number(least), text(option)));
    return value;
}

double Invocation::number(const QString &option) const
{
    const std::optional<double> value = parseNumber(required(option).toStdString());
    if (!value)
        throw UsageError(Tr::tr("--%1 takes a number, not “%2”.").arg(option, text(option)));
    return *value;
}

int Invocation::choice(const QString &option, const QStringList &choices) const
{
    const qsizetype index = choices.indexOf(required(option));
    if (index < 0)
        throw UsageError(
            Tr::tr("--%1 takes one of %2, not “%3”.").arg(option, choices.join(", "), text(option)));
    return int(index);
}

Workspace &Invocation::workspace()
{
    if (!m_workspace)
        m_workspace.emplace(WorkspaceFile::at(argument(0)));
    return *m_workspace;
}

QCommandLineOption scopeOption()
{
    return {"in", Tr::tr("Look only at this corpus or sub-corpus."), "NAME"};
}

QCommandLineOption labelFilterOption()
{
    return {LabelFilterOption,
            Tr::tr("Only items labelled so: right, wrong, none, noted, SCHEME=VALUE, SCHEME>=N."), "FILTER"};
}

void requireField(Invocation &call, const Scope &scope, const QString &field)
{
    const QStringList fields = QStringList{"title", "corpus"} + metadataFields(call.workspace(), scope);
    if (!fields.contains(field))
        throw UsageError(
            Tr::tr("The documents have no field “%1”. They have: %2.").arg(field, fields.join(", ")));
}

HitKey keyNamed(Invocation &call, const Scope &scope, const QString &name)
{
    HitKey key = HitKey::parse(name);
    if (!key.attribute)
        requireField(call, scope, key.field);
    return key;
}

void printMessage(const QString &message)
{
    QTextStream(stderr) << message << '\n';
}

void printSkipped(const SkippedRows &skipped)
{
    if (skipped.count > 0)
        printMessage(skipped.summary());
}

} // namespace semascope
