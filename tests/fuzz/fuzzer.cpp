#include "fuzztargets.h"

#include <QCoreApplication>

#include <cstdio>
#include <cstdlib>

using namespace semascope;

namespace {

fuzz::Target chosen;

} // namespace

/// libFuzzer leaves options with two hyphens to us.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    // Never destroyed, as that would come after Qt's own statics have gone.
    static const auto *application = new QCoreApplication(*argc, *argv);
    const QString name = application->arguments().filter("--target=").value(0).section('=', 1);
    chosen = fuzz::targets().value(name);
    if (!chosen) {
        std::puts(qPrintable(fuzz::targets().keys().join('\n')));
        std::exit(name.isEmpty() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    // What a target sets up once must not count as a slow input.
    fuzz::accepts(chosen, {});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    fuzz::accepts(chosen, QByteArray(data, qsizetype(size)));
    return 0;
}
