#include "words/figures.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <array>

namespace lw {
namespace {

std::chrono::year_month_day dateOf(GameTime time) {
    return std::chrono::floor<std::chrono::days>(time);
}

std::size_t monthIndex(GameTime time) {
    return static_cast<unsigned>(dateOf(time).month()) - 1;
}

/// Many languages inflect a month's name after a day.
Text monthAfterDay(GameTime time) {
    static constexpr std::array months{
        phraseIn("month after a day", "January"),   phraseIn("month after a day", "February"),
        phraseIn("month after a day", "March"),     phraseIn("month after a day", "April"),
        phraseIn("month after a day", "May"),       phraseIn("month after a day", "June"),
        phraseIn("month after a day", "July"),      phraseIn("month after a day", "August"),
        phraseIn("month after a day", "September"), phraseIn("month after a day", "October"),
        phraseIn("month after a day", "November"),  phraseIn("month after a day", "December")};
    return translate(months.at(monthIndex(time)));
}

Text monthAlone(GameTime time) {
    static constexpr std::array months{
        phraseIn("month", "January"), phraseIn("month", "February"), phraseIn("month", "March"),
        phraseIn("month", "April"),   phraseIn("month", "May"),      phraseIn("month", "June"),
        phraseIn("month", "July"),    phraseIn("month", "August"),   phraseIn("month", "September"),
        phraseIn("month", "October"), phraseIn("month", "November"), phraseIn("month", "December")};
    return translate(months.at(monthIndex(time)));
}

Text dayOf(GameTime time) {
    return showDigits(static_cast<unsigned>(dateOf(time).day()));
}

Text yearOf(GameTime time) {
    return showDigits(static_cast<int>(dateOf(time).year()));
}

/// `digits` with the language's own mark in place of each `english` one.
Text withMark(const std::string& digits, char english, const Text& mark) {
    std::string shown;
    for (const char each : digits) {
        each == english ? void(shown += mark.shown()) : void(shown += each);
    }
    return {shown, digits};
}

} // namespace

Text showDigits(std::int64_t number) {
    return verbatim(std::to_string(number));
}

Text showNumber(std::int64_t number) {
    return withMark(groupDigits(number), ',', trc("between thousands", ","));
}

Text showDecimal(double number, int places) {
    return withMark(fmt::format("{:.{}f}", number, places), '.', trc("decimal point", "."));
}

Text showMoney(Money amount) {
    return amount < Money{} ? trc("money", "-${amount}", {{"amount", showNumber(-amount.dollars)}})
                            : trc("money", "${amount}", {{"amount", showNumber(amount.dollars)}});
}

Text showDate(GameTime time) {
    return tr("{day} {month} {year}", {{"day", dayOf(time)}, {"month", monthAfterDay(time)}, {"year", yearOf(time)}});
}

Text showDay(GameTime time) {
    return tr("{day} {month}", {{"day", dayOf(time)}, {"month", monthAfterDay(time)}});
}

Text showMonth(GameTime time) {
    return tr("{month} {year}", {{"month", monthAlone(time)}, {"year", yearOf(time)}});
}

Text showClock(GameTime time) {
    const std::chrono::hh_mm_ss clock(time - std::chrono::floor<std::chrono::days>(time));
    return verbatim(fmt::format("{:02}:{:02}", clock.hours().count(), clock.minutes().count()));
}

Text showSpan(Duration span) {
    if (span < 1min) {
        return tr("{seconds} s", {{"seconds", span / 1s}});
    }
    if (span < 1h) {
        return tr("{minutes} min", {{"minutes", span / 1min}});
    }
    if (span < oneDay) {
        return span % 1h < 1min ? tr("{hours} h", {{"hours", span / 1h}})
                                : tr("{hours} h {minutes} min", {{"hours", span / 1h}, {"minutes", span % 1h / 1min}});
    }
    return span % oneDay < 1h ? tr("{days} d", {{"days", span / oneDay}})
                              : tr("{days} d {hours} h", {{"days", span / oneDay}, {"hours", span % oneDay / 1h}});
}

} // namespace lw
