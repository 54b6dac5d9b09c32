#pragma once

#include <QException>
#include <QString>

namespace semascope {

/// An error whose message is meant for the user. As a QException it crosses threads intact.
class Failure : public QException
{
public:
    explicit Failure(QString message) : m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}

    static Failure inFile(const QString &file, const QString &cause);
    static Failure atLine(const QString &file, qint64 line, const QString &cause);

    const QString &message() const { return m_message; }

    const char *what() const noexcept override { return m_utf8.constData(); }
    void raise() const override { throw *this; }
    Failure *clone() const override { return new Failure(*this); }

private:
    QString m_message;
    QByteArray m_utf8;
};

/// Unwinds work that the user has cancelled.
class Cancelled : public QException
{
public:
    void raise() const override { throw *this; }
    Cancelled *clone() const override { return new Cancelled(*this); }
};

/// What to tell the user about the exception being handled. Call it only inside a catch block.
QString currentErrorMessage();

} // namespace semascope
