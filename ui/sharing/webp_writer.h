#pragma once

#include <QCoreApplication>
#include <QImage>

#include <chrono>

class QIODevice;

namespace snooker {

/// Writes an animated WebP as its pictures come, so that a long one takes no more memory than a short one.
/// libwebp codes each picture; its own animation encoder would hold them all until the end.
///
/// Only what has changed is written. Where everything moves, the quality falls until the rate is kept.
/// Each function throws DataError if it fails.
class WebpWriter {
    Q_DECLARE_TR_FUNCTIONS(WebpWriter)

public:
    struct Limits {
        double quality = 84; ///< The best that is used, from 0 to 100.
        double bytesPerSecond = 560'000;
    };

    /// The device must be open, empty and able to seek.
    WebpWriter(QIODevice& device, const Limits& limits);

    /// The pictures are opaque, 32-bit and all of one size.
    void add(const QImage& picture, std::chrono::milliseconds duration);
    void finish();

private:
    struct CodedFrame {
        QRect area;
        QByteArray chunks;
        std::chrono::milliseconds duration{};
    };

    void begin(const QImage& picture);
    void code(const QImage& picture, const QRect& area, double quality);
    double affordableQuality() const;
    double mostInHand() const;
    void flush();
    void write(const QByteArray& bytes);

    QIODevice& m_device;
    Limits m_limits;
    QImage m_previous;
    CodedFrame m_latest; ///< Held back, since it lasts for as long as nothing changes.
    double m_bytesInHand;
    bool m_coarse = false; ///< The last whole picture was below the best quality.
};

} // namespace snooker
