#pragma once

#include "profilecard.h"
#include "wordprofile.h"

namespace semascope::word {

/// The presupposition triggers that the word governs.
class TriggersCard : public ProfileCard
{
    Q_OBJECT

public:
    explicit TriggersCard(Session &session) : ProfileCard(session, tr("Triggers")) {}

protected:
    void refresh() override;
    Place fullView() const override;

private:
    void addWord(int side, const QString &word, const profile::WordTriggers &triggers);

    std::optional<Place> m_fullView;
};

} // namespace semascope::word
