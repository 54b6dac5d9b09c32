#pragma once

#include "bags.h"

namespace semascope::topicality {

/// A core document draws each word from the topic with the chance delta, and otherwise from the background,
/// as all other documents do. Delta is shared and the prior is fixed, or every document would join the core.
Solution fitTopicAndBackground(const Bags &bags, const std::vector<double> &startingLogRatios,
                               Progress &progress);

} // namespace semascope::topicality
