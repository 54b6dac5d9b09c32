#pragma once

#include "description.h"
#include "sentence.h"

#include <QString>

#include <span>

namespace semascope::quantities {

/// What a document is about, where its title names that, as in an encyclopedia or a dictionary.
class DocumentSubject
{
public:
    DocumentSubject() = default;
    /// A title counts if it is a short phrase that the \a sentences use, or if it heads a short entry.
    DocumentSubject(const QString &title, std::span<const Sentence> sentences, bool isWholeDocument);

    /// Adds the subject's terms where the description leaves the thing to be understood, or calls it by a
    /// shorter name, as "the bear" in an article on the polar bear.
    void complete(Description &description) const;

private:
    /// The head first, the whole title last.
    std::vector<Term> m_terms;
};

} // namespace semascope::quantities
