#include "history.h"

namespace semascope {

void History::visit(const Place &place)
{
    if (place == current())
        return;
    // Changing an option, or returning to a view's own example, chooses no word.
    const bool isReturn = place.view != current().view && place == placeIn(place.view);
    const bool keepsWord = isReturn || (place.view == current().view && place.word() == current().word());
    const Step next{place, keepsWord ? word() : place.word()};
    m_steps.resize(++m_index);
    m_steps << next;
}

void History::settle(const Place &place)
{
    m_steps[m_index].place = place;
}

void History::step(int by)
{
    if (canStep(by))
        m_index += by;
}

Place History::placeIn(const QString &view) const
{
    Place place = Place{view, {}, {}}.withPath({word()});
    for (qsizetype index = m_index; index >= 0; --index) {
        if (m_steps[index].place.view == view) {
            if (m_steps[index].word == word())
                place = m_steps[index].place;
            break;
        }
    }
    return place.withOption("in", current().scope());
}

} // namespace semascope
