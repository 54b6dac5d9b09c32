#include "judgements.h"

#include "indexorder.h"
#include "unicode.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace semascope::crowd {
namespace {

QStringList stringsOf(const Lexicon &lexicon)
{
    QStringList strings;
    strings.reserve(lexicon.size());
    for (std::uint32_t id = 0; id < lexicon.size(); ++id)
        strings << toQString(lexicon[id]);
    return strings;
}

} // namespace

std::uint32_t Judgements::goldCount() const
{
    return std::uint32_t(std::ssize(gold) - std::ranges::count(gold, NoLabel));
}

void Judgements::setList(std::vector<Judgement> judgements)
{
    list = std::move(judgements);
    starts.assign(itemCount() + 1, 0);
    for (const Judgement &judgement : list)
        ++starts[judgement.item + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
}

void Judgements::readNumbers()
{
    numbers.clear();
    for (const QString &label : std::as_const(labels)) {
        const std::optional<double> number = parseNumber(label.toStdString());
        if (!number) {
            numbers.clear();
            return;
        }
        numbers.push_back(*number);
    }
}

void Judgements::setScale(Scale wanted)
{
    if (wanted == Scale::Numbers && std::ssize(numbers) != labels.size())
        throw Failure(
            Tr::tr("Not all of these labels are numbers, so they can only be taken as categories."));
    scale = wanted;
}

void Judgements::takeGoldFrom(std::uint32_t annotator)
{
    gold.assign(itemCount(), NoLabel);
    for (const Judgement &judgement : list) {
        if (judgement.annotator == annotator)
            gold[judgement.item] = judgement.label;
    }
}

void Judgements::leaveOut(const std::vector<bool> &isLeftOut)
{
    std::erase_if(list, [&](const Judgement &judgement) { return isLeftOut[judgement.annotator]; });
    setList(std::exchange(list, {}));
}

const std::vector<Votes::Count> &Votes::count(std::span<const Judgement> judgements)
{
    m_counts.clear();
    for (const Judgement &judgement : judgements) {
        if (const auto known = std::ranges::find(m_counts, judgement.label, &Count::label);
            known != m_counts.end())
            ++known->votes;
        else
            m_counts.push_back({judgement.label, 1});
    }
    std::ranges::sort(m_counts, {}, [](const Count &entry) { return std::pair(-entry.votes, entry.label); });
    return m_counts;
}

int Votes::leaders() const
{
    return m_counts.empty() ? 0 : int(std::ranges::count(m_counts, m_counts.front().votes, &Count::votes));
}

std::uint32_t JudgementCollector::labelOf(std::string_view cell)
{
    const std::uint32_t id = m_cells.intern(cell);
    if (id < m_labelOfCell.size())
        return m_labelOfCell[id];

    const std::optional<double> number = parseNumber(cell);
    const std::uint32_t label = m_labelKeys.intern(
        number ? QString::number(*number, 'g', QLocale::FloatingPointShortest).toStdString()
               : foldedKey(cell));
    if (label == m_labels.size()) {
        Spelling spelling{toQString(cell), number};
        if (!number && m_labels.size() < 10'000)
            spelling.notANumber = failure(Tr::tr("“%1” is not a number.").arg(spelling.text)).message();
        m_labels.push_back(spelling);
    }
    m_labelOfCell.push_back(label);
    return label;
}

void JudgementCollector::add(std::string_view item, std::string_view annotator, std::string_view label)
{
    if (m_list.size() == MaxJudgements)
        throw failure(Tr::tr("One table may hold 100 million judgements at most."));
    m_list.push_back({m_items.intern(item), m_annotators.intern(annotator), labelOf(label)});
    ++m_labels[m_list.back().label].uses;
    m_gold.resize(m_items.size(), NoLabel);
    m_texts.resize(m_items.size());
}

void JudgementCollector::setGold(std::string_view item, std::string_view label)
{
    const std::optional<std::uint32_t> id = m_items.find(item);
    if (!id)
        return;
    const std::uint32_t gold = labelOf(label);
    if (m_gold[*id] == NoLabel)
        m_gold[*id] = gold;
    else if (m_gold[*id] != gold)
        m_skipped.add(failure(Tr::tr("“%1” already has the gold label “%2”, which is kept.")
                                  .arg(toQString(item), m_labels[m_gold[*id]].text)));
}

void JudgementCollector::setText(std::string_view item, const std::function<QString()> &text)
{
    if (const std::optional<std::uint32_t> id = m_items.find(item); id && m_texts[*id].isEmpty())
        m_texts[*id] = text();
}

Scale JudgementCollector::likelyScale() const
{
    constexpr int MostNumberedCategories = 10;
    std::size_t numeric = 0;
    int distinct = 0;
    bool hasFraction = false;
    for (const Spelling &label : m_labels) {
        if (!label.number || label.uses == 0)
            continue;
        numeric += label.uses;
        ++distinct;
        hasFraction = hasFraction || *label.number != std::floor(*label.number);
    }
    return numeric * 3 >= m_list.size() * 2 && (hasFraction || distinct > MostNumberedCategories)
               ? Scale::Numbers
               : Scale::Categories;
}

void JudgementCollector::dropWhatIsNoNumber()
{
    const auto isSkipped = [this](std::uint32_t label) {
        if (m_labels[label].number)
            return false;
        m_skipped.add(Failure(m_labels[label].notANumber.isEmpty()
                                  ? Tr::tr("“%1” is not a number.").arg(m_labels[label].text)
                                  : m_labels[label].notANumber));
        return true;
    };
    std::erase_if(m_list, [&](const Judgement &judgement) { return isSkipped(judgement.label); });
    for (std::uint32_t &label : m_gold) {
        if (label != NoLabel && isSkipped(label))
            label = NoLabel;
    }
}

/// Keeps the labels still in use, and numbers them in order.
void JudgementCollector::numberLabels(Judgements &judgements)
{
    enum Use { Answer, OnlyGold, Unused };
    std::vector<Use> use(m_labels.size(), Unused);
    for (const std::uint32_t label : m_gold) {
        if (label != NoLabel)
            use[label] = OnlyGold;
    }
    for (const Judgement &judgement : m_list)
        use[judgement.label] = Answer;

    const std::vector<std::uint32_t> order = indicesBy(m_labels.size(), [&](std::uint32_t label) {
        const std::optional<double> &number = m_labels[label].number;
        return std::tuple(use[label], !number, number.value_or(0), m_labelKeys[label]);
    });
    std::vector<std::uint32_t> numberOf(m_labels.size());
    for (const std::uint32_t label : order) {
        if (use[label] == Unused)
            break;
        numberOf[label] = std::uint32_t(judgements.labels.size());
        judgements.labels << m_labels[label].text;
    }
    judgements.answerCount = std::uint32_t(std::ranges::count(use, Answer));
    for (Judgement &judgement : m_list)
        judgement.label = numberOf[judgement.label];
    for (const std::uint32_t label : m_gold)
        judgements.gold.push_back(label == NoLabel ? NoLabel : numberOf[label]);
    judgements.readNumbers();
}

Judgements JudgementCollector::finish(std::optional<Scale> scale)
{
    Judgements judgements{.scale = scale ? *scale : likelyScale(),
                          .items = stringsOf(m_items),
                          .texts = m_texts,
                          .annotators = stringsOf(m_annotators)};
    if (judgements.isNumeric())
        dropWhatIsNoNumber();

    const auto keyOf = [](const Judgement &judgement) {
        return std::uint64_t(judgement.item) << 32 | judgement.annotator;
    };
    // A table mostly keeps an item's rows together, which leaves only short runs to sort.
    if (!std::ranges::is_sorted(m_list, {}, &Judgement::item))
        std::ranges::stable_sort(m_list, {}, &Judgement::item);
    for (auto first = m_list.begin(), last = first; first != m_list.end(); first = last) {
        last = std::find_if(first, m_list.end(),
                            [&](const Judgement &next) { return next.item != first->item; });
        if (!std::ranges::is_sorted(first, last, {}, &Judgement::annotator))
            std::ranges::stable_sort(first, last, {}, &Judgement::annotator);
    }
    std::size_t kept = 0;
    for (const Judgement &judgement : m_list) {
        if (kept > 0 && keyOf(m_list[kept - 1]) == keyOf(judgement)) {
            --kept;
            m_skipped.add(Failure(Tr::tr("%1 labelled “%2” more than once. The last label counts.")
                                      .arg(judgements.annotators.at(judgement.annotator),
                                           judgements.items.at(judgement.item))));
        }
        m_list[kept++] = judgement;
    }
    m_list.resize(kept);

    numberLabels(judgements);
    judgements.setList(std::move(m_list));
    return judgements;
}

} // namespace semascope::crowd
