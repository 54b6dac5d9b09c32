#pragma once

#include "taxonomy.h"

#include <QWidget>

class QHBoxLayout;

namespace semascope::taxonomy {

/// The way from the root to a term, as buttons. The steps that do not fit are in a menu.
class PathBar : public QWidget
{
    Q_OBJECT

public:
    explicit PathBar(QWidget *parent = nullptr);

    void setPath(const Taxonomy &taxonomy, TermId term);

signals:
    void termChosen(semascope::taxonomy::TermId term);

protected:
    void resizeEvent(QResizeEvent *) override { rebuild(); }

private:
    void rebuild();

    QHBoxLayout *m_layout;
    QList<std::pair<TermId, QString>> m_steps;
};

} // namespace semascope::taxonomy
