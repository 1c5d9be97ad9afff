/// How a class lists what a save holds of it, without including an archive:
///
///     void serialize(auto& archive, unsigned /*version*/) { fields(archive, name_, fuel_); }
///
/// A field is a finite number, a named enum, a time, a Ref, a std::string, vector, map, pair, optional or variant,
/// a PerEnum, or a default-constructible class with its own serialize. The same list feeds the state hash.
#pragma once

#include <stdexcept>
#include <type_traits>

namespace lw {

template <class Archive, class... Field>
void fields([[maybe_unused]] Archive& archive, Field&... field) {
    (static_cast<void>(archive & field), ...);
}

/// True inside serialize while a save is read, which is the moment to check fields and rebuild caches.
template <class Archive>
inline constexpr bool isLoading = std::remove_reference_t<Archive>::is_loading::value;

/// A field that owns one of a family of classes. It is saved as its `kind()` and the base class's `serialize`, and
/// `make(kind)` builds it again. core/own_fields.hpp lets a subclass add fields.
template <class Archive, class Owner, class Make>
void fieldByKind(Archive& archive, Owner& owner, Make make) {
    auto kind = owner ? owner->kind() : decltype(owner->kind()){};
    fields(archive, kind);
    if constexpr (isLoading<Archive>) {
        owner = make(kind);
    }
    fields(archive, *owner);
}

/// Thrown while loading a save that cannot be played. The reader turns it into an Error.
class UnfitSave : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void checkLoaded(bool holds, const char* otherwise) {
    if (!holds) {
        throw UnfitSave(otherwise);
    }
}

} // namespace lw
