#pragma once

#include "profilecard.h"
#include "wordprofile.h"

namespace semascope::word {

/// The nearest words in a space of word vectors.
class NeighboursCard : public ProfileCard
{
    Q_OBJECT

public:
    explicit NeighboursCard(Session &session) : ProfileCard(session, tr("Neighbours")) {}

protected:
    void refresh() override;
    Place fullView() const override;

private:
    struct Found;

    void offerVectors();
    void addWord(int side, const Found &found);
};

} // namespace semascope::word
