#include "translationpage.h"

#include "textlabels.h"

#include <QVBoxLayout>

namespace semascope::translation {

TranslationPage::TranslationPage(Session &session)
    : m_session(session), m_body(new QVBoxLayout(this)), m_options(new QHBoxLayout),
      m_summary(new TextLabel(TextLabel::Style::Muted)), m_loader(session), m_evidenceLoader(session),
      m_labelLoader(session)
{
    m_summary->setObjectName("summary");
    m_body->setContentsMargins({});
    m_body->addLayout(m_options);
    m_body->addWidget(m_summary);
    connect(&m_loader, &Loader::failed, this, &TranslationPage::failed);
}

void TranslationPage::present(const OpenParallel &parallel, const Place &place)
{
    leave();
    m_parallel = parallel;
    m_place = place;
    reflectPlace();
    setSummary(tr("Working…"));
    compute();
}

void TranslationPage::leave()
{
    for (Loader *each : {&m_loader, &m_evidenceLoader, &m_labelLoader})
        each->cancel();
}

void TranslationPage::settle(const QString &key, const QString &value)
{
    m_place = m_place.withOption(key, value);
    reflectPlace();
    emit placeSettled(m_place);
}

void TranslationPage::reflectPlace()
{
    for (OptionBox *box : findChildren<OptionBox *>())
        box->reflect(m_place);
}

OptionBox *TranslationPage::addOption(const QString &key, const QString &label,
                                      const OptionBox::Choices &choices)
{
    auto *box = new OptionBox(key, label, choices, m_options);
    connect(box, &OptionBox::placeChosen, this, &TranslationPage::placeChosen);
    return box;
}

void TranslationPage::setSummary(const QString &summary, const QString &details)
{
    m_summary->setText(summary);
    m_summary->setToolTip(details.isEmpty() ? QString() : plainToolTip(details));
    m_summary->setAccessibleDescription(details);
}

} // namespace semascope::translation
