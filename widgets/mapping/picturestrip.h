#pragma once

#include "loader.h"
#include "pagecontext.h"

#include <QListWidget>

namespace semascope::mapping {

/// One line of source rows, as pictures where the space has them.
class PictureStrip : public QListWidget
{
    Q_OBJECT

public:
    struct Item
    {
        VectorRow source = 0;
        QString caption;
    };

    PictureStrip(Session &session, const QString &accessibleName);

    void setItems(const PageContext &context, const QList<Item> &items);

signals:
    /// By a double click or Enter.
    void placeRequested(const semascope::Place &place);

private:
    Loader m_loader;
    QList<Place> m_places;
};

} // namespace semascope::mapping
