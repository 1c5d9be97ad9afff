#include "ui/battlefield/terrain/scenery/walls.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/terrain/scenery/models.hpp"
#include "ui/battlefield/terrain/scenery/wall_runs.hpp"

namespace lw::ui::battlefield {
namespace {

using rules::OpeningFill;

/// Neighbours overlap by this much, so that no sample slips between them.
constexpr float wallOverlapM = 0.004F;

Point unitOf(Point way) {
    return way * (1 / std::max(length(way), 1e-4F));
}

Material plainMaterial(Pixel colour) {
    return {.colour = colour};
}

/// The walling of one cell. In its frame, x points out of doors and y runs along the wall.
class WallCell {
public:
    WallCell(Solids& solids, const Survey& survey, Cell cell)
        : solids_(solids), survey_(survey), cell_(cell), art_(survey.featureArt(cell)), look_(wallLookAt(survey, cell)),
          palette_(survey.paletteOf(art_, cell, rules::PaintBy::Structure)), half_(look_.shape.thicknessM / 2),
          node_(nodeOf(cell)) {
        palette_.wall = look_.material.colour;
        findFrame();
    }

    void add() {
        if (art_.opening && along_) {
            addOpening(*art_.opening);
            addArms(true);
        } else {
            addCore();
            addArms(false);
        }
        ModelSite site{.cell = cell_, .frame = frame_, .palette = palette_, .outside = outside_};
        site.cutAtM = look_.topM < look_.footM + 2 && survey_.traitsAt(cell_).dividesRooms() && survey_.isCut(cell_)
                          ? look_.topM
                          : Extent::far;
        findJoins(survey_, site);
        addModel(solids_, art_, site);
    }

private:
    Point nodeOf(Cell cell) const { return look_.shape.curved ? curveThrough(survey_, cell) : middleOf(cell); }
    bool reaches(Cell step) const { return wallReaches(survey_, cell_, step); }
    bool isBroken(Cell step) const { return survey_[cell_ + step].feature == Feature::Rubble; }

    /// Prefers a run that goes on at both ends, and then one that is not a corner.
    std::optional<Cell> findRun() const {
        const auto endsAlong = [&](Cell step) { return (reaches(step) ? 1 : 0) + (reaches(Cell{} - step) ? 1 : 0); };
        const int eastWest = endsAlong({1, 0});
        const int northSouth = endsAlong({0, 1});
        if (eastWest != northSouth) {
            return eastWest > northSouth ? Cell{1, 0} : Cell{0, 1};
        }
        const bool facesEastOrWest = stepTowards(survey_[cell_].facing).x != 0;
        const bool mustOpen = eastWest == 0 || survey_.traitsAt(cell_).kind == battle::FeatureKind::Door;
        return mustOpen ? std::optional(facesEastOrWest ? Cell{0, 1} : Cell{1, 0}) : std::nullopt;
    }

    void findFrame() {
        along_ = findRun();
        const Cell run = along_.value_or(Cell{1, 0});
        Cell out{run.y, run.x};
        if (!survey_.isOpenAir(cell_ + out) && survey_.isOpenAir(cell_ - out)) {
            out = Cell{} - out;
        }
        outside_ = along_ && survey_.isOpenAir(cell_ + out);
        out_ = out;
        frame_ = Affine::facing(point3Of(node_, look_.footM), pointOf(out));
    }

    /// In the cell's frame, and cut where the wall is.
    void addBox(const Extent& box, const Material& material, const Affine& frame) {
        const float topM =
            std::min(box.most.z, look_.topM - look_.footM + (material.use == Material::Use::Wall ? 0 : 0.01F));
        if (topM > box.least.z && box.most.y > box.least.y) {
            solids_.push_back(boxOf({box.least, {box.most.x, box.most.y, topM}}, material, frame));
        }
    }
    void addBox(const Extent& box, const Material& material) { addBox(box, material, frame_); }

    void addCore() {
        if (look_.shape.curved) {
            const Affine size = Affine::stretching({2 * half_, 2 * half_, look_.topM - look_.footM});
            solids_.push_back(solidOf(rules::PartShape::Cylinder, frame_ * size, {1, 1}, look_.material));
            return;
        }
        const bool alone = std::ranges::none_of(fourSides, [&](Cell step) { return reaches(step); });
        const float half = alone ? std::max(half_, 0.25F) : half_;
        addBox({{-half, -half, -0.03F}, {half, half, Extent::far}}, look_.material);
        // A wall that is two cells thick is solid.
        for (const Cell corner : std::span(battle::neighbours).last<4>()) {
            if (reaches({corner.x, 0}) && reaches({0, corner.y}) && survey_.isWalling(cell_ + corner)) {
                Extent quarter;
                quarter.add(Point3{0, 0, -0.03F});
                quarter.add(point3Of(pointOf(corner) * (0.5F + wallOverlapM), Extent::far));
                addBox(quarter, look_.material, Affine::moving(frame_.origin));
            }
        }
    }

    void addArms(bool besideOpening) {
        for (const Cell step : battle::neighbours) {
            const bool diagonal = step.x != 0 && step.y != 0;
            const bool inOpening = besideOpening && (step == *along_ || step == Cell{} - *along_);
            if (reaches(step) && !inOpening && (!diagonal || look_.shape.curved)) {
                const float clearOfOpening = diagonal ? 0.45F : half_;
                addArm(step, besideOpening ? clearOfOpening : 0);
            } else if (!diagonal && !besideOpening && isBroken(step) && reaches(Cell{} - step)) {
                addBrokenEnd(step);
            }
        }
    }

    void addArm(Cell step, float fromM) {
        const Point way = nodeOf(cell_ + step) - node_;
        const bool meetsTaller =
            !survey_.traitsAt(cell_).dividesRooms() && survey_.traitsAt(cell_ + step).kind == battle::FeatureKind::Wall;
        const bool meetsOpening = look_.shape.curved && survey_.featureArt(cell_ + step).opening;
        const float toM =
            meetsOpening ? std::max(length(way) - 0.45F, 0.05F) : length(way) * (meetsTaller ? 0.85F : 0.5F);
        addBox({{fromM, -half_, -0.03F}, {toM + wallOverlapM, half_, Extent::far}}, look_.material,
               Affine::facing(frame_.origin, unitOf(way)));
    }

    void addBrokenEnd(Cell step) {
        CellRandom random(cell_ + step, 9);
        const Affine frame = Affine::facing(frame_.origin, pointOf(step));
        const float heightM = look_.topM - look_.footM;
        for (const float reachM : {0.45F, 0.7F, 0.95F}) {
            addBox({{0, -half_, 0}, {reachM, half_, heightM * (1.05F - reachM) * random.between(0.9F, 1.4F)}},
                   look_.material, frame);
        }
    }

    /// How far the opening reaches along y, on the side that `sign` gives.
    float sideOfOpening(const rules::OpeningArt& opening, int sign) const {
        const Cell next = cell_ + Cell{-out_.y * sign, out_.x * sign};
        const bool doors = survey_.traitsAt(cell_).kind == battle::FeatureKind::Door &&
                           survey_.traitsAt(next).kind == battle::FeatureKind::Door;
        return (doors ? 0.5F : opening.widthM / 2) * static_cast<float>(sign);
    }

    void addOpening(const rules::OpeningArt& opening) {
        const float end = 0.5F + wallOverlapM;
        const Extent hole{{-half_, sideOfOpening(opening, -1), opening.sillM},
                          {half_, sideOfOpening(opening, 1), opening.headM}};
        if (hole.least.y > -0.5F) {
            addBox({{-half_, -end, -0.03F}, {half_, hole.least.y, Extent::far}}, look_.material);
        }
        if (hole.most.y < 0.5F) {
            addBox({{-half_, hole.most.y, -0.03F}, {half_, end, Extent::far}}, look_.material);
        }
        addBox({{-half_, -end, opening.headM}, {half_, end, Extent::far}}, look_.material);
        const Material trim = plainMaterial(palette_.trim.value_or(look_.material.top));
        if (opening.sillM > 0) {
            addBox({{-half_, -end, -0.03F}, {half_, end, opening.sillM - 0.05F}}, look_.material);
        }
        addBox({{-half_ - 0.06F, hole.least.y, opening.sillM - 0.07F},
                {half_ + 0.08F, hole.most.y, opening.sillM + 0.03F}},
               trim);
        addSurround(opening, hole, trim);
        addFill(opening, hole, trim);
    }

    void addSurround(const rules::OpeningArt& opening, const Extent& hole, const Material& trim) {
        constexpr float frameM = 0.06F;
        const float proud = half_ + 0.02F;
        for (const float side : {hole.least.y, hole.most.y}) {
            const float sign = side < 0 ? -1 : 1;
            const bool shared = std::abs(side) == 0.5F;
            if (!shared || opening.sillM > 0) {
                const float topM = opening.headM - (opening.arched ? 0.35F : 0);
                addBox({{-proud, side - frameM / 2, opening.sillM}, {proud, side + frameM / 2, topM}}, trim);
            }
            if (opening.arched && !shared && look_.topM > look_.footM + opening.headM) {
                addBox({{-half_, hole.least.y, opening.headM - 0.5F}, hole.most}, look_.material);
                solids_.back().cut(
                    Plane::through(frame_({0, side, opening.headM - 0.5F}), frame_.vector({0, -sign * 1.3F, -1})));
            }
            if (opening.shutters && outside_) {
                const float middle = side + sign * 0.17F;
                addBox({{half_, middle - 0.15F, opening.sillM}, {half_ + 0.06F, middle + 0.15F, opening.headM}},
                       plainMaterial(palette_.paint));
            }
        }
        if (!opening.arched) {
            addBox({{-proud, hole.least.y - frameM, opening.headM - frameM},
                    {proud + 0.02F, hole.most.y + frameM, opening.headM + frameM}},
                   trim);
        }
    }

    Material glass() const {
        constexpr float shareLit = 0.5F;
        const int room = std::max(survey_.roomAt(cell_ - out_), survey_.roomAt(cell_ + out_));
        const bool lit = survey_.field().night && room != 0 && CellRandom({room, 0}, 4).chance(shareLit);
        const Pixel colour = lit ? 0xF4C874 : 0x4C7490;
        return {.colour = colour, .joints = colour, .pattern = Pattern::Glass, .glow = lit ? 0.9F : 0};
    }

    void addFill(const rules::OpeningArt& opening, const Extent& hole, const Material& trim) {
        const float face = std::max(half_ - 0.06F, 0.02F);
        const Extent pane{{-face, hole.least.y - wallOverlapM, hole.least.z},
                          {face, hole.most.y + wallOverlapM, hole.most.z}};
        Material leaf = palette_.materialOf(art_, Material::Use::Part);
        leaf.glow = art_.glow;
        switch (opening.fill) {
        case OpeningFill::Glass:
            addBox(pane, glass());
            if (opening.widthM < 1) {
                const float barM = (hole.least.z + 2 * hole.most.z) / 3;
                addBox({{-face - 0.02F, -0.02F, hole.least.z}, {face + 0.02F, 0.02F, hole.most.z}}, trim);
                addBox({{-face - 0.02F, hole.least.y, barM}, {face + 0.02F, hole.most.y, barM + 0.06F}}, trim);
            }
            break;
        case OpeningFill::Leaf: addBox(pane, leaf); break;
        case OpeningFill::Ajar: {
            const float hinge = hole.least.y > -0.5F ? hole.least.y + 0.05F : hole.most.y - 0.05F;
            addBox({{-half_ - 0.6F, hinge - 0.05F, hole.least.z}, {0, hinge + 0.05F, hole.most.z}}, leaf);
            break;
        }
        case OpeningFill::Bars:
            for (const float y : {-0.25F, 0.0F, 0.25F}) {
                addBox({{face - 0.06F, y - 0.03F, hole.least.z}, {face, y + 0.03F, hole.most.z}}, trim);
            }
            break;
        case OpeningFill::None: break;
        }
    }

    Solids& solids_;
    const Survey& survey_;
    Cell cell_;
    const FeatureArt& art_;
    WallLook look_;
    Palette palette_;
    float half_;                ///< Of its thickness.
    Point node_;                ///< Where its arms meet.
    std::optional<Cell> along_; ///< Nothing at a corner.
    Cell out_;
    bool outside_ = false;
    Affine frame_;
};

} // namespace

void addWalling(Solids& solids, const Survey& survey, Cell cell) {
    WallCell(solids, survey, cell).add();
}

} // namespace lw::ui::battlefield
