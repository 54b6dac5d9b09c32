#pragma once

#include "profilecard.h"
#include "wordprofile.h"

namespace semascope::word {

/// The word's place in the taxonomy.
class KinCard : public ProfileCard
{
    Q_OBJECT

public:
    explicit KinCard(Session &session) : ProfileCard(session, tr("Taxonomy")) {}

protected:
    void refresh() override;
    Place fullView() const override;

private:
    void addWord(int side, const profile::WordKin &kin, std::size_t count);
    void addTerms(int side, const profile::WordKin &kin, const QString &lead,
                  std::span<const taxonomy::TermId> terms, std::size_t count);

    QString m_term;
};

} // namespace semascope::word
