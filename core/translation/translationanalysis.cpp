#include "translationanalysis.h"

namespace semascope::translation {

Analysis analysis()
{
    return {};
}

} // namespace semascope::translation
