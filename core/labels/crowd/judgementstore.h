#pragma once

#include "importer.h"
#include "judgements.h"

namespace semascope::crowd {

/// An imported table of item, annotator and label.
constexpr auto JudgementsKind = "judgements";

std::shared_ptr<const Judgements> storedJudgements(Workspace &workspace, const Resource &table);

class JudgementsImporter : public Importer
{
public:
    QString kind() const override { return JudgementsKind; }
    QString title() const override;
    Confidence recognise(const FileSample &sample) const override;
    QList<ImportOption> options() const override;
    ImportPreview preview(const ImportRequest &request) const override;
    ImportResult add(Workspace &workspace, const ImportRequest &request, Progress &progress) const override;
};

/// As in "8,000 judgements of 800 items by 164 annotators, as 2 categories."
QString describeSize(const Judgements &judgements);

} // namespace semascope::crowd
