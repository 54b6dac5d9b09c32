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
/// metadata.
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

    /// The corpus or sub-corpus of that name; with no name, every corpus.
    static Scope named(Workspace &workspace, const QString &name);
    static Scope matching(Workspace &workspace, const QList<MetadataCondition> &conditions);

    bool contains(ResourceId corpus, std::uint32_t document) const;
};

} // namespace semascope
