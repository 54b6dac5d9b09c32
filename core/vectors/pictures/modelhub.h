#pragma once

#include "progress.h"

namespace semascope {

constexpr auto DefaultPictureModel = "microsoft/resnet-50";

/// Whether modelFolder() would have to download. Throws a Failure if \a model is neither a folder nor a name.
bool needsDownload(const QString &model);

/// \a model if it is a folder. Otherwise it is a name on huggingface.co, or on the mirror that the variable
/// HF_ENDPOINT names, and is downloaded once into the user's cache.
QString modelFolder(const QString &model, Progress &progress);

} // namespace semascope
