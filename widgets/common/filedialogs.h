#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace semascope {

class Session;
struct Figure;

// These open in the folder last used, and give an empty path if the user cancels.

QString askForFile(QWidget *parent, const QString &title, const QString &filter = {});
QStringList askForFiles(QWidget *parent, const QString &title);
QString askForFolder(QWidget *parent, const QString &title);
/// Suggests a file called after \a name, and adds the extension of the chosen filter.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &name,
                       const QStringList &filters);

/// Asks where, and saves what \a figure then gives. The session reports the outcome.
void exportFigure(QWidget *parent, Session &session, const std::function<Figure()> &figure,
                  const QString &name);

/// Has the session say that a file has been written.
void announceSaved(Session &session, const QString &path);

} // namespace semascope
