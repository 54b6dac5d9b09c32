#pragma once

#include "excerpts.h"

namespace semascope {

/// What became of one resource when its workspace was shared.
struct SharingOutcome
{
    enum class Fate { Copied, Excerpted, HoldsText, NotAnalysed, NothingFound };

    Resource resource;
    Fate fate = Fate::Copied;

    bool isLeftOut() const { return fate != Fate::Copied && fate != Fate::Excerpted; }
    QString describe() const;
};

/// Saves at \a path the results that may be passed on where the text may not. Corpora are cut down to their
/// findings, labels lose their copy of the text, and any resource that is not known to be free of text is
/// left out. It replaces any file at \a path.
QList<SharingOutcome> shareResults(Workspace &workspace, const QString &path, ExcerptExtent extent,
                                   Progress &progress);

} // namespace semascope
