#include "ui/screens/options/alert_choices.hpp"

#include "ui/kit/widgets/widgets.hpp"

namespace lw::ui {

std::span<const AlertChoice> alertChoices() {
    using enum geoscape::NoticeKind;
    static constexpr auto choices = std::to_array<AlertChoice>({
        {UfoDetected, phrase("A UFO is detected"), phraseIn("group of alerts", "The enemy")},
        {ContactLost, phrase("A contact is lost")},
        {SiteOpened, phrase("A crash, landing, raid or stronghold is found")},
        {SiteClosed, phrase("A site is gone")},
        {UfoLeft, phrase("A UFO leaves the atmosphere")},
        {Rumour, phrase("A rumour is heard")},
        {BaseSpotted, phrase("A base is discovered")},
        {DogfightStarted, phrase("A dogfight begins (unless it pauses, the pilots fight it)"),
         phraseIn("group of alerts", "Aircraft")},
        {UfoDestroyed, phrase("A UFO is destroyed")},
        {UfoSank, phrase("A UFO sinks")},
        {UfoEscaped, phrase("A UFO escapes")},
        {AircraftLost, phrase("An aircraft is lost")},
        {FuelLow, phrase("Fuel runs low")},
        {AircraftDiverted, phrase("An aircraft diverts")},
        {AircraftHome, phrase("An aircraft comes home")},
        {AircraftReady, phrase("An aircraft is ready")},
        {ResearchDone, phrase("Research is finished"), phraseIn("group of alerts", "Bases")},
        {FacilityBuilt, phrase("A facility is built")},
        {Manufactured, phrase("Manufacture is finished")},
        {Delivered, phrase("A delivery arrives")},
        {DeliveryRerouted, phrase("A delivery is rerouted")},
        {DeliveryRefunded, phrase("A delivery is refunded")},
        {Restocked, phrase("A base restocks")},
        {BaseLost, phrase("A base is lost")},
        {BattleWon, phrase("A battle is won"), phraseIn("group of alerts", "The war")},
        {WreckRecovered, phrase("A wreck is taken unopposed")},
        {PrisonerFound, phrase("A soldier who was taken is found")},
        {PrisonerDied, phrase("A soldier who was taken dies")},
        {BattleLost, phrase("A battle is lost")},
        {LeftToLocals, phrase("Local forces pay for a site")},
        {MonthEnded, phrase("The month is reviewed")},
        {PanicRose, phrase("Panic rises")},
        {BlocWavering, phrase("A bloc wavers")},
        {BlocLeft, phrase("A bloc leaves")},
        {CouncilWarning, phrase("The last warning is given")},
        {InDebt, phrase("The funds are in debt")},
        {LeadOpened, phrase("An operation is suspected"), phraseIn("group of alerts", "The war room")},
        {OperationSucceeded, phrase("An operation succeeds")},
        {OperationFoiled, phrase("An operation is foiled")},
        {DecoyUnmasked, phrase("A UFO turns out to be a beacon")},
        {CountermeasureSeen, phrase("A countermeasure is adopted")},
        {CountermeasureLapsed, phrase("A countermeasure lapses")},
        {WardenSpoke, phrase("A Warden speaks")},
        {RuseEnded, phrase("A ruse ends")},
        {RequestMade, phrase("The council makes a request")},
        {RequestLapsed, phrase("A request goes unanswered")},
        {BlocReturned, phrase("A bloc returns")},
        {PilotRescued, phrase("A pilot is rescued")},
        {PilotLost, phrase("A pilot is lost")},
    });
    return choices;
}

void takeAlertChoices(Ui& ui, Rect& rest, Urgencies& urgencies) {
    constexpr PerEnum<Urgency, Phrase> urgencyNames{{phraseIn("what an alert does", "Pause"),
                                                     phraseIn("what an alert does", "Notify"),
                                                     phraseIn("what an alert does", "Log")}};
    for (const AlertChoice& choice : alertChoices()) {
        if (const Text heading = translate(choice.heading); !heading.empty()) {
            Rect caption = rest.takeTop(32).inset(space::small);
            takeCaption(ui, caption, heading);
        }
        divider(ui, rest.takeTop(0));
        constexpr float choicesWidth = 270;
        const Text event = translate(choice.words);
        const float eventHeight = paragraphHeight(ui, rest.w - 2 * space::small - choicesWidth - space::medium, event);
        Rect line = rest.takeTop(eventHeight + 2 * space::small).inset(space::small, space::tiny);
        const Rect choices = line.takeRight(choicesWidth, space::medium);
        paragraph(ui, line.inset(0, space::tiny), event);
        for (const Urgency urgency : allOf<Urgency>()) {
            const Text name = translate(urgencyNames[urgency]);
            const Rect area = choices.column(static_cast<int>(urgency), countOf<Urgency>, space::tiny);
            const bool chosen = urgencies[choice.kind] == urgency;
            if (row(ui, area, {.label = joined({name, event}, ": ")}, chosen)) {
                urgencies[choice.kind] = urgency;
            }
            label(ui, area, name,
                  {chosen ? Type::Strong : Type::Body, chosen ? palette::accent : palette::muted, Align::Centre});
        }
    }
}

} // namespace lw::ui
