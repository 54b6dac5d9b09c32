#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace semascope::preferences {

/// Nouns include names.
enum class PartOfSpeech : std::uint8_t { Noun, Verb, Adjective, Adverb };
constexpr std::size_t PartOfSpeechCount = 4;

/// How a head and its argument are joined. The numbers are stored, so add only at the end.
enum class Relation : std::uint8_t {
    Object,
    Subject,
    Adjective,
    Compound,
    VerbAdverb,
    AdjectiveAdverb,
    NounAnd,
    VerbAnd,
    AdjectiveAnd,
};
constexpr std::size_t RelationCount = 9;

/// Those in which a verb or an adjective, the predicate, selects a noun.
inline constexpr std::array SelectingRelations{Relation::Object, Relation::Subject, Relation::Adjective};

constexpr bool isSelecting(Relation relation)
{
    return relation <= Relation::Adjective;
}

/// In these, each of the two words is the head of the other.
constexpr bool isSymmetric(Relation relation)
{
    return relation >= Relation::NounAnd;
}

/// One side of a relation: a column of a word sketch.
struct Role
{
    static constexpr std::size_t Count = 2 * RelationCount;

    Relation relation = Relation::Object;
    bool isHead = true;

    static constexpr Role at(std::size_t index) { return {Relation(index / 2), index % 2 == 0}; }
    constexpr std::size_t index() const { return 2 * std::size_t(relation) + (isHead ? 0 : 1); }

    /// That of the other word.
    constexpr Role opposite() const { return {relation, isSymmetric(relation) || !isHead}; }

    /// Of a selecting relation.
    static constexpr Role ofNounIn(Relation relation) { return {relation, relation == Relation::Adjective}; }
    constexpr bool isSelected() const { return isSelecting(relation) && *this == ofNounIn(relation); }

    PartOfSpeech partOfSpeech() const;
    /// As in places and on the command line: "obj" has objects, and "obj-of" is one.
    QString key() const;
    static std::optional<Role> withKey(const QString &key);
    /// Above the other words: "Objects", "Object of".
    QString title() const;
    /// Says that some word has this role beside \a partners: "object of eat, drink".
    QString describe(const QStringList &partners) const;

    bool operator==(const Role &) const = default;
};

/// In the order of a sketch's columns.
QList<Role> rolesOf(PartOfSpeech part);

/// "noun", "verb", "adjective", "adverb": as in places and on the command line.
QStringList partOfSpeechKeys();
QString titleOf(PartOfSpeech part);
QString keyOf(Relation relation);

/// Two lemmas in a relation, case folded.
struct Dependency
{
    Relation relation = Relation::Object;
    std::string head;
    std::string argument;

    /// With \a word in \a role. A symmetric pair is put in alphabetical order.
    static Dependency of(Role role, std::string_view word, std::string_view partner);
    /// From what terms() gave.
    static std::optional<Dependency> fromTerms(const QStringList &terms);
    QStringList terms() const;

    const std::string &wordIn(Role role) const { return role.isHead ? head : argument; }
    /// In the order of speech: "eat apple", "lion roar", "red wine".
    QString phrase() const;

    auto operator<=>(const Dependency &) const = default;
};

/// A word as the counts spell it.
std::string lemmaKey(const QString &word);

/// How often a lemma occurs as each part of speech, and last, how many of the nouns are names.
struct WordUses
{
    std::array<std::uint32_t, PartOfSpeechCount + 1> counts{};

    std::uint32_t as(PartOfSpeech part) const { return counts[std::size_t(part)]; }
    std::uint32_t asName() const { return counts.back(); }
    bool isMostlyName() const { return asName() > as(PartOfSpeech::Noun) / 2; }
    qint64 total() const;
    WordUses &operator+=(const WordUses &other);
};

} // namespace semascope::preferences
