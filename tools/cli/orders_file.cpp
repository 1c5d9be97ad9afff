#include "cli/orders_file.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "rules/xml/encoding.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <sstream>

namespace lw::cli {
namespace {

namespace order = battle::order;
using nlohmann::json;

/// The keys of one line, or of one step in it. Each reader throws if its key is missing or has the wrong kind of value.
class OrderKeys {
public:
    explicit OrderKeys(const json& object) : object_(object) {
        if (!object.is_object()) {
            throw std::invalid_argument("expected a JSON object, whole on its line, with no comment or spare comma");
        }
    }

    bool has(const char* key) const { return object_.contains(key); }

    double number(const char* key, double most) const {
        const json& value = at(key);
        if (!value.is_number() || value.get<double>() < 0 || value.get<double>() > most) {
            throw std::invalid_argument(fmt::format("'{}' must be a number from 0 to {}", key, most));
        }
        return value.get<double>();
    }
    std::string text(const char* key) const { return at(key, json::value_t::string, "text").get<std::string>(); }
    bool flag(const char* key, bool otherwise) const {
        return has(key) ? at(key, json::value_t::boolean, "true or false").get<bool>() : otherwise;
    }
    const json& list(const char* key) const { return at(key, json::value_t::array, "a list"); }

    template <NamedEnum E>
    E choice(const char* key) const {
        const std::string name = text(key);
        if (const std::optional<E> value = parseName<E>(name)) {
            return *value;
        }
        throw std::invalid_argument(fmt::format("'{}' is no {}{}", name, key, didYouMean(name, allNames<E>)));
    }
    template <NamedEnum E>
    E choice(const char* key, E otherwise) const {
        return has(key) ? choice<E>(key) : otherwise;
    }

    battle::AgentId agent(const char* key) const { return {static_cast<std::uint32_t>(number(key, 1000))}; }
    order::Team team() const {
        if (!at("who").is_array()) {
            return {agent("who")};
        }
        order::Team who;
        for (const json& each : list("who")) {
            who.push_back(OrderKeys(json{{"who", each}}).agent("who"));
        }
        return who;
    }
    battle::Spot spot(const char* x = "x", const char* y = "y") const {
        return {number(x, 1000), number(y, 1000), has("level") ? static_cast<int>(number("level", 100)) : 0};
    }

    void rejectUnread() const {
        for (const auto& item : object_.items()) {
            if (std::ranges::count(read_, item.key()) == 0) {
                throw std::invalid_argument(fmt::format("'{}' means nothing here", item.key()));
            }
        }
    }

private:
    const json& at(const char* key) const {
        if (!has(key)) {
            throw std::invalid_argument(fmt::format("'{}' is missing", key));
        }
        read_.emplace_back(key);
        return object_.at(key);
    }
    const json& at(const char* key, json::value_t type, std::string_view expected) const {
        if (at(key).type() != type) {
            throw std::invalid_argument(fmt::format("'{}' must be {}", key, expected));
        }
        return at(key);
    }

    const json& object_;
    mutable std::vector<std::string_view> read_;
};

battle::OrderStep stepFrom(const json& object) {
    const OrderKeys keys(object);
    battle::OrderStep step{.kind = keys.choice("step", battle::StepKind::Move),
                           .pace = keys.choice("pace", battle::Pace::Run)};
    if (step.kind == battle::StepKind::Board) {
        step.vehicle = keys.agent("vehicle");
    } else {
        step.at = keys.spot();
    }
    if (keys.has("face_x")) {
        step.facing = keys.spot("face_x", "face_y");
    }
    if (keys.has("after")) {
        step.after = keys.choice<battle::GoCode>("after");
    }
    keys.rejectUnread();
    return step;
}

order::FollowSteps stepsFrom(const OrderKeys& keys) {
    order::FollowSteps given{.who = keys.team(), .append = keys.flag("append", false)};
    std::ranges::transform(keys.list("steps"), std::back_inserter(given.steps), stepFrom);
    return given;
}

using OrderReader = battle::Order (*)(const OrderKeys&);
constexpr auto orderReaders = std::to_array<std::pair<std::string_view, OrderReader>>({
    {"zone",
     [](const OrderKeys& keys) -> battle::Order { return order::ChooseZone{keys.choice<battle::Bearing>("zone")}; }},
    {"go-for", [](const OrderKeys& keys) -> battle::Order { return order::GoFor{keys.text("objective")}; }},
    {"tempo",
     [](const OrderKeys& keys) -> battle::Order { return order::SetTempo{keys.choice<battle::Tempo>("tempo")}; }},
    {"manoeuvre",
     [](const OrderKeys& keys) -> battle::Order {
         return order::ChooseManoeuvre{keys.choice<battle::Manoeuvre>("manoeuvre")};
     }},
    {"breach-point", [](const OrderKeys& keys) -> battle::Order { return order::SetBreachPoint{keys.spot()}; }},
    {"cover-line", [](const OrderKeys& keys) -> battle::Order { return order::SetCoverLine{keys.spot()}; }},
    {"go", [](const OrderKeys& /*keys*/) -> battle::Order { return order::SayGo{}; }},
    {"hold-go", [](const OrderKeys& keys) -> battle::Order { return order::HoldGo{keys.flag("hold", true)}; }},
    {"abort", [](const OrderKeys& /*keys*/) -> battle::Order { return order::Abort{}; }},
    {"leader-decides", [](const OrderKeys& /*keys*/) -> battle::Order { return order::ReturnToLeader{}; }},
    {"take-over", [](const OrderKeys& keys) -> battle::Order { return order::TakeOver{keys.team()}; }},
    {"hand-back", [](const OrderKeys& keys) -> battle::Order { return order::HandBack{keys.team()}; }},
    {"move",
     [](const OrderKeys& keys) -> battle::Order {
         return order::Move{keys.team(), keys.spot(), keys.choice("pace", battle::Pace::Run)};
     }},
    {"stance",
     [](const OrderKeys& keys) -> battle::Order {
         return order::SetPosture{keys.team(), keys.choice<battle::BodyPosture>("stance")};
     }},
    {"fire-at",
     [](const OrderKeys& keys) -> battle::Order { return order::FireAt{keys.team(), keys.agent("target")}; }},
    {"hold-fire",
     [](const OrderKeys& keys) -> battle::Order { return order::HoldFire{keys.team(), keys.flag("hold", true)}; }},
    {"throw",
     [](const OrderKeys& keys) -> battle::
                                   Order {
                                       return order::Throw{keys.agent("who"), keys.choice<battle::Ordnance>("ordnance"),
                                                           keys.spot()};
                                   }},
    {"stun",
     [](const OrderKeys& keys) -> battle::Order { return order::Stun{keys.agent("who"), keys.agent("target")}; }},
    {"give-aid",
     [](const OrderKeys& keys) -> battle::Order { return order::GiveAid{keys.agent("who"), keys.agent("patient")}; }},
    {"steps", [](const OrderKeys& keys) -> battle::Order { return stepsFrom(keys); }},
    {"code",
     [](const OrderKeys& keys) -> battle::Order { return order::GiveCode{keys.choice<battle::GoCode>("code")}; }},
    {"team",
     [](const OrderKeys& keys)
         -> battle::Order { return order::FormTeam{keys.team(), static_cast<int>(keys.number("number", 100))}; }},
});

battle::TimedOrder orderFrom(const json& object) {
    const OrderKeys keys(object);
    const std::string name = keys.text("order");
    const auto* const reader = std::ranges::find(orderReaders, name, [](const auto& each) { return each.first; });
    if (reader == orderReaders.end()) {
        std::vector<std::string_view> names;
        std::ranges::transform(orderReaders, std::back_inserter(names), [](const auto& each) { return each.first; });
        throw std::invalid_argument(fmt::format("'{}' is no order{}", name, didYouMean(name, names)));
    }
    const Duration at = std::llround(keys.number("seconds", 1200) / inSeconds(battle::tickLength)) * battle::tickLength;
    battle::TimedOrder timed{at, reader->second(keys)};
    keys.rejectUnread();
    return timed;
}

Result<std::vector<battle::TimedOrder>> ordersIn(const std::string& text, const std::string& path) {
    std::vector<battle::TimedOrder> orders;
    std::istringstream lines(text);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (trim(line).empty()) {
            continue;
        }
        try {
            const battle::TimedOrder order = orderFrom(json::parse(line, nullptr, false));
            orders.insert(std::ranges::upper_bound(orders, order.at, {}, &battle::TimedOrder::at), order);
        } catch (const std::invalid_argument& problem) {
            return fail(Error{problem.what(), path, number});
        }
    }
    return orders;
}

} // namespace

Result<std::vector<battle::TimedOrder>> readOrders(const std::string& path) {
    return readFile(path, mebibyte)
        .and_then([&](const std::string& bytes) {
            return rules::decodeText(bytes).map_error([&](const Error& error) { return error.in(path); });
        })
        .and_then([&](const rules::DecodedText& text) { return ordersIn(text.utf8, path); });
}

} // namespace lw::cli
