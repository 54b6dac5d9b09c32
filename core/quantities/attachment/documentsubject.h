#pragma once

#include "description.h"
#include "quantitylexicon.h"
#include "sentence.h"

#include <QString>

#include <span>

namespace semascope::quantities {

/// What a document is about, where its title names that, as in an encyclopedia or a dictionary.
class DocumentSubject
{
public:
    /// How many sentences back an antecedent is sought.
    static constexpr int Reach = 2;

    DocumentSubject() = default;
    /// A title counts if it is a short phrase that the \a sentences use, or if it heads a short entry.
    DocumentSubject(const QString &title, std::span<const Sentence> sentences, bool startsDocument);

    /// Fills in the thing where the description leaves it to be understood, or calls it by a shorter name, as
    /// "the bear" in an article on the polar bear. The sentences \a before may have moved on to another
    /// subject; they are parsed if need be.
    void complete(Description &description, std::span<const Sentence> before,
                  const QuantityLexicon &lexicon) const;

private:
    void takeFromEarlier(Description &description, std::span<const Sentence> before,
                         const QuantityLexicon &lexicon) const;
    bool isNamedIn(const Description &description) const;

    /// The head first, the whole title last.
    std::vector<Term> m_terms;
};

} // namespace semascope::quantities
