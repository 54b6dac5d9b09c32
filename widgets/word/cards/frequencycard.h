#pragma once

#include "profilecard.h"
#include "wordfrequency.h"

namespace semascope::word {

/// How often the word occurs, and a strip that shows where.
class FrequencyCard : public ProfileCard
{
    Q_OBJECT

public:
    explicit FrequencyCard(Session &session) : ProfileCard(session, tr("Frequency")) {}

protected:
    void refresh() override;
    Place fullView() const override;

private:
    void addWord(int side, const profile::WordFrequency &frequency);
    void addCorpora(const profile::WordFrequency &frequency);
};

} // namespace semascope::word
