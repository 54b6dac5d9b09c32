#pragma once

#include "failure.h"

class QFileDevice;
class QSaveFile;

namespace semascope {

class DiskFull : public Failure
{
public:
    explicit DiskFull(const QString &path);
};

/// These throw a Failure, and leave any older file of that name as it was. A workspace is never overwritten.
void beginSaving(QSaveFile &file);
void finishSaving(QSaveFile &file);

/// Throws a Failure with the file's error unless writing to it has \a succeeded.
void requireWritten(bool succeeded, const QFileDevice &file);

} // namespace semascope
