#pragma once

#include "corpus.h"

namespace semascope {

constexpr auto SubcorpusKind = "subcorpus";

/// A test on one metadata field, or on "title" or "corpus".
struct MetadataCondition
{
    enum class Test { Is, IsNot, Contains, AtLeast, AtMost };

    QString field;
    Test test = Test::Is;
    QString value;

    /// From `year>=1900`, `gender=F`, `gender!=F`, `year<=1950` or `title~lion`.
    static MetadataCondition parse(const QString &text);
    QString toString() const;

    /// Case does not matter, and numbers compare as numbers. A document without the field passes only IsNot.
    bool accepts(const QString &fieldValue) const;
};

/// Saves the documents that pass all \a conditions under a name. It stays a rule, so it follows edits to the
/// metadata. For a fixed list of documents, see subcorpus.h.
Resource saveSubcorpus(Workspace &workspace, const QString &name, const QList<MetadataCondition> &conditions);

/// The documents that a view or command looks at.
struct Scope
{
    struct Part
    {
        Resource corpus;
        /// By document number; empty for all.
        std::vector<bool> documents;

        bool contains(std::uint32_t document) const
        {
            return documents.empty() || (document < documents.size() && documents[document]);
        }
    };

    std::vector<Part> parts;
    /// Sources whose findings are here but whose text is not: see excerpts.h.
    std::vector<Part> excerpts;

    /// The corpus or sub-corpus of that name; with no name, every corpus.
    static Scope named(Workspace &workspace, const QString &name);
    static Scope matching(Workspace &workspace, const QList<MetadataCondition> &conditions);

    /// The parts and the excerpts.
    std::vector<Part> partsWithFindings() const;
    bool contains(ResourceId corpus, std::uint32_t document) const;
};

} // namespace semascope
