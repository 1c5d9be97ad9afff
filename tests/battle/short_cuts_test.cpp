#include "battle/field/crowd.hpp"
#include "battle/generation/landscape.hpp"
#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

Spot anyPoint(Random& random, double sideM) {
    const double x = random.between(0, sideM);
    return {x, random.between(0, sideM)};
}

TEST(Sight, IsTheSameWhateverStoppedItLast) {
    Random random(Seed{1}, "sight");
    Field field = test::bareField();
    growLandscape(field, test::battleRules().terrainOf(earth::Biome::Forest), random);
    Obstacle last;
    for (int i = 0; i < 5000; ++i) {
        const AirPoint from = eyeAt(field, anyPoint(random, 50), BodyPosture::Stand);
        const AirPoint to = eyeAt(field, anyPoint(random, 50), BodyPosture::Crouch);
        const double plain = clarity(field, from, to);
        ASSERT_EQ(clarity(field, from, to, last), plain);
        ASSERT_EQ(clarity(field, from, to, last), plain);
    }
}

TEST(Crowd, FindsWhomAskingEverybodyWould) {
    Random random(Seed{1}, "crowd");
    std::vector<Spot> places;
    Crowd crowd;
    while (places.size() < 200) {
        places.push_back(anyPoint(random, usualField));
        crowd.add(places.size() - 1, places.back());
    }
    for (int i = 0; i < 3000; ++i) {
        const Spot point = anyPoint(random, usualField + 2) - Vec2{1, 1};
        const double metres = random.between(0, 8);
        const auto isNear = [&](Spot place) { return within(place, point, metres); };
        const auto found =
            crowd.firstNear(point, metres, places.size(), [&](std::size_t n) { return isNear(places[n]); });
        ASSERT_EQ(found.value_or(places.size()), std::ranges::find_if(places, isNear) - places.begin());
    }
}

TEST(Senses, FindWhatASearchWouldAmongMoreEnemiesThanTheyHaveNotes) {
    Random random(Seed{1}, "senses");
    const auto anyone = [&] { return AgentId{static_cast<std::uint32_t>(random.index(700))}; };
    Senses senses;
    std::vector<AgentId> bodies;
    for (int i = 0; i < 3000; ++i) {
        senses.contactFor(anyone()).known = random.chance(0.9);
        if (i % 20 == 0) {
            senses.noteBody(bodies.emplace_back(anyone()));
        } else if (i % 20 == 10) {
            senses.dropBlankContacts();
        }
        const AgentId id = anyone();
        const auto contacts = senses.contacts();
        const auto idOf = [](const KnownEnemy& contact) { return contact.last.id; };
        const auto plain = std::ranges::find(contacts, id, idOf);
        ASSERT_LE(std::ranges::count(contacts, id, idOf), 1);
        ASSERT_EQ(senses.known(id), plain != contacts.end() && plain->known ? &*plain : nullptr);
        ASSERT_EQ(senses.knowsBody(id), std::ranges::count(bodies, id) > 0);
    }
    EXPECT_GT(senses.contacts().size(), 256U);
}

} // namespace
} // namespace lw::battle
