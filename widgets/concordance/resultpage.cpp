#include "resultpage.h"

#include "search.h"
#include "textlabels.h"

#include <QVBoxLayout>

namespace semascope::concordance {

ResultPage::ResultPage(Session &session)
    : View(session), m_body(new QVBoxLayout(content())), m_options(new QHBoxLayout),
      m_remark(new TextLabel(TextLabel::Style::Muted)), m_evidenceLoader(session)
{
    auto *row = new QHBoxLayout;
    row->addLayout(m_options);
    row->addWidget(m_remark, 1);
    m_remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_body->setContentsMargins({});
    m_body->addLayout(row);
}

void ResultPage::leave()
{
    View::leave();
    m_evidenceLoader.cancel();
}

void ResultPage::refresh()
{
    leave();
    showContent();
    compute();
}

void ResultPage::setRemark(const QString &remark)
{
    m_remark->setText(remark);
}

void ResultPage::showHits(const QString &title, const std::function<Hits()> &choose)
{
    const auto makeList = [title, choose](Workspace &workspace, Progress &) {
        const auto hits = std::make_shared<const Hits>(choose());
        const auto fetch = [hits](Workspace &reading, qint64 first, qint64 count) {
            Corpora corpora(reading);
            QList<Evidence> items;
            for (const TextSpan &hit : std::span(*hits).subspan(first, count))
                items << evidenceOfHit(corpora[hit.corpus], hit);
            return items;
        };
        return EvidenceList{title, describeHits(std::ssize(*hits), countDocuments(workspace, *hits)),
                            std::ssize(*hits), fetch};
    };
    m_evidenceLoader.load(makeList, [this](const EvidenceList &list) { showEvidence(list); });
}

QString describeHits(qint64 hits, qint64 documents)
{
    return ResultPage::tr("%1 in %2", "hits in documents")
        .arg(ResultPage::tr("%Ln hit(s)", nullptr, int(hits)),
             ResultPage::tr("%Ln document(s)", nullptr, int(documents)));
}

Evidence evidenceOfHit(Corpus &corpus, const TextSpan &hit, const QList<TextSpan> &secondary,
                       int sentencesAround)
{
    return evidenceInText(corpus, hit, LineLabelKind, secondary, sentencesAround, sentencesAround);
}

} // namespace semascope::concordance
