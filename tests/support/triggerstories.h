#pragma once

#include <QStringList>

namespace semascope::test {

/// JSON lines of short stories. In each, something is done and then done "again", after "continued" and with
/// "still", and once without any trigger.
inline QByteArray triggerStories(int count)
{
    const QStringList names{"Ida", "Tom", "Nora", "Abel", "Ruth", "Hugh", "Edith"};
    const QStringList verbs{"knocked", "laughed", "shouted", "coughed", "whistled"};
    QByteArray lines;
    for (int story = 0; story < count; ++story) {
        lines +=
            QString(
                "{\"title\": \"Story %1\", \"text\": \"%2 %3 in room %1. The lane was empty. %2 %3 again. "
                "The rain continued, and %4 still waited. Later the miller waited by the bridge.\"}\n")
                .arg(story)
                .arg(names[story % names.size()], verbs[story % verbs.size()],
                     names[(story + 1) % names.size()])
                .toUtf8();
    }
    return lines;
}

} // namespace semascope::test
