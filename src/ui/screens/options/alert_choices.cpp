#include "ui/screens/options/alert_choices.hpp"

#include "ui/kit/widgets/widgets.hpp"

#include <fmt/format.h>

namespace lw::ui {

std::span<const AlertChoice> alertChoices() {
    using enum geoscape::NoticeKind;
    static constexpr auto choices = std::to_array<AlertChoice>({
        {UfoDetected, "A UFO is detected", "The enemy"},
        {ContactLost, "A contact is lost"},
        {SiteOpened, "A crash, landing, raid or stronghold is found"},
        {SiteClosed, "A site is gone"},
        {UfoLeft, "A UFO leaves the atmosphere"},
        {Rumour, "A rumour is heard"},
        {BaseSpotted, "A base is discovered"},
        {DogfightStarted, "A dogfight begins (unless it pauses, the pilots fight it)", "Aircraft"},
        {UfoDestroyed, "A UFO is destroyed"},
        {UfoSank, "A UFO sinks"},
        {UfoEscaped, "A UFO escapes"},
        {AircraftLost, "An aircraft is lost"},
        {FuelLow, "Fuel runs low"},
        {AircraftDiverted, "An aircraft diverts"},
        {AircraftHome, "An aircraft comes home"},
        {AircraftReady, "An aircraft is ready"},
        {ResearchDone, "Research is finished", "Bases"},
        {FacilityBuilt, "A facility is built"},
        {Manufactured, "Manufacture is finished"},
        {Delivered, "A delivery arrives"},
        {DeliveryRerouted, "A delivery is rerouted"},
        {DeliveryRefunded, "A delivery is refunded"},
        {Restocked, "A base restocks"},
        {BaseLost, "A base is lost"},
        {BattleWon, "A battle is won", "The war"},
        {BattleLost, "A battle is lost"},
        {LeftToLocals, "Local forces pay for a site"},
        {MonthEnded, "The month is reviewed"},
        {PanicRose, "Panic rises"},
        {BlocWavering, "A bloc wavers"},
        {BlocLeft, "A bloc leaves"},
        {CouncilWarning, "The last warning is given"},
        {InDebt, "The funds are in debt"},
    });
    return choices;
}

void takeAlertChoices(Ui& ui, Rect& rest, Urgencies& urgencies) {
    for (const auto& [kind, words, heading] : alertChoices()) {
        if (!heading.empty()) {
            Rect caption = rest.takeTop(32).inset(space::small);
            takeCaption(ui, caption, heading);
        }
        divider(ui, rest.takeTop(0));
        Rect line = rest.takeTop(36).inset(space::small, space::tiny);
        const Rect choices = line.takeRight(270, space::medium);
        label(ui, line, words);
        for (const Urgency urgency : allOf<Urgency>()) {
            const std::string name = capitalised(nameOf(urgency));
            const Rect area = choices.column(static_cast<int>(urgency), countOf<Urgency>, space::tiny);
            const bool chosen = urgencies[kind] == urgency;
            if (row(ui, area, {.label = fmt::format("{}: {}", name, words)}, chosen)) {
                urgencies[kind] = urgency;
            }
            label(ui, area, name,
                  {chosen ? Type::Strong : Type::Body, chosen ? palette::accent : palette::muted, Align::Centre});
        }
    }
}

} // namespace lw::ui
