#pragma once

#include <QMap>
#include <QSemaphore>
#include <QThread>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

#include <functional>
#include <memory>
#include <mutex>

namespace semascope::test {

struct HttpRequest
{
    QByteArray path;
    /// By their names in lower case.
    QMap<QByteArray, QByteArray> headers;
};

struct HttpAnswer
{
    QByteArray body;
    QByteArray status = "200 OK";
    QByteArrayList headers;
    /// Only this much of the body is sent, if it is not negative.
    qsizetype cutAt = -1;
    /// Keeps the connection open until the client gives up.
    bool stalls = false;
    /// The Content-Length, if it is to differ from the body's; none if negative.
    qint64 length = body.size();

    /// As a host would serve it that knows ranges.
    static HttpAnswer ofFile(const HttpRequest &request, const QByteArray &file,
                             const QByteArray &tag = "\"1\"")
    {
        if (!request.headers.contains("range") || request.headers.value("if-range", tag) != tag)
            return {file, "200 OK", {"ETag: " + tag}};
        const qsizetype start = request.headers["range"].mid(6).chopped(1).toLongLong();
        if (start >= file.size())
            return {{}, "416 Range Not Satisfiable"};
        const QString range =
            QString("Content-Range: bytes %1-%2/%3").arg(start).arg(file.size() - 1).arg(file.size());
        return {file.mid(start), "206 Partial Content", {"ETag: " + tag, range.toLatin1()}};
    }
};

/// A web server on this machine, on a thread of its own. It serves one connection at a time.
class LoopbackServer
{
public:
    using Handler = std::function<HttpAnswer(const HttpRequest &)>;

    explicit LoopbackServer(Handler handler)
        : m_handler(std::move(handler)), m_thread(QThread::create([this] { serve(); }))
    {
        m_thread->start();
        m_listening.acquire();
    }

    Q_DISABLE_COPY_MOVE(LoopbackServer)

    ~LoopbackServer()
    {
        m_thread->requestInterruption();
        m_thread->wait();
    }

    QString address(const QString &path = {}) const
    {
        return "http://127.0.0.1:" + QString::number(m_port) + path;
    }

    /// Those since the last call.
    QList<HttpRequest> takeRequests()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_requests, {});
    }

private:
    static constexpr int PollMilliseconds = 10;

    static bool isWanted() { return !QThread::currentThread()->isInterruptionRequested(); }
    static bool isOpen(const QTcpSocket &socket)
    {
        return isWanted() && socket.state() != QTcpSocket::UnconnectedState;
    }

    void serve()
    {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        m_port = server.serverPort();
        m_listening.release();
        while (isWanted()) {
            if (server.waitForNewConnection(PollMilliseconds))
                answer(*std::unique_ptr<QTcpSocket>(server.nextPendingConnection()));
        }
    }

    void answer(QTcpSocket &socket)
    {
        QByteArray head;
        while (!(head += socket.readAll()).contains("\r\n\r\n")) {
            if (!isOpen(socket))
                return;
            socket.waitForReadyRead(PollMilliseconds);
        }
        HttpRequest request{head.split(' ').value(1)};
        for (const QByteArray &line : head.split('\n').mid(1)) {
            if (const qsizetype colon = line.indexOf(':'); colon > 0)
                request.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
        }
        {
            const std::scoped_lock lock(m_mutex);
            m_requests << request;
        }

        // Qt mistakes an answer that is there before it has finished asking, as on no real network.
        QThread::msleep(3 * PollMilliseconds);
        HttpAnswer reply = m_handler(request);
        reply.headers << "Connection: close";
        if (reply.length >= 0)
            reply.headers << "Content-Length: " + QByteArray::number(reply.length);
        socket.write("HTTP/1.1 " + reply.status + "\r\n" + reply.headers.join("\r\n") + "\r\n\r\n" +
                     (reply.cutAt < 0 ? reply.body : reply.body.left(reply.cutAt)));
        while (isOpen(socket) && socket.bytesToWrite() > 0)
            socket.waitForBytesWritten(PollMilliseconds);
        if (!reply.stalls)
            socket.disconnectFromHost();
        while (isOpen(socket))
            socket.waitForReadyRead(PollMilliseconds);
    }

    Handler m_handler;
    quint16 m_port = 0;
    QSemaphore m_listening;
    std::mutex m_mutex;
    QList<HttpRequest> m_requests;
    std::unique_ptr<QThread> m_thread;
};

} // namespace semascope::test
