/// What follows a death: the name on the memorial, and the grief of friends.
#pragma once

#include "geoscape/human/humans.hpp"

namespace lw::geoscape {

/// True if the soldier had a bond with the one who has died.
bool grieve(Soldier& soldier, SoldierId dead, GameTime until);

/// Puts them on the memorial, and tells their friends, wherever those are. The caller removes them.
void mourn(Humans& humans, const std::vector<Soldier>& dead, Death death, earth::Position place,
           const GeoContext& context);

/// The kind of epitaph that suits a life, with its facts. `friendLeft` may be empty.
DiaryEntry epitaphOf(Death death, int battles, int kills, int saves, std::string friendLeft);

} // namespace lw::geoscape
