#include "missingtext.h"

#include "excerpts.h"
#include "session.h"

namespace semascope {

bool lacksText(const Session &session, const Evidence &evidence)
{
    const ResourceId source = evidence.span.value_or(TextSpan()).corpus;
    return std::ranges::any_of(session.resources(ExcerptsKind), [source](const Resource &excerpts) {
        return excerpts.id == source && excerptExtentOf(excerpts) == ExcerptExtent::Finding;
    });
}

} // namespace semascope
