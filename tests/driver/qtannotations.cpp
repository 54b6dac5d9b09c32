// Shows the thread sanitizer how Qt, which is not instrumented, hands work from thread to thread. These
// functions take the place of Qt's, say what Qt guarantees, and call it. Nothing orders two tasks of one
// pool, so a race between them is still found.

#include <sanitizer/tsan_interface.h>

#include <dlfcn.h>

#include <cstdint>
#include <functional>
#include <utility>

namespace {

thread_local void *lastStartedFuture = nullptr;
thread_local void *runningMap = nullptr;
char threadEnd = 0;

/// What all copies of a QFutureInterfaceBase share: the pointer after that to its virtual functions.
void *stateOf(void *future)
{
    return static_cast<void **>(future)[1];
}

/// An address apart from the map's own, so that its workers are not ordered among themselves.
void *endOf(void *map)
{
    return static_cast<char *>(map) + sizeof(void *);
}

void letGo(void *future)
{
    if (void *state = stateOf(future)) {
        __tsan_release(state);
        __tsan_acquire(state);
    }
}

struct AcquireAtEnd
{
    void *address;
    ~AcquireAtEnd() { __tsan_acquire(address); }
};

} // namespace

/// Defines the function of that linker name. Its body reaches Qt's own as `original`.
#define REPLACE(Result, symbol, parameters, ...)                                                             \
    extern "C" Result symbol parameters                                                                      \
    {                                                                                                        \
        static const auto original = reinterpret_cast<decltype(&symbol)>(dlsym(RTLD_NEXT, #symbol));         \
        __VA_ARGS__                                                                                          \
    }

// clang-format off

// What came before a task's start comes before the task, which first asks whether it was cancelled.
REPLACE(void, _ZN20QFutureInterfaceBase13reportStartedEv, (void *future),
        lastStartedFuture = stateOf(future);
        original(future);)
REPLACE(void, _ZN11QThreadPool5startEP9QRunnablei, (void *pool, void *task, int priority),
        if (void *future = std::exchange(lastStartedFuture, nullptr))
            __tsan_release(future);
        original(pool, task, priority);)
REPLACE(bool, _ZNK20QFutureInterfaceBase10isCanceledEv, (void *future),
        __tsan_acquire(stateOf(future));
        return original(future);)
REPLACE(void, _ZN11QThreadPool5startESt8functionIFvvEEi, (void *pool, std::function<void()> task, int priority),
        auto *handedOver = new std::function<void()>(std::move(task));
        __tsan_release(handedOver);
        original(pool, [handedOver] { __tsan_acquire(handedOver); (*handedOver)(); delete handedOver; }, priority);)

// A task comes before whatever has waited for it, and before the last copy of its future goes.
REPLACE(void, _ZN20QFutureInterfaceBase14reportFinishedEv, (void *future),
        if (runningMap)
            __tsan_acquire(endOf(runningMap));
        __tsan_release(stateOf(future));
        original(future);)
REPLACE(void, _ZN20QFutureInterfaceBase18reportResultsReadyEii, (void *future, int begin, int end),
        __tsan_release(stateOf(future));
        original(future, begin, end);)
REPLACE(void, _ZN20QFutureInterfaceBase15waitForFinishedEv, (void *future),
        const AcquireAtEnd evenIfItThrows{stateOf(future)};
        original(future);)
REPLACE(void, _ZN20QFutureInterfaceBase13waitForResultEi, (void *future, int index),
        const AcquireAtEnd evenIfItThrows{stateOf(future)};
        original(future, index);)
REPLACE(bool, _ZNK20QFutureInterfaceBase6derefTEv, (void *future),
        __tsan_release(stateOf(future));
        const AcquireAtEnd afterTheOthers{stateOf(future)};
        return original(future);)
REPLACE(void, _ZN20QFutureInterfaceBaseD1Ev, (void *future),
        letGo(future);
        original(future);)
REPLACE(void, _ZN20QFutureInterfaceBaseD2Ev, (void *future),
        letGo(future);
        original(future);)

// A map's worker asks after each block whether it was cancelled, or else throws. The last reports the end.
REPLACE(void, _ZN20QFutureInterfaceBase15reportExceptionERK10QException, (void *future, void *exception),
        original(future, exception);
        __tsan_release(runningMap ? endOf(runningMap) : stateOf(future));)
REPLACE(bool, _ZN11QThreadPool8tryStartEP9QRunnable, (void *pool, void *map),
        if (!runningMap)
            __tsan_release(map);
        return original(pool, map);)
REPLACE(void, _ZN12QtConcurrent16ThreadEngineBase3runEv, (void *map),
        __tsan_acquire(map);
        runningMap = map;
        original(map);
        runningMap = nullptr;)
REPLACE(bool, _ZN12QtConcurrent16ThreadEngineBase10isCanceledEv, (void *map),
        __tsan_release(endOf(map));
        return original(map);)

// The one QThread of ours, which shows progress on the command line, ends after a tryAcquire().
REPLACE(bool, _ZN10QSemaphore10tryAcquireEii, (void *semaphore, int count, int milliseconds),
        __tsan_release(&threadEnd);
        return original(semaphore, count, milliseconds);)
REPLACE(bool, _ZN7QThread4waitE14QDeadlineTimer, (void *thread, std::int64_t deadline, std::int64_t type),
        const AcquireAtEnd afterItsEnd{&threadEnd};
        return original(thread, deadline, type);)

// clang-format on

/// QProcess starts a child that shares its memory, which the sanitizer's own clone() takes for a fork.
extern "C" int cloneUnseen(int (*run)(void *), void *stack, int flags, void *argument,
                           int *id) __asm__("clone");
int cloneUnseen(int (*run)(void *), void *stack, int flags, void *argument, int *id)
{
    static const auto original = reinterpret_cast<decltype(&cloneUnseen)>(dlsym(RTLD_NEXT, "clone"));
    return original(run, stack, flags, argument, id);
}

/// What these libraries do to memory themselves is guarded by locks that the sanitizer cannot see. Leaving
/// out their calls also keeps their own mutexes from ordering our threads by chance, which would hide races.
extern "C" const char *__tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libQt6Concurrent.so\n"
           "called_from_lib:libQt6Gui.so\n"
           "called_from_lib:libQt6Test.so\n"
           "called_from_lib:libsqlite3.so\n"
           "called_from_lib:libglib-2.0.so\n"
           "called_from_lib:libdnnl.so\n"
           "called_from_lib:libgomp.so\n"
           // The C library locks the time zone itself.
           "race:tzset_internal\n"
           // Qt's own barrier stands between a map's workers and the deleting of its engine.
           "race:QtConcurrent::ThreadEngine<void>::asynchronousFinish\n";
}

extern "C" const char *__tsan_default_options()
{
    // Qt detaches its threads in a call that is left out above.
    return "report_thread_leaks=0";
}
