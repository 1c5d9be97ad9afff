#include "ui/kit/text/other_scripts.hpp"

#include "core/text.hpp"

#include <fontconfig/fontconfig.h>
#include <pango/pangoft2.h>

namespace lw::ui {
namespace {

using PangoLine = std::unique_ptr<PangoLayout, decltype(&g_object_unref)>;

PangoLine laidOut(PangoContext* context, std::string_view text, const OtherScripts::Face& face) {
    PangoLine line(pango_layout_new(context), g_object_unref);
    PangoFontDescription* font = pango_font_description_from_string("Inter,sans-serif");
    pango_font_description_set_weight(font, static_cast<PangoWeight>(face.weight));
    pango_font_description_set_absolute_size(font, static_cast<double>(face.pixels) * PANGO_SCALE);
    pango_layout_set_font_description(line.get(), font);
    pango_font_description_free(font);
    // A name in Arabic must not turn round the English line in which it stands.
    pango_layout_set_auto_dir(line.get(), 0);
    pango_layout_set_single_paragraph_mode(line.get(), 1);
    pango_layout_set_text(line.get(), printable(text).c_str(), -1);
    return line;
}

int pixelWidthOf(const PangoLine& line) {
    int width = 0;
    pango_layout_get_pixel_size(line.get(), &width, nullptr);
    return width;
}

} // namespace

std::string inCapitals(std::string_view text) {
    const std::unique_ptr<char, decltype(&g_free)> capitals(g_utf8_strup(printable(text).c_str(), -1), g_free);
    return capitals.get();
}

struct OtherScripts::Typesetter {
    std::unique_ptr<PangoContext, decltype(&g_object_unref)> context;
};

OtherScripts::OtherScripts(const std::filesystem::path& ownFonts) {
    FcConfigAppFontAddDir(nullptr, reinterpret_cast<const FcChar8*>(ownFonts.c_str()));
    PangoFontMap* fonts = pango_ft2_font_map_new();
    typesetter_ = std::make_shared<Typesetter>(Typesetter{{pango_font_map_create_context(fonts), g_object_unref}});
    g_object_unref(fonts);
    pango_context_set_base_dir(typesetter_->context.get(), PANGO_DIRECTION_LTR);
}

int OtherScripts::width(std::string_view text, const Face& face) const {
    return pixelWidthOf(laidOut(typesetter_->context.get(), text, face));
}

Mask OtherScripts::mask(std::string_view text, const Face& face) const {
    const PangoLine line = laidOut(typesetter_->context.get(), text, face);
    Mask mask(std::max(1, pixelWidthOf(line)), face.height + 2 * headroomPixels);
    FT_Bitmap bitmap{.rows = static_cast<unsigned>(mask.height()),
                     .width = static_cast<unsigned>(mask.width()),
                     .pitch = mask.width(),
                     .buffer = mask.row(0),
                     .num_grays = 256,
                     .pixel_mode = FT_PIXEL_MODE_GRAY};
    pango_ft2_render_layout_line(&bitmap, pango_layout_get_line_readonly(line.get(), 0), 0,
                                 headroomPixels + face.ascent);
    return mask;
}

} // namespace lw::ui
