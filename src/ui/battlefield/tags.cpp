#include "ui/battlefield/tags.hpp"

#include "ui/battlefield/words.hpp"
#include "ui/globe/label_space.hpp"
#include "ui/kit/widgets/labels.hpp"

#include <array>

namespace lw::ui::battlefield {
namespace {

using battle::Status;

constexpr float tagHeight = 18;
constexpr Colour tagFace{0x04070C, 0.84F};

/// A facility of several rooms is named once.
bool isFirstOfFacility(const battle::Field& field, const battle::Room& room) {
    constexpr double sameFacilityM = 11;
    return std::none_of(field.rooms.data(), &room, [&](const battle::Room& earlier) {
        return earlier.purposeId() == room.purposeId() && within(earlier.centre, room.centre, sameFacilityM);
    });
}

class TagPainter {
public:
    TagPainter(Ui& ui, FieldProjection projection, const FieldScene& scene)
        : ui_(ui), projection_(projection), scene_(scene), size_(figureSize(projection.perMetre)),
          space_(ui.canvas().clip()) {
        for (const Rect area : scene.covered) {
            space_.reserve(area);
        }
    }

    /// Also keeps every later tag off the figure.
    void showHealth(const AgentView& figure) {
        if (figure.status == Status::Dead || figure.status == Status::Escaped || figure.aboard != AgentId{}) {
            return;
        }
        const float reach = 0.5F * size_ * projection_.perMetre;
        space_.reserve(Rect::around(chestOf(figure), 2 * reach, 3 * reach));
        const Point top = figure.unit->seat ? pointOn(figure, 5.2F, scene_, projection_) : aboveHeadOf(figure);
        if (figure.status == Status::Down) {
            ui_.canvas().disc(top, 7, palette::danger);
            icon(ui_, icons::plus, top, 13, palette::text);
        } else if (isActive(figure) && (figure.health < 0.99 || figure.unit->seat)) {
            Rect bar = Rect::around(top, figure.unit->seat ? 90 : std::clamp(0.9F * projection_.perMetre, 11.0F, 24.0F),
                                    figure.unit->seat ? 6 : 3);
            ui_.canvas().fill(bar.inset(-1), tagFace);
            bar.w *= static_cast<float>(figure.health);
            ui_.canvas().fill(bar,
                              figure.side == battle::Faction::Aliens ? palette::danger : healthColour(figure.health));
        }
    }

    void showCallOut(const SquadMemberView& soldier) {
        const Text words = wordsOf(*soldier.callOut);
        const Point mouth = aboveHeadOf(soldier.figure) - Point{0, 4};
        const std::optional<Sitter> sitter = scene_.faceOf(soldier);
        constexpr float side = 24;
        const float width = textWidth(ui_, words, Type::SmallStrong) + 12 + (sitter ? side : 0);
        for (const float shift : {0.0F, 0.5F, -0.5F}) {
            Rect bubble = Rect::around(mouth + Point{shift * (width - 16), -5 - side / 2}, width, side);
            if (space_.isFree(bubble)) {
                space_.reserve(bubble);
                const bool silent = soldier.callOut->gesture;
                const Colour ground = silent ? tagFace : palette::text.mixed(colourOf(soldier.role), 0.35F);
                ui_.canvas().fill(bubble, ground, 5);
                ui_.canvas().polygon(std::array{mouth + Point{-4, -5}, mouth, mouth + Point{4, -5}}, ground);
                if (sitter) {
                    face(ui_, bubble.takeLeft(side), *sitter);
                }
                label(ui_, bubble, words, {Type::SmallStrong, silent ? palette::text : palette::night, Align::Centre});
                return;
            }
        }
    }

    void showBeside(const AgentView& figure, const Text& text, Colour colour) {
        show({text, chestOf(figure), 0.6F * size_ * projection_.perMetre + 4, colour}, Type::Small);
    }

    /// A mark that is out of view is pointed at from the edge.
    void showMark(const MarkLabel& mark) {
        const Rect inside = ui_.canvas().clip().inset(space::medium);
        if (inside.contains(mark.at)) {
            show(mark, Type::SmallStrong);
            return;
        }
        const float width = textWidth(ui_, mark.text, Type::SmallStrong) + tagHeight + space::small;
        if (auto area = space_.placeTowards(mark.at, width, tagHeight)) {
            const Vec2 back = vectorOf(area->centre() - mark.at);
            ui_.canvas().fill(*area, tagFace, 4);
            const Rect arrow = back.x < 0 ? area->takeRight(tagHeight) : area->takeLeft(tagHeight);
            icon(ui_, icons::back, arrow.centre(), 17, mark.colour, fromRadians(std::atan2(back.y, back.x)));
            label(ui_, *area, mark.text, {Type::SmallStrong, mark.colour, Align::Centre});
        }
    }

    void show(const MarkLabel& mark, Type type) {
        if (mark.text.empty()) {
            return;
        }
        const float width = textWidth(ui_, mark.text, type) + 12;
        if (const auto area = space_.placeBeside(mark.at, mark.gap, width, tagHeight)) {
            ui_.canvas().fill(*area, tagFace, 4);
            label(ui_, *area, mark.text, {type, mark.colour, Align::Centre});
        }
    }

    void showLastKnown(const battle::LastKnown& contact) {
        const float fresh = std::max(0.35F, 1 - static_cast<float>(inSeconds(contact.age)) / 30);
        const Point at = projection_(raised(contact.position, 0.8F));
        if (!space_.isFree(Rect::around(at, 15, 15))) {
            return;
        }
        space_.reserve(Rect::around(at, 15, 15));
        ui_.canvas().disc(at, 7.5F, tagFace);
        ui_.canvas().ring(at, 7.5F, palette::danger.faded(fresh), 1.3F);
        label(ui_, Rect::around(at, 15, 15), verbatim("?"), {Type::SmallStrong, palette::danger, Align::Centre});
    }

    void showRoom(const battle::Room& room) {
        const Text name = shownName(room);
        if (name.empty() || !scene_.shows(room.centre) || !isFirstOfFacility(*scene_.view.field, room)) {
            return;
        }
        const Rect area =
            Rect::around(projection_(raised(room.centre)), textWidth(ui_, name, Type::Caption) + 10, tagHeight);
        if (area.w < 18 * projection_.perMetre && space_.isFree(area)) {
            space_.reserve(area);
            ui_.canvas().fill(area, tagFace.faded(0.75F), 4);
            label(ui_, area, name, {Type::Caption, palette::text, Align::Centre});
        }
    }

private:
    Point chestOf(const AgentView& figure) const { return middleOf(figure, scene_, projection_); }
    Point aboveHeadOf(const AgentView& figure) const {
        if (figure.unit->vehicle) {
            return chestOf(figure) - Point{0, 1.6F * projection_.perMetre};
        }
        constexpr PerEnum<battle::BodyPosture, float> heightsM{{2.2F, 1.8F, 1.3F}};
        const battle::BodyPosture stance = isActive(figure) ? figure.stance : battle::BodyPosture::Prone;
        return pointOn(figure, heightsM[stance], scene_, projection_) - Point{0, 3};
    }

    Ui& ui_;
    FieldProjection projection_;
    const FieldScene& scene_;
    float size_;
    LabelSpace space_;
};

void showStatusOfAlien(TagPainter& tags, const AgentView& alien) {
    if (alien.status == Status::Stunned || alien.status == Status::Surrendered) {
        tags.showBeside(alien, alien.status == Status::Stunned ? trc("alien", "Stunned") : trc("alien", "Surrendered"),
                        palette::text);
    } else if (alien.wanted || alien.shielded) {
        tags.showBeside(alien, alien.wanted ? tr("Wanted alive") : trc("alien", "Shielded"), palette::warning);
    }
}

} // namespace

void showTags(Ui& ui, FieldProjection projection, const FieldScene& scene, const std::vector<MarkLabel>& marks) {
    const battle::BattleView& view = scene.view;
    TagPainter tags(ui, projection, scene);
    for (const battle::LastKnown& contact : view.lastKnown) {
        tags.showLastKnown(contact);
    }
    scene.forEachFigure([&](const AgentView& figure) { tags.showHealth(figure); });
    for (const SquadMemberView& soldier : view.soldiers) {
        if (soldier.callOut && isActive(soldier.figure) && !view.outcome) {
            tags.showCallOut(soldier);
        }
    }
    for (const MarkLabel& mark : marks) {
        tags.showMark(mark);
    }
    for (const SquadMemberView& soldier : view.soldiers) {
        const AgentView& figure = soldier.figure;
        const bool present = isActive(figure) || figure.status == Status::Down;
        if (present && !view.outcome &&
            (scene.overlays.states || scene.selected == Team{figure.id} || soldier.layer == battle::Layer::Panic)) {
            tags.showBeside(figure, stateOf(soldier), colourOf(soldier.role));
        }
    }
    for (const AgentView& other : view.others) {
        showStatusOfAlien(tags, other);
    }
    for (const battle::Room& room : view.field->rooms) {
        tags.showRoom(room);
    }
}

Icon symbolOf(battle::Role role) {
    constexpr PerEnum<battle::Role, Icon> symbols{{{
        {"<path fill='#fff' d='M12 4L14.3 9.6L20.3 10L15.7 13.9L17.1 19.8L12 16.6L6.9 19.8L8.3 13.9L3.7 10L9.7 "
         "9.6Z'/>"},
        {"<path d='M2.5 12Q12 1.5 21.5 12Q12 22.5 2.5 12Z'/><circle fill='#fff' cx='12' cy='12' r='2.3'/>"},
        {"<path d='M12 3.5L19.5 6V12Q19.5 18 12 21Q4.5 18 4.5 12V6Z'/>"},
        {"<path fill='#fff' d='M13.5 3L6 13.5H11.5L10.5 21L18 10.5H12.5Z'/>"},
    }}};
    return symbols[role];
}

} // namespace lw::ui::battlefield
