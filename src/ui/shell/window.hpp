/// The window: SDL's video, the picture that fills it, and the scale at which screens are laid out.
#pragma once

#include "ui/kit/paint/geometry.hpp"
#include "ui/kit/paint/image.hpp"

#include <array>
#include <memory>
#include <optional>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace lw::ui {

struct WindowSize {
    int width = 0;
    int height = 0;
};

inline constexpr WindowSize smallestWindow{640, 360};
inline constexpr WindowSize largestWindow{7680, 4320};

/// Reads "1920x1080", which must lie between the smallest and the largest window.
std::optional<WindowSize> parseWindowSize(std::string_view text);

/// Pixels to the layout unit. Every screen gets at least 1280x720 units; a larger window first adds room, and only
/// then enlarges things. `percent` is the player's own choice of size, which holds as far as the window allows.
float scaleFor(WindowSize pixels, int percent = 100);

class Window {
public:
    /// Without a size, it takes most of the desktop.
    static Result<Window> open(std::optional<WindowSize> size);

    /// On a dense display, the picture has more pixels than the pointer counts.
    float pixelsPerPoint() const;

    /// Makes `picture` fill the window, and returns whether its size changed. Where it can, the picture lies in the
    /// window's own memory, which saves copying each frame. It holds until the next call.
    bool fit(Image& picture);
    void present(const Image& picture);
    void resize(WindowSize points);
    void setFullscreen(bool fullscreen);

    /// Turns text input on, with an input method's candidates beside an area that is given in points, or else off.
    void setTextInput(std::optional<Rect> area);

    void setIcon(const std::filesystem::path& file);

private:
    struct Close {
        void operator()(SDL_Window* window) const;
        void operator()(SDL_Renderer* renderer) const;
        void operator()(SDL_Texture* texture) const;
    };

    WindowSize pixels() const;
    void presentByRenderer(const Image& picture);

    std::unique_ptr<SDL_Window, Close> window_;
    std::unique_ptr<SDL_Renderer, Close> renderer_; ///< Null where the window's own surface serves.
    std::unique_ptr<SDL_Texture, Close> texture_;
    SDL_Surface* surface_ = nullptr;             ///< The window's own, as `fit` last found it.
    bool isShared_ = false;                      ///< The picture lies in that surface.
    std::optional<std::array<int, 4>> textArea_; ///< As SDL was last told it.
};

} // namespace lw::ui
