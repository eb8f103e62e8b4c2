#include "ui/sharing/webp_writer.h"

#include "core/formats/data_error.h"
#include "ui/sharing/changed_tiles.h"

#include <QIODevice>
#include <QScopeGuard>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <webp/encode.h>

// The container is described at https://developers.google.com/speed/webp/docs/riff_container

namespace snooker {
namespace {

constexpr int chunkHeaderSize = 8;
constexpr int fileHeaderSize = 12;

QByteArray littleEndian(qint64 value, int bytes)
{
    QByteArray written;
    for (int byte = 0; byte < bytes; ++byte) {
        written.append(static_cast<char>(value >> (8 * byte)));
    }
    return written;
}

QByteArray extentOf(QSize size)
{
    return littleEndian(size.width() - 1, 3) + littleEndian(size.height() - 1, 3);
}

/// Every content here has an even size, and so needs no padding.
QByteArray chunk(const char* name, const QByteArray& content)
{
    return name + littleEndian(content.size(), 4) + content;
}

/// A whole still file; empty if libwebp fails.
QByteArray stillWebp(QImage image, double quality)
{
    WebPConfig config;
    WebPPicture picture;
    if (WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, static_cast<float>(quality)) == 0 ||
        WebPPictureInit(&picture) == 0) {
        return {};
    }
    config.method = 2; // Of 0 to 6. The next takes three times as long, and saves little.
    config.exact = 1;  // Keeps the colours of transparent pixels.
    config.alpha_filtering = 0;

    QByteArray file;
    const auto release = qScopeGuard([&] { WebPPictureFree(&picture); });
    picture.use_argb = 1;
    picture.width = picture.argb_stride = image.width();
    picture.height = image.height();
    picture.argb = reinterpret_cast<std::uint32_t*>(image.bits());
    picture.custom_ptr = &file;
    picture.writer = [](const std::uint8_t* bytes, std::size_t size, const WebPPicture* from) {
        static_cast<QByteArray*>(from->custom_ptr)
            ->append(QByteArrayView(bytes, static_cast<qsizetype>(size)));
        return 1;
    };
    return WebPEncode(&config, &picture) == 0 ? QByteArray() : file;
}

/// The picture and any transparency, without the headers of a file.
QByteArray pictureChunksOf(const QByteArray& still)
{
    constexpr int extendedHeaderSize = chunkHeaderSize + 10;
    const QByteArray chunks = still.sliced(fileHeaderSize);
    return chunks.startsWith("VP8X") ? chunks.sliced(extendedHeaderSize) : chunks;
}

} // namespace

WebpWriter::WebpWriter(QIODevice& device, const Limits& limits)
    : m_device(device), m_limits(limits), m_bytesInHand(mostInHand())
{
}

void WebpWriter::add(const QImage& picture, std::chrono::milliseconds duration)
{
    constexpr double widespread = 0.2; // of the picture
    if (m_previous.isNull()) {
        begin(picture);
    } else if (const ChangedTiles changes(m_previous, picture); changes.share() > widespread) {
        const double quality = affordableQuality();
        m_coarse = quality < m_limits.quality;
        code(picture, picture.rect(), quality);
    } else if (m_coarse && m_bytesInHand > 0) {
        m_coarse = false;
        code(picture, picture.rect(), m_limits.quality); // The camera has come to rest.
    } else if (!changes.empty()) {
        code(changes.patch(), changes.bounds(), affordableQuality());
    }
    m_previous = picture;
    m_latest.duration += duration;
    const double earned = m_limits.bytesPerSecond * std::chrono::duration<double>(duration).count();
    m_bytesInHand = std::min(mostInHand(), m_bytesInHand + earned);
}

void WebpWriter::finish()
{
    flush();
    const qint64 size = m_device.pos() - chunkHeaderSize;
    if (!std::in_range<std::uint32_t>(size)) {
        throw DataError(tr("the clip is too long for a WebP file"));
    }
    if (constexpr int sizeOffset = 4; !m_device.seek(sizeOffset)) {
        throw DataError(m_device.errorString());
    }
    write(littleEndian(size, 4));
}

void WebpWriter::begin(const QImage& picture)
{
    constexpr int animatedWithAlpha = 0x12;
    constexpr qint64 black = 0xff000000;
    constexpr int loopForEver = 0;
    write("RIFF" + littleEndian(0, 4) + "WEBP");
    write(chunk("VP8X", littleEndian(animatedWithAlpha, 4) + extentOf(picture.size())));
    write(chunk("ANIM", littleEndian(black, 4) + littleEndian(loopForEver, 2)));
    code(picture, picture.rect(), m_limits.quality);
}

void WebpWriter::code(const QImage& picture, const QRect& area, double quality)
{
    flush();
    const QByteArray still = stillWebp(picture, quality);
    if (still.isEmpty()) {
        throw DataError(tr("a picture could not be compressed"));
    }
    m_latest = {area, pictureChunksOf(still)};
    m_bytesInHand -= static_cast<double>(still.size());
}

/// The best while half of the reserve is left, and then down to nothing as the rest goes.
double WebpWriter::affordableQuality() const
{
    return m_limits.quality * std::clamp(2 * m_bytesInHand / mostInHand(), 0.0, 1.0);
}

double WebpWriter::mostInHand() const
{
    constexpr double reserve = 2.5; // s
    return reserve * m_limits.bytesPerSecond;
}

void WebpWriter::flush()
{
    constexpr int blendedAndKept = 0;
    if (const auto& [area, chunks, duration] = m_latest; !chunks.isEmpty()) {
        write(chunk("ANMF", littleEndian(area.left() / 2, 3) + littleEndian(area.top() / 2, 3) +
                                extentOf(area.size()) + littleEndian(duration.count(), 3) +
                                littleEndian(blendedAndKept, 1) + chunks));
    }
}

void WebpWriter::write(const QByteArray& bytes)
{
    if (m_device.write(bytes) != bytes.size()) {
        throw DataError(m_device.errorString());
    }
}

} // namespace snooker
