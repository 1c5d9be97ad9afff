/// A window without a display, in which a test shows a screen and plays scripts against it.
#pragma once

#include "core/files.hpp"
#include "support/results.hpp"
#include "ui/scripting/script_player.hpp"
#include "ui/shell/shell.hpp"

#include <SDL_hints.h>

namespace lw::test {

class UiBench {
public:
    explicit UiBench(std::function<void(ui::Ui&)> show, ui::WindowSize size = {1280, 720})
        : shell_(unseenWindow(size), must(ui::MaskCache::load(dataFolder() / "fonts")), {}) {
        shell_.ui().screens().open<Shown>(std::move(show));
    }

    Result<> play(std::string_view script) {
        return ui::parseScript(script, "test").and_then([&](const auto& steps) { return playScript(steps, shell_); });
    }

    ui::Shell& shell() { return shell_; }

private:
    class Shown final : public ui::Screen {
    public:
        explicit Shown(std::function<void(ui::Ui&)> show) : show_(std::move(show)) {}
        void show(ui::Ui& ui) override { show_(ui); }

    private:
        std::function<void(ui::Ui&)> show_;
    };

    static ui::Window unseenWindow(ui::WindowSize size) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        return must(ui::Window::open(size));
    }

    ui::Shell shell_;
};

} // namespace lw::test
