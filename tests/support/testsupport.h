#pragma once

#include <QMap>
#include <QTemporaryDir>
#include <QTest>

#include <functional>

/// Skips the test, visibly, where the shared data is not beside the checkout.
#define REQUIRE_SHARED()                                                                                     \
    if (!QFileInfo::exists(semascope::test::sharedPath("data")))                                             \
    QSKIP("This test needs ../shared")

/// Checks that the statement throws a Failure whose message holds the given text.
#define VERIFY_FAILS_WITH(text, ...)                                                                         \
    do {                                                                                                     \
        const QString failureText = semascope::test::failureOf([&] { __VA_ARGS__; });                        \
        QVERIFY2(failureText.contains(text), qPrintable("The message was: " + failureText));                 \
    } while (false)

namespace semascope::test {

QString sourcePath(const QString &relative);
/// A path under ../shared, such as "data/corpora/recipes.jsonl.xz".
QString sharedPath(const QString &relative);

/// The message of the Failure that \a action throws; empty if it throws none.
QString failureOf(const std::function<void()> &action);

QByteArray fileContents(const QString &path);

/// \a files as libarchive writes them in a \a format ("raw", "zip", "ustar") under a \a filter ("gzip",
/// "xz").
QByteArray archived(const QMap<QString, QByteArray> &files, const char *format, const char *filter = nullptr);

/// A temporary folder, with a name that narrow file interfaces cannot open.
class Scratch
{
public:
    Scratch();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Returns the file's path. Folders in \a name are made.
    QString write(const QString &name, const QByteArray &contents) const;

private:
    QTemporaryDir m_folder;
};

} // namespace semascope::test
