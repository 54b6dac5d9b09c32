#pragma once

#include <QMenu>

namespace semascope {

class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget *parent);

private:
    void choose(const QString &code);
};

} // namespace semascope
