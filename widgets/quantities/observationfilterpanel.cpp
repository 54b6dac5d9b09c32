#include "observationfilterpanel.h"

#include "resourcechoices.h"
#include "splits.h"
#include "translate.h"
#include "unicode.h"

#include <QGridLayout>

namespace semascope::quantities {
namespace {

OptionBox::Choices countedChoices(const std::map<std::string, int> &counts)
{
    QList<std::pair<int, QString>> ranked;
    for (const auto &[name, count] : counts) {
        if (!name.empty())
            ranked.emplace_back(-count, toQString(name));
    }
    std::ranges::sort(ranked);
    OptionBox::Choices choices;
    for (const auto &[negated, name] : std::as_const(ranked))
        choices.emplace_back(name, Tr::tr("%1 (%L2)").arg(name).arg(-negated));
    return choices;
}

} // namespace

ObservationFilterPanel::ObservationFilterPanel(QWidget *parent)
    : QWidget(parent),
      m_aliases(new OptionField("aliases", tr("Also called"), tr("other names, with commas")))
{
    constexpr int Columns = 3;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    int cell = 0;
    const auto nextCell = [&] {
        auto *row = new QHBoxLayout;
        grid->addLayout(row, cell / Columns, cell % Columns);
        grid->setColumnStretch(cell++ % Columns, 1);
        return row;
    };
    for (const ObservationFilter::Option &option : ObservationFilter::options()) {
        // These two have their places in the view.
        if (option.key == "window" || option.key == "with")
            continue;
        OptionBox *box = m_boxes[option.key] = addOptionBox(nextCell(), option, option.title);
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(box, &OptionBox::placeChosen, this, &ObservationFilterPanel::placeChosen);
    }
    addLabelled(nextCell(), m_aliases->accessibleName(), m_aliases);
    connect(m_aliases, &OptionField::chosen, this,
            [this](const QString &, const QString &list) { emit aliasesChosen(termsInList(list)); });
}

void ObservationFilterPanel::present(const Place &place, const Distribution &distribution,
                                     const QList<Resource> &tables, const QStringList &aliases)
{
    using Choices = OptionBox::Choices;
    const Distribution::Remainder &remainder = distribution.remainder;
    m_boxes["attribute"]->setChoices(
        Choices{{{}, tr("its own")}, {ObservationFilter::Any, tr("any, amounts too")}} +
        countedChoices(remainder.attributes));
    m_boxes["part"]->setChoices(Choices{{{}, tr("the whole")}, {ObservationFilter::Any, tr("any")}} +
                                countedChoices(remainder.parts));
    m_boxes["currency"]->setChoices(Choices{{{}, tr("the commonest")}} +
                                    countedChoices(remainder.currencies));
    m_boxes["table"]->setChoices(Choices{{{}, tr("the texts")}} + choicesOf(tables));

    m_activeCount = 0;
    const bool isAttached = ObservationFilter::from(place.options).window == Window::Attached;
    for (OptionBox *box : std::as_const(m_boxes)) {
        box->reflect(place);
        box->setEnabled(isAttached ||
                        !QStringList{"attribute", "part", "sex", "stage"}.contains(box->objectName()));
        m_activeCount += int(box->currentIndex() > 0 && box->isEnabled());
    }
    m_boxes["currency"]->setEnabled(distribution.dimension == Dimension::Currency);
    m_aliases->setValue(aliases.join(", "));
}

} // namespace semascope::quantities
