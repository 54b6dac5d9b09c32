#pragma once

#include "importer.h"
#include "trigger.h"

namespace semascope::presupposition {

/// The Resource::kind of a user's own list of triggers.
constexpr auto TriggerListKind = "trigger-list";

/// The standard triggers and those of the user's lists. Of two with one text, the later list's counts.
struct TriggerInventory
{
    std::vector<Trigger> triggers;
    /// For each trigger, the list that it comes from; 0 for a standard one.
    std::vector<ResourceId> lists;

    static TriggerInventory of(const QList<Resource> &lists);
    static TriggerInventory of(Workspace &workspace) { return of(workspace.resources(TriggerListKind)); }

    /// Null if there is none.
    const Trigger *find(std::string_view text) const;
    QStringList texts() const;
};

/// Stores a list of one row, named after its word, in place of an earlier one for that word. Like an imported
/// list, it is looked for in every corpus at once, and nothing else is extracted again.
Resource studyTrigger(Workspace &workspace, const QJsonObject &row, Progress &progress);

class TriggerListImporter : public Importer
{
public:
    QString kind() const override { return TriggerListKind; }
    QString title() const override;
    Confidence recognise(const FileSample &sample) const override;
    QList<ImportOption> options() const override { return {encodingOption()}; }
    ImportPreview preview(const ImportRequest &request) const override;
    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override;
};

} // namespace semascope::presupposition
