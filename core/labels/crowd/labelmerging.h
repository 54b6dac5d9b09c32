#pragma once

#include "importer.h"
#include "labelfileformat.h"

namespace semascope::crowd {

/// The record that a file of labels was merged. The labels themselves join the workspace's own.
constexpr auto MergedLabelsKind = "labels";

struct MergeReport
{
    int files = 0;
    LabelMerge counts;
    SkippedRows skipped;

    /// As in "25 files: 1,200 new labels, 3 changed, 50 known already."
    QString summary() const;
};

/// Adds the schemes and categories that \a schemes lacks. What it has stays as it is.
void addSchemes(QList<LabelScheme> &schemes, const QList<LabelScheme> &others, const QString &file,
                SkippedRows &skipped);

/// Takes in label files, filled-in answer sheets and the labels of workspaces, or folders and archives of
/// them: all or none. The options are "encoding", and "annotator" for whose a sheet is.
MergeReport mergeLabelFiles(Workspace &workspace, const QStringList &paths,
                            const QMap<QString, QString> &options, Progress &progress);

class LabelsImporter : public Importer
{
public:
    QString kind() const override { return MergedLabelsKind; }
    QString title() const override;
    Confidence recognise(const FileSample &sample) const override;
    QList<ImportOption> options() const override;
    ImportPreview preview(const ImportRequest &request) const override;
    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override;
};

} // namespace semascope::crowd
