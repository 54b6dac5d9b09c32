#pragma once

#include "preferencemodel.h"

namespace semascope::preferences {

/// The kind of a trained model. It holds words and numbers, and no text.
constexpr auto PreferencesKind = "preferences";

/// With no \a name, the newest; none if there is none.
std::optional<Resource> findPreferenceModel(Workspace &workspace, const QString &name = {});
/// The same, but throws a Failure that says how to get one.
Resource requirePreferenceModel(Workspace &workspace, const QString &name = {});

/// Read once, then shared by all threads.
std::shared_ptr<const PreferenceModel> loadPreferenceModel(Workspace &workspace, const Resource &model);
/// Only its counts, which is quicker.
std::shared_ptr<const PairCounts> loadPairCounts(Workspace &workspace, const Resource &model);

/// Writes the model and commits the resource.
Resource storePreferenceModel(Workspace &workspace, PendingResource &pending, const PreferenceModel &model,
                              const Progress &progress);

} // namespace semascope::preferences
