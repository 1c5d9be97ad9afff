#include "ui/shell/window.hpp"

#include "platform/browser.hpp"
#include "ui/kit/paint/surface.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <charconv>
#include <cmath>
#include <utility>

namespace lw::ui {
namespace {

WindowSize mostOfTheDesktop() {
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int width = std::clamp(std::min(desktop.w, desktop.h * 16 / 9) * 5 / 6, 1280, largestWindow.width);
    return {width, width * 9 / 16};
}

} // namespace

std::optional<WindowSize> parseWindowSize(std::string_view text) {
    const auto within = [](std::string_view digits, int least, int most) -> std::optional<int> {
        int value = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
        return end == digits.end() && value >= least && value <= most ? std::optional(value) : std::nullopt;
    };
    const std::size_t cross = text.find('x');
    if (cross == std::string_view::npos) {
        return std::nullopt;
    }
    const auto width = within(text.substr(0, cross), smallestWindow.width, largestWindow.width);
    const auto height = within(text.substr(cross + 1), smallestWindow.height, largestWindow.height);
    return width && height ? std::optional(WindowSize{*width, *height}) : std::nullopt;
}

float scaleFor(WindowSize pixels, int percent) {
    const float most = std::min(static_cast<float>(pixels.width) / 1280, static_cast<float>(pixels.height) / 720);
    const float suited = std::max(1.0F, std::floor(most / 1.2F * 4 + 0.01F) / 4);
    return std::min(most, suited * static_cast<float>(percent) / 100);
}

Result<Window> Window::open(std::optional<WindowSize> size) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Longwatch");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    // The game draws the text that is being composed, however long, and leaves the candidates to the input method.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const bool leftToSdl = !asked || *asked == '\0';
    const std::string_view driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "";
    // With no display, some builds of SDL fail, and others pick a driver that would run the game unseen.
    if (leftToSdl && (driver.empty() || driver == "offscreen" || driver == "dummy")) {
        SDL_Quit();
        return fail("there is no display; set DISPLAY, or SDL_VIDEODRIVER=dummy to run a script unseen");
    }
    if (driver.empty()) {
        return fail(std::string("cannot use the display: ") + SDL_GetError());
    }
    // Without a GPU, presenting through OpenGL takes 20 ms or more at 1920x1080, and shared memory under 3. But
    // Wayland has no other way, and there a window's surface has a pixel to the point however dense the display is.
    const bool needsRenderer = driver == "wayland";
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");

    const WindowSize wanted = size.value_or(mostOfTheDesktop());
    Window window;
    window.window_.reset(SDL_CreateWindow("Longwatch", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, wanted.width,
                                          wanted.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (window.window_ && needsRenderer) {
        window.renderer_.reset(SDL_CreateRenderer(window.window_.get(), -1, 0));
    }
    const bool needsSurface = !needsRenderer && !platform::browser();
    if (!window.window_ || (needsRenderer && !window.renderer_) ||
        (needsSurface && !SDL_GetWindowSurface(window.window_.get()))) {
        return fail(std::string("cannot open a window: ") + SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window.window_.get(), smallestWindow.width, smallestWindow.height);
    // SDL sends this when a page may be left, and the browser has its own way to save then.
    SDL_EventState(SDL_APP_TERMINATING, platform::browser() ? SDL_IGNORE : SDL_ENABLE);
    // SDL starts with it on, and an input method would then swallow the keys that give orders.
    SDL_StopTextInput();
    return window;
}

WindowSize Window::pixels() const {
    WindowSize size = smallestWindow;
    if (renderer_) {
        SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    } else if (platform::browser()) {
        SDL_GetWindowSizeInPixels(window_.get(), &size.width, &size.height);
    } else if (surface_) {
        size = {surface_->w, surface_->h};
    }
    return size;
}

bool Window::fit(Image& picture) {
    if (!renderer_ && !platform::browser()) {
        // After a change of size, this frees the old surface. So it is called nowhere else while a picture lies there.
        surface_ = SDL_GetWindowSurface(window_.get());
    }
    const auto [width, height] = pixels();
    const bool resized = width != picture.width() || height != picture.height();
    const bool canShare =
        surface_ && surface_->format->format == SDL_PIXELFORMAT_RGB888 && surface_->pitch == 4 * width;
    if (canShare) {
        picture = Image::over(static_cast<Pixel*>(surface_->pixels), width, height);
    } else if (resized || isShared_) {
        picture = Image(width, height);
    }
    isShared_ = canShare;
    return resized;
}

float Window::pixelsPerPoint() const {
    if (surface_) {
        return 1;
    }
    int points = 1;
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    return static_cast<float>(pixels().width) / static_cast<float>(points);
}

void Window::present(const Image& picture) {
    if (platform::Browser* browser = platform::browser()) {
        browser->present({picture.row(0), picture.row(picture.height())}, picture.width());
    } else if (renderer_) {
        presentByRenderer(picture);
    } else if (surface_) {
        if (!isShared_) {
            copyToSurface(picture, *surface_);
        }
        SDL_UpdateWindowSurface(window_.get());
    }
}

void Window::presentByRenderer(const Image& picture) {
    WindowSize held;
    SDL_QueryTexture(texture_.get(), nullptr, nullptr, &held.width, &held.height);
    if (held.width != picture.width() || held.height != picture.height()) {
        texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                         picture.width(), picture.height()));
    }
    SDL_UpdateTexture(texture_.get(), nullptr, picture.row(0), picture.width() * 4);
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
}

void Window::resize(WindowSize points) {
    SDL_SetWindowSize(window_.get(), points.width, points.height);
}

void Window::setFullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::setTextInput(std::optional<Rect> area) {
    if (!area) {
        if (std::exchange(textArea_, std::nullopt)) {
            SDL_StopTextInput();
        }
        return;
    }
    const auto whole = [](float points) { return static_cast<int>(std::lround(points)); };
    const std::array wanted{whole(area->x), whole(area->y), std::max(1, whole(area->w)), whole(area->h)};
    const auto last = std::exchange(textArea_, wanted);
    if (last != wanted) {
        const SDL_Rect rect{wanted[0], wanted[1], wanted[2], wanted[3]};
        SDL_SetTextInputRect(&rect);
    }
    if (!last) {
        SDL_StartTextInput();
    }
}

void Window::setIcon(const std::filesystem::path& file) {
    if (const Surface icon{IMG_Load(file.string().c_str())}) {
        SDL_SetWindowIcon(window_.get(), icon.get());
    }
}

void Window::Close::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
    SDL_Quit();
}

void Window::Close::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void Window::Close::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

} // namespace lw::ui
