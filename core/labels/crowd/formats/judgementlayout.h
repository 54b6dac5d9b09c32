#pragma once

#include "importer.h"
#include "tablereader.h"

namespace semascope::crowd {

/// The user's choice of columns, each by name or by number from 1. What is empty is told from the header.
struct ColumnChoice
{
    QString item;
    /// One column of names; or, with commas between, the columns of a wide table.
    QString annotator;
    QString label;
    QString gold;
};

/// Which cells of a table hold what, as told from its first rows.
struct JudgementLayout
{
    enum class Shape {
        /// A judgement a row.
        Long,
        /// An item a row, and a column for each annotator.
        Wide,
        /// An annotator a row, and a column for each item, as survey tools write.
        Survey,
        /// A Mechanical Turk batch file: an assignment a row, with one answer or several.
        Turk,
        /// An item a row, and one column of labels: one of a folder's files, each by one annotator.
        OneAnnotator
    };

    struct Answer
    {
        /// The annotator or the item that the column stands for, or the question within an assignment.
        std::string name;
        std::size_t column = 0;
        /// In place of the column, where each label has a column of its own that says true or false.
        std::vector<std::pair<std::size_t, std::string>> ticks;
    };

    Shape shape = Shape::Long;
    bool hasHeader = true;
    TableReader::Row header;
    std::optional<std::size_t> item;
    std::optional<std::size_t> annotator;
    std::optional<std::size_t> gold;
    /// Says "Rejected" in a row that does not count.
    std::optional<std::size_t> status;
    /// What the item says.
    std::vector<std::size_t> texts;
    std::vector<Answer> answers;

    /// Throws a Failure, without the file's name, that says which columns to name.
    static JudgementLayout of(const std::vector<TableReader::Row> &rows, const ColumnChoice &choice,
                              bool isOneOfMany);
    /// How the table is read, in a sentence.
    QString describe() const;
};

/// Sure only where the header says so: tables of texts, vectors and pairs belong to other readers.
Confidence recogniseJudgements(const std::vector<TableReader::Row> &rows);

std::optional<std::size_t> findItemColumn(const TableReader::Row &header);
std::optional<std::size_t> findLabelColumn(const TableReader::Row &header);
std::optional<std::size_t> findGoldColumn(const TableReader::Row &header);
std::vector<std::size_t> findTextColumns(const std::vector<TableReader::Row> &rows);
/// Empty, or as statistics programs and spreadsheets write a missing value.
bool isMissing(std::string_view cell);

} // namespace semascope::crowd
