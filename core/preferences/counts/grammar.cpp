#include "grammar.h"

#include "translate.h"
#include "unicode.h"

#include <numeric>

namespace semascope::preferences {
namespace {

const QStringList &relationKeys()
{
    static const QStringList keys{"obj",        "nsubj",    "amod",     "compound", "advmod",
                                  "adj-advmod", "noun-and", "verb-and", "adj-and"};
    return keys;
}

} // namespace

PartOfSpeech Role::partOfSpeech() const
{
    using enum PartOfSpeech;
    static constexpr std::array<PartOfSpeech, Count> Parts{Verb, Noun, Verb, Noun,   Noun,      Adjective,
                                                           Noun, Noun, Verb, Adverb, Adjective, Adverb,
                                                           Noun, Noun, Verb, Verb,   Adjective, Adjective};
    return Parts[index()];
}

QString Role::key() const
{
    return isHead ? keyOf(relation) : keyOf(relation) + "-of";
}

std::optional<Role> Role::withKey(const QString &key)
{
    for (std::size_t index = 0; index < Count; ++index) {
        if (const Role role = at(index); role.key() == key && role.opposite().opposite() == role)
            return role;
    }
    return std::nullopt;
}

QString Role::title() const
{
    switch (relation) {
    case Relation::Object:
        return isHead ? Tr::tr("Objects") : Tr::tr("Object of");
    case Relation::Subject:
        return isHead ? Tr::tr("Subjects") : Tr::tr("Subject of");
    case Relation::Adjective:
        return isHead ? Tr::tr("Adjectives") : Tr::tr("Describes");
    case Relation::Compound:
        return isHead ? Tr::tr("Noun modifiers") : Tr::tr("Modifies");
    case Relation::VerbAdverb:
        return isHead ? Tr::tr("Adverbs") : Tr::tr("Modifies verbs");
    case Relation::AdjectiveAdverb:
        return isHead ? Tr::tr("Adverbs") : Tr::tr("Modifies adjectives");
    default:
        return Tr::tr("And, or");
    }
}

QString Role::describe(const QStringList &partners) const
{
    QString pattern = isHead ? Tr::tr("modified by %1") : Tr::tr("modifies %1");
    if (relation == Relation::Object)
        pattern = isHead ? Tr::tr("takes the object %1") : Tr::tr("object of %1");
    else if (relation == Relation::Subject)
        pattern = isHead ? Tr::tr("takes the subject %1") : Tr::tr("subject of %1");
    else if (relation == Relation::Adjective && isHead)
        pattern = Tr::tr("described as %1");
    else if (isSymmetric(relation))
        pattern = Tr::tr("listed with %1");
    return pattern.arg(partners.join(", "));
}

QList<Role> rolesOf(PartOfSpeech part)
{
    QList<Role> roles;
    for (std::size_t index = 0; index < Role::Count; ++index) {
        if (const Role role = Role::at(index);
            role.partOfSpeech() == part && (role.isHead || !isSymmetric(role.relation)))
            roles << role;
    }
    return roles;
}

QStringList partOfSpeechKeys()
{
    return {"noun", "verb", "adjective", "adverb"};
}

QString titleOf(PartOfSpeech part)
{
    return QStringList{Tr::tr("noun"), Tr::tr("verb"), Tr::tr("adjective"), Tr::tr("adverb")}.at(int(part));
}

QString keyOf(Relation relation)
{
    return relationKeys().at(int(relation));
}

Dependency Dependency::of(Role role, std::string_view word, std::string_view partner)
{
    if (isSymmetric(role.relation) ? partner < word : !role.isHead)
        std::swap(word, partner);
    return {role.relation, std::string(word), std::string(partner)};
}

std::optional<Dependency> Dependency::fromTerms(const QStringList &terms)
{
    const qsizetype relation = relationKeys().indexOf(terms.value(0));
    if (terms.size() != 3 || relation < 0)
        return std::nullopt;
    return of({Relation(relation)}, terms[1].toStdString(), terms[2].toStdString());
}

QStringList Dependency::terms() const
{
    return {keyOf(relation), toQString(head), toQString(argument)};
}

QString Dependency::phrase() const
{
    if (isSymmetric(relation))
        return Tr::tr("%1 and %2").arg(toQString(head), toQString(argument));
    const bool isHeadFirst = relation == Relation::Object || relation == Relation::VerbAdverb;
    return toQString(isHeadFirst ? head + ' ' + argument : argument + ' ' + head);
}

std::string lemmaKey(const QString &word)
{
    return foldedKey(word.simplified().toStdString());
}

qint64 WordUses::total() const
{
    return std::accumulate(counts.begin(), counts.begin() + PartOfSpeechCount, qint64(0));
}

WordUses &WordUses::operator+=(const WordUses &other)
{
    for (std::size_t index = 0; index < counts.size(); ++index)
        counts[index] += other.counts[index];
    return *this;
}

} // namespace semascope::preferences
