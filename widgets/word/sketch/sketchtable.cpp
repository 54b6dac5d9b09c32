#include "sketchtable.h"

#include "modelopinion.h"
#include "preferencestore.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::word {
namespace {

using preferences::WordSketch;

void addTallyColumns(SketchTable &full, const WordSketch &sketch)
{
    const std::size_t sides = sketch.isComparison() ? 2 : 1;
    full.table.columns = {full.role.title()};
    for (std::size_t side = 0; side < sides; ++side) {
        const QString word = toQString(sketch.words[side]);
        full.table.columns << (sides == 1 ? QStringList{Tr::tr("Count"), Tr::tr("Documents"),
                                                        Tr::tr("logDice"), Tr::tr("PMI"), Tr::tr("χ²")}
                                          : QStringList{word, Tr::tr("logDice"), Tr::tr("PMI")});
    }
    for (const WordSketch::Line &line : full.lines) {
        QVariantList &cells = full.table.rows.emplace_back(QVariantList{toQString(line.partner)});
        for (const WordSketch::Tally &tally : std::span(line.tallies).first(sides)) {
            const auto ifSeen = [&tally](double value) { return tally.count > 0 ? value : QVariant(); };
            cells << tally.count;
            if (sides == 1)
                cells << (tally.documents > 0 ? tally.documents : QVariant());
            cells << ifSeen(tally.association.logDice()) << ifSeen(tally.association.pmi().value_or(0));
            if (sides == 1)
                cells << ifSeen(tally.association.chiSquared().value_or(0));
        }
    }
}

void addMarginColumn(SketchTable &full, const std::string &word, const preferences::PreferenceModel &model)
{
    Column partners;
    QList<qsizetype> rows;
    full.table.columns << Tr::tr("Margin");
    for (qsizetype row = 0; const WordSketch::Line &line : full.lines) {
        full.table.rows[row] << QVariant();
        if (const auto partner = model.find(full.role.opposite(), line.partner)) {
            partners.push_back(*partner);
            rows << row;
        }
        ++row;
    }
    const std::optional<std::uint32_t> known = model.find(full.role, word);
    if (!known)
        return;
    for (qsizetype index = 0;
         const preferences::Judgement &judgement : model.judge(full.role, *known, partners))
        full.table.rows[rows[index++]].last() = judgement.margin ? *judgement.margin : QVariant();
}

} // namespace

SketchTable SketchTable::of(Workspace &workspace, const SketchSource &source, const WordSketch &sketch,
                            preferences::Role role, Progress &progress)
{
    constexpr std::size_t UnseenRows = 50;
    SketchTable full{role, std::ranges::find(sketch.columns, role, &WordSketch::Column::role)->lines};
    full.caption = Tr::tr("%Ln word(s). Click a heading to sort.", nullptr, int(full.lines.size()));

    const std::optional<Resource> resource = preferences::findPreferenceModel(workspace, source.model);
    if (!resource || !isSelecting(role.relation) || sketch.isComparison()) {
        addTallyColumns(full, sketch);
        return full;
    }
    const auto model = preferences::loadPreferenceModel(workspace, *resource);
    const auto opinions =
        preferences::ModelOpinion::on(workspace, sketch, *model, UnseenRows, source.request.marked, progress);
    const auto &unseen = std::ranges::find(opinions, role, &preferences::ModelOpinion::role)->unseen;
    for (const preferences::ModelOpinion::Entry &entry : unseen)
        full.lines.push_back({entry.partner});
    full.caption +=
        ' ' +
        Tr::tr(
            "The model accepts a pair whose margin is above 0; the %Ln unseen pair(s) that it likes best come last.",
            nullptr, int(unseen.size()));
    addTallyColumns(full, sketch);
    addMarginColumn(full, sketch.words[0], *model);
    return full;
}

} // namespace semascope::word
