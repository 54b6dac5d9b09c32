#include "observationfilter.h"

#include "failure.h"
#include "labelfilter.h"
#include "translate.h"

namespace semascope::quantities {

int ObservationFilter::Option::indexOf(const QString &value) const
{
    if (choices.isEmpty() || value.isEmpty())
        return 0;
    QStringList names;
    for (const auto &choice : choices)
        names << choice.first;
    if (!names.contains(value.toLower()))
        throw Failure(Tr::tr("“%1” is no value of “%2”. Choose from: %3.").arg(value, key, names.join(", ")));
    return int(names.indexOf(value.toLower()));
}

QList<ObservationFilter::Option> ObservationFilter::options()
{
    return {{"window",
             Tr::tr("Count for"),
             {{"attached", Tr::tr("the thing described")},
              {"sentence", Tr::tr("every word of the sentence")},
              {"10", Tr::tr("words within 10 tokens")},
              {"3", Tr::tr("words within 3 tokens")}}},
            {"attribute", Tr::tr("Attribute"), {}},
            {"part", Tr::tr("Part"), {}},
            {"sex",
             Tr::tr("Sex"),
             {{"any", Tr::tr("any")}, {"male", titleOf(Sex::Male)}, {"female", titleOf(Sex::Female)}}},
            {"stage",
             Tr::tr("Life stage"),
             {{"adult", Tr::tr("adult or unstated")}, {"young", Tr::tr("young")}, {"any", Tr::tr("any")}}},
            {"qualifier",
             Tr::tr("Qualifier"),
             {{"any", Tr::tr("any")},
              {"typical", titleOf(Qualifier::Typical)},
              {"at-most", titleOf(Qualifier::AtMost)},
              {"at-least", titleOf(Qualifier::AtLeast)},
              {"record", titleOf(Qualifier::Record)}}},
            {"compounds",
             Tr::tr("Compounds"),
             {{"apart", Tr::tr("apart: a sea lion is no lion")},
              {"included", Tr::tr("count for their last word")}}},
            {"currency", Tr::tr("Currency"), {}},
            {"with", Tr::tr("In sentences with"), {}},
            {"table", Tr::tr("Source"), {}}};
}

ObservationFilter ObservationFilter::from(const QMap<QString, QString> &values)
{
    QMap<QString, int> chosen;
    for (const Option &option : options())
        chosen[option.key] = option.indexOf(values[option.key]);
    return {.window = Window(chosen["window"]),
            .attribute = values["attribute"].toLower().toStdString(),
            .part = values["part"].toLower().toStdString(),
            .sex = chosen["sex"] == 0 ? std::nullopt : std::optional(Sex(chosen["sex"])),
            .stages = Stages(chosen["stage"]),
            .qualifier =
                chosen["qualifier"] == 0 ? std::nullopt : std::optional(Qualifier(chosen["qualifier"] - 1)),
            .takesCompounds = chosen["compounds"] == 1,
            .currency = values["currency"].toUpper().toStdString(),
            .companion = values["with"],
            .table = values["table"],
            .marked = values[LabelFilterOption]};
}

std::size_t qHash(const ObservationFilter &filter, std::size_t seed)
{
    // A binding, so that a new member cannot be forgotten.
    const auto &[window, attribute, part, sex, stages, qualifier, takesCompounds, currency, companion, table,
                 marked] = filter;
    return qHashMulti(seed, int(window), QByteArrayView(attribute), QByteArrayView(part),
                      sex ? int(*sex) : -1, int(stages), qualifier ? int(*qualifier) : -1, takesCompounds,
                      QByteArrayView(currency), companion, table, marked);
}

QString titleOf(Qualifier qualifier)
{
    return QStringList{Tr::tr("typical"), Tr::tr("upper bound"), Tr::tr("lower bound"), Tr::tr("record")}.at(
        int(qualifier));
}

QString titleOf(Sex sex)
{
    return QStringList{Tr::tr("sex unstated"), Tr::tr("male"), Tr::tr("female")}.at(int(sex));
}

} // namespace semascope::quantities
