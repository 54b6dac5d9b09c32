#include "messagebox.h"

namespace semascope {

QMessageBox *newMessageBox(QMessageBox::Icon icon, const QString &title, const QString &message,
                           QWidget *parent)
{
    // A name in Hebrew or Arabic at the start of a line would turn the whole line round.
    constexpr QChar LeftToRightMark(0x200E);
    QStringList lines = message.split('\n');
    for (QString &line : lines) {
        if (line.isRightToLeft())
            line.prepend(LeftToRightMark);
    }

    auto *box = new QMessageBox(icon, title, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(lines.join('\n'));
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace semascope
