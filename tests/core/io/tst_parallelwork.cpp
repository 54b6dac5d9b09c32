#include "failure.h"
#include "parallelwork.h"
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
};

QTEST_GUILESS_MAIN(TestParallelWork)
#include "tst_parallelwork.moc"
