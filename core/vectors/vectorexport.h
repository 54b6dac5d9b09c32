#pragma once

#include "vectorspace.h"
#include "workspace.h"

#include <QStringList>

namespace semascope {

enum class Precision { Half, Single };

/// Writes STEM.npy and STEM.labels.txt, which readVectors() takes for one space, and returns their names.
QStringList saveVectors(const QString &stem, const StringList &labels, ConstRows vectors,
                        Precision precision = Precision::Single);

/// A space of pictures also gets the folder STEM.thumbnails, with a file named by each row's number.
QStringList exportSpace(Workspace &workspace, const Resource &space, const QString &path,
                        Precision precision);

QString withoutNpySuffix(const QString &path);

} // namespace semascope
