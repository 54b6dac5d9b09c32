#pragma once

#include "driver.h"
#include "formdialog.h"

#include <QAction>
#include <QLabel>

namespace semascope {

constexpr auto Farm =
    "The goat weighs 40 kg. A goat weighed 55 kg. The old goat weighs 900 kg. The horse weighs 500 kg. "
    "They keep animals such as goats, sheep and horses. Farmers use tools such as rakes and spades.";

inline QByteArray owls(int count, const QByteArray &verb = "hooted")
{
    QByteArray text;
    for (int number = 0; number < count; ++number)
        text += "The owl " + verb + " at barn " + QByteArray::number(number) + ".\n";
    return text;
}

/// A fresh window for each test of labelling.
class LabellingFixture : public QObject
{
protected:
    QString text(const QString &name) const { return m_driver->find<QLabel>(name)->text(); }
    const EvidenceModel::Item &item(int row = 0) const
    {
        if (row >= m_driver->evidence().rowCount())
            throw Failure("The evidence has no such item at " + m_driver->place());
        return m_driver->evidence().item(row);
    }
    qint64 evidenceCount() const { return m_driver->evidence().list().count; }

    void trigger(const QString &action)
    {
        m_driver->window().findChild<QAction *>(action)->trigger();
        m_driver->wait();
    }

    void focusEvidence()
    {
        m_driver->window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_driver->window()));
        m_driver->press(Qt::Key_E, Qt::ControlModifier);
    }

    template <typename Dialog = FormDialog>
    void acceptDialog()
    {
        m_driver->find<Dialog>()->accept();
        m_driver->wait();
        focusEvidence();
    }

    test::ProgramResult run(const QString &command, const QStringList &arguments = {})
    {
        return test::runCli(command.split(' ') + QStringList{m_driver->workspace().file().path, "--json"} +
                            arguments);
    }

    void closeWindow()
    {
        const QStringList failures = m_driver->failures();
        m_driver.reset();
        QCOMPARE(failures, QStringList());
    }

    std::optional<test::Driver> m_driver;
};

} // namespace semascope
