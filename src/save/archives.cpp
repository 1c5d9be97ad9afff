#include "save/archives.hpp"

#include "game/game_state.hpp"
#include "save/field_reader.hpp"
#include "save/field_writer.hpp"
#include "save/save_file.hpp"

#include <boost/archive/text_iarchive.hpp>
#include <boost/archive/text_oarchive.hpp>

#include <cmath>
#include <sstream>

namespace lw::save {
namespace {

/// Boost's own header would make one version of Boost refuse the saves of another; the envelope does its job.
constexpr unsigned archiveFlags = boost::archive::no_header | boost::archive::no_codecvt;
constexpr std::size_t longestString = 1U << 20U;

/// What `serialize` is handed while saving. Boost sees only numbers and strings, which keeps its class versions and
/// object tracking out of the format: it loads a newer class version without complaint.
class Writer {
public:
    using is_loading = std::false_type;

    explicit Writer(std::ostream& stream) : archive_(stream, archiveFlags) {}

    template <class T>
    void operator&(const T& field) {
        writeField(*this, field);
    }

    template <class T>
    void put(const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            // Boost would write it, and then fail to read it back.
            if (!std::isfinite(value)) {
                throw std::range_error("the campaign holds a number that is not finite");
            }
            archive_ << value;
        } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
            archive_ << value;
        } else {
            writeObject(*this, value);
        }
    }

private:
    boost::archive::text_oarchive archive_;
};

class Reader {
public:
    using is_loading = std::true_type;

    Reader(std::istream& stream, const campaign::World& world)
        : stream_(stream), archive_(stream, archiveFlags), world_(world) {}

    template <class T>
    void operator&(T& field) {
        readField(*this, field);
    }

    template <class T>
    void take(T& value) {
        if constexpr (std::is_arithmetic_v<T>) {
            archive_ >> value;
        } else {
            value.serialize(*this, 0);
        }
    }

    /// Boost asserts on any other value.
    void take(bool& flag) {
        const auto number = readValue<int>(*this);
        checkLoaded(number == 0 || number == 1, "a flag is neither on nor off");
        flag = number == 1;
    }

    /// Boost would allocate for any length, and accept a string that is cut short.
    void take(std::string& text) {
        const auto length = readValue<std::size_t>(*this);
        checkLoaded(length <= longestString, "a text is too long");
        text.resize(length);
        stream_.ignore();
        stream_.read(text.data(), static_cast<std::streamsize>(length));
        checkLoaded(!stream_.fail(), "a text is cut short");
    }

    const campaign::World& world() const { return world_; }

private:
    std::istream& stream_;
    boost::archive::text_iarchive archive_;
    campaign::World world_;
};

} // namespace

template <class T>
Result<std::string> pack(const T& value) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    try {
        Writer(stream) & value;
    } catch (const std::exception& error) {
        return fail(std::string("cannot be saved: ") + error.what());
    }
    return std::move(stream).str();
}

template <class T>
Result<> unpack(const std::string& text, const campaign::World& world, T& value) {
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    try {
        Reader(stream, world) & value;
        checkLoaded((stream >> std::ws).eof(), "there is more in it than was saved");
    } catch (const boost::archive::archive_exception&) {
        return fail("cannot be loaded: its contents are not what this version of Longwatch writes");
    } catch (const std::runtime_error& error) {
        return fail(std::string("cannot be loaded: ") + error.what());
    }
    return {};
}

template Result<std::string> pack(const game::GameState&);
template Result<std::string> pack(const game::Recording&);
template Result<std::string> pack(const Summary&);
template Result<> unpack(const std::string&, const campaign::World&, game::GameState&);
template Result<> unpack(const std::string&, const campaign::World&, game::Recording&);
template Result<> unpack(const std::string&, const campaign::World&, Summary&);

} // namespace lw::save
