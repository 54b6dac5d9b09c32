#pragma once

#include "corpus.h"
#include "labelstore.h"

namespace semascope {

/// Tells whether what a label is about is still in the workspace. It keeps what it reads, so ask one finder
/// about many labels.
class LabelledItemFinder
{
public:
    explicit LabelledItemFinder(Workspace &workspace);
    Q_DISABLE_COPY_MOVE(LabelledItemFinder)
    ~LabelledItemFinder();

    /// Its text has been removed, or the analysis no longer finds it. An item of a kind that cannot be looked
    /// up counts as present.
    bool isGone(const LabelTarget &target);
    /// Where an item in a text is now.
    std::optional<TextSpan> locate(const LabelTarget &target);

private:
    class Lookups;
    std::unique_ptr<Lookups> m_lookups;
};

} // namespace semascope
