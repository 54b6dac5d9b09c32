#include "currentauthor.h"

#include <QSettings>
#include <QUuid>

namespace semascope {

LabelAuthor currentAuthor()
{
    QSettings settings;
    if (!settings.contains("author/id"))
        settings.setValue("author/id", QUuid::createUuid().toString(QUuid::WithoutBraces));
    return {settings.value("author/id").toString(), settings.value("author/name").toString()};
}

void setCurrentAuthorName(const QString &name)
{
    QSettings().setValue("author/name", name.simplified());
}

} // namespace semascope
