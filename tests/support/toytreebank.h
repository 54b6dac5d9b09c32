#pragma once

#include <QString>

namespace semascope::test {

/// CoNLL-U for an invented language: subject in -us, object in -um, verb in -at, in two orders.
inline QByteArray toyTreebank(int sentences)
{
    const QStringList stems{"lup", "serv", "domin", "equ", "amic", "nunti", "medic"};
    QString rows;
    for (int i = 0; i < sentences; ++i) {
        const QString subject = QString("\t%1us\t%1us\tNOUN\t_\t_\t3\tnsubj\t_\t_\n").arg(stems[i % 7]);
        const QString object =
            QString("\t%1um\t%1us\tNOUN\t_\t_\t3\tobj\t_\t_\n").arg(stems[(i / 7 + i + 1) % 7]);
        rows += '1' + (i % 2 == 0 ? subject : object) + '2' + (i % 2 == 0 ? object : subject);
        rows += QString("3\t%1at\t%1are\tVERB\t_\t_\t0\troot\t_\t_\n\n").arg(i % 3 == 0 ? "vocit" : "laud");
    }
    return rows.toUtf8();
}

} // namespace semascope::test
