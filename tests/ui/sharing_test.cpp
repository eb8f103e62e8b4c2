#include "core/formats/data_error.h"
#include "core/formats/drill_json.h"
#include "core/games/snooker/placing.h"
#include "tests/support/players.h"
#include "tests/ui/window_fixture.h"
#include "ui/screens/practice_screen.h"
#include "ui/screens/stroke_script.h"
#include "ui/sharing/footage.h"

#include <QBuffer>
#include <QDir>
#include <QFileDialog>
#include <QPainter>
#include <QProgressBar>
#include <QScopeGuard>

#include <random>
#include <thread>
#include <webp/demux.h>

namespace snooker::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

struct DecodedClip {
    int frames = 0;
    int milliseconds = 0;
    QImage last;
};

/// As libwebp's own player shows it. It has no frames if that refuses it.
DecodedClip decodedClip(const QByteArray& file)
{
    const WebPData data{reinterpret_cast<const std::uint8_t*>(file.data()),
                        static_cast<std::size_t>(file.size())};
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    DecodedClip clip;
    WebPAnimInfo info{};
    std::uint8_t* pixels = nullptr;
    WebPAnimDecoderGetInfo(decoder.get(), &info);
    while (WebPAnimDecoderGetNext(decoder.get(), &pixels, &clip.milliseconds) != 0) {
        ++clip.frames;
    }
    clip.last = QImage(pixels, static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height),
                       QImage::Format_RGBA8888)
                    .convertToFormat(QImage::Format_ARGB32);
    return clip;
}

QByteArray bytesIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The most by which the brightness of any pixel differs.
int worstError(const QImage& one, const QImage& other)
{
    int worst = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            worst = std::max(worst, std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))));
        }
    }
    return worst;
}

class WritingWebp : public testing::Test {
protected:
    WritingWebp() { file.open(QIODevice::WriteOnly); }

    static QImage grain(unsigned seed)
    {
        QImage picture(322, 181, QImage::Format_RGB32); // Neither side is a whole number of tiles.
        std::minstd_rand random(seed);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                picture.setPixel(x, y, qRgb(30, 120 + static_cast<int>(random() % 40), 60));
            }
        }
        return picture;
    }
    static QImage withBallAt(QPoint centre)
    {
        QImage picture = grain(1);
        QPainter(&picture).fillRect(QRect(centre, QSize(9, 9)), Qt::white);
        return picture;
    }

    QBuffer file;
};

TEST_F(WritingWebp, ARollingBallCostsLittleAndLeavesNoTrail)
{
    WebpWriter writer(file, {});
    for (int frame = 0; frame < 40; ++frame) {
        writer.add(withBallAt({8 * frame + 3, 4 * frame + 19}), 40ms);
    }
    const QImage atRest = withBallAt({315, 175});
    writer.add(atRest, 400ms);
    writer.finish();
    const DecodedClip clip = decodedClip(file.data());
    EXPECT_EQ(clip.frames, 40) << "A picture that is the same again only makes the last one longer";
    EXPECT_EQ(clip.milliseconds, 2000);
    ASSERT_EQ(clip.last.size(), atRest.size());
    EXPECT_LT(worstError(clip.last, atRest), 30);
    EXPECT_LT(file.size(), 100'000);
}

TEST_F(WritingWebp, WhenEverythingMovesTheRateIsKeptAndTheRestIsSharpAgain)
{
    constexpr double rate = 60'000; // bytes a second, a fraction of what the best quality takes
    WebpWriter writer(file, {.bytesPerSecond = rate});
    for (unsigned frame = 1; frame <= 100; ++frame) {
        writer.add(grain(frame), 40ms);
    }
    EXPECT_GT(file.size(), 3 * rate) << "The pictures are written as they come";
    writer.add(grain(100), 40ms);
    writer.finish();
    EXPECT_LT(file.size(), 7 * rate);

    QBuffer best;
    best.open(QIODevice::WriteOnly);
    WebpWriter still(best, {});
    still.add(grain(100), 40ms);
    still.finish();
    EXPECT_EQ(decodedClip(file.data()).last, decodedClip(best.data()).last);
}

TEST_F(WritingWebp, ACameraThatStopsAndStartsKeepsTheRateToo)
{
    constexpr double rate = 60'000; // bytes a second
    WebpWriter writer(file, {.bytesPerSecond = rate});
    for (unsigned frame = 0; frame < 100; ++frame) {
        writer.add(grain(1 + frame / 2), 40ms);
    }
    writer.finish();
    EXPECT_LT(file.size(), 7 * rate);
}

class Sharing : public WindowTest {
protected:
    Sharing()
    {
        QDir(folder.path()).mkdir("out");
        FrameState state{.balls = {{Ball::White, {1.1, 0.3}}, {red(1), {1.45, 0.6}}, {red(2), {1.6, -0.7}}}};
        respot(state.balls, allColours);
        playFrom(state, setupFor(casual));
    }
    void pot() const
    {
        emit panel().shotChosen(eagerPlay(match().equipment(), match().setup().rules, match().state()),
                                false);
        finishShot();
    }
    QString out(const QString& name = {}) const { return folder.filePath("out/" + name); }
    void saveAs(const QString& name) const
    {
        pickFile(out(name));
        waitUntil([] { return dialogTitle() != "Saving…"; });
    }
    Film smallFilm() const
    {
        return {{scriptOf(match(), match().moves().size() - 1, roster())}, {}, {160, 90}};
    }
};

TEST_F(Sharing, AShotOrItsWholeBreakIsSavedAsAClip)
{
    EXPECT_FALSE(window->services().actions[Action::SaveClip]->isEnabled());
    pot();
    press(Qt::Key_E, Qt::ControlModifier);
    saveAs("shot");
    EXPECT_THAT(visibleText(), testing::ContainsRegex("Saved · shot.webp .*, in the folder out"));
    const DecodedClip shot = decodedClip(bytesIn(out("shot.webp")));
    EXPECT_EQ(shot.last.size(), clipSize);
    EXPECT_GT(shot.milliseconds, 1000 * smallFilm().duration());

    pot();
    const int points = match().state().scores[0];
    const double bothShots = match().moves()[1].timeline.duration() + match().moves()[2].timeline.duration();
    press(Qt::Key_R);
    click("Save a clip");
    click(QString("The break of %1").arg(points));
    saveAs("break");
    EXPECT_GT(decodedClip(bytesIn(out("break.webp"))).milliseconds, 1000 * bothShots);
}

TEST_F(Sharing, PracticeHasClipsAndPicturesToo)
{
    const Position balls = match().state().balls;
    window->showScreen(new PracticeScreen(window->services()));
    writePositionFile(out("position.json"), {TablePreset::Club, balls});
    press(Qt::Key_O, Qt::ControlModifier);
    pickFile(out("position.json"));
    EXPECT_FALSE(window->services().actions[Action::SaveClip]->isEnabled());
    const auto potAndAskForAClip = [&] {
        const FrameState state = screen<PracticeScreen>().table().state();
        emit panel().shotChosen(eagerPlay(equipmentOf(TablePreset::Club), practiceRules(), state), false);
        finishShot();
        press(Qt::Key_E, Qt::ControlModifier);
    };
    potAndAskForAClip();
    saveAs("shot");
    EXPECT_GT(decodedClip(bytesIn(out("shot.webp"))).frames, 25);
    potAndAskForAClip();
    EXPECT_TRUE(has("The break of " + QString::number(panel().strip().content().currentBreak.points)));
    click("Cancel");

    press(Qt::Key_Z, Qt::ControlModifier);
    potAndAskForAClip();
    EXPECT_NE(dialogTitle(), "Save a clip") << "A shot that is taken again starts a new break";
    press(Qt::Key_Escape);
    press(Qt::Key_F12);
    saveAs("moment");
    EXPECT_EQ(QImage(out("moment.png")).width(), panel().width());
}

TEST_F(Sharing, ACaptionIsLaidOverTheFootOfAClipAndChangesAfterTheShot)
{
    pot();
    ClipStyle style{.captions = {2, QImage(80, 20, QImage::Format_RGB32)}};
    style.captions[0].fill(Qt::black);
    style.captions[1].fill(Qt::white);
    Film film = smallFilm();
    saveClip(film, out("small.webp"), style);
    EXPECT_GT(qGray(decodedClip(bytesIn(out("small.webp"))).last.pixel(80, 78)), 240);
}

TEST_F(Sharing, AnyMomentIsSavedAsAPictureOfTheScoreAndTheTable)
{
    press(Qt::Key_F12);
    saveAs("moment");
    const QImage picture(out("moment.png"));
    ASSERT_EQ(picture.width(), panel().width());
    const QPoint blue = panel().view().pos() + pixelAt(spotOf(blueBall)).toPoint();
    EXPECT_EQ(picture.pixel(blue), panel().grab().toImage().pixel(blue));
    EXPECT_LT(picture.height(), panel().bar().y());
}

TEST_F(Sharing, TheNoticeOfOnePictureIsNotInTheNext)
{
    settings().set(&Preferences::reducedMotion, true);
    for (const char* name : {"first", "second"}) {
        press(Qt::Key_F12);
        saveAs(name);
    }
    EXPECT_EQ(QImage(out("second.png")), QImage(out("first.png")));
}

TEST_F(Sharing, CancelLeavesNoFile)
{
    pot();
    const SavingDialog::Work untilStopped = [&](const QString& path, const std::stop_token& stop,
                                                const Progress& progress) {
        Film film = smallFilm();
        saveClip(film, path, {}, stop, [&](double share) {
            progress(share);
            while (share > 0.5 && !stop.stop_requested()) {
                std::this_thread::yield();
            }
        });
    };
    (new SavingDialog(&panel(), out("shot.webp"), untilStopped))->open();
    waitUntil([&] { return find<QProgressBar>("Progress")->value() >= 500; });
    click("Cancel");
    EXPECT_EQ(dialogTitle(), "");
    EXPECT_TRUE(QDir(out()).isEmpty());
}

TEST_F(Sharing, AStoppedSaveKeepsTheOldFile)
{
    pot();
    const QImage picture = window->grab().toImage();
    savePicture(picture.copy(0, 0, 8, 8), out("old"));
    const QByteArray old = bytesIn(out("old"));
    const std::stop_source stop;
    stop.request_stop();
    Film film = smallFilm();
    saveClip(film, out("old"), {}, stop.get_token());
    savePicture(picture, out("old"), stop.get_token());
    EXPECT_EQ(bytesIn(out("old")), old);
    EXPECT_EQ(QDir(out()).entryList(QDir::Files), QStringList{"old"});
}

TEST_F(Sharing, AFailureIsExplained)
{
    pot();
    Film film = smallFilm();
    EXPECT_THROW(saveClip(film, out("gone/shot.webp")), DataError);
    const SavingDialog::Work work = [](const QString& path, const std::stop_token&, const Progress&) {
        savePicture(QImage(8, 8, QImage::Format_RGB32), path);
    };
    (new SavingDialog(&panel(), out("gone/moment.png"), work))->open();
    waitUntil([] { return dialogTitle() != "Saving…"; });
    EXPECT_EQ(dialogTitle(), "The file could not be saved");
    EXPECT_THAT(visibleText(), HasSubstr("moment.png: No such file or directory"));
}

TEST_F(Sharing, FilesAreOfferedWhereTheyBelongAndThenWhereTheLastOneWent)
{
    const auto restore = qScopeGuard([home = qgetenv("HOME"), config = qgetenv("XDG_CONFIG_HOME")] {
        qputenv("HOME", home);
        qputenv("XDG_CONFIG_HOME", config);
    });
    qputenv("HOME", folder.path().toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", folder.path().toLocal8Bit());
    const auto offeredFor = [this](Action action) {
        window->services().actions[action]->trigger();
        const QString path = dynamic_cast<QFileDialog&>(*front()).selectedFiles().value(0);
        press(Qt::Key_Escape);
        return QDir(folder.path()).relativeFilePath(path).toStdString();
    };
    using testing::StartsWith;
    EXPECT_THAT(offeredFor(Action::SavePicture), StartsWith("snooker-"));
    for (const char* name : {"Pictures", "Documents"}) {
        QDir(folder.path()).mkdir(name);
    }
    EXPECT_THAT(offeredFor(Action::SavePicture), StartsWith("Pictures/snooker-"));
    window->services().actions[Action::SavePicture]->trigger();
    saveAs("table");
    EXPECT_THAT(offeredFor(Action::SavePicture), StartsWith("out/snooker-"));
    EXPECT_THAT(offeredFor(Action::Export), StartsWith("Documents/snooker-"));
}

} // namespace
} // namespace snooker::test
