#pragma once

#include "corpusformat.h"

namespace semascope {

/// How sure the best of the formats is of the sample.
Confidence recogniseCorpus(const FileSample &sample);

/// What to say of a PDF, a picture or another file that announces itself as no text; else nothing.
QString foreignFileMessage(const FileSample &sample);

/// The options that readCorpus() heeds.
QList<ImportOption> corpusOptions();

/// Called before each file with its format, and with the file so that progress can be told.
using FileObserver = std::function<void(const Input &, const CorpusFormat &)>;

/// Streams the documents of a file, folder or archive, each file in the format that it seems to have. Among
/// several files, those that are no corpus are counted as skipped.
void readCorpus(const QString &path, ReadContext &context, const FileObserver &observe = {});

} // namespace semascope
