#include "randomuser.h"

#include "evidencepanel.h"
#include "getresourcesdialog.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTabBar>
#include <QThread>
#include <QToolBar>
#include <QWindow>

namespace semascope::test {
namespace {

/// What takes the keys and the clicks, or else a window that stands beside the main one.
QWidget *foremostWindow(const QWidget &main)
{
    if (QWidget *popup = QApplication::activePopupWidget())
        return popup;
    if (QWidget *modal = QApplication::activeModalWidget())
        return modal;
    for (QWidget *widget : main.findChildren<QWidget *>()) {
        if (widget->isVisible() && widget->isWindow() && widget->windowType() != Qt::ToolTip)
            return widget;
    }
    return nullptr;
}

bool respondsToUser(const QWidget &widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(&widget))
        return label->text().contains("<a ");
    if (const auto *area = qobject_cast<const QAbstractScrollArea *>(widget.parentWidget()))
        return area->viewport() == &widget;
    if (qobject_cast<const QAbstractScrollArea *>(&widget))
        return false;
    return widget.focusPolicy() != Qt::NoFocus || qobject_cast<const QAbstractButton *>(&widget) ||
           qobject_cast<const QScrollBar *>(&widget);
}

bool takesText(const QWidget &widget)
{
    return qobject_cast<const QLineEdit *>(&widget) || qobject_cast<const QAbstractSpinBox *>(&widget) ||
           qobject_cast<const QPlainTextEdit *>(widget.parentWidget());
}

} // namespace

RandomUser::RandomUser(Driver &driver, unsigned seed, QStringList words, QStringList files)
    : m_driver(driver), m_random(seed), m_words(std::move(words)), m_files(std::move(files))
{
}

QString RandomUser::run(int steps, std::function<QString()> inspect)
{
    m_stepsLeft = steps;
    m_inspect = std::move(inspect);
    m_sinceStep.start();
    QTimer::singleShot(0, this, &RandomUser::tick);
    m_loop.exec();
    return m_fault;
}

void RandomUser::tick()
{
    QTimer::singleShot(std::chrono::milliseconds(2), this, &RandomUser::tick);
    const int depth = QThread::currentThread()->loopLevel();
    if (depth <= m_steppingAt)
        return;
    const QScopedValueRollback stepping(m_steppingAt, depth);

    // People do not always wait for the answer.
    const bool isHasty = m_diary.size() % 5 == 4 && m_stepsLeft > 0;
    if (m_fault.isEmpty() && !isHasty) {
        if (!hasSettled())
            return;
        if (m_fault.isEmpty())
            m_fault = m_inspect();
    }
    m_quietTicks = 0;
    m_sinceStep.start();
    if (m_fault.isEmpty() && m_stepsLeft-- > 0)
        takeStep();
    else if (QWidget *window = foremostWindow(m_driver.window()))
        window->close();
    else
        m_loop.quit();
}

bool RandomUser::hasSettled()
{
    constexpr int QuietTicks = 3;
    constexpr int PatienceMilliseconds = 1500;
    constexpr int HangMilliseconds = 120'000;

    m_quietTicks = m_driver.window().session().isBusy() ? 0 : m_quietTicks + 1;
    if (m_sinceStep.hasExpired(PatienceMilliseconds)) {
        for (QPushButton *cancel : m_driver.window().findChildren<QPushButton *>("cancelJob"))
            cancel->click();
    }
    if (m_sinceStep.hasExpired(HangMilliseconds))
        m_fault = "The window does not settle";
    return m_quietTicks >= QuietTicks || !m_fault.isEmpty();
}

void RandomUser::takeStep()
{
    QWidget *window = foremostWindow(m_driver.window());
    // Off screen, no window manager does this.
    if (QWidget *active = window ? window : &m_driver.window(); active->windowType() != Qt::Popup) {
        active->activateWindow();
        QCoreApplication::processEvents();
        if (window != foremostWindow(m_driver.window()))
            return;
    }

    if (!window) {
        useWindow();
    } else if (auto *menu = qobject_cast<QMenu *>(window)) {
        useMenu(*menu);
    } else if (auto *files = qobject_cast<QFileDialog *>(window)) {
        answer(*files);
    } else if (qobject_cast<sources::GetResourcesDialog *>(window) || oneIn(8)) {
        note("close", window);
        window->close();
    } else if (auto *dialog = qobject_cast<QDialog *>(window)) {
        useDialog(*dialog);
    } else if (window->windowType() == Qt::Popup) {
        click(*window, Qt::LeftButton);
    } else {
        useSomethingIn(*window);
    }
}

void RandomUser::useWindow()
{
    MainWindow &window = m_driver.window();
    const int choice = below(100);
    if (window.session().file().path != m_driver.workspace().file().path && choice < 30) {
        note("reopen");
        window.open(m_driver.workspace().file());
    } else if (choice < 7) {
        const QString view = oneOf(allViews()).name;
        note("switch to " + view);
        oneIn(2) ? window.switchTo(view) : window.go({view});
    } else if (choice < 11) {
        type(*m_driver.find<QLineEdit>("search"));
    } else if (choice < 18) {
        note("open a menu");
        oneOf(window.menuBar()->actions())->menu()->popup(window.geometry().topLeft());
    } else if (choice < 28) {
        press(oneOf<QKeyCombination>({Qt::Key_R, Qt::Key_W, Qt::Key_W, Qt::Key_U, Qt::Key_N, Qt::Key_1,
                                      Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z,
                                      Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_T,
                                      Qt::CTRL | Qt::Key_R, Qt::CTRL | Qt::Key_E}));
    } else if (choice < 32) {
        press(oneIn(3) ? Qt::ALT | Qt::Key_Right : Qt::ALT | Qt::Key_Left);
    } else if (choice < 37) {
        useSomethingIn(window.evidencePanel());
    } else if (choice < 40) {
        useSomethingIn(*window.findChild<QToolBar *>());
    } else if (const QList<QTabBar *> tabs = window.currentView()->findChildren<QTabBar *>();
               choice < 48 && !tabs.isEmpty() && tabs.first()->isVisible()) {
        click(*tabs.first(), Qt::LeftButton);
    } else {
        useSomethingIn(*window.currentView());
    }
}

void RandomUser::useDialog(QDialog &dialog)
{
    const auto *box = dialog.findChild<QDialogButtonBox *>();
    QList<QAbstractButton *> buttons = box ? box->buttons() : QList<QAbstractButton *>();
    buttons.removeIf([box](QAbstractButton *button) {
        return !button->isEnabled() || box->buttonRole(button) != QDialogButtonBox::AcceptRole;
    });
    if (!buttons.isEmpty() && oneIn(3))
        click(*oneOf(buttons), Qt::LeftButton);
    else
        useSomethingIn(dialog);
}

void RandomUser::useMenu(QMenu &menu)
{
    QList<QAction *> actions = menu.actions();
    actions.removeIf([](const QAction *action) {
        // The recent workspaces include the starter, which is not in the test's folder.
        return action->isSeparator() || !action->isEnabled() || !action->isVisible() ||
               action->menuRole() == QAction::QuitRole ||
               (action->menu() && action->menu()->objectName() == "recent");
    });
    QAction *action = oneOf(actions);
    note(action ? "choose " + action->text() : "close a menu");
    if (action)
        menu.setActiveAction(action);
    if (!action || !action->menu())
        QTest::keyClick(&menu, action ? Qt::Key_Return : Qt::Key_Escape);
}

void RandomUser::answer(QFileDialog &dialog)
{
    QString path = oneOf(m_files);
    if (dialog.acceptMode() == QFileDialog::AcceptSave)
        path = m_driver.scratch().path("saved " + QString::number(m_diary.size()));
    else if (dialog.fileMode() == QFileDialog::Directory)
        path = QFileInfo(path).path();

    if (oneIn(5)) {
        note("cancel", &dialog);
        dialog.reject();
    } else {
        note("answer " + QFileInfo(path).fileName(), &dialog);
        chooseIn(dialog, path);
    }
}

void RandomUser::useSomethingIn(QWidget &area)
{
    QList<QWidget *> widgets = area.findChildren<QWidget *>();
    widgets.removeIf([&area](const QWidget *widget) {
        return widget->window() != area.window() || !widget->isEnabled() ||
               widget->visibleRegion().isEmpty() || !respondsToUser(*widget);
    });
    QWidget &widget = widgets.isEmpty() ? area : *oneOf(widgets);

    const int choice = below(20);
    if (takesText(widget) && choice < 16) {
        type(widget);
    } else if (choice < 10 || (choice < 17 && qobject_cast<QAbstractButton *>(&widget))) {
        click(widget, Qt::LeftButton, oneIn(8) ? Qt::ShiftModifier : Qt::NoModifier);
    } else if (choice < 11) {
        note("double-click", &widget);
        QTest::mouseDClick(widget.window()->windowHandle(), Qt::LeftButton, {}, pointIn(widget));
    } else if (choice < 12) {
        click(widget, Qt::RightButton);
    } else if (choice < 14) {
        drag(widget);
    } else if (choice < 15) {
        scroll(widget);
    } else if (choice < 19) {
        widget.setFocus();
        press(oneOf<Qt::Key>({Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Left, Qt::Key_Right,
                              Qt::Key_Home, Qt::Key_End, Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Space,
                              Qt::Key_Tab, Qt::Key_Escape, Qt::Key_F2, Qt::Key_Plus,
                              takesText(widget) ? Qt::Key_Return : Qt::Key_Delete}));
    } else {
        hover(widget);
    }
}

/// In the coordinates of its window. Rows and tabs are aimed at, since most of such a widget may be blank.
QPoint RandomUser::pointIn(const QWidget &widget)
{
    QRect target = widget.visibleRegion().boundingRect();
    if (const auto *tabs = qobject_cast<const QTabBar *>(&widget))
        target = tabs->tabRect(below(tabs->count()));
    else if (qobject_cast<const QAbstractItemView *>(widget.parentWidget()) && oneIn(2))
        target.setHeight(std::min(target.height(), 3 * widget.fontMetrics().height()));
    const int x = below(target.width());
    return widget.mapTo(widget.window(), target.topLeft() + QPoint(x, below(target.height())));
}

void RandomUser::click(QWidget &widget, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    note(button == Qt::LeftButton ? "click" : "right-click", &widget);
    QTest::mouseClick(widget.window()->windowHandle(), button, modifiers, pointIn(widget));
}

void RandomUser::drag(QWidget &widget)
{
    note("drag", &widget);
    const QPointer<QWindow> window = widget.window()->windowHandle();
    const QPoint from = pointIn(widget);
    const QPoint to = pointIn(widget);
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    for (const QPoint &point : {(from + to) / 2, to}) {
        if (window)
            QTest::mouseMove(window, point);
    }
    if (window)
        QTest::mouseRelease(window, Qt::LeftButton, {}, to);
}

void RandomUser::scroll(QWidget &widget)
{
    note("scroll", &widget);
    const QPoint point = widget.mapFrom(widget.window(), pointIn(widget));
    QWheelEvent event(point, widget.mapToGlobal(point), {}, {0, 120 * (below(12) - 8)}, Qt::NoButton,
                      Qt::NoModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

void RandomUser::hover(QWidget &widget)
{
    note("hover over", &widget);
    const QPoint point = widget.mapFrom(widget.window(), pointIn(widget));
    QHelpEvent event(QEvent::ToolTip, point, widget.mapToGlobal(point));
    QApplication::sendEvent(&widget, &event);
}

void RandomUser::type(QWidget &field)
{
    const QString text =
        qobject_cast<QAbstractSpinBox *>(&field) ? QString::number(below(12)) : oneOf(m_words);
    const bool submits = !oneIn(4);
    note("type “" + text + "” into", &field);
    field.setFocus();
    const QPointer<QWidget> receiver = QApplication::focusWidget();
    if (!receiver)
        return;
    // All is replaced, so that the path in a field never becomes that of a folder above it.
    QTest::keySequence(receiver, QKeySequence::SelectAll);
    for (const QChar character : text) {
        if (receiver)
            QTest::sendKeyEvent(QTest::Click, receiver, Qt::Key_unknown, character, Qt::NoModifier);
    }
    if (receiver && submits)
        QTest::keyClick(receiver, Qt::Key_Return);
}

void RandomUser::press(QKeyCombination key)
{
    QWidget *receiver = QApplication::focusWidget() ? QApplication::focusWidget() : &m_driver.window();
    note("press " + QKeySequence(key).toString() + " on", receiver);
    QTest::keyClick(receiver->window()->windowHandle(), key.key(), key.keyboardModifiers());
}

void RandomUser::note(const QString &deed, const QWidget *widget)
{
    QStringList words{m_driver.place() + ':', deed};
    if (widget && widget->objectName() == "qt_scrollarea_viewport")
        widget = widget->parentWidget();
    if (widget) {
        words << widget->metaObject()->className() << widget->accessibleName() << widget->windowTitle()
              << widget->property("text").toString().left(30);
    }
    m_diary << words.join(' ').simplified();
    // At once, for when the step ends in a crash.
    if (qEnvironmentVariableIsSet("SEMASCOPE_CLICK_DIARY"))
        QTextStream(stderr) << m_diary.last() << Qt::endl;
}

} // namespace semascope::test
