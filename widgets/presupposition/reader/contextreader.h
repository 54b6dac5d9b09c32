#pragma once

#include "assessment.h"
#include "evidence.h"
#include "loader.h"

#include <QTextCursor>
#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QToolButton;

namespace semascope {
class OptionBox;
class TextLabel;
} // namespace semascope

namespace semascope::presupposition {

class ContextNotes;
class ProseView;

/// One context of a corpus as prose, with its notes. The user can label its reading, and edit it to see the
/// prediction change; edits are never stored.
class ContextReader : public QWidget
{
    Q_OBJECT

public:
    /// Runs on a worker thread.
    using Source = std::function<AssessedContext(Workspace &, Assessment::Shading)>;

    explicit ContextReader(Session &session, QWidget *parent = nullptr);

    /// Takes the option "shade" from it.
    void reflect(const Place &place);
    /// Without a \a model to answer edits, the context cannot be edited.
    void read(Source source, const QString &model);
    void clear();

signals:
    void placeChosen(const semascope::Place &place);
    void evidenceChosen(const semascope::EvidenceList &evidence);

private:
    struct Loaded;

    void reload();
    void showLoaded(const std::shared_ptr<const Loaded> &loaded);
    void setEditing(bool isEditing);
    void assessEdit();
    void labelReading();
    void showAntecedent();

    Session &m_session;
    Loader m_loader;
    Source m_source;
    QString m_model;
    Assessment::Shading m_shading = Assessment::Shading::Occlusion;
    std::shared_ptr<const Loaded> m_loaded;
    /// Moves with the governor as the text is edited.
    QTextCursor m_governor;

    TextLabel *m_origin;
    QLabel *m_readingTitle;
    QComboBox *m_readings;
    OptionBox *m_shades = nullptr;
    QToolButton *m_edit;
    ProseView *m_prose;
    ContextNotes *m_notes;
};

/// The box for the option "shade".
OptionBox *addShadingBox(QBoxLayout *row);

} // namespace semascope::presupposition
