#pragma once

#include "failure.h"
#include "layer.h"

#include <QRegularExpression>

namespace semascope {

/// The most tokens that one hit may span.
constexpr int MaxMatchTokens = 100;

/// What one layer of a token must be: one of some strings, or else a match for a regular expression.
struct ValueTest
{
    Layer layer = Layer::Form;
    /// Compares foldedKey()s, so that case makes no difference.
    bool isFolded = false;
    std::vector<std::string> literals;
    QRegularExpression expression;
    /// What everything that the expression matches starts with.
    std::string prefix;

    bool accepts(std::string_view value) const;
};

/// A condition on one token. With no operands, All takes any token and OneOf none.
struct TokenTest
{
    enum class Type { All, OneOf, Not, Value };

    Type type = Type::All;
    std::vector<TokenTest> operands;
    ValueTest value;
};

/// A regular expression over tokens.
struct Pattern
{
    enum class Type { Token, Sequence, Choice, Repeat, SentenceEdge };

    Type type = Type::Token;
    TokenTest test;
    std::vector<Pattern> parts;
    /// For Repeat.
    int least = 1;
    int most = 1;

    /// The fewest and the most tokens that it can match, up to one past MaxMatchTokens.
    std::pair<int, int> lengths() const;
};

struct CorpusQuery
{
    Pattern pattern;
    bool staysInSentence = false;
};

/// A query that cannot be read, with the place to underline.
class QueryError : public Failure
{
public:
    QueryError(const QString &reason, int begin, int length)
        : Failure(reason), m_begin(begin), m_length(length)
    {
    }

    int begin() const { return m_begin; }
    int length() const { return m_length; }

    void raise() const override { throw *this; }
    QueryError *clone() const override { return new QueryError(*this); }

private:
    int m_begin;
    int m_length;
};

/// Reads words, phrases and wildcards, or CQL if the text starts as CQL does. \a matchCase is for the former.
CorpusQuery parseQuery(const QString &text, bool matchCase = false);

/// A test that the layer matches \a expression, which must be valid.
ValueTest makeValueTest(Layer layer, const QString &expression, bool isFolded);

} // namespace semascope
