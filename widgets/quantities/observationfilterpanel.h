#pragma once

#include "optionfield.h"
#include "place.h"
#include "quantityindex.h"

namespace semascope::quantities {

/// The filters that are needed less often, and the word's aliases.
class ObservationFilterPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ObservationFilterPanel(QWidget *parent = nullptr);

    /// Offers the attributes, parts and currencies that the distribution has.
    void present(const Place &place, const Distribution &distribution, const QList<Resource> &tables,
                 const QStringList &aliases);
    /// How many of the filters the place sets.
    int activeCount() const { return m_activeCount; }

signals:
    void placeChosen(const semascope::Place &place);
    void aliasesChosen(const QStringList &aliases);

private:
    QMap<QString, OptionBox *> m_boxes;
    OptionField *m_aliases;
    int m_activeCount = 0;
};

} // namespace semascope::quantities
