// A model of v_min_f32 for `hw-oracle verify`: c++ -std=c++17 model.cpp -o model
#include <cstdint>
#include <iostream>
#include <nlohmann/json.hpp>

using nlohmann::json;
using Word = std::uint32_t;
constexpr Word kSign = 0x80000000, kExponent = 0x7f800000, kQuiet = 0x00400000;

bool isNan(Word x) { return (x & ~kSign) > kExponent; }
bool signals(Word x) { return isNan(x) && !(x & kQuiet); }
Word flushed(Word x) { return x & kExponent ? x : x & kSign; }
Word rank(Word x) { return x & kSign ? ~x : x | kSign; }  // Puts -0 below +0.

Word minimum(Word a, Word b, bool ieee, int denorm32) {
  if (denorm32 != 3) a = flushed(a), b = flushed(b);
  if (ieee && signals(a)) return a | kQuiet;
  if (ieee && signals(b)) return b | kQuiet;
  if (isNan(b)) return a;
  if (isNan(a)) return b;
  return rank(a) < rank(b) ? a : b;
}

json answer(const json& request) {
  if (request.at("body") != "v_min_f32 v10, v4, v5\n") return {{"unsupported", "it knows only v_min_f32"}};
  const json& modes = request.at("floating_point_modes");
  json rows = json::array();
  for (const json& row : request.at("rows"))
    rows.push_back(json::array({minimum(row[0], row[1], modes.value("ieee", 0), modes.at("denorm32"))}));
  return {{"rows", rows}};
}

int main() {
  // std::endl flushes, and verify waits for each answer before it asks again.
  for (std::string line; std::getline(std::cin, line);) std::cout << answer(json::parse(line)) << std::endl;
}
