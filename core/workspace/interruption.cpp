#include "interruption.h"

#include <utility>

namespace semascope {
namespace {

thread_local const Progress *watchedProgress = nullptr;

} // namespace

Interruption::Interruption(const Progress &progress) : m_outer(std::exchange(watchedProgress, &progress)) {}

Interruption::~Interruption()
{
    watchedProgress = m_outer;
}

bool Interruption::isDue()
{
    return watched().isCancelled();
}

const Progress &Interruption::watched()
{
    static const Progress nothing;
    return watchedProgress ? *watchedProgress : nothing;
}

} // namespace semascope
