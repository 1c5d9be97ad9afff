/// The reverse of field_writer.hpp. It throws UnfitSave for a value that the state cannot hold. A collection grows
/// only as its items are read, so a false count allocates nothing.
#pragma once

#include "core/field_kinds.hpp"
#include "core/fields.hpp"
#include "core/money.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

#include <chrono>
#include <cmath>
#include <variant>

namespace lw {

/// Far beyond what play reaches, and far enough below what the type holds that play cannot then overflow it.
template <class T>
constexpr bool isPlausible(T number) {
    if constexpr (std::is_floating_point_v<T>) {
        return number >= -1e15 && number <= 1e15;
    } else if constexpr (std::is_signed_v<T> && sizeof(T) >= sizeof(int)) {
        constexpr std::int64_t most = sizeof(T) == sizeof(int) ? 1'000'000'000 : Money::mostDollars;
        return number >= -most && number <= most;
    } else {
        return true;
    }
}

template <class Source, class T>
void readField(Source& source, T& field);

template <class T, class Source>
T readValue(Source& source) {
    T value{};
    readField(source, value);
    return value;
}

template <NamedEnum E>
E enumNamed(const std::string& name) {
    if (const std::optional<E> value = parseName<E>(name)) {
        return *value;
    }
    throw UnfitSave("it has '" + printable(name.substr(0, 40)) + "' where a name such as '" + std::string(nameOf(E{})) +
                    "' belongs");
}

template <class Source, class... Alternative>
void readVariant(Source& source, std::variant<Alternative...>& field) {
    const auto held = readValue<std::size_t>(source);
    checkLoaded(held < sizeof...(Alternative), "it holds a kind of thing that is not known");
    std::size_t index = 0;
    ((index++ == held ? readField(source, field.template emplace<Alternative>()) : void()), ...);
}

template <class Source, Collection T>
void readCollection(Source& source, T& field) {
    const auto count = readValue<std::size_t>(source);
    field.clear();
    for (std::size_t i = 0; i < count; ++i) {
        source.countMemory(sizeof(typename T::value_type));
        if constexpr (isInstanceOf<T, std::map>) {
            field.insert(readValue<std::pair<typename T::key_type, typename T::mapped_type>>(source));
        } else {
            field.push_back(readValue<typename T::value_type>(source));
        }
    }
}

template <class Source, class T>
void readField(Source& source, T& field) {
    if constexpr (NamedEnum<T>) {
        field = enumNamed<T>(readValue<std::string>(source));

    } else if constexpr (RuleRef<T>) {
        field = {};
        if (const auto id = readValue<std::string>(source); !id.empty() || !isInstanceOf<T, MaybeRef>) {
            source.resolve(field, id);
        }
    } else if constexpr (AnyRef<T>) {
        source.supply(field);
    } else if constexpr (isInstanceOf<T, std::chrono::duration>) {
        field = T(readValue<typename T::rep>(source));
        checkLoaded(std::abs(std::chrono::duration<double, std::chrono::years::period>(field).count()) <= 10'000,
                    "a time is absurd");
    } else if constexpr (isInstanceOf<T, std::chrono::time_point>) {
        field = T(readValue<typename T::duration>(source));
    } else if constexpr (isInstanceOf<T, std::optional>) {
        field = readValue<bool>(source) ? T(readValue<typename T::value_type>(source)) : std::nullopt;
    } else if constexpr (isInstanceOf<T, std::variant>) {
        readVariant(source, field);
    } else if constexpr (isInstanceOf<T, std::pair>) {
        readField(source, field.first);
        readField(source, field.second);
    } else if constexpr (Collection<T>) {
        readCollection(source, field);
    } else {
        source.take(field);
    }
}

} // namespace lw
