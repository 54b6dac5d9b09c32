#pragma once

#include "judgementlayout.h"
#include "judgements.h"

namespace semascope::crowd {

/// The keys of the options that say how a table of judgements is read.
namespace option {
constexpr auto Item = "item";
constexpr auto Annotator = "annotator";
constexpr auto LabelColumn = "label";
constexpr auto GoldColumn = "gold-column";
constexpr auto GoldFile = "gold-file";
constexpr auto TextsFile = "texts-file";
constexpr auto ScaleName = "scale";
constexpr auto Encoding = "encoding";
} // namespace option

QList<ImportOption> judgementOptions();
/// From "categories" or "numbers"; absent for an empty name. Throws a Failure for any other.
std::optional<Scale> scaleNamed(const QString &name);
QString nameOf(Scale scale);

struct JudgementFile
{
    Judgements judgements;
    /// How the table was understood.
    QString layout;
    SkippedRows skipped;
};

/// Reads a table, or a folder or archive of them, and stops after about \a limit judgements. Throws a Failure
/// if there is none.
JudgementFile readJudgements(const QString &path, const QMap<QString, QString> &options, Progress &progress,
                             std::size_t limit = MaxJudgements + 1);

} // namespace semascope::crowd
