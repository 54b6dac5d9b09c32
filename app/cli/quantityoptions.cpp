#include "quantityoptions.h"

#include "passstate.h"

namespace semascope {

QList<QCommandLineOption> commandOptionsFor(const QuantityOptions &options)
{
    QList<QCommandLineOption> all;
    for (const auto &option : options) {
        QStringList choices;
        for (const auto &[value, label] : option.choices)
            choices << (value == label ? value : Tr::tr("%1 (%2)").arg(value, label));
        all << QCommandLineOption(option.key,
                                  choices.isEmpty() ? option.title + '.'
                                                    : Tr::tr("%1: %2.").arg(option.title, choices.join(", ")),
                                  "value");
    }
    return all;
}

QMap<QString, QString> valuesOf(const Invocation &call, const QuantityOptions &options)
{
    QMap<QString, QString> values;
    for (const auto &option : options) {
        values[option.key] = call.text(option.key);
        try {
            option.indexOf(values[option.key]);
        } catch (const Failure &failure) {
            throw UsageError(failure.message());
        }
    }
    return values;
}

quantities::Dimension dimensionNamed(const QString &name)
{
    try {
        return quantities::requireDimension(name);
    } catch (const Failure &failure) {
        throw UsageError(failure.message());
    }
}

QList<QCommandLineOption> quantityFilterOptions()
{
    return commandOptionsFor(quantities::ObservationFilter::options())
           << scopeOption() << labelFilterOption();
}

quantities::QuantityIndex quantityIndexFor(Invocation &call)
{
    auto filter =
        quantities::ObservationFilter::from(valuesOf(call, quantities::ObservationFilter::options()));
    filter.marked = call.text("marked");
    const Scope scope = call.scope();
    if (const PassState state = PassState::of(scope); !state.isExtracted())
        printMessage(Tr::tr("Only %1% of the text has been analysed; “parse” goes on with it.")
                         .arg(100 * qint64(state.extracted) / state.blocks));
    return {call.workspace(), scope, filter};
}

profile::EstimateUse estimateUseOf(const Invocation &call)
{
    const auto option = profile::estimateOption();
    return profile::EstimateUse(option.indexOf(valuesOf(call, {option}).first()));
}

} // namespace semascope
