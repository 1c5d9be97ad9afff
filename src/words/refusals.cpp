#include "words/refusals.hpp"

#include "words/battle_words.hpp"
#include "words/figures.hpp"
#include "words/names.hpp"

#include <cmath>

namespace lw {
namespace {

Text wordingOf(campaign::Problem problem) {
    using enum campaign::Problem;
    switch (problem) {
    case CampaignOver: return tr("The campaign is over.");
    case NoBattle: return tr("There is no battle.");
    case BattleNotOver: return tr("The battle is not over.");
    case BattleUnderWay: return tr("Not while a battle lasts.");
    case NoSuchBase: return tr("There is no such base.");
    case NoSuchAircraft: return tr("There is no such aircraft.");
    case NoSuchFacility: return tr("There is no such facility.");
    case NoSuchItem: return tr("There is no such item.");
    case NoSuchSoldier: return tr("There is no such soldier.");
    case NoSuchJob: return tr("There is no such job.");
    case NoSuchProject: return tr("There is no such project.");
    case UfoGone: return tr("That UFO is gone.");
    case VehicleNotAtHand: return tr("A vehicle must be loaded at the base that has it.");
    case NoRoomForVehicles: return tr("The transport has no room for those vehicles and a squad.");
    case SiteGone: return tr("That site is gone.");
    case NotOnLand: return tr("A base must be on land.");
    case NameTaken: return tr("Another base has that name.");
    case BaseUnnamed: return tr("The base needs a name.");
    case SoldierUnnamed: return tr("A soldier needs a name.");
    case NameUnprintable: return tr("The name has a character that cannot be shown.");
    case SameBase: return tr("Choose another base.");
    case EmptyCell: return tr("There is nothing there.");
    case BerthInUse: return tr("An aircraft needs it.");
    case BedsInUse: return tr("Its beds are needed.");
    case CellsInUse: return tr("Its cells hold captives.");
    case WouldCutOff: return tr("That would cut part of the base off from the way in.");
    case NotForSale: return tr("That is not for sale.");
    case NotAnAirWeapon: return tr("That is not a weapon for an aircraft.");
    case AlreadyFitted: return tr("That is fitted there already.");
    case TopicHidden: return tr("The scientists have nothing to go on.");
    case TopicKnown: return tr("That is known already.");
    case TopicQueued: return tr("That is in the queue already.");
    case TopicNotQueued: return tr("That is not in the queue.");
    case JobAlreadyFirst: return tr("That is first already.");
    case EmptyWing: return tr("Choose an aircraft.");
    case TooMuchForLocals: return tr("That is more than local forces can handle.");
    case NoSuchCandidate: return tr("That candidate has found other work.");
    case ImpossibleLooks: return tr("Nobody looks like that.");
    case PerkNotOffered: return tr("A perk can be changed only until it has been taken into a battle.");
    case SquadNotAtHand: return tr("Only those who are fit and at the transport's base can be put aboard.");
    case SquadTooLarge: return tr("There are not enough seats for them all.");
    case TopicForgone: return tr("Another branch has been chosen.");
    case NoSuchRuse: return tr("There is no such ruse.");
    case RuseInPlay: return tr("That ruse is being played already.");
    case NoSuchRequest: return tr("That is no longer before the council.");
    case NoCaptive: return tr("We hold no captive.");
    case NobodyToLend: return tr("No soldier is fit and at the first base.");
    }
    return {};
}

Phrase phraseFor(campaign::AircraftRefusal::Why why) {
    using enum campaign::AircraftRefusal::Why;
    switch (why) {
    case NotInBase: return phrase("{aircraft} is not in its base.");
    case NoSuchMount: return phrase("{aircraft} has no such mount.");
    case LowOnFuel: return phrase("{aircraft} is too low on fuel.");
    case Unarmed: return phrase("{aircraft} is unarmed.");
    case NoAmmunition: return phrase("{aircraft} has no ammunition.");
    case TooDamaged: return phrase("{aircraft} is too badly damaged.");
    case OutOfReach: return phrase("{aircraft} is {distance} km short of the fuel for that.");
    case TwiceInWing: return phrase("{aircraft} is in the wing twice.");
    case NoSeats: return phrase("{aircraft} cannot carry soldiers.");
    case NoFitSoldiers: return phrase("{aircraft} has no soldiers who are fit to fight.");
    case EscortsItself: return phrase("{aircraft} cannot escort itself.");
    case NotAirborne: return phrase("{aircraft} has not taken off.");
    case BasedThere: return phrase("{aircraft} is based there already.");
    case InBase: return phrase("{aircraft} is in its base.");
    case AlreadyReturning: return phrase("{aircraft} is already on its way home.");
    }
    return {};
}

Text wordingOf(const campaign::AircraftRefusal& refusal) {
    return translate(phraseFor(refusal.why), {{"aircraft", shownName(refusal.aircraft)},
                                              {"distance", showNumber(std::llround(refusal.shortBy.value))}});
}

Text wordingOf(const campaign::OverLimit& limit) {
    using enum campaign::OverLimit::Of;
    switch (limit.what) {
    case Bases:
        return trn("You cannot have more than {count} base.", "You cannot have more than {count} bases.", limit.most);
    case NameLength:
        return trn("A name can have at most {count} character.", "A name can have at most {count} characters.",
                   limit.most);
    case Count: return tr("Choose a number from 1 to {most}.", {{"most", limit.most}});
    case RouteLength:
        return trn("A route can have at most {count} waypoint.", "A route can have at most {count} waypoints.",
                   limit.most);
    case Jobs:
        return trn("A queue can have at most {count} job.", "A queue can have at most {count} jobs.", limit.most);
    }
    return {};
}

Text wordingOf(const campaign::TooNearBase& near) {
    return tr("That is within {distance} km of {base}.",
              {{"distance", showNumber(std::llround(near.within.value))}, {"base", verbatim(near.base.name)}});
}

Text wordingOf(const campaign::NeedsResearch& need) {
    return need.topic ? tr("It needs research: {topic}.", {{"topic", shownName(*need.topic)}})
                      : tr("It needs research.");
}

Text wordingOf(const campaign::TooFewInStock& lack) {
    return translate(lack.held == 0 ? phrase("{item}: it takes {wanted}, and {base} has none.")
                                    : phrase("{item}: it takes {wanted}, and {base} has {held}."),
                     {{"item", shownName(*lack.wanted.item)},
                      {"wanted", lack.wanted.count},
                      {"base", verbatim(lack.base.name)},
                      {"held", showNumber(lack.held)}});
}

Text wordingOf(const campaign::TooFewStaff& lack) {
    const Placeholder base("base", verbatim(lack.base.name));
    return lack.staff == rules::Staff::Scientist
               ? trn("{base} has {count} scientist.", "{base} has {count} scientists.", lack.present, {base})
               : trn("{base} has {count} engineer.", "{base} has {count} engineers.", lack.present, {base});
}

Text wordingOf(const campaign::SoldierAway& away) {
    return tr("{soldier} is away with a transport.", {{"soldier", verbatim(away.name)}});
}

Text wordingOf(const campaign::NoWorkshop& lack) {
    return tr("{base} has no workshop.", {{"base", verbatim(lack.base.name)}});
}

Text wordingOf(const campaign::TooExpensive& cost) {
    return tr("It costs {price}, and you have {funds}.",
              {{"price", showMoney(cost.price)}, {"funds", showMoney(cost.funds)}});
}

Text wordingOf(const geoscape::NoRoom& lack) {
    const Placeholder base("base", verbatim(lack.base.name));
    switch (lack.lacks) {
    case geoscape::Accommodation::Berth:
        return lack.free == 0 ? tr("{base} has no free hangar.", {base})
                              : trn("{base} has only {count} free hangar.", "{base} has only {count} free hangars.",
                                    lack.free, {base});
    case geoscape::Accommodation::Bed:
        return lack.free == 0
                   ? tr("{base} has no free bed.", {base})
                   : trn("{base} has only {count} free bed.", "{base} has only {count} free beds.", lack.free, {base});
    case geoscape::Accommodation::Cell:
        return lack.free == 0 ? tr("{base} has no free cell.", {base})
                              : trn("{base} has only {count} free cell.", "{base} has only {count} free cells.",
                                    lack.free, {base});
    }
    return {};
}

Text wordingOf(const geoscape::BadPlacement& placement) {
    using enum geoscape::BadPlacement::PlacementFault;
    switch (placement.why) {
    case OutsideBase: return tr("It does not fit inside the base.");
    case Overlaps: return tr("The {facility} is in the way.", {{"facility", shownName(*placement.inTheWay)}});
    case Detached: return tr("It must adjoin another facility.");
    }
    return {};
}

Text wordingOf(const rules::BadLoadout& loadout) {
    static constexpr PerEnum<rules::Slot, Phrase> oneKind{
        {phrase("A soldier can carry only one kind of weapon."), phrase("A soldier can carry only one kind of armour."),
         phrase("A soldier can carry only one kind of grenade."), phrase("A soldier can carry only one kind of smoke."),
         phrase("A soldier can carry only one kind of rocket."), phrase("A soldier can carry only one kind of medkit."),
         phrase("A soldier can carry only one kind of baton."),
         phrase("A soldier can carry only one kind of gadget.")}};
    if (!loadout.item) {
        return tr("That is not something that a soldier carries.");
    }
    const Placeholder item("item", shownName(*loadout.item));
    using enum rules::BadLoadout::LoadoutFault;
    switch (loadout.why) {
    case NotGear: return tr("{item} is not something that a soldier carries.", {item});
    case BadCount:
        return loadout.most == 1
                   ? tr("A soldier can carry only one {item}.", {item})
                   : tr("A soldier can carry from 1 to {most} of the {item}.", {item, {"most", loadout.most}});
    case SlotTaken: return translate(oneKind[loadout.item->gear->slot]);
    }
    return {};
}

Text wordingOf(const battle::OrderRefusal& refusal) {
    return wordRefusal(refusal);
}

} // namespace

Text refusalOf(const campaign::Verdict& verdict) {
    return verdict ? Text() : std::visit([](const auto& why) { return wordingOf(why); }, verdict.error());
}

} // namespace lw
