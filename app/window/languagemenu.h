#pragma once

#include <QMenu>

namespace semascope {

struct Language;

class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget *parent);

private:
    void choose(const Language &language);
};

} // namespace semascope
