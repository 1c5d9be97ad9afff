#include "core/time.hpp"

#include <fmt/format.h>

namespace lw {
namespace {

namespace chrono = std::chrono;

/// Takes fixed-width fields off the front of a text, and remembers whether any was not there.
class FieldScanner {
public:
    explicit FieldScanner(std::string_view text) : rest_(text) {}

    bool skip(char letter) {
        const bool found = rest_.starts_with(letter);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    int number(int digits, int most) {
        int value = 0;
        for (int i = 0; i < digits && sound_; ++i) {
            sound_ = !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9';
            if (sound_) {
                value = value * 10 + (rest_.front() - '0');
                rest_.remove_prefix(1);
            }
        }
        sound_ = sound_ && value <= most;
        return value;
    }

    int pairAfter(char separator, int most) {
        sound_ = sound_ && skip(separator);
        return number(2, most);
    }

    Duration hoursAndMinutes() {
        const chrono::hours hours(number(2, 23));
        return hours + chrono::minutes(pairAfter(':', 59));
    }

    bool finished() const { return sound_ && rest_.empty(); }

private:
    std::string_view rest_;
    bool sound_ = true;
};

Duration scanUtcTimeOfDay(FieldScanner& scanner) {
    Duration time = scanner.hoursAndMinutes();
    if (scanner.skip(':')) {
        time += chrono::seconds(scanner.number(2, 59));
    }
    if (scanner.skip('Z')) {
        return time;
    }
    if (scanner.skip('+')) {
        return time - scanner.hoursAndMinutes();
    }
    return scanner.skip('-') ? time + scanner.hoursAndMinutes() : time;
}

chrono::year_month_day dateOf(GameTime time) {
    return chrono::floor<chrono::days>(time);
}

chrono::hh_mm_ss<Duration> timeOfDay(GameTime time) {
    return chrono::hh_mm_ss(time - chrono::floor<chrono::days>(time));
}

} // namespace

std::optional<GameTime> parseIsoTime(std::string_view text) {
    FieldScanner scanner(text);
    const chrono::year year(scanner.number(4, 9999));
    const int month = scanner.pairAfter('-', 12);
    const int day = scanner.pairAfter('-', 31);
    const Duration time = scanner.skip('T') || scanner.skip(' ') ? scanUtcTimeOfDay(scanner) : Duration::zero();
    const chrono::year_month_day date = year / month / day;
    if (!scanner.finished() || !date.ok()) {
        return std::nullopt;
    }
    return chrono::sys_days(date) + time;
}

std::string formatIsoTime(GameTime time) {
    const chrono::year_month_day date = dateOf(time);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       timeOfDay(time).hours().count(), timeOfDay(time).minutes().count(),
                       timeOfDay(time).seconds().count());
}

} // namespace lw
