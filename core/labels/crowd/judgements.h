#pragma once

#include "lexicon.h"
#include "skippedrows.h"

#include <QStringList>

#include <functional>
#include <span>

namespace semascope::crowd {

constexpr std::uint32_t NoLabel = ~0U;
constexpr std::size_t MaxJudgements = 100'000'000;

enum class Scale { Categories, Numbers };

/// One annotator's label for one item, as numbers in the lists of Judgements.
struct Judgement
{
    std::uint32_t item = 0;
    std::uint32_t annotator = 0;
    std::uint32_t label = 0;
};

/// Several annotators' answers to one question about many items.
struct Judgements
{
    Scale scale = Scale::Categories;
    QStringList items;
    /// What each item says, where that is known.
    QStringList texts;
    QStringList annotators;
    /// First the answerCount labels that annotators gave, in order; then any that only gold has.
    QStringList labels;
    std::uint32_t answerCount = 0;
    /// By label. Empty unless all labels are numbers.
    std::vector<double> numbers;
    /// By item: its known label, or NoLabel.
    std::vector<std::uint32_t> gold;

    /// In order of item.
    std::vector<Judgement> list;
    /// Where each item's part of the list starts, with the end last.
    std::vector<std::uint32_t> starts{0};

    std::uint32_t itemCount() const { return std::uint32_t(items.size()); }
    std::uint32_t annotatorCount() const { return std::uint32_t(annotators.size()); }
    bool isNumeric() const { return scale == Scale::Numbers; }
    std::uint32_t goldCount() const;
    std::span<const Judgement> of(std::uint32_t item) const
    {
        return std::span(list).subspan(starts[item], starts[item + 1] - starts[item]);
    }

    /// Takes judgements that are in order of item. An item may be left with none.
    void setList(std::vector<Judgement> judgements);
    /// Fills `numbers` from `labels`.
    void readNumbers();
    /// Throws a Failure if numbers are wanted and some label is none.
    void setScale(Scale wanted);
    /// Makes one annotator's labels the gold, in place of any other.
    void takeGoldFrom(std::uint32_t annotator);
    void leaveOut(const std::vector<bool> &isLeftOut);
};

/// The labels of some judgements with how often each is given, the commonest and then the lowest first.
class Votes
{
public:
    struct Count
    {
        std::uint32_t label = 0;
        int votes = 0;
    };

    /// Replaces what it held. One object serves many items without allocating.
    const std::vector<Count> &count(std::span<const Judgement> judgements);
    /// How many labels share the first place.
    int leaders() const;

private:
    std::vector<Count> m_counts;
};

/// Builds Judgements from text. Labels that differ only in letter case or in how a number is written are one.
class JudgementCollector
{
public:
    /// Makes the error for a cause, naming where the judgement now being added stands.
    using Locator = std::function<Failure(const QString &cause)>;

    explicit JudgementCollector(SkippedRows &skipped) : m_skipped(skipped) {}

    void setLocator(Locator locator) { m_locate = std::move(locator); }
    /// Of two labels by one annotator for one item, the later counts.
    void add(std::string_view item, std::string_view annotator, std::string_view label);
    /// These pass over an item that has no judgement yet.
    void setGold(std::string_view item, std::string_view label);
    void setText(std::string_view item, const std::function<QString()> &text);

    std::size_t size() const { return m_list.size(); }
    /// With no \a scale, labels are numbers if two in three can be, and some are fractions or more than ten
    /// differ. On a scale of numbers, other labels are skipped.
    Judgements finish(std::optional<Scale> scale = {});

private:
    struct Spelling
    {
        QString text;
        std::optional<double> number;
        std::size_t uses = 0;
        /// Why it is skipped on a scale of numbers.
        QString notANumber;
    };

    std::uint32_t labelOf(std::string_view cell);
    Failure failure(const QString &cause) const { return m_locate ? m_locate(cause) : Failure(cause); }
    Scale likelyScale() const;
    void dropWhatIsNoNumber();
    void numberLabels(Judgements &judgements);

    SkippedRows &m_skipped;
    Locator m_locate;
    Lexicon m_items;
    Lexicon m_annotators;
    Lexicon m_cells;
    Lexicon m_labelKeys;
    std::vector<std::uint32_t> m_labelOfCell;
    std::vector<Spelling> m_labels;
    std::vector<Judgement> m_list;
    std::vector<std::uint32_t> m_gold;
    QStringList m_texts;
};

} // namespace semascope::crowd
