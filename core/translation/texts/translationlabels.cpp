#include "translationlabels.h"

#include "rulenotation.h"
#include "unicode.h"

#include <QCryptographicHash>
#include <QVariant>

namespace semascope::translation {
namespace {

QString pairKey(const ParallelCorpus &corpus, std::uint32_t pair)
{
    constexpr int HashDigits = 20;
    const std::string texts =
        std::string(corpus.source.text(pair)).append("\n").append(corpus.target.text(pair));
    return QCryptographicHash::hash(QByteArray::fromStdString(texts), QCryptographicHash::Md5)
        .toHex()
        .left(HashDigits);
}

QString offsetsOf(const ParallelSide &side, std::uint32_t pair, const WordPositions &positions)
{
    QStringList offsets;
    for (const std::uint16_t position : positions)
        offsets << QString::number(side.tokens(pair)[position].begin);
    return offsets.join(' ');
}

} // namespace

LabelTarget pairTarget(const ParallelCorpus &corpus, std::uint32_t pair)
{
    return LabelTarget::ofTerms(PairLabelKind, {pairKey(corpus, pair)});
}

LabelTarget linkTarget(const ParallelCorpus &corpus, std::uint32_t pair, const WordPositions &sources,
                       const WordPositions &targets)
{
    return LabelTarget::ofTerms(LinkLabelKind,
                                {pairKey(corpus, pair), offsetsOf(corpus.source, pair, sources),
                                 offsetsOf(corpus.target, pair, targets)});
}

LabelTarget wordPairTarget(const QString &corpusName, std::string_view source, std::string_view target)
{
    return LabelTarget::ofTerms(WordPairLabelKind, {corpusName, toQString(source), toQString(target)});
}

LabelTarget ruleTarget(const QString &corpusName, std::string_view rule)
{
    const RuleSides sides(rule);
    return LabelTarget::ofTerms(RuleLabelKind,
                                {corpusName, toQString(sides.source), toQString(sides.target)});
}

LabelTarget ruleUseTarget(const ParallelCorpus &corpus, const RuleUse &use, std::string_view rule)
{
    const QString words = offsetsOf(corpus.source, use.pair, positionsBetween(use.begin, use.end));
    return LabelTarget::ofTerms(RuleUseLabelKind, {pairKey(corpus, use.pair), words, ruleLine(rule)});
}

QVariant verdictCell(Verdict verdict)
{
    return verdict == Verdict::None ? QVariant() : QVariant(Label::verdict({}, verdict).value);
}

TrustedLinks::TrustedLinks(Workspace &workspace, std::shared_ptr<const ParallelCorpus> corpus)
    : m_corpus(std::move(corpus))
{
    LabelStore labels(workspace);
    for (const QString &item : labels.verdicts(PairLabelKind).keys(Verdict::Wrong))
        m_wrongPairs << item;
    for (const QString &item : labels.verdicts(LinkLabelKind).keys(Verdict::Wrong)) {
        const QStringList terms = LabelTarget{LinkLabelKind, item}.terms();
        m_wrongLinks.insert(terms.value(0), terms);
    }
}

Links TrustedLinks::of(std::uint32_t pair) const
{
    Links links = m_corpus->links[pair];
    if (m_wrongPairs.isEmpty() && m_wrongLinks.isEmpty())
        return links;
    const QString key = pairKey(*m_corpus, pair);
    if (m_wrongPairs.contains(key))
        return {};
    for (const QStringList &terms : m_wrongLinks.values(key)) {
        const QStringList sources = terms.value(1).split(' ');
        const QStringList targets = terms.value(2).split(' ');
        std::erase_if(links, [&](const Link &link) {
            return sources.contains(offsetsOf(m_corpus->source, pair, {link.source})) &&
                   targets.contains(offsetsOf(m_corpus->target, pair, {link.target}));
        });
    }
    return links;
}

} // namespace semascope::translation
