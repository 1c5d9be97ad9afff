/// Turns text and icons into masks at the window's scale, and keeps those in use.
#pragma once

#include "core/units.hpp"
#include "ui/kit/paint/icons.hpp"
#include "ui/kit/paint/image.hpp"
#include "ui/kit/paint/theme.hpp"

#include <memory>
#include <string_view>

namespace lw::ui {

/// A mask that is handed out stays valid until the next `beginFrame`.
class MaskCache {
public:
    static Result<MaskCache> load(const std::filesystem::path& fontFolder);
    MaskCache(MaskCache&& other) noexcept;
    ~MaskCache();

    void beginFrame(float scale);

    /// In layout units.
    float width(std::string_view text, Type type);

    /// From the top of the text's mask to the middle of its line, in layout units. A deep or tall letter enlarges a
    /// mask.
    float middle(std::string_view text, Type type);

    const Mask& text(std::string_view text, Type type);

    /// Turned clockwise about its middle.
    const Mask& icon(Icon icon, float size, Degrees turn = {});

private:
    struct State;
    explicit MaskCache(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace lw::ui
