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
    return watchedProgress && watchedProgress->isCancelled();
}

} // namespace semascope
