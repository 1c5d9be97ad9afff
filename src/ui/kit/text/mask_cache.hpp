/// Turns text and icons into masks at the window's scale, and keeps those in use.
#pragma once

#include "core/units.hpp"
#include "ui/kit/paint/icons.hpp"
#include "ui/kit/paint/image.hpp"
#include "ui/kit/paint/theme.hpp"

#include <memory>
#include <string_view>

namespace lw::ui {

/// A type at a percentage of its usual size. Below 100, capitals are no longer spaced.
struct SizedType {
    SizedType(Type itsType, int itsPercent = 100)
        : type(itsType), percent(itsPercent) {} // NOLINT(google-explicit-constructor)

    float size() const { return metricsOf(type).size * (static_cast<float>(percent) / 100); }
    friend bool operator==(SizedType, SizedType) = default;

    Type type;
    int percent;
};

/// A mask that is handed out stays valid until the next `beginFrame`.
class MaskCache {
public:
    static Result<MaskCache> load(const std::filesystem::path& fontFolder);
    MaskCache(MaskCache&& other) noexcept;
    ~MaskCache();

    void beginFrame(float scale);

    /// In layout units.
    float width(std::string_view text, SizedType type);

    /// From the top of the text's mask to the middle of its line, in layout units. A deep or tall letter enlarges a
    /// mask.
    float middle(std::string_view text, SizedType type);

    const Mask& text(std::string_view text, SizedType type);

    /// Turned clockwise about its middle.
    const Mask& icon(Icon icon, float size, Degrees turn = {});

private:
    struct State;
    explicit MaskCache(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace lw::ui
