#pragma once

#include <QObject>
#include <QSet>

namespace semascope {

class EvidenceModel;
class Session;

/// Why \a text would be shown as empty boxes, and what to do about it; empty if it would not be.
QString adviceOnFonts(const QString &text);

/// Gives that advice when the evidence first comes in a script that no font has.
class FontNotice : public QObject
{
public:
    FontNotice(Session &session, const EvidenceModel &evidence, QObject *parent);

private:
    QSet<QChar::Script> m_seen{QChar::Script_Latin};
};

} // namespace semascope
