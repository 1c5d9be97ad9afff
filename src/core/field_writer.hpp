/// Breaks the fields of the state down for a Sink that takes only numbers, strings and classes. The save archive and
/// the state hash are both such sinks, so they cannot disagree about what the state is.
#pragma once

#include "core/field_kinds.hpp"
#include "core/names.hpp"

#include <chrono>
#include <string>
#include <variant>

namespace lw {

/// `serialize` both saves and loads, so it is not const. It changes nothing while saving.
template <class Sink, class T>
void writeObject(Sink& sink, const T& object, unsigned version) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): see above
    const_cast<T&>(object).serialize(sink, version);
}

template <class Sink, class T>
void writeField(Sink& sink, const T& field) {
    if constexpr (std::is_enum_v<T>) {
        static_assert(NamedEnum<T>, "an enum is saved by name, so it needs namesOf");
        sink.putText(nameOf(field));
    } else if constexpr (std::is_same_v<T, std::string>) {
        sink.putText(field);
    } else if constexpr (RuleRef<T>) {
        sink.putText(field ? std::string_view(field->id) : std::string_view());
    } else if constexpr (AnyRef<T>) {
        // Nothing is written: the loader points it at the rules or the atlas in use.
    } else if constexpr (isInstanceOf<T, std::chrono::duration>) {
        sink.put(field.count());
    } else if constexpr (isInstanceOf<T, std::chrono::time_point>) {
        writeField(sink, field.time_since_epoch());
    } else if constexpr (isInstanceOf<T, std::optional>) {
        sink.put(field.has_value());
        if (field) {
            writeField(sink, *field);
        }
    } else if constexpr (isInstanceOf<T, std::variant>) {
        sink.put(field.index());
        std::visit([&](const auto& held) { writeField(sink, held); }, field);
    } else if constexpr (isInstanceOf<T, std::pair>) {
        writeField(sink, field.first);
        writeField(sink, field.second);
    } else if constexpr (Collection<T>) {
        sink.put(field.size());
        for (const auto& item : field) {
            writeField(sink, item);
        }
    } else {
        sink.put(field);
    }
}

} // namespace lw
