#pragma once

#include "labelscheme.h"

namespace semascope {

/// The first digit, or else letter, that a category may have as its key; empty if all are \a taken.
QString freeCategoryKey(const QStringList &taken);

struct SchemeRenaming
{
    QString field;
    QString newField;
    /// From old names to new ones.
    QMap<QString, QString> categories;

    SchemeRenaming reversed() const;
};

/// Replaces the schemes and has their labels follow the \a renamings, all or nothing.
void changeSchemes(Workspace &workspace, const QList<LabelScheme> &schemes,
                   const QList<SchemeRenaming> &renamings);

} // namespace semascope
