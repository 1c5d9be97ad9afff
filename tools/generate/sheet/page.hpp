/// Lays captioned pictures of terrain out in rows, and saves them a page at a time.
#pragma once

#include "battle/view.hpp"
#include "ui/battlefield/art/cutaway.hpp"
#include "ui/kit/paint/geometry.hpp"
#include "ui/kit/text/mask_cache.hpp"

namespace lw::sheet {

struct Shot {
    std::string caption;
    ui::Rect areaM;
    float pixelsPerMetre = 20;
    int cutAt = ui::battlefield::Cutaway::whole;
};

class Pages {
public:
    /// The second page of `sheet.png` is `sheet-2.png`.
    Pages(std::filesystem::path first, ui::MaskCache masks);

    /// Every room counts as seen.
    void add(battle::BattleView view, const Shot& shot);
    /// Prints the name of each page.
    Result<> finish();

private:
    void savePage();

    std::filesystem::path first_;
    ui::MaskCache masks_;
    ui::Image page_;
    int saved_ = 0;
    int left_ = 0;
    int top_ = 0;
    int right_ = 0; ///< Of all that is on the page.
    int bottom_ = 0;
    Result<> outcome_;
};

} // namespace lw::sheet
