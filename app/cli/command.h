#pragma once

#include "hitgroups.h"
#include "labelfilter.h"
#include "scope.h"
#include "skippedrows.h"
#include "table.h"
#include "translate.h"

#include <QCommandLineParser>

namespace semascope {

/// A command line that makes no sense, as opposed to input that is bad. Exit status 2.
class UsageError : public Failure
{
public:
    using Failure::Failure;
};

/// What a command is given, and where its results go.
class Invocation
{
public:
    Invocation(const QCommandLineParser &parser, TableSink &output, Progress &progress)
        : m_parser(parser), m_output(output), m_progress(progress)
    {
    }

    /// Counted from 0 after the command's name; empty if an optional one is absent.
    QString argument(int index) const { return m_parser.positionalArguments().value(index); }
    QStringList argumentsFrom(int index) const { return m_parser.positionalArguments().mid(index); }

    bool isSet(const QString &option) const { return m_parser.isSet(option); }
    /// The option's default if it is absent.
    QString text(const QString &option) const { return m_parser.value(option); }
    QStringList texts(const QString &option) const { return m_parser.values(option); }
    /// These throw a UsageError for a value that is absent or out of place.
    QString required(const QString &option) const;
    int integer(const QString &option, int least = 0) const;
    double number(const QString &option) const;
    /// The index of the option's value in \a choices.
    int choice(const QString &option, const QStringList &choices) const;

    /// The workspace that the first argument names.
    Workspace &workspace();
    /// What scopeOption() names.
    Scope scope() { return Scope::named(workspace(), text("in")); }

    /// Aligned columns, or JSON lines with `--json`. The column names are the JSON keys, so they are not
    /// translated.
    TableSink &output() const { return m_output; }
    /// Shown on standard error; Ctrl+C cancels it.
    Progress &progress() const { return m_progress; }

private:
    const QCommandLineParser &m_parser;
    TableSink &m_output;
    Progress &m_progress;
    std::optional<Workspace> m_workspace;
};

struct Command
{
    /// One or two words: "info", "quantity show".
    QString name;
    /// As in "WS WORD [DIMENSION]" or "WS FILE..."; the number of arguments is checked against it.
    QString arguments;
    QString summary;
    QList<QCommandLineOption> options;
    /// A Failure that it throws is printed, and the exit status is 1.
    void (*run)(Invocation &);
};

/// `--in NAME`
QCommandLineOption scopeOption();
/// `--marked FILTER`
QCommandLineOption labelFilterOption();

/// A field that no document has is more likely a slip than a wish for one empty group, so these refuse it.
void requireField(Invocation &call, const Scope &scope, const QString &field);
HitKey keyNamed(Invocation &call, const Scope &scope, const QString &name);

/// These write to standard error.
void printMessage(const QString &message);
void printSkipped(const SkippedRows &skipped);

} // namespace semascope
