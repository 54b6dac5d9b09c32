#include "failure.h"
#include "orderedwork.h"
#include "testsupport.h"

using namespace semascope;

class TestParallelWork : public QObject
{
    Q_OBJECT

private slots:
    void doesEachIndexOnceEvenWhenNested()
    {
        constexpr std::size_t Rows = 100;
        constexpr std::size_t Columns = 1001;
        std::vector<int> visits(Rows * Columns);
        inParallel(Rows, [&](std::size_t row) {
            inParallelRuns(Columns, 50, [&](std::size_t first, std::size_t end) {
                for (std::size_t column = first; column < end; ++column)
                    ++visits[row * Columns + column];
            });
        });
        QCOMPARE(std::ranges::count(visits, 1), std::ssize(visits));
    }

    void stopsAtAFailureAndHandsItOn()
    {
        constexpr std::size_t Endless = std::size_t(1) << 60;
        VERIFY_FAILS_WITH("the seventh", inParallel(Endless, [](std::size_t index) {
                              if (index == 7)
                                  throw Failure("the seventh");
                          }));
    }

    void handsResultsOverInOrderUntilAFailure()
    {
        std::vector<std::size_t> lastInPlace(tasksAhead());
        OrderedWork<std::size_t> squares(3, 1000, [&lastInPlace](std::size_t task) {
            if (task == 500)
                throw Failure("half way");
            lastInPlace[task % lastInPlace.size()] = task;
            return task * task;
        });
        for (std::size_t task = 3; task < 500; ++task) {
            QCOMPARE(squares.takeNext(), task * task);
            QCOMPARE(lastInPlace[task % lastInPlace.size()], task);
        }
        VERIFY_FAILS_WITH("half way", squares.takeNext());
    }
};

QTEST_GUILESS_MAIN(TestParallelWork)
#include "tst_parallelwork.moc"
