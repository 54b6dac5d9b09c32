#include "storedplace.h"

#include <QSettings>

namespace semascope {
namespace {

constexpr auto ChosenFilesKey = "chosenFiles";

/// The options whose values are files.
QStringList fileOptionsOf(const QString &view)
{
    return view == "quantities" ? QStringList{"truth", "test", "train"} : QStringList();
}

} // namespace

Place storedPlace(const QString &text)
{
    Place place = Place::parse(text);
    for (const QString &option : fileOptionsOf(place.view)) {
        if (!QSettings().value(ChosenFilesKey).toStringList().contains(place.option(option)))
            place.options.remove(option);
    }
    return place;
}

void noteChosenFile(const QString &path)
{
    constexpr int MostFiles = 200;
    if (path.isEmpty())
        return;
    QStringList files = QStringList{path} + QSettings().value(ChosenFilesKey).toStringList();
    files.removeDuplicates();
    QSettings().setValue(ChosenFilesKey, files.mid(0, MostFiles));
}

} // namespace semascope
