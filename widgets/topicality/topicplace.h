#pragma once

#include "evidence.h"
#include "resourcechoices.h"
#include "topic.h"

// What the pages of the view share.

namespace semascope::topicality {

/// Throws a Failure if an option makes no sense.
CollectionRequest requestOf(const Place &place);

/// In the order of Method.
OptionBox::Choices methodChoices();

/// A document's most topical sentences as one item, on which right means that it is on the topic.
Evidence evidenceOfDocument(Workspace &workspace, const Topic &topic, std::uint32_t document);

} // namespace semascope::topicality
