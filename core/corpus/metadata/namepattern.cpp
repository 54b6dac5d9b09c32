#include "namepattern.h"

#include "failure.h"
#include "input.h"
#include "translate.h"

namespace semascope {

NamePattern::NamePattern(const QString &pattern) : m_slashes(int(pattern.count('/')))
{
    static const QRegularExpression piece(R"(\{([^{}]*)\}|[*{}]|[^*{}]+)");
    QString expression;
    for (const QRegularExpressionMatch &found : piece.globalMatch(pattern)) {
        const QString field = found.captured(1).trimmed();
        if (m_fields.contains(field))
            throw Failure(Tr::tr("The pattern names “%1” twice.").arg(field));
        if (!field.isEmpty()) {
            m_fields << field;
            expression += field.compare("year", Qt::CaseInsensitive) == 0 ? R"((\d+))" : "(.+?)";
        } else if (found.captured() == "*") {
            expression += ".*?";
        } else if (found.captured().startsWith('{') || found.captured() == "}") {
            throw Failure(Tr::tr("Braces in a pattern go around the name of a field, as in {author}."));
        } else {
            expression += QRegularExpression::escape(found.captured());
        }
    }
    if (m_fields.isEmpty())
        throw Failure(Tr::tr("The pattern names no field. Write one like {author}_{year}."));
    m_expression = QRegularExpression(QRegularExpression::anchoredPattern(expression),
                                      QRegularExpression::CaseInsensitiveOption);
}

QMap<QString, QString> NamePattern::match(const QString &text) const
{
    QMap<QString, QString> values;
    if (const QRegularExpressionMatch found = m_expression.match(text); found.hasMatch()) {
        for (int index = 0; index < m_fields.size(); ++index)
            values.insert(m_fields[index], found.captured(index + 1).trimmed());
    }
    return values;
}

QMap<QString, QString> NamePattern::matchPath(const QString &path) const
{
    const QString tail = path.section('/', -1 - m_slashes);
    const QMap<QString, QString> values = match(tail.left(tail.lastIndexOf('/') + 1) + fileStem(tail));
    return values.isEmpty() ? match(tail) : values;
}

} // namespace semascope
