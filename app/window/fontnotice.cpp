#include "fontnotice.h"

#include "evidencemodel.h"
#include "session.h"
#include "translate.h"

#include <QFontMetrics>

namespace semascope {

QString adviceOnFonts(const QString &text)
{
    const QFontMetrics metrics{QFont()};
    if (std::ranges::all_of(
            text, [&metrics](QChar character) { return !character.isLetter() || metrics.inFont(character); }))
        return {};
    return Tr::tr(
        "No font on this computer has some of these letters. For Chinese and Japanese on Linux, install fonts-noto-cjk.");
}

FontNotice::FontNotice(Session &session, const EvidenceModel &evidence, QObject *parent) : QObject(parent)
{
    connect(&evidence, &EvidenceModel::rowsInserted, this,
            [this, &session, &evidence](const QModelIndex &, int first, int last) {
                QString unseen;
                for (int row = first; row <= last; ++row) {
                    for (const QChar character : evidence.item(row).evidence.text) {
                        if (character.isLetter() && !m_seen.contains(character.script())) {
                            m_seen << character.script();
                            unseen += character;
                        }
                    }
                }
                if (const QString advice = adviceOnFonts(unseen); !advice.isEmpty())
                    emit session.notice(advice);
            });
}

} // namespace semascope
