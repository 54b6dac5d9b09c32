#pragma once

#include "input.h"
#include "labelscheme.h"

namespace semascope::crowd {

constexpr auto LabelFileSuffix = "semalabels";

/// Labels on their way between workspaces, with the schemes that explain them.
struct LabelBundle
{
    QList<AuthoredLabel> labels;
    QList<LabelScheme> schemes;

    /// With an \a authorId, only what that author labelled and settled.
    static LabelBundle of(Workspace &workspace, const QString &authorId = {});
};

/// Writes the labels alone, as JSON Lines, and returns how many. Throws a Failure if there are none.
qint64 saveLabelFile(Workspace &workspace, const QString &path, const QString &authorId = {});

bool isLabelFile(std::string_view head);
/// Throws a Failure, naming the line, for a file that is damaged or cut short.
LabelBundle readLabelFile(Input &input);

/// Whom a settlement is saved under, so that it does not replace the settler's own judgement.
LabelAuthor asSettler(const LabelAuthor &author);
bool isSettler(const LabelAuthor &author);

} // namespace semascope::crowd
