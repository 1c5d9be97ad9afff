/// Numbers, money, dates and spans of time, as a player reads them.
#pragma once

#include "core/money.hpp"
#include "core/time.hpp"
#include "words/text.hpp"

namespace lw {

Text showDigits(std::int64_t number);        ///< "1250"
Text showNumber(std::int64_t number);        ///< "1,250"
Text showDecimal(double number, int places); ///< "1.25"
Text showMoney(Money amount);                ///< "$1,250,000", or "-$300"
Text showDate(GameTime time);                ///< "21 June 2030"
Text showDay(GameTime time);                 ///< "21 June"
Text showMonth(GameTime time);               ///< "June 2030"
Text showClock(GameTime time);               ///< "12:00"
Text showSpan(Duration span);                ///< "45 s", "12 min", "3 h 20 min" or "2 d 4 h"

} // namespace lw
