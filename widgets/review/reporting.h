#pragma once

#include "reportentry.h"
#include "view.h"

namespace semascope::review {

/// Finishes an entry on a worker thread, so it captures values only.
using EntrySource = std::function<ReportEntry(Workspace &, Progress &)>;

EntrySource entryOfFigure(const Place &place, const Figure &figure);
EntrySource entryOfTable(const Place &place, const TableSource &table);
EntrySource entryOfExamples(const Place &place, const QString &title, const QList<Evidence> &items);
EntrySource entryOfSample(const QString &name);

/// As a step that can be undone.
void addToReport(Session &session, const EntrySource &source);

/// Starts the job that writes HTML or PDF, by the extension: of these \a entries, or if there are none, of
/// the workspace's own.
void writeReport(Session &session, const QList<EntrySource> &entries, const QString &path);
/// The same after asking where.
void askToWriteReport(Session &session, const QList<EntrySource> &entries, QWidget *parent);

/// A place in a few words, as in "quantities lion mass".
QString titleOfPlace(const Place &place);

} // namespace semascope::review
