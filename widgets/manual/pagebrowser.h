#pragma once

#include <QTextBrowser>

namespace semascope::manual {

/// Shows a Markdown page, set for reading: spaced paragraphs, ruled tables, and pictures that fit.
class PageBrowser : public QTextBrowser
{
    Q_OBJECT

public:
    explicit PageBrowser(QWidget *parent = nullptr);

    /// Marks every place where \a text stands.
    void markAll(const QString &text);

protected:
    void doSetSource(const QUrl &url, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void setParagraphs();
    void setTables();
    void fitPictures();
};

} // namespace semascope::manual
