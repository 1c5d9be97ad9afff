#include "save/state_hash.hpp"

#include "campaign/campaign.hpp"
#include "save/field_writer.hpp"

#include <fmt/format.h>

#include <bit>

namespace lw::save {
namespace {

class HashSink {
public:
    using is_loading = std::false_type;

    template <class T>
    void operator&(const T& field) {
        writeField(*this, field);
    }

    template <class T>
    void put(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            absorb(std::bit_cast<std::uint64_t>(static_cast<double>(value)));
        } else if constexpr (std::is_integral_v<T>) {
            absorb(static_cast<std::uint64_t>(+value));
        } else {
            writeObject(*this, value);
        }
    }

    void putText(std::string_view text) { absorb(hashText(text)); }

    game::StateHash hash() const { return {mixBits(hash_)}; }

private:
    /// Each word is mixed on its own, so that the processor need not wait for the one before.
    void absorb(std::uint64_t word) { hash_ = std::rotl(hash_, 23) * 5 + mixBits(word + ++words_); }

    std::uint64_t hash_ = 0;
    std::uint64_t words_ = 0;
};

template <class T>
game::StateHash hashFields(const T& state) {
    HashSink sink;
    sink & state;
    return sink.hash();
}

} // namespace

game::StateHash hashOf(const campaign::Campaign& campaign) {
    return hashFields(campaign);
}

game::StateHash hashOf(const battle::Battle& battle) {
    return hashFields(battle);
}

std::string formatHash(game::StateHash hash) {
    return fmt::format("{:016x}", hash.value);
}

} // namespace lw::save
