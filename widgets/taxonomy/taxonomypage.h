#pragma once

#include "evidence.h"
#include "induction.h"
#include "passstate.h"
#include "scene.h"

namespace semascope::taxonomy {

TaxonomyChoice choiceOf(const Place &place, const QString &source);

/// All that the view shows for one place, made on a worker thread.
struct TaxonomyPage
{
    /// With what it left open filled in.
    Place place;
    QStringList sources;
    /// Null if the workspace has no is-a pairs.
    std::shared_ptr<const Taxonomy> taxonomy;
    /// Null if the one on screen will do.
    std::shared_ptr<Viewpoint> viewpoint;
    bool isEmbedding = false;
    bool needsTraining = false;
    TermId focus = NoTerm;
    const Link *chosen = nullptr;
    EvidenceList evidence;
    QString notice;
    PassState pass;
    QString patterns;

    /// \a shown is the page on screen, if any.
    static TaxonomyPage load(Workspace &workspace, const Place &place, const TaxonomyPage &shown,
                             Progress &progress);
};

} // namespace semascope::taxonomy
