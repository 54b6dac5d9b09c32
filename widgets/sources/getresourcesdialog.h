#pragma once

#include "loader.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;

namespace semascope {
class ResultTable;
class Session;
class TextLabel;
struct PublicResource;
} // namespace semascope

namespace semascope::sources {

/// Lists the public resources, and has the session download and add the one that the user asks for. The
/// dialog itself never uses the network.
class GetResourcesDialog : public QDialog
{
    Q_OBJECT

public:
    GetResourcesDialog(Session &session, QWidget *parent);

    /// By PublicResource::id. An unknown one changes nothing.
    void choose(const QString &id);
    void accept() override;

private:
    QLayout *makeDetails();
    void listResources();
    /// As listed, in the language that the user typed.
    PublicResource listedResource() const;
    /// The same from the address that the user typed.
    PublicResource wantedResource() const;

    void showChosen();
    void showLanguage();
    void showTerms();
    void showResource(const PublicResource &resource, qint64 kept);
    void discardAll();

    Session &m_session;
    Loader m_loader;
    ResultTable *m_table;
    TextLabel *m_title;
    TextLabel *m_description;
    TextLabel *m_terms;
    QFormLayout *m_form;
    QLineEdit *m_language;
    QLineEdit *m_address;
    QLineEdit *m_contact;
    QPushButton *m_get = nullptr;
    QPushButton *m_discard = nullptr;
};

} // namespace semascope::sources
