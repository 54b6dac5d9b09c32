#include "shadedlist.h"

#include "sentenceranking.h"
#include "textlabels.h"
#include "theme.h"
#include "unicode.h"
#include "wraptext.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <QToolTip>

namespace semascope::fluency {

ShadedSentence::ShadedSentence(const Sentence &sentence, const std::vector<float> &bits)
{
    const std::string_view bytes = sentence.text;
    std::size_t done = 0;
    for (std::size_t index = 0; index < sentence.words.size(); ++index) {
        const Word &word = sentence.words[index];
        // The words of a contraction share one stretch of text.
        if (word.begin < done) {
            tokens.back().bits += bits[index];
            continue;
        }
        text += toQString(bytes.substr(done, word.begin - done)).replace('\n', ' ');
        const auto begin = int(text.size());
        text += toQString(bytes.substr(word.begin, word.end - word.begin));
        tokens.push_back({begin, int(text.size()), bits[index]});
        done = word.end;
    }
    text += QStringLiteral(u"\u00A0¶");
    tokens.push_back({int(text.size()) - 1, int(text.size()), bits.back()});
}

class ShadedList::Model : public QAbstractListModel
{
public:
    Model(Session &session, QObject *parent) : QAbstractListModel(parent), m_loader(session) {}

    const ShadedSentence &sentence(int row) const { return m_sentences[row]; }

    void reset(qint64 count, Fetch fetch)
    {
        m_loader.cancel();
        beginResetModel();
        m_sentences.clear();
        m_count = count;
        m_fetch = std::move(fetch);
        endResetModel();
        fetchMore({});
    }

    void update(Fetch fetch)
    {
        m_fetch = std::move(fetch);
        load(0, std::max<qint64>(m_sentences.size(), std::min(PageSize, m_count)));
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_sentences.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::AccessibleDescriptionRole)
            return sentence(index.row()).caption;
        return role == Qt::DisplayRole ? sentence(index.row()).text : QVariant();
    }

    bool canFetchMore(const QModelIndex &parent) const override
    {
        return !parent.isValid() && m_sentences.size() < m_count;
    }

    void fetchMore(const QModelIndex &parent) override
    {
        if (canFetchMore(parent) && !m_loader.isLoading())
            load(m_sentences.size(), std::min(PageSize, m_count - m_sentences.size()));
    }

private:
    static constexpr qint64 PageSize = 25;

    void load(qint64 first, qint64 count)
    {
        const auto work = [fetch = m_fetch, first, count](Workspace &workspace, Progress &progress) {
            return fetch(workspace, progress, first, count);
        };
        m_loader.load(work, [this, first](const QList<ShadedSentence> &fetched) {
            const qsizetype present = m_sentences.size() - first;
            if (present > 0) {
                std::copy_n(fetched.begin(), present, m_sentences.begin() + first);
                emit dataChanged(index(int(first)), index(int(m_sentences.size()) - 1));
            }
            if (fetched.size() > present) {
                beginInsertRows({}, int(m_sentences.size()), int(first + fetched.size()) - 1);
                m_sentences << fetched.mid(present);
                endInsertRows();
            }
        });
    }

    Loader m_loader;
    QList<ShadedSentence> m_sentences;
    qint64 m_count = 0;
    Fetch m_fetch;
};

class ShadedList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(ShadedList *list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        // Without the shades, which make every word a run to be shaped by itself.
        QTextLayout layout(sentenceAt(index).text, option.font);
        return {m_list.viewport()->width(), wrap(layout) + option.fontMetrics.height() + 2 * Margin.y()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QPalette &palette = option.palette;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
            painter->fillRect(option.rect, theme::blend(palette.color(QPalette::Base), accent, 0.1));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), accent);
        }
        painter->setPen(theme::gridLine(palette));
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());

        QTextLayout layout;
        const int height = layOut(layout, option, index);
        painter->setPen(palette.color(QPalette::Text));
        layout.draw(painter, option.rect.topLeft() + Margin);
        const QRect below = option.rect.adjusted(Margin.x(), Margin.y() + height, -Margin.x(), 0);
        painter->setPen(theme::mutedText(palette));
        painter->drawText(
            below, Qt::AlignTop | Qt::TextSingleLine,
            option.fontMetrics.elidedText(sentenceAt(index).caption, Qt::ElideRight, below.width()));
        painter->restore();
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        if (!index.isValid())
            return false;
        QTextLayout layout;
        layOut(layout, option, index);
        const QPoint point = event->pos() - option.rect.topLeft() - Margin;
        const ShadedSentence &sentence = sentenceAt(index);
        QString tip;
        for (int number = 0; number < layout.lineCount(); ++number) {
            const QTextLine line = layout.lineAt(number);
            if (!line.naturalTextRect().contains(point))
                continue;
            const int at = line.xToCursor(point.x(), QTextLine::CursorOnCharacter);
            const auto token = std::ranges::upper_bound(sentence.tokens, at, {}, &ShadedSentence::Token::end);
            if (token != sentence.tokens.end())
                tip = plainToolTip(ShadedList::tr("%1: %2 bits")
                                       .arg(sentence.text.mid(token->begin, token->end - token->begin),
                                            QLocale().toString(token->bits, 'f', 1)));
        }
        QToolTip::showText(event->globalPos(), tip, view);
        return true;
    }

private:
    static constexpr QPoint Margin{10, 5};

    const ShadedSentence &sentenceAt(const QModelIndex &index) const
    {
        return m_list.m_model->sentence(index.row());
    }

    static QColor shadeOf(float bits, const QPalette &palette)
    {
        constexpr double Unshaded = 3;
        constexpr double Darkest = SentenceRanking::MostBits;
        QColor colour = theme::series(theme::Orange, palette);
        const double strength = std::clamp((bits - Unshaded) / (Darkest - Unshaded), 0.0, 1.0);
        colour.setAlphaF(float(strength * (theme::isDark(palette) ? 0.55 : 0.8)));
        return colour;
    }

    /// Returns the height.
    int layOut(QTextLayout &layout, const QStyleOptionViewItem &option, const QModelIndex &index) const
    {
        const ShadedSentence &sentence = sentenceAt(index);
        QList<QTextLayout::FormatRange> formats;
        for (const ShadedSentence::Token &token : sentence.tokens) {
            formats.append({token.begin, token.end - token.begin, {}});
            formats.last().format.setBackground(shadeOf(token.bits, option.palette));
        }
        formats.last().format.setForeground(theme::mutedText(option.palette));
        layout.setText(sentence.text);
        layout.setFont(option.font);
        layout.setFormats(formats);
        return wrap(layout);
    }

    int wrap(QTextLayout &layout) const
    {
        return wrapText(layout, m_list.viewport()->width() - 2 * Margin.x(), layout.text().isRightToLeft());
    }

    ShadedList &m_list;
};

ShadedList::ShadedList(Session &session, const QString &accessibleName) : m_model(new Model(session, this))
{
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    verticalScrollBar()->setSingleStep(20);

    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &current) {
        if (current.isValid())
            emit rowChosen(current.row());
    });
    connect(m_model, &QAbstractItemModel::rowsInserted, this, [this] {
        if (!currentIndex().isValid())
            setCurrentIndex(m_model->index(0));
    });
}

void ShadedList::setSentences(qint64 count, Fetch fetch)
{
    m_model->reset(count, std::move(fetch));
}

void ShadedList::updateSentences(Fetch fetch)
{
    m_model->update(std::move(fetch));
}

} // namespace semascope::fluency
