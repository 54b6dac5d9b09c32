#include "saving.h"

#include "openworkspaces.h"
#include "translate.h"

#include <QFileInfo>
#include <QSaveFile>

namespace semascope {

DiskFull::DiskFull(const QString &path)
    : Failure(inFile(path, Tr::tr("The disk is full or cannot be written to. Make room and try again.")))
{
}

void beginSaving(QSaveFile &file)
{
    const QString path = file.fileName();
    refuseOpenWorkspace(path);
    if (path.endsWith(".semascope", Qt::CaseInsensitive) && QFileInfo::exists(path))
        throw Failure::inFile(path, Tr::tr("This is a workspace, which an export must not replace."));
    if (!file.open(QIODevice::WriteOnly))
        throw Failure::inFile(path, file.errorString());
}

void finishSaving(QSaveFile &file)
{
    // In Qt 6.4, commit() overlooks that the last buffer did not fit, and keeps the cut-off file.
    if (!file.flush())
        throw DiskFull(file.fileName());
    if (!file.commit())
        throw Failure::inFile(file.fileName(), file.errorString());
}

void requireWritten(bool succeeded, const QFileDevice &file)
{
    if (!succeeded)
        throw Failure::inFile(file.fileName(), file.errorString());
}

} // namespace semascope
