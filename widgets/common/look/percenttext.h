#pragma once

#include "translate.h"

namespace semascope {

/// As in "12.5%".
inline QString percentText(double share)
{
    return Tr::tr("%L1%").arg(100 * share, 0, 'f', 1);
}

} // namespace semascope
