#pragma once

#include "profilecard.h"
#include "wordprofile.h"

namespace semascope::word {

/// Small histograms of the word's measurements, or of its estimates.
class QuantitiesCard : public ProfileCard
{
    Q_OBJECT

public:
    explicit QuantitiesCard(Session &session) : ProfileCard(session, tr("Quantities")) {}

protected:
    void refresh() override;
    Place fullView() const override;

private:
    struct Shown;

    void addWords(const std::vector<profile::WordQuantities> &found);
    void addDimension(const std::vector<Shown> &series);

    /// Where the first histogram leads.
    std::optional<Place> m_fullView;
};

} // namespace semascope::word
