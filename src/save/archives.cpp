#include "save/archives.hpp"

#include "battle/field/format_1.hpp"
#include "core/failures.hpp"
#include "core/files.hpp"
#include "core/own_fields.hpp"
#include "earth/atlas.hpp"
#include "game/game_state.hpp"
#include "rules/ruleset.hpp"
#include "save/battle_checks.hpp"
#include "save/envelope.hpp"
#include "save/field_writer.hpp"
#include "save/format_1.hpp"
#include "save/number_text.hpp"
#include "save/save_file.hpp"

#include <boost/archive/text_iarchive.hpp>
#include <boost/archive/text_oarchive.hpp>

#include <cmath>
#include <limits>
#include <sstream>

namespace lw::save {
namespace {

/// Boost's own header would make one version of Boost refuse the saves of another; the envelope does its job.
constexpr unsigned archiveFlags = boost::archive::no_header | boost::archive::no_codecvt;
constexpr std::size_t longestString = mebibyte;
constexpr std::size_t mostBytesInLists = 128 * mebibyte;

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
        } else if constexpr (std::is_arithmetic_v<T>) {
            archive_ << value;
        } else {
            writeObject(*this, value);
        }
    }

    void putText(std::string_view text) { archive_ << std::string(text); }

private:
    boost::archive::text_oarchive archive_;
};

template <class Rule>
const Rule& ruleIn(const rules::Catalog<Rule>& catalog, const std::string& id) {
    const Ref<Rule> rule = catalog.find(id);
    if (!rule) {
        throw UnfitSave("it needs the " + std::string(catalog.kind()) + " '" + printable(id.substr(0, 64)) +
                        "', which is not in the rules");
    }
    return *rule;
}

class Reader {
public:
    using is_loading = std::true_type;

    Reader(std::istream& stream, TextBuffer& buffer, const campaign::StaticData& staticData, std::uint32_t format)
        : stream_(stream), buffer_(buffer), archive_(stream, archiveFlags), staticData_(staticData), format_(format) {}

    template <class T>
    void operator&(T& field) {
        readField(*this, field);
    }

    template <class T>
    void take(T& value) {
        if constexpr (std::is_arithmetic_v<T>) {
            archive_ >> value;
            checkLoaded(isPlausible(value), "a number is absurd");
        } else {
            value.serialize(*this, format_);
        }
        if constexpr (std::is_same_v<T, battle::Battle>) {
            checkBattle(value);
        }
    }

    void take(double& number) {
        const std::optional<double> read = buffer_.takeDouble();
        if (!read) {
            throw boost::archive::archive_exception(boost::archive::archive_exception::input_stream_error);
        }
        checkLoaded(isPlausible(*read), "a number is absurd");
        number = *read;
    }

    /// Boost asserts on any other value.
    void take(bool& flag) {
        const auto number = readValue<int>(*this);
        checkLoaded(number == 0 || number == 1, "a flag is neither on nor off");
        flag = number == 1;
    }

    void take(std::string& text) { takeText(text, longestString); }
    void take(game::Snapshot& snapshot) { takeText(snapshot.text, longestBody); }

    template <format1::ListedEnum E, class Value>
    void take(PerEnum<E, Value>& values) {
        if (format_ >= 2) {
            values.serialize(*this, format_);
            return;
        }
        constexpr auto keys = format1::keysOf(E{});
        checkLoaded(readValue<std::size_t>(*this) == keys.size(), "a list has the wrong length");
        for (const E key : keys) {
            readField(*this, values[key]);
        }
    }

    void take(battle::Room& room) {
        if (format_ >= 2) {
            room.serialize(*this, format_);
            return;
        }
        const auto centre = readValue<battle::Spot>(*this);
        room = battle::format1::roomCalled(readValue<std::string>(*this), centre, staticData_.rules->geo.facilities);
    }

    /// Only the release that made a recording can replay it, so commands never need a migration.
    void take(game::Recording& recording) {
        if (format_ == currentFormat) {
            recording.serialize(*this, format_);
        } else {
            stream_.ignore(std::numeric_limits<std::streamsize>::max());
        }
    }

    template <class Rule>
    void resolve(Ref<Rule>& ref, const std::string& id) const {
        ref = ruleOrStageIn(staticData_.rules->catalog<Rule>(), id);
    }

    template <class Rule>
    const Rule& ruleOrStageIn(const rules::Catalog<Rule>& catalog, const std::string& id) const {
        if constexpr (std::is_same_v<Rule, rules::TaskRule>) {
            if (const Ref<Rule> stage = staticData_.rules->geo.stageTasks.find(id)) {
                return *stage;
            }
        }
        return ruleIn(catalog, id);
    }

    const void* findRule(const std::type_info& type, const std::string& id) const {
        const void* found = nullptr;
        const auto search = [&]<class Rule>(const rules::Catalog<Rule>& catalog) {
            found = typeid(Rule) == type ? &ruleOrStageIn(catalog, id) : found;
        };
        std::apply([&](const auto&... catalog) { (search(catalog), ...); }, staticData_.rules->catalogs());
        if (found == nullptr) {
            throw std::logic_error("a saved field refers to a kind of rule that is not among the catalogs");
        }
        return found;
    }

    void supply(Ref<rules::GeoRules>& ref) const { ref = staticData_.rules->geo; }
    void supply(Ref<rules::BattleRules>& ref) const { ref = staticData_.rules->battle; }
    void supply(Ref<earth::Atlas>& ref) const { ref = staticData_.atlas; }

    /// Limits the memory of all lists together, since an item may take far more room in memory than in the file.
    void countMemory(std::size_t bytes) {
        bytesInLists_ += bytes;
        checkLoaded(bytesInLists_ <= mostBytesInLists, "its lists are beyond the limit");
    }

private:
    /// Boost would allocate for any length, and accept a string that is cut short.
    void takeText(std::string& text, std::size_t longest) {
        const auto length = readValue<std::size_t>(*this);
        checkLoaded(length <= longest, "a text is too long");
        text.resize(length);
        stream_.ignore();
        stream_.read(text.data(), static_cast<std::streamsize>(length));
        checkLoaded(!stream_.fail(), "a text is cut short");
        checkLoaded(isUtf8(text), "a text is not UTF-8");
    }

    std::istream& stream_;
    TextBuffer& buffer_;
    boost::archive::text_iarchive archive_;
    campaign::StaticData staticData_;
    std::uint32_t format_;
    std::size_t bytesInLists_ = 0;
};

} // namespace

template <class T>
Result<std::string> pack(const T& value) {
    // Reserved memory costs nothing until it is used, while growing the string would take a tenth of a save's time.
    std::string room;
    room.reserve(4 * mebibyte);
    std::ostringstream stream(std::move(room));
    stream.imbue(writingLocale());
    try {
        Writer(stream) & value;
    } catch (const std::exception& error) {
        return fail(failure::StateNotSaveable{error.what()});
    }
    return std::move(stream).str();
}

template <class T>
Result<> unpack(const std::string& text, const campaign::StaticData& staticData, T& value, std::uint32_t format) {
    TextBuffer buffer(text);
    std::istream stream(&buffer);
    stream.imbue(std::locale::classic());
    try {
        Reader(stream, buffer, staticData, format) & value;
        checkLoaded((stream >> std::ws).eof(), "there is more in it than was saved");
    } catch (const boost::archive::archive_exception&) {
        return fail(failure::SaveInvalid{"its contents are not what this version of Longwatch writes"});
    } catch (const std::runtime_error& error) {
        return fail(failure::SaveInvalid{error.what()});
    }
    return {};
}

template Result<std::string> pack(const game::GameState&);
template Result<std::string> pack(const game::Recording&);
template Result<std::string> pack(const Summary&);
template Result<std::string> pack(const campaign::Campaign&);
template Result<std::string> pack(const OwnFields&);
template Result<> unpack(const std::string&, const campaign::StaticData&, game::GameState&, std::uint32_t);
template Result<> unpack(const std::string&, const campaign::StaticData&, game::Recording&, std::uint32_t);
template Result<> unpack(const std::string&, const campaign::StaticData&, Summary&, std::uint32_t);
template Result<> unpack(const std::string&, const campaign::StaticData&, campaign::Campaign&, std::uint32_t);
template Result<> unpack(const std::string&, const campaign::StaticData&, OwnFields&, std::uint32_t);

} // namespace lw::save
