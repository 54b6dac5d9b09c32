#pragma once

#include "itemcard.h"

#include <QTextEdit>

namespace semascope::review {

/// One item in large type. It leaves the keys to the view.
class ItemStage : public QTextEdit
{
    Q_OBJECT

public:
    explicit ItemStage(QWidget *parent = nullptr);

    void setCard(const ItemCard &card);

protected:
    void changeEvent(QEvent *event) override;

private:
    void typeset();

    ItemCard m_card;
};

} // namespace semascope::review
