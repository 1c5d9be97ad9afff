#include "ui/kit/text/mask_cache.hpp"

#include "core/files.hpp"
#include "core/utf8.hpp"
#include "ui/kit/paint/surface.hpp"
#include "ui/kit/text/other_scripts.hpp"

#include <SDL_image.h>
#include <SDL_ttf.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <tuple>
#include <unordered_map>

namespace lw::ui {

struct CloseFont {
    void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
};
using Font = std::unique_ptr<TTF_Font, CloseFont>;

namespace {

constexpr std::array fontFiles{"Inter-Regular.otf", "Inter-SemiBold.otf", "Inter-Light.otf"};
constexpr std::array fontWeights{400, 600, 300};
constexpr std::size_t mostMasks = 4000;
constexpr double turnStepDegrees = 5;

std::size_t fontFileOf(Type type) {
    if (type == Type::Logo) {
        return 2;
    }
    return type == Type::Small || type == Type::Body ? 0 : 1;
}

Font openFont(const std::string& bytes, float pixels) {
    // Sizes are whole points, so a ninth of the usual 72 dots to the inch gives ninths of a pixel.
    constexpr unsigned dotsPerInch = 8;
    Font font(TTF_OpenFontDPIRW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1,
                                static_cast<int>(std::lround(pixels * 72 / dotsPerInch)), dotsPerInch, dotsPerInch));
    if (font) {
        TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return font;
}

/// SDL_ttf cannot space letters, so thin spaces go between them.
std::string asSet(std::string_view text, SizedType type) {
    if (type.type != Type::Caption && type.type != Type::Logo) {
        return std::string(text);
    }
    const char* gap = type.type == Type::Logo ? "\u2009" : "\u200A";
    std::string spaced;
    for (const char byte : inCapitals(text)) {
        spaced += spaced.empty() || continuesCharacter(byte) || type.percent < 100 ? "" : gap;
        spaced += byte;
    }
    return spaced;
}

/// The characters that are not ASCII.
std::u32string wideCharactersOf(std::string_view text) {
    std::u32string codes = codePointsOf(text);
    std::erase_if(codes, [](char32_t code) { return code < 0x80; });
    return codes;
}

bool canSet(TTF_Font* font, std::string_view text) {
    return std::ranges::all_of(wideCharactersOf(text),
                               [&](std::uint32_t code) { return TTF_GlyphIsProvided32(font, code) != 0; });
}

/// The rows that SDL_ttf adds above a line for an accent that is taller than the font.
int overhangOf(TTF_Font* font, std::string_view text) {
    int rows = 0;
    for (const std::uint32_t code : wideCharactersOf(text)) {
        int top = 0;
        TTF_GlyphMetrics32(font, code, nullptr, nullptr, nullptr, &top, nullptr);
        rows = std::max(rows, top - TTF_FontAscent(font));
    }
    return rows;
}

} // namespace

struct MaskCache::State {
    struct SetLine {
        int width = 0;
        int overhang = 0;
        bool inOwnTypeface = true;
        std::optional<Mask> mask;
    };

    State() { TTF_Init(); }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        fonts.clear();
        TTF_Quit();
    }

    TTF_Font* font(SizedType type) {
        Font& font = fonts[{type.type, type.percent}];
        if (!font) {
            font = openFont(fontBytes.at(fontFileOf(type.type)), type.size() * scale);
        }
        return font.get();
    }

    SetLine& line(std::string_view text, SizedType type) {
        const auto [entry, added] =
            lines.try_emplace(std::string{static_cast<char>(type.type), static_cast<char>(type.percent)}.append(text));
        SetLine& line = entry->second;
        if (added && canSet(font(type), asSet(text, type))) {
            TTF_SizeUTF8(font(type), asSet(text, type).c_str(), &line.width, nullptr);
            line.overhang = overhangOf(font(type), asSet(text, type));
        } else if (added) {
            if (!otherScripts) {
                otherScripts.emplace(fontFolder);
            }
            line = {.width = otherScripts->width(text, faceOf(type)),
                    .overhang = OtherScripts::headroomPixels,
                    .inOwnTypeface = false};
        }
        return line;
    }

    OtherScripts::Face faceOf(SizedType type) {
        return {type.size() * scale, fontWeights.at(fontFileOf(type.type)), TTF_FontHeight(font(type)),
                TTF_FontAscent(font(type))};
    }

    std::filesystem::path fontFolder;
    std::optional<OtherScripts> otherScripts;
    std::array<std::string, fontFiles.size()> fontBytes;
    float scale = 1;
    std::map<std::pair<Type, int>, Font> fonts;
    std::unordered_map<std::string, SetLine> lines;
    std::map<std::tuple<const char*, long, long>, Mask> icons;
};

MaskCache::MaskCache(std::unique_ptr<State> state) : state_(std::move(state)) {}
MaskCache::MaskCache(MaskCache&& other) noexcept = default;
MaskCache::~MaskCache() = default;

Result<MaskCache> MaskCache::load(const std::filesystem::path& fontFolder) {
    auto state = std::make_unique<State>();
    state->fontFolder = fontFolder;
    for (std::size_t i = 0; i < fontFiles.size(); ++i) {
        const std::filesystem::path path = fontFolder / fontFiles.at(i);
        auto bytes = readFile(path, 16 * mebibyte);
        if (!bytes) {
            return fail(bytes.error());
        }
        if (!openFont(*bytes, 12)) {
            return fail(std::string("the font is damaged: ") + SDL_GetError(), path.string());
        }
        state->fontBytes.at(i) = std::move(*bytes);
    }
    return MaskCache(std::move(state));
}

void MaskCache::beginFrame(float scale) {
    if (scale != state_->scale) {
        state_->scale = scale;
        state_->fonts.clear();
        state_->lines.clear();
    }
    if (state_->lines.size() > mostMasks) {
        state_->lines.clear();
    }
    if (state_->icons.size() > mostMasks) {
        state_->icons.clear();
    }
}

float MaskCache::width(std::string_view text, SizedType type) {
    return static_cast<float>(state_->line(text, type).width) / state_->scale;
}

float MaskCache::middle(std::string_view text, SizedType type) {
    const int twice = 2 * state_->line(text, type).overhang + TTF_FontHeight(state_->font(type));
    return static_cast<float>(twice) / 2 / state_->scale;
}

const Mask& MaskCache::text(std::string_view text, SizedType type) {
    State::SetLine& line = state_->line(text, type);
    if (!line.mask && !line.inOwnTypeface) {
        line.mask = state_->otherScripts->mask(text, state_->faceOf(type));
    } else if (!line.mask) {
        line.mask = alphaOf(
            Surface(TTF_RenderUTF8_Blended(state_->font(type), asSet(text, type).c_str(), {255, 255, 255, 255})));
    }
    return *line.mask;
}

const Mask& MaskCache::icon(Icon icon, float size, Degrees turn) {
    const long pixels = std::max(1L, std::lround(size * state_->scale));
    const long steps = std::lround(std::remainder(turn.value, 360) / turnStepDegrees);
    const auto [entry, added] = state_->icons.try_emplace({icon.svg.data(), pixels, steps});
    if (added) {
        const std::string svg = fmt::format(
            "<svg width='{0}' height='{0}' viewBox='0 0 24 24'><g transform='rotate({1} 12 12)' fill='none' "
            "stroke='#fff' stroke-width='1.7' stroke-linecap='round' stroke-linejoin='round'>{2}</g></svg>",
            pixels, static_cast<double>(steps) * turnStepDegrees, icon.svg);
        entry->second = alphaOf(Surface(IMG_Load_RW(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), 1)));
    }
    return entry->second;
}

} // namespace lw::ui
