#pragma once

#include "evidence.h"
#include "optionbox.h"
#include "topic.h"

namespace semascope {
class Session;
}

// What the pages of the view share.

namespace semascope::topicality {

/// Throws a Failure if an option makes no sense.
CollectionRequest requestOf(const Place &place);

/// The corpora and sub-corpora, after a first choice that stands for no name.
OptionBox::Choices scopeChoices(const Session &session, const QString &first);
/// In the order of Method.
OptionBox::Choices methodChoices();

/// A document's most topical sentences as one item, on which right means that it is on the topic.
Evidence evidenceOfDocument(Workspace &workspace, const Topic &topic, std::uint32_t document);

} // namespace semascope::topicality
