#pragma once

#include "modelopinion.h"
#include "pairevidence.h"
#include "profilecard.h"

#include <QPointer>

namespace semascope {
class OptionBox;
class ResultTable;
} // namespace semascope

namespace semascope::word {

/// The word sketch: a column for each relation, with what the preference model adds. With the option
/// `column`, one relation in full, as a table.
class SketchCard : public ProfileCard
{
    Q_OBJECT

public:
    explicit SketchCard(Session &session);

    /// Whether the workspace has anything to make a sketch from.
    bool hasSource() const;
    /// Null until one is loaded.
    const std::shared_ptr<const preferences::WordSketch> &sketch() const { return m_sketch; }
    /// Empty unless one relation is shown in full.
    Table shownTable() const;

signals:
    /// For a row of the table, which is no Mark.
    void evidenceChosen(const semascope::ItemSource &evidence);

protected:
    void refresh() override;
    QString waitingText() const override { return tr("Counting the word pairs…"); }

private:
    struct Loaded;

    QBoxLayout *makeControls();
    void reflectControls();
    void showSketch(const Loaded &loaded);
    void showColumns();
    QBoxLayout *makeColumn(const preferences::WordSketch::Column &column, std::size_t room);
    void showTable(const Loaded &loaded);
    void loadOpinions();
    void addOpinion(const preferences::ModelOpinion &opinion);

    OptionBox *m_part = nullptr;
    OptionBox *m_order = nullptr;
    OptionBox *m_counts = nullptr;
    Loader m_opinionLoader;
    SketchSource m_source;
    std::shared_ptr<const preferences::WordSketch> m_sketch;
    /// By Role::index(), where the model's opinion goes.
    std::map<std::size_t, QPointer<QBoxLayout>> m_opinionSlots;
    QPointer<ResultTable> m_table;
    /// Of the table, to choose again when a label has changed it.
    QString m_chosenPartner;
};

} // namespace semascope::word
