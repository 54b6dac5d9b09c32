#pragma once

#include "driver.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <random>

class QMenu;

namespace semascope::test {

/// Uses a window at random: clicks, types, scrolls, drags, chooses from menus and answers dialogs. Files are
/// chosen and saved only in the driver's folder. It never quits, and never asks for a public resource.
///
/// Each step starts from a timer, so that it goes on inside the event loops of menus and dialogs.
class RandomUser : public QObject
{
public:
    /// It types \a words, and chooses among \a files.
    RandomUser(Driver &driver, unsigned seed, QStringList words, QStringList files);

    /// Takes the steps, and then closes what is open. Whenever the window has settled, \a inspect says what
    /// is wrong, if anything; that ends the run, and is returned.
    QString run(int steps, std::function<QString()> inspect);
    /// What was done, a step to a line.
    const QStringList &diary() const { return m_diary; }

private:
    void tick();
    bool hasSettled();
    void takeStep();
    void useWindow();
    void useDialog(QDialog &dialog);
    void useMenu(QMenu &menu);
    void answer(QFileDialog &dialog);
    void useSomethingIn(QWidget &area);
    void click(QWidget &widget, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    void drag(QWidget &widget);
    void scroll(QWidget &widget);
    void hover(QWidget &widget);
    void type(QWidget &field);
    void press(QKeyCombination key);
    QPoint pointIn(const QWidget &widget);
    void note(const QString &deed, const QWidget *widget = nullptr);

    /// The standard distributions differ between libraries, and a seed must mean the same everywhere.
    int below(qsizetype limit) { return int(m_random() % std::max<qsizetype>(limit, 1)); }
    bool oneIn(int times) { return below(times) == 0; }
    template <typename Item>
    Item oneOf(const QList<Item> &items)
    {
        return items.value(below(items.size()));
    }

    Driver &m_driver;
    std::mt19937 m_random;
    QStringList m_words;
    QStringList m_files;
    QStringList m_diary;
    std::function<QString()> m_inspect;
    QString m_fault;
    int m_stepsLeft = 0;
    int m_quietTicks = 0;
    /// The depth of event loops at which the innermost unfinished step began.
    int m_steppingAt = -1;
    QElapsedTimer m_sinceStep;
    QEventLoop m_loop;
};

} // namespace semascope::test
