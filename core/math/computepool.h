#pragma once

#include <QThreadPool>

namespace semascope {

/// For work that keeps every core busy. Qt 6.4 paints with the help of the global pool, so filling that one
/// would freeze the window.
inline QThreadPool &computePool()
{
    static QThreadPool pool;
    pool.setMaxThreadCount(QThreadPool::globalInstance()->maxThreadCount());
    return pool;
}

} // namespace semascope
