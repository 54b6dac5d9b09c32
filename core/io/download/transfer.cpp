#include "transfer.h"

#include "translate.h"

#include <QDateTime>
#include <QEventLoop>
#include <QRegularExpression>
#include <QTimer>
#include <QtNetwork/QNetworkAccessManager>
#include <QtNetwork/QNetworkReply>

namespace semascope {
namespace {

enum HttpStatus {
    Whole = 200,
    Part = 206,
    RequestTimeout = 408,
    BeyondTheEnd = 416,
    TooManyRequests = 429,
    ServerError = 500,
};

constexpr qint64 SniffedBytes = 64;
constexpr qint64 BufferBytes = 16 << 20;

/// In the form that Wikimedia asks for.
QByteArray userAgentFor(const QString &contact)
{
    const QByteArray comment =
        contact.isEmpty() ? QByteArray() : " (" + QUrl::toPercentEncoding(contact, "@:/+?=&#%") + ')';
    return "Semascope/" + QCoreApplication::applicationVersion().toLatin1() + comment + " Qt/" + qVersion();
}

QNetworkRequest requestFor(const Download &wanted, const QUrl &url, const PartialFile &file)
{
    QNetworkRequest request(url);
    const bool isOwedContact = !wanted.contact.isEmpty() && url.authority() == wanted.url.authority();
    request.setRawHeader("User-Agent", userAgentFor(isOwedContact ? wanted.contact : projectHomepage()));
    // Qt would pass the contact on to wherever it is sent.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // Otherwise Qt would unpack on the way, and the bytes saved would not be those that a range counts.
    request.setRawHeader("Accept-Encoding", "identity");
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setTransferTimeout(int(wanted.patience.count()));
    if (file.resumePoint() > 0) {
        request.setRawHeader("Range", "bytes=" + QByteArray::number(file.resumePoint()) + '-');
        if (!file.version().isEmpty())
            request.setRawHeader("If-Range", file.version());
    }
    return request;
}

int statusOf(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

QByteArray versionOf(const QNetworkReply &reply)
{
    // A weak tag does not promise the same bytes.
    const QByteArray tag = reply.rawHeader("ETag");
    return tag.startsWith('"') ? tag : reply.rawHeader("Last-Modified");
}

std::chrono::seconds retryAfterOf(const QNetworkReply &reply)
{
    QString text = QString::fromLatin1(reply.rawHeader("Retry-After"));
    const QDateTime date = QDateTime::fromString(text.replace("GMT", "+0000"), Qt::RFC2822Date);
    return std::chrono::seconds(date.isValid() ? QDateTime::currentDateTimeUtc().secsTo(date) : text.toInt());
}

/// A network's sign-in page, for one, comes with the status of success.
bool isWebPage(QNetworkReply &reply)
{
    static const QRegularExpression opening(R"(\A\s*<(!doctype html|html|head|body)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    return reply.rawHeader("Content-Type").toLower().startsWith("text/html") ||
           QString::fromUtf8(reply.peek(SniffedBytes)).contains(opening);
}

Setback refusalIn(const QNetworkReply &reply)
{
    const int status = statusOf(reply);
    const QString reason = reply.attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString().left(80);
    return {Tr::tr("The host answered “%1 %2”.").arg(QString::number(status), reason),
            status >= ServerError || status == TooManyRequests || status == RequestTimeout,
            retryAfterOf(reply)};
}

Setback networkErrorIn(const QNetworkReply &reply)
{
    switch (reply.error()) {
    case QNetworkReply::OperationCanceledError:
    case QNetworkReply::TimeoutError:
        return {Tr::tr("The host stopped answering."), true};
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::TemporaryNetworkFailureError:
    case QNetworkReply::ProxyConnectionClosedError:
    case QNetworkReply::UnknownNetworkError:
        return {Tr::tr("The connection was lost (%1).").arg(reply.errorString()), true};
    default:
        return {
            Tr::tr("Check the connection and the system’s proxy settings (%1).").arg(reply.errorString())};
    }
}

/// Takes a reply's bytes as they come, once its headers and its first bytes have shown that it is the file.
class Receiver
{
public:
    Receiver(QNetworkReply &reply, PartialFile &file) : m_reply(reply), m_file(file) {}

    /// The size of the whole file; 0 if the host does not say.
    qint64 total() const { return m_total; }

    std::optional<Setback> take()
    {
        const int status = statusOf(m_reply);
        if (status == BeyondTheEnd)
            return startOver();
        if (status >= 400)
            return refusalIn(m_reply);
        if (status != Whole && status != Part)
            return std::nullopt;
        if (!m_hasBegun) {
            if (m_reply.bytesAvailable() < SniffedBytes && !m_reply.isFinished())
                return std::nullopt;
            if (std::optional<Setback> setback = begin())
                return setback;
        }
        if (m_reply.bytesAvailable() > 0)
            m_file.append(m_reply.readAll());
        return std::nullopt;
    }

    std::optional<Setback> conclude() const
    {
        if (m_total > 0 && m_file.size() == m_total)
            return std::nullopt;
        if (m_reply.error() != QNetworkReply::NoError)
            return networkErrorIn(m_reply);
        if (!m_hasBegun)
            return refusalIn(m_reply);
        if (m_total > 0 || m_file.size() == 0)
            return Setback{Tr::tr("The host sent only part of the file, or nothing."), true};
        return std::nullopt;
    }

private:
    std::optional<Setback> begin()
    {
        if (statusOf(m_reply) == Part) {
            static const QRegularExpression pattern(R"(\Abytes (\d+)-\d+/(\d+)\z)");
            const auto range = pattern.match(QString::fromLatin1(m_reply.rawHeader("Content-Range")));
            // A host that ignores If-Range still gives away that its file is another.
            const QByteArray version = versionOf(m_reply);
            const bool hasChanged =
                !version.isEmpty() && !m_file.version().isEmpty() && version != m_file.version();
            if (!range.hasMatch() || range.captured(1).toLongLong() != m_file.size() || hasChanged)
                return startOver();
            m_total = range.captured(2).toLongLong();
        } else {
            if (isWebPage(m_reply)) {
                return Setback{
                    Tr::tr("A web page came instead of the file. The network may want you to sign in, "
                           "or the file may have moved.")};
            }
            m_file.startOver(versionOf(m_reply));
            m_total = m_reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
        }
        m_file.requireRoom(m_total - m_file.size());
        // So that a slow disk does not fill the memory. With a limit, Qt can take a dropped connection for
        // the end of the file, which only a known size would expose.
        if (m_total > BufferBytes)
            m_reply.setReadBufferSize(BufferBytes);
        m_hasBegun = true;
        return std::nullopt;
    }

    Setback startOver()
    {
        m_file.startOver();
        return {Tr::tr("The host could not go on from where the download stopped."), true};
    }

    QNetworkReply &m_reply;
    PartialFile &m_file;
    bool m_hasBegun = false;
    qint64 m_total = 0;
};

std::optional<Setback> receive(QNetworkReply &reply, PartialFile &file, Progress &progress)
{

    // The work is done between runs of the loop, since exceptions must not pass through it.
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    poll.start(std::chrono::milliseconds(50));

    Receiver receiver(reply, file);
    do {
        loop.exec();
        if (std::optional<Setback> setback = receiver.take())
            return setback;
        progress.report(file.size(), receiver.total());
    } while (!reply.isFinished());
    return receiver.conclude();
}

} // namespace

std::optional<Setback> transferRest(const Download &wanted, PartialFile &file, Progress &progress)
{
    constexpr int MostRedirects = 10;
    QUrl url = wanted.url;
    for (int redirects = 0; redirects <= MostRedirects; ++redirects) {
        QNetworkAccessManager network;
        QNetworkReply &reply = *network.get(requestFor(wanted, url, file));
        std::optional<Setback> setback = receive(reply, file, progress);
        const QUrl target = reply.attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
        if (target.isEmpty())
            return setback;
        const QUrl next = url.resolved(target);
        if (next.scheme() != "https" && next.scheme() != url.scheme())
            return Setback{Tr::tr("The host redirects to an address that is not secure.")};
        url = next;
    }
    return Setback{Tr::tr("The host redirects in circles.")};
}

} // namespace semascope
