#pragma once

#include <QMessageBox>

namespace semascope {

/// A box for a message that can hold the user's words. It is yet to be opened, and is deleted once closed.
QMessageBox *newMessageBox(QMessageBox::Icon icon, const QString &title, const QString &message,
                           QWidget *parent);

} // namespace semascope
