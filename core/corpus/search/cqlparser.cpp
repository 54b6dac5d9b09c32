#include "cqlparser.h"

#include "attribute.h"
#include "translate.h"

namespace semascope {
namespace {

/// Recursive descent, one function to a rule.
class CqlParser
{
public:
    explicit CqlParser(QString text) : m_text(std::move(text)) {}

    CorpusQuery query()
    {
        CorpusQuery parsed{choice()};
        if (take("within")) {
            static const QRegularExpression structure(R"(<\s*(s|doc|text)\s*/?>|(s|doc|text)\b)");
            const QRegularExpressionMatch unit = takeMatch(structure);
            if (!unit.hasMatch())
                fail(Tr::tr("After “within” comes <s/>. To search some documents only, make a sub-corpus."),
                     m_at, m_text.size() - m_at);
            parsed.staysInSentence = unit.captured(1) + unit.captured(2) == "s";
        }
        take(";");
        if (!atEnd())
            fail(Tr::tr(
                "A token is written in square brackets or quotation marks, as [lemma=\"lion\"] or \"lion\"."));
        return parsed;
    }

private:
    static constexpr int MaxDepth = 64;
    static constexpr qint64 MaxUnrolledSize = 20000;

    /// How many tokens the pattern names once its repetitions are written out. An open one is a loop.
    static qint64 unrolledSize(const Pattern &pattern)
    {
        qint64 size = pattern.parts.empty() ? 1 : 0;
        for (const Pattern &part : pattern.parts)
            size += unrolledSize(part);
        return size * (pattern.most == MaxMatchTokens ? pattern.least + 1 : pattern.most);
    }

    bool atEnd()
    {
        while (m_at < m_text.size() && m_text[m_at].isSpace())
            ++m_at;
        return m_at == m_text.size();
    }

    bool sees(QLatin1StringView word) { return !atEnd() && QStringView(m_text).mid(m_at).startsWith(word); }

    bool take(const char *word)
    {
        const bool isThere = sees(QLatin1StringView(word));
        m_at += isThere ? qsizetype(qstrlen(word)) : 0;
        return isThere;
    }

    QRegularExpressionMatch takeMatch(const QRegularExpression &form)
    {
        atEnd();
        QRegularExpressionMatch match = form.match(m_text, m_at, QRegularExpression::NormalMatch,
                                                   QRegularExpression::AnchorAtOffsetMatchOption);
        m_at += match.capturedLength();
        return match;
    }

    [[noreturn]] void fail(const QString &reason, qsizetype begin, qsizetype length) const
    {
        throw QueryError(reason, int(std::min(begin, m_text.size() - 1)),
                         int(std::max<qsizetype>(length, 1)));
    }

    [[noreturn]] void fail(const QString &reason) const
    {
        fail(reason, m_at, m_text.mid(m_at).section(' ', 0, 0).size());
    }

    /// Reads what \a inside reads, and then the bracket that closes the one just taken.
    template <typename Rule>
    auto bracketed(Rule inside, const char *closer)
    {
        const qsizetype opened = m_at - 1;
        if (++m_depth > MaxDepth)
            fail(Tr::tr("The query is nested too deeply."), opened, 1);
        auto result = (this->*inside)();
        --m_depth;
        if (atEnd())
            fail(Tr::tr("This bracket is never closed."), opened, 1);
        if (!take(closer))
            fail(Tr::tr("“%1” should come here.").arg(closer));
        return result;
    }

    Pattern choice()
    {
        Pattern pattern{.type = Pattern::Type::Choice};
        do {
            pattern.parts.push_back(sequence());
        } while (take("|"));
        return pattern;
    }

    Pattern sequence()
    {
        Pattern pattern{.type = Pattern::Type::Sequence};
        while (std::optional<Pattern> part = element())
            pattern.parts.push_back(repeated(std::move(*part)));
        if (pattern.parts.empty())
            fail(Tr::tr("A token should come here, such as [lemma=\"lion\"]."));
        return pattern;
    }

    std::optional<Pattern> element()
    {
        static const QRegularExpression anyToken(R"(\[\s*\])");
        if (takeMatch(anyToken).hasMatch())
            return Pattern();
        if (take("["))
            return Pattern{.test = bracketed(&CqlParser::disjunction, "]")};
        if (take("("))
            return bracketed(&CqlParser::choice, ")");
        if (take("<s>") || take("</s>"))
            return Pattern{.type = Pattern::Type::SentenceEdge};
        if (sees(QLatin1StringView("\"")))
            return Pattern{.test = value({Layer::Form, false}, false)};
        return std::nullopt;
    }

    Pattern repeated(Pattern part)
    {
        static const QRegularExpression quantifier(R"([*+?]|\{\s*(\d{0,9})\s*(,?)\s*(\d{0,9})\s*\})");
        const QRegularExpressionMatch match = takeMatch(quantifier);
        if (!match.hasMatch()) {
            if (sees(QLatin1StringView("{")))
                fail(Tr::tr("A repetition is written {2}, {1,3} or {2,}."));
            return part;
        }
        Pattern repeat{.type = Pattern::Type::Repeat,
                       .parts = {std::move(part)},
                       .least = match.captured(1).toInt(),
                       .most = MaxMatchTokens};
        if (match.captured() == "+")
            repeat.least = 1;
        else if (match.captured() == "?")
            repeat.most = 1;
        else if (match.capturedLength(3) > 0)
            repeat.most = match.captured(3).toInt();
        else if (match.captured() != "*" && match.capturedLength(2) == 0)
            repeat.most = repeat.least;
        if (repeat.least > repeat.most || repeat.most > MaxMatchTokens || repeat.most == 0)
            fail(Tr::tr("A repetition goes from the smaller number to the larger, which is from 1 to %1.")
                     .arg(MaxMatchTokens),
                 match.capturedStart(), match.capturedLength());
        if (unrolledSize(repeat) > MaxUnrolledSize)
            fail(Tr::tr("The query has too many repetitions inside each other."), match.capturedStart(),
                 match.capturedLength());
        return repeat;
    }

    TokenTest joined(TokenTest::Type type, TokenTest (CqlParser::*operand)(), const char *connective)
    {
        TokenTest test{type};
        do {
            test.operands.push_back((this->*operand)());
        } while (take(connective));
        return test.operands.size() == 1 ? test.operands.front() : test;
    }

    TokenTest disjunction() { return joined(TokenTest::Type::OneOf, &CqlParser::conjunction, "|"); }
    TokenTest conjunction() { return joined(TokenTest::Type::All, &CqlParser::condition, "&"); }

    TokenTest condition()
    {
        bool isNegated = false;
        while (take("!"))
            isNegated = !isNegated;
        TokenTest test;
        if (take("(")) {
            test = bracketed(&CqlParser::disjunction, ")");
        } else {
            const Attribute tested = attribute();
            isNegated = isNegated != take("!");
            if (!take("="))
                fail(Tr::tr("“=” or “!=” should come here."));
            test = value(tested, take("="));
        }
        return isNegated ? TokenTest{TokenTest::Type::Not, {test}} : test;
    }

    Attribute attribute()
    {
        static const QRegularExpression identifier(R"(\w+)");
        const QRegularExpressionMatch name = takeMatch(identifier);
        if (const std::optional<Attribute> known = Attribute::named(name.captured()))
            return *known;
        const QString reason =
            Tr::tr("An attribute should come here: %1.").arg(Attribute::names().join(", "));
        fail(reason, m_at - name.capturedLength(), name.capturedLength());
    }

    TokenTest value(const Attribute &tested, bool isLiteral)
    {
        static const QRegularExpression quoted(R"re("((?:[^"\\]++|\\.)*+)"|'((?:[^'\\]++|\\.)*+)')re");
        static const QRegularExpression flags(R"(%[cl]+\b)");
        const QRegularExpressionMatch string = takeMatch(quoted);
        if (!string.hasMatch())
            fail(sees(QLatin1StringView("\"")) ? Tr::tr("This quotation mark is never closed.")
                                               : Tr::tr("A value in quotation marks should come here."));

        const QString given = takeMatch(flags).captured();
        QString expression = string.captured(1) + string.captured(2);
        if (isLiteral || given.contains('l'))
            expression = QRegularExpression::escape(expression.replace("\\\"", "\""));
        if (const QRegularExpression check(expression); !check.isValid())
            fail(Tr::tr("This regular expression is wrong: %1.").arg(check.errorString()),
                 string.capturedStart(), string.capturedLength());
        return {.type = TokenTest::Type::Value,
                .value = makeValueTest(tested.layer, expression, tested.isFolded || given.contains('c'))};
    }

    QString m_text;
    qsizetype m_at = 0;
    int m_depth = 0;
};

} // namespace

CorpusQuery parseCql(const QString &text)
{
    // Word processors curl quotation marks. Where straight ones are used as well, curly ones are being
    // searched for.
    return CqlParser(text.contains('"') ? text : QString(text).replace(u'“', '"').replace(u'”', '"')).query();
}

} // namespace semascope
