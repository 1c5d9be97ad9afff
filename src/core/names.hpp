/// The public names of an enum, as XML, JSON, flags and saves spell them. An enum that counts from zero opts in with
///
///     constexpr auto namesOf(Side /*tag*/) { return names("human", "alien"); }
#pragma once

#include "core/fields.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <type_traits>

namespace lw {

template <class... Text>
constexpr auto names(Text... text) {
    return std::array<std::string_view, sizeof...(Text)>{text...};
}

template <class E>
concept NamedEnum = std::is_enum_v<E> && requires { namesOf(E{}); };

template <NamedEnum E>
inline constexpr auto allNames = namesOf(E{});

template <NamedEnum E>
inline constexpr std::size_t countOf = allNames<E>.size();

template <NamedEnum E>
constexpr std::string_view nameOf(E value) {
    return allNames<E>.at(static_cast<std::size_t>(value));
}

template <NamedEnum E>
constexpr std::array<E, countOf<E>> allOf() {
    std::array<E, countOf<E>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = static_cast<E>(i);
    }
    return values;
}

template <NamedEnum E>
constexpr std::optional<E> parseName(std::string_view name) {
    for (const E value : allOf<E>()) {
        if (nameOf(value) == name) {
            return value;
        }
    }
    return std::nullopt;
}

/// One value for each enumerator.
template <NamedEnum E, class Value>
struct PerEnum {
    std::array<Value, countOf<E>> values{};

    constexpr Value& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }

    /// Each value follows the name of its key, so enumerators can be added anywhere. One that a save lacks keeps the
    /// value that it had.
    void serialize(auto& archive, unsigned /*version*/) {
        std::size_t count = values.size();
        fields(archive, count);
        for (std::size_t i = 0; i < count; ++i) {
            auto key = static_cast<E>(i % values.size());
            fields(archive, key);
            fields(archive, (*this)[key]);
        }
    }
};

} // namespace lw
