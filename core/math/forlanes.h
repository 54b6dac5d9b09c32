// Highway includes this once for each target, which the toggle allows.
#if defined(SEMASCOPE_FORLANES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SEMASCOPE_FORLANES_H
#undef SEMASCOPE_FORLANES_H
#else
#define SEMASCOPE_FORLANES_H
#endif

#include <hwy/highway.h>

#include <cstddef>

HWY_BEFORE_NAMESPACE();
namespace semascope::lanes::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Calls body(tag, index) for whole vectors, then for short ones, and then for each value left over.
template <typename Wide = hn::ScalableTag<float>, typename Body>
HWY_INLINE void forLanes(std::size_t count, const Body &body)
{
    const Wide wide;
    const hn::CappedTag<float, 4> narrow;
    std::size_t i = 0;
    for (; i + hn::Lanes(wide) <= count; i += hn::Lanes(wide))
        body(wide, i);
    for (; i + hn::Lanes(narrow) <= count; i += hn::Lanes(narrow))
        body(narrow, i);
    for (; i < count; ++i)
        body(hn::CappedTag<float, 1>(), i);
}

} // namespace semascope::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
