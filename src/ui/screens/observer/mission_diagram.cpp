#include "ui/screens/observer/mission_diagram.hpp"

#include "ui/kit/widgets/labels.hpp"

#include <cmath>
#include <map>

namespace lw::ui {
namespace {

using geoscape::StateKind;

constexpr float stateHeight = 26;

/// Each state stands in the column of the fewest steps that lead to it from the first.
std::vector<std::vector<StateKind>> columnsOf(const campaign::MachineView& machine) {
    std::vector<std::vector<StateKind>> columns{{machine.steps.front().from}};
    std::vector<StateKind> placed = columns.front();
    while (!columns.back().empty()) {
        std::vector<StateKind> next;
        for (const auto& step : machine.steps) {
            if (std::ranges::count(columns.back(), step.from) > 0 && std::ranges::count(placed, step.to) == 0) {
                next.push_back(placed.emplace_back(step.to));
            }
        }
        columns.push_back(std::move(next));
    }
    columns.pop_back();
    return columns;
}

/// Where a line from the middle of a box towards a point leaves the box.
Point edgeTowards(Rect box, Point point) {
    const Point way = point - box.centre();
    const float share = std::min((box.w / 2 + 2) / std::max(std::abs(way.x), 0.01F),
                                 (box.h / 2 + 2) / std::max(std::abs(way.y), 0.01F));
    return box.centre() + way * share;
}

void paintStep(Canvas& canvas, Rect from, Rect to, Colour colour) {
    Point start = edgeTowards(from, to.centre());
    Point end = edgeTowards(to, from.centre());
    if (from.x == to.x) {
        // Round the side, since other states may stand between.
        const float side = from.right() + 12;
        const std::array detour{Point{from.right(), from.centre().y + 5}, Point{side, from.centre().y + 5},
                                Point{side, to.centre().y - 5}};
        canvas.polyline(detour, colour, 1.3F);
        start = detour.back();
        end = {to.right(), start.y};
    }
    const Point way = (end - start) * (1 / std::max(1.0F, std::hypot(end.x - start.x, end.y - start.y)));
    const Point across{-way.y, way.x};
    canvas.line(start, end, colour, 1.3F);
    canvas.polygon(std::array{end, end - way * 8 + across * 3.5F, end - way * 8 - across * 3.5F}, colour);
}

Text nameOfOutcome(geoscape::Outcome outcome) {
    static constexpr PerEnum<geoscape::Outcome, Phrase> outcomes{
        {phraseIn("what ends a state", "nothing"), phraseIn("what ends a state", "launch"),
         phraseIn("what ends a state", "arrival"), phraseIn("what ends a state", "prey found"),
         phraseIn("what ends a state", "prey lost"), phraseIn("what ends a state", "hold"),
         phraseIn("what ends a state", "in range"), phraseIn("what ends a state", "attacked"),
         phraseIn("what ends a state", "chase over"), phraseIn("what ends a state", "done"),
         phraseIn("what ends a state", "break off"), phraseIn("what ends a state", "destroyed")}};
    return translate(outcomes[outcome]);
}

} // namespace

Text nameOfState(StateKind state) {
    static constexpr PerEnum<StateKind, Phrase> states{
        {phraseIn("state of a craft", "In base"), phraseIn("state of a craft", "On its way"),
         phraseIn("state of a craft", "Intercepting"), phraseIn("state of a craft", "Shadowing"),
         phraseIn("state of a craft", "Escorting"), phraseIn("state of a craft", "Dogfighting"),
         phraseIn("state of a craft", "Patrolling"), phraseIn("state of a craft", "Returning"),
         phraseIn("state of a craft", "Landed"), phraseIn("state of a craft", "Searching"),
         phraseIn("state of a craft", "Fleeing"), phraseIn("state of a craft", "Crashed"),
         phraseIn("state of a craft", "Leaving"), phraseIn("state of a craft", "Gone")}};
    return translate(states[state]);
}

Text nameOfMission(geoscape::MissionKind mission) {
    static constexpr PerEnum<geoscape::MissionKind, Phrase> missions{
        {phraseIn("mission", "Standby"), phraseIn("mission", "Intercept"), phraseIn("mission", "Patrol"),
         phraseIn("mission", "Escort"), phraseIn("mission", "Deploy"), phraseIn("mission", "Transfer"),
         phraseIn("mission", "Survey"), phraseIn("mission", "Land"), phraseIn("mission", "Hunt"),
         phraseIn("mission", "Guard")}};
    return translate(missions[mission]);
}

void showMissionDiagram(Ui& ui, Rect area, const campaign::MachineView& machine) {
    const Rect foot = area.takeBottom(lineHeight(Type::Small), space::tiny);
    const auto columns = columnsOf(machine);
    std::map<StateKind, Rect> boxes;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Rect column = area.column(static_cast<int>(i), static_cast<int>(columns.size()), 26);
        for (std::size_t j = 0; j < columns[i].size(); ++j) {
            const float y =
                column.y + column.h * (static_cast<float>(j) + 0.5F) / static_cast<float>(columns[i].size());
            boxes[columns[i][j]] = Rect::around({column.centre().x, y}, std::min(column.w, 120.0F), stateHeight);
        }
    }
    std::vector<Text> ways;
    for (const auto& [from, outcome, to] : machine.steps) {
        if (from != to && boxes.contains(from) && boxes.contains(to)) {
            paintStep(ui.canvas(), boxes[from], boxes[to],
                      from == machine.state ? palette::accent : palette::muted.faded(0.35F));
        }
        if (from == machine.state) {
            ways.push_back(
                tr("{outcome} › {state}", {{"outcome", nameOfOutcome(outcome)}, {"state", nameOfState(to)}}));
        }
    }
    for (const auto& [state, box] : boxes) {
        const bool lit = state == machine.state;
        ui.canvas().fill(box, lit ? palette::accent : palette::raised, space::corner);
        label(ui, box, nameOfState(state),
              {lit ? Type::SmallStrong : Type::Small, lit ? palette::night : palette::text, Align::Centre});
    }
    label(ui, foot, joined(ways, "   ·   "), {Type::Small, palette::muted, Align::Centre});
}

} // namespace lw::ui
