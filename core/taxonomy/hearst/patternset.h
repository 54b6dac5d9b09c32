#pragma once

#include "sentence.h"
#include "workspace.h"

namespace semascope::taxonomy {

/// Words in lower case. One that starts with "*" stands for every word with that ending.
struct WordClass
{
    std::vector<std::string> words;

    /// The letter case of \a word does not matter.
    bool contains(std::string_view word) const;
};

struct PatternPart
{
    enum class Type { Word, Tag, Hyponym, HyponymList, Subject, Hypernym };

    Type type = Type::Word;
    /// Or parts of speech.
    WordClass words;
    bool isOptional = false;

    bool isTerm() const { return type != Type::Word && type != Type::Tag; }
};

struct Pattern
{
    std::string name;
    std::vector<PatternPart> parts;
};

/// The patterns of a file such as resources/taxonomy/patterns.txt, which describes the notation.
struct PatternSet
{
    std::vector<Pattern> patterns;
    WordClass vagueNouns;
    WordClass transparentNouns;
    WordClass ignoredModifiers;

    /// Throws a Failure that names \a file and the line.
    static PatternSet parse(const QString &text, const QString &file);

    /// Whether some pattern's words stand in the sentence as it asks. It looks only at forms.
    bool hasCue(const Sentence &sentence) const;
};

QString builtInPatternText();
/// The user's own if there are any, and otherwise the built-in ones.
QString patternText(Workspace &workspace);
/// An empty text goes back to the built-in ones. The corpora must then be read anew.
void setPatternText(Workspace &workspace, const QString &text);

} // namespace semascope::taxonomy
