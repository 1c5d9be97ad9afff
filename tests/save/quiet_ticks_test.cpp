#include "save/field_writer.hpp"
#include "support/geoscape/staged_globe.hpp"

#include <bit>

namespace lw::geoscape {
namespace {

/// A hash of all that a save would hold.
struct Fingerprint {
    using is_loading = std::false_type;
    std::uint64_t value = 0;

    void operator&(const auto& field) { save::writeField(*this, field); }
    void putText(std::string_view text) { put(std::hash<std::string_view>()(text) % 1'000'003); }

    template <class T>
    void put(const T& field) {
        if constexpr (std::is_arithmetic_v<T>) {
            value = mixBits(value + 1 + std::bit_cast<std::uint64_t>(static_cast<double>(field)));
        } else {
            save::writeObject(*this, field);
        }
    }
};

void scramble(StagedGlobe& globe) {
    for (const Contact& contact : globe.theatre().humans.contacts.all()) {
        for (const Craft& aircraft : globe.home().aircraft()) {
            if (contact.tracked && aircraft.isIn(StateKind::InBase) && aircraft.flight().canFire()) {
                globe.intercept(aircraft.id().serial.number, contact.ufo);
            }
        }
    }
}

/// The state each hour and at each stop of the clock. Reaching for the theatre makes the next tick a full one.
std::vector<std::uint64_t> courseOfAWar(Seed seed, bool everyStage) {
    StagedGlobe globe("", seed);
    Random random(seed, "places");
    for (const char* task : {"research", "harvest", "abduction", "terror", "air-superiority", "build-outpost"}) {
        globe.start(task, earth::travel(berlin(), Degrees{random.between(0, 360)}, Km{700}));
    }
    GeoData& geo = globe.geo();
    std::vector<std::uint64_t> course;
    // A raid on the base ends the war, so it comes last.
    const GameTime raid = geo.now() + 8 * oneDay;
    for (const GameTime end = raid + 4 * oneDay; geo.now() < end && geo.isRunning();) {
        bool stopped = false;
        for (const GameTime hour = nextBeat(geo.now(), 1h); !stopped && geo.now() < hour;) {
            if (everyStage) {
                geo.theatre();
            }
            stopped = geo.update(everyStage ? tickLength : hour - geo.now());
        }
        Fingerprint print;
        print & geo;
        course.insert(course.end(), {print.value, geo.takeNotices().size(), geo.takeAlienEvents().size()});
        EXPECT_TRUE(checkInvariants(std::as_const(geo).theatre()));
        if (geo.now() == raid) {
            globe.theatre().overmind.observeBase(berlin());
            globe.start("retaliation", berlin());
        }
        if (stopped && geo.isRunning()) {
            scramble(globe);
        }
    }
    EXPECT_GT(geo.theatre().ufosShotDown(), 0);
    return course;
}

TEST(QuietTicks, ComeOutAsFullOnesDo) {
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        EXPECT_EQ(courseOfAWar({seed}, false), courseOfAWar({seed}, true)) << seed;
    }
}

} // namespace
} // namespace lw::geoscape
