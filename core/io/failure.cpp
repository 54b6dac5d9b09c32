#include "failure.h"

#include "translate.h"

namespace semascope {

Failure Failure::inFile(const QString &file, const QString &cause)
{
    return Failure(Tr::tr("%1: %2").arg(file, cause));
}

Failure Failure::atLine(const QString &file, qint64 line, const QString &cause)
{
    return Failure(Tr::tr("%1, line %2: %3").arg(file, QString::number(line), cause));
}

QString currentErrorMessage()
{
    try {
        try {
            throw;
        } catch (const QUnhandledException &wrapper) {
            if (wrapper.exception())
                std::rethrow_exception(wrapper.exception());
            throw;
        }
    } catch (const Failure &failure) {
        return failure.message();
    } catch (const Cancelled &) {
        return Tr::tr("Cancelled.");
    } catch (const std::bad_alloc &) {
        return Tr::tr("There is not enough memory for this.");
    } catch (const std::exception &error) {
        return Tr::tr("Internal error: %1").arg(QString::fromLocal8Bit(error.what()));
    }
}

} // namespace semascope
