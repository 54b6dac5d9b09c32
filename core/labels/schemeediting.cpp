#include "schemeediting.h"

namespace semascope {

QString freeCategoryKey(const QStringList &taken)
{
    for (const QChar key : QStringView(u"1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
        if (!taken.contains(QString(key), Qt::CaseInsensitive) &&
            !QString(LabelScheme::ReservedKeys).contains(key))
            return key;
    }
    return {};
}

SchemeRenaming SchemeRenaming::reversed() const
{
    SchemeRenaming back{newField, field};
    for (const auto &[from, to] : categories.asKeyValueRange())
        back.categories.insert(to, from);
    return back;
}

void changeSchemes(Workspace &workspace, const QList<LabelScheme> &schemes,
                   const QList<SchemeRenaming> &renamings)
{
    Transaction transaction(workspace.database());
    writeSchemes(workspace, schemes);
    // By way of a field that no scheme has, since two may exchange their names.
    const auto wayPoint = [](const SchemeRenaming &renaming) { return "renaming " + renaming.field; };
    for (const SchemeRenaming &renaming : renamings)
        renameInLabels(workspace, renaming.field, wayPoint(renaming), renaming.categories);
    for (const SchemeRenaming &renaming : renamings)
        renameInLabels(workspace, wayPoint(renaming), renaming.newField, {});
    transaction.commit();
}

} // namespace semascope
