/// Writing fields in the current format, for the archive, the state hash and the checks that walk the state.
#pragma once

#include "core/field_writer.hpp"
#include "save/format.hpp"

namespace lw::save {

using lw::writeField;

template <class Sink, class T>
void writeObject(Sink& sink, const T& object) {
    lw::writeObject(sink, object, currentFormat);
}

} // namespace lw::save
