#include "translationpage.h"

#include "textlabels.h"

#include <QVBoxLayout>

namespace semascope::translation {

TranslationPage::TranslationPage(Session &session)
    : View(session), m_body(new QVBoxLayout(content())), m_options(new QHBoxLayout),
      m_summary(new TextLabel(TextLabel::Style::Muted)), m_evidenceLoader(session), m_labelLoader(session)
{
    m_summary->setObjectName("summary");
    m_body->setContentsMargins({});
    m_body->addLayout(m_options);
    m_body->addWidget(m_summary);
}

void TranslationPage::refresh()
{
    leave();
    showContent();
    setSummary(tr("Working…"));
    compute();
}

void TranslationPage::leave()
{
    for (Loader *each : {&loader(), &m_evidenceLoader, &m_labelLoader})
        each->cancel();
}

void TranslationPage::setSummary(const QString &summary, const QString &details)
{
    m_summary->setText(summary);
    m_summary->setToolTip(details.isEmpty() ? QString() : plainToolTip(details));
    m_summary->setAccessibleDescription(details);
}

} // namespace semascope::translation
