#include "ui/screens/management/wording.hpp"

#include "words/figures.hpp"

#include <fmt/format.h>

#include <cmath>

namespace lw::ui {

Text showShortest(double number) {
    const std::string digits = fmt::format("{:g}", number);
    const std::size_t point = digits.find('.');
    if (point == std::string::npos || digits.find('e') != std::string::npos) {
        return verbatim(digits);
    }
    return showDecimal(number, static_cast<int>(digits.size() - point - 1));
}

Text withSign(double number, const Text& shown) {
    return std::signbit(number) ? shown : joined({verbatim("+"), shown}, "");
}

Text withCount(const Text& name, int count) {
    return tr("{name} ×{count}", {{"name", name}, {"count", count}});
}

Text storageUsed(const campaign::BaseInventory& base) {
    return trc("storage", "{used} of {room}",
               {{"used", showDecimal(base.bulk, 0)}, {"room", showDecimal(base.storage, 0)}});
}

Text roleName(rules::Role role) {
    constexpr PerEnum<rules::Role, Phrase> roles{
        {phraseIn("role", "Leader"), phraseIn("role", "Scout"), phraseIn("role", "Cover"), phraseIn("role", "Breach")}};
    return translate(roles[role]);
}

Text slotName(rules::Slot slot) {
    constexpr PerEnum<rules::Slot, Phrase> slots{{phraseIn("slot", "Weapon"), phraseIn("slot", "Armour"),
                                                  phraseIn("slot", "Grenade"), phraseIn("slot", "Smoke"),
                                                  phraseIn("slot", "Rocket"), phraseIn("slot", "Medkit"),
                                                  phraseIn("slot", "Baton"), phraseIn("slot", "Gadget")}};
    return translate(slots[slot]);
}

Text craftRoleName(rules::CraftRole role) {
    constexpr PerEnum<rules::CraftRole, Phrase> roles{
        {phrase("Interceptor"), phraseIn("aircraft", "Transport"), phrase("UFO")}};
    return translate(roles[role]);
}

Text staffName(rules::Staff staff) {
    return staff == rules::Staff::Scientist ? tr("Scientists") : tr("Engineers");
}

Text dutyOf(rules::Role role) {
    constexpr PerEnum<rules::Role, Phrase> duties{
        {phrase("Makes the plan, and says when to go."), phrase("Finds the enemy unseen, and reports."),
         phrase("Advances, and pins the enemy down."), phrase("Flanks the position, and breaks it.")}};
    return translate(duties[role]);
}

} // namespace lw::ui
